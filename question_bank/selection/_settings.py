"""Regression studies that the topic's questions are set in."""

# `amount` is the response in units that make a value from 30 to 120 believable.
STUDIES = {
    "claims": {"response": "claim cost", "amount": "claim cost in hundreds", "records": "claims", "record": "claim"},
    "lapses": {
        "response": "the lapse rate",
        "amount": "lapses per 1,000 policies",
        "records": "agencies",
        "record": "agency",
    },
    "health": {
        "response": "annual medical cost",
        "amount": "annual medical cost in hundreds",
        "records": "members",
        "record": "member",
    },
    "expenses": {
        "response": "operating expenses",
        "amount": "operating expenses in millions",
        "records": "insurers",
        "record": "insurer",
    },
}

# Predictors, named as columns of a data frame would be, each with the sign that its coefficient would have.
EFFECTS = {
    "claims": {"age": -1, "mileage": 1, "power": 1, "safety": -1, "density": 1, "value": 1},
    "lapses": {"premium": 1, "tenure": -1, "income": -1, "staff": -1, "rivals": 1, "age": -1},
    "health": {"age": 1, "bmi": 1, "visits": 1, "income": -1, "fitness": -1, "family": 1},
    "expenses": {"assets": 1, "staff": 1, "online": -1, "states": 1, "direct": -1, "agents": 1},
}
VARIABLES = {study: list(effects) for study, effects in EFFECTS.items()}

# The response rises with the predictor, unless the key begins "falling".
LINES = {
    "claims": {"y": "claim cost in thousands", "x": "days in the hospital", "records": "claims"},
    "lapses": {"y": "the percentage lapse rate", "x": "the percentage premium increase", "records": "products"},
    "expenses": {"y": "annual expenses in millions", "x": "the number of branches", "records": "insurers"},
    "falling-errors": {"y": "the number of pricing errors", "x": "years of experience", "records": "underwriters"},
}
