"""Regression studies that the topic's questions are set in."""

STUDIES = {
    "claims": {"response": "claim cost", "records": "claims", "record": "claim"},
    "lapses": {"response": "the lapse rate", "records": "agencies", "record": "agency"},
    "health": {"response": "annual medical cost", "records": "members", "record": "member"},
    "expenses": {"response": "operating expenses", "records": "insurers", "record": "insurer"},
}

# As columns of a data frame would be named.
VARIABLES = {
    "claims": ["age", "mileage", "power", "weight", "density", "value"],
    "lapses": ["premium", "tenure", "income", "staff", "rivals", "age"],
    "health": ["age", "bmi", "visits", "income", "drugs", "family"],
    "expenses": ["assets", "staff", "wages", "states", "losses", "agents"],
}

# The response rises with the predictor, unless the key begins "falling".
LINES = {
    "claims": {"y": "claim cost in thousands", "x": "days in hospital", "records": "claims"},
    "lapses": {"y": "the percentage lapse rate", "x": "the percentage premium increase", "records": "products"},
    "expenses": {"y": "annual expenses in millions", "x": "the number of branches", "records": "insurers"},
    "falling-errors": {"y": "the number of pricing errors", "x": "years of experience", "records": "underwriters"},
}
