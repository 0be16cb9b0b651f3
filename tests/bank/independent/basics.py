from itertools import product

import numpy as np
from oracle import independent
from sklearn.metrics import accuracy_score, mean_squared_error, zero_one_loss


def mse_over_outcomes(predictions, true_value, noise_sd):
    """The mean squared error over every pairing of a prediction with a response one sd from the true value."""
    responses, predicted = zip(*product([true_value - noise_sd, true_value + noise_sd], predictions), strict=True)
    return mean_squared_error(responses, predicted)


@independent("basics/squared-error")
def squared_error(g):
    mse = mean_squared_error(g.observed, g.predicted)
    return {"sse": mse * len(g.observed), "mse": mse}


@independent("basics/confusion-matrix")
def confusion_matrix(g):
    counts = [g.true_negatives, g.false_negatives, g.false_positives, g.true_positives]
    actual, predicted = np.repeat([0, 1, 0, 1], counts), np.repeat([0, 0, 1, 1], counts)
    score = accuracy_score if g.measure == "accuracy" else zero_one_loss
    commoner = np.full_like(actual, np.bincount(actual).argmax())
    return {g.measure.replace(" ", "_"): score(actual, predicted), "baseline": score(actual, commoner)}


@independent("basics/expected-test-error")
def expected_test_error(g):
    methods = [[bias - var**0.5, bias + var**0.5] for bias, var in zip(g.biases, g.variances, strict=True)]
    errors = [mse_over_outcomes(predictions, 0, g.noise_sd) for predictions in methods]
    best = np.argmin(errors)
    return {
        "method": str(best + 1),
        "expected_mse": errors[best],
        "reducible_error": mse_over_outcomes(methods[best], 0, 0),
    }


@independent("basics/bias-variance-from-fits")
def bias_variance_from_fits(g):
    return {
        "squared_bias": mse_over_outcomes(g.fits, g.true_value, 0) - np.var(g.fits),
        "variance": np.var(g.fits),
        "expected_mse": mse_over_outcomes(g.fits, g.true_value, g.noise_variance**0.5),
    }


@independent("basics/bayes-error-rate")
def bayes_error_rate(g):
    joint = np.array(g.class_probabilities) * np.array(g.x_probabilities)[:, None]
    groups, classes = joint.shape
    every_classifier = product(range(classes), repeat=groups)
    return {"bayes_error_rate": min(1 - joint[range(groups), rule].sum() for rule in every_classifier)}


@independent("basics/flexibility-curves")
def flexibility_curves(g):
    reducible = np.add(g.squared_biases, g.variances)
    lowest, next_lowest = np.sort(reducible)[:2]
    assert next_lowest - lowest > 0.03 * (reducible.max() + g.noise_variance), "the minimum is too shallow to see"
    return {"curve": g.asked, "best_flexibility": reducible.argmin() + 1}
