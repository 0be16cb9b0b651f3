"""Folds come from scikit-learn's splitters, and everything else from refitting, counting or searching."""

from functools import cache

import numpy as np
import statsmodels.api as sm
from oracle import independent
from scipy import optimize, stats
from sklearn import metrics
from sklearn.dummy import DummyRegressor
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import (
    KFold,
    LeaveOneGroupOut,
    LeaveOneOut,
    PredefinedSplit,
    StratifiedKFold,
    TimeSeriesSplit,
)


@cache
def split_sizes(n, k):
    """The training sizes and the validation sizes, fit by fit."""
    splitter = LeaveOneOut() if k == n else KFold(k)
    return tuple(zip(*((len(train), len(test)) for train, test in splitter.split(np.zeros(n))), strict=True))


def least_training(n, k):
    return min(split_sizes(n, k)[0])


def seconds(g, k):
    return sum(g.fit_seconds for _ in split_sizes(g.n, k)[0])


def enough(g, k):
    if getattr(g, "min_share", None) is None:
        return least_training(g.n, k) >= g.min_training
    return least_training(g.n, k) / g.n >= g.min_share - 1e-12


@independent("cv/equal-folds")
def equal_folds(g):
    training, validation = split_sizes(g.n, g.k)
    return {"fits": len(training), "validation": np.mean(validation), "training": np.mean(training)}


@independent("cv/uneven-folds")
def uneven_folds(g):
    training, sizes = split_sizes(g.n, g.k)
    return {
        "large_size": max(sizes),
        "large_count": sizes.count(max(sizes)),
        "small_count": sizes.count(min(sizes)),
        "smallest_training": min(training),
    }


@independent("cv/is-it-balanced")
def is_it_balanced(g):
    wanted = sorted(split_sizes(g.n, g.k)[1])
    (letter,) = (letter for letter, sizes in zip("ABCDE", g.partitions, strict=True) if sorted(sizes) == wanted)
    return {"partition": letter}


@independent("cv/weighted-loss")
def weighted_loss(g):
    return {"estimate": np.repeat(g.losses, g.sizes).mean()}


@independent("cv/weighting-gap")
def weighting_gap(g):
    gap = np.cov(g.sizes, g.losses, bias=True)[0, 1] / np.mean(g.sizes)
    return {"plain_mean": np.mean(g.losses), **weighted_loss(g), "gap": gap}


@independent("cv/missing-fold-loss")
def missing_fold_loss(g):
    def miss(loss):
        return np.average([*g.losses, loss], weights=g.sizes) - g.estimate

    return {"missing_loss": optimize.brentq(miss, 0, 1000)}


@independent("cv/loss-from-predictions")
def loss_from_predictions(g):
    score = metrics.mean_squared_error if g.loss == "squared" else metrics.mean_absolute_error
    return {"estimate": score(g.actual, g.predicted)}


@independent("cv/error-rate")
def error_rate(g):
    wrong = np.concatenate([np.arange(size) < errors for size, errors in zip(g.sizes, g.errors, strict=True)])
    return {"error_rate": metrics.zero_one_loss(np.zeros_like(wrong), wrong)}


@independent("cv/compute-budget")
def compute_budget(g):
    return {"total_seconds": seconds(g, g.k), "seconds_left": g.budget_seconds - seconds(g, g.k)}


@independent("cv/feasibility")
def feasibility(g):
    time = seconds(g, g.k)
    return {"verdict": f"{least_training(g.n, g.k)} {time:.0f} {enough(g, g.k)} {time <= g.budget_seconds}"}


@independent("cv/choose-k")
def choose_k(g):
    feasible = [k for k in g.candidates if enough(g, k) and seconds(g, k) <= g.budget_seconds]
    if g.preference == "cheapest":
        k = min(feasible, key=lambda k: seconds(g, k))
    else:
        k = max(feasible, key=lambda k: np.mean(split_sizes(g.n, k)[0]))
    time = seconds(g, k)
    return {"feasible_count": len(feasible), "k": k, "total_seconds": time, "seconds_left": g.budget_seconds - time}


@independent("cv/training-share")
def training_share(g):
    return {"k": next(k for k in range(2, g.n + 1) if enough(g, k))}


@independent("cv/feasible-range")
def feasible_range(g):
    affordable = [k for k in range(2, g.n + 1) if k * g.fit_seconds <= g.budget_seconds]
    feasible = [k for k in affordable if enough(g, k)]
    return {"smallest_k": training_share(g)["k"], "largest_k": max(affordable), "feasible_count": len(feasible)}


@independent("cv/validation-set")
def validation_set(g):
    x, y = np.array([[label == "X"] for label in g.classes], dtype=float), np.array(g.responses)
    answers = {}
    for name, records in (("first_mse", g.first_held_out), ("second_mse", g.second_held_out)):
        test = np.isin(np.arange(1, len(y) + 1), records)
        answers[name] = np.mean((y[test] - LinearRegression().fit(x[~test], y[~test]).predict(x[test])) ** 2)
    return answers


@independent("cv/loocv-cost")
def loocv_cost(g):
    time = seconds(g, g.n)
    return {"training": least_training(g.n, g.n), "loocv_seconds": time, "extra_seconds": time - seconds(g, g.k)}


@independent("cv/loocv-by-hand")
def loocv_by_hand(g):
    y = np.array(g.responses)
    errors = [y[test] - DummyRegressor().fit(train, y[train]).predict(test) for train, test in LeaveOneOut().split(y)]
    return {"estimate": np.mean(np.square(errors))}


@independent("cv/loocv-shortcut")
def loocv_shortcut(g):
    errors = []
    for residual, leverage in zip(g.residuals, g.leverages, strict=True):
        # Two points on a line through the origin, the first with this residual and leverage. Refit without it.
        x = np.sqrt([leverage, 1 - leverage])
        y = residual * np.array([1, -x[0] / x[1]])
        errors.append(y[0] - sm.OLS(y[1:], x[1:]).fit().params[0] * x[0])
    return {"estimate": np.mean(np.square(errors))}


@independent("cv/standard-error")
def standard_error(g):
    return {"mean": np.mean(g.losses), "standard_error": stats.sem(g.losses)}


@independent("cv/one-se-rule")
def one_se_rule(g):
    threshold = np.add(g.means, g.standard_errors)[np.argmin(g.means)]
    return {"threshold": threshold, "model": np.argmax(np.array(g.means) <= threshold) + 1}


@independent("cv/one-se-plot")
def one_se_plot(g):
    return {"model": str(one_se_rule(g)["model"])}


@independent("cv/nested-fits")
def nested_fits(g):
    fits = 0
    for training, _ in KFold(g.outer).split(np.zeros(40)):
        fits += len([(value, split) for split in KFold(g.inner).split(training) for value in range(g.settings)])
        fits += 1
    return {"fits": fits}


@independent("cv/stratified-folds")
def stratified_folds(g):
    # With fewer positives than folds scikit-learn warns, so every fold gets one more, which is then taken off.
    y = np.arange(g.n + g.k) < g.positives + g.k
    counts = [y[test].sum() - 1 for _, test in StratifiedKFold(g.k).split(y, y)]
    chance = stats.hypergeom.pmf(0, g.n, g.positives, g.n // g.k)
    return {"fewest": min(counts), "most": max(counts), "none_chance": chance}


@independent("cv/grouped-folds")
def grouped_folds(g):
    groups = np.array(g.groups)
    leaked = sum(np.isin(groups[test], groups[train]).sum() for train, test in PredefinedSplit(g.row_folds).split())
    by_group = LeaveOneGroupOut().split(groups, groups=np.array(g.group_folds)[groups - 1])
    return {"leaked": leaked, "smallest_training": min(len(train) for train, _ in by_group)}


@independent("cv/time-series-splits")
def time_series_splits(g):
    block_ends = range(g.initial + g.horizon, g.n + 1, g.horizon)
    longest = g.initial if g.window == "rolling" else None
    splitter = TimeSeriesSplit(len(block_ends), test_size=g.horizon, max_train_size=longest)
    sizes = [len(train) for train, _ in splitter.split(np.zeros(block_ends[-1]))]
    assert sizes[0] == g.initial
    return {"splits": len(sizes), "last_training": sizes[-1]}


@independent("cv/read-diagram")
def read_diagram(g):
    cells = np.array([list(row) for row in g.rounds])
    count, n = cells.shape
    if count == 1:
        return {"scheme": "validation-set"}
    if ((cells == "V").sum(axis=0) == 1).all():
        return {"scheme": "leave-one-out" if count == n else "k-fold"}
    shown = [np.flatnonzero(row == "T").tolist() for row in cells]
    block = g.rounds[0].count("V")
    for scheme, longest in (("expanding", None), ("rolling", len(shown[0]))):
        splitter = TimeSeriesSplit(count, test_size=block, max_train_size=longest)
        if count * block < n and shown == [train.tolist() for train, _ in splitter.split(np.zeros(n))]:
            return {"scheme": scheme}
    return {"scheme": "repeated"}
