import re
from itertools import combinations, product

import numpy as np
from oracle import independent
from scipy import stats
from sklearn.ensemble import GradientBoostingRegressor
from sklearn.metrics import log_loss, mean_squared_error
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

import quizgen
from quizgen.questions.figures import Line, Points, Text

NAMES = {
    "motor": ["Age", "CarAge", "Mileage", "Area", "Use"],
    "health": ["Age", "BMI", "Visits", "Smoker", "Plan"],
    "home": ["RoofAge", "Rooms", "Inland", "Walls", "Shutters"],
}


def shown(question_id, g):
    """The question as a student sees it, for the checks that measure its figure or read its printout."""
    return quizgen.generate(question_id, given=vars(g))


def marks(panel, kind):
    return [mark for mark in panel.marks if isinstance(mark, kind)]


def records(nodes):
    """One row per record, holding its node, and the records' classes."""
    rows = np.array([(at, k) for at, counts in enumerate(nodes) for k, n in enumerate(counts) for _ in range(n)])
    return rows[:, :1], rows[:, 1]


def impurity(nodes, criterion):
    tree = DecisionTreeClassifier(criterion=criterion).fit(*records(nodes)).tree_
    leaves = tree.children_left < 0
    bits = np.log(2) if criterion == "entropy" else 1
    return bits * np.average(tree.impurity[leaves], weights=tree.n_node_samples[leaves])


def errors(nodes):
    x, y = records(nodes)
    return np.sum(DecisionTreeClassifier().fit(x, y).predict(x) != y)


def deviance(nodes):
    x, y = records(nodes)
    return 2 * log_loss(y, DecisionTreeClassifier().fit(x, y).predict_proba(x), normalize=False)


def walk(splits, profile):
    """The place, from the left, of the leaf that a record reaches."""
    rules = {node: (variable, cut) for node, variable, cut in splits}
    node = 1
    while node in rules:
        node = 2 * node + (profile[rules[node][0]] >= rules[node][1])
    leaves = [child for parent in rules for child in (2 * parent, 2 * parent + 1) if child not in rules]
    return sorted(leaves, key=bin).index(node)


@independent("trees/node-impurity")
def node_impurity(g):
    nodes = [g.class_counts]
    rate = errors(nodes) / sum(g.class_counts)
    return {"error_rate": rate, "gini": impurity(nodes, "gini"), "entropy": stats.entropy(g.class_counts)}


@independent("trees/split-impurity")
def split_impurity(g):
    nodes = [g.left_counts, g.right_counts]
    found = {"misclassified": errors(nodes), "gini": impurity(nodes, "gini"), "entropy": impurity(nodes, "entropy")}
    if g.rival_left:
        rival = [g.rival_left, np.sum(nodes, axis=0) - g.rival_left]
        found["first_chosen"] = found[g.measure] < impurity(rival, g.measure)
    return found


@independent("trees/categorical-split")
def categorical_split(g):
    counts, scores = np.array([g.events, g.non_events]).T, {}
    for size in range(len(counts) - 1):
        for others in combinations(range(1, len(counts)), size):
            first = counts[[0, *others]].sum(axis=0)
            children = first, counts.sum(axis=0) - first
            score = sum(2 * yes * no / (yes + no) for yes, no in children) / counts.sum()
            scores["P" + "".join("PQRSTU"[level] for level in others)] = score
    return {"grouping": min(scores, key=scores.get), "gini": min(scores.values())}


@independent("trees/classification-deviance")
def classification_deviance(g):
    total = deviance(g.leaf_counts)
    return {"deviance": total, "residual_mean_deviance": total / (np.sum(g.leaf_counts) - len(g.leaf_counts))}


@independent("trees/leaf-means")
def leaf_means(g):
    left = np.array(g.root_values) <= g.root_cutpoint
    second = np.where(left, np.isin(g.left_values, g.left_first_levels), np.isin(g.right_values, g.right_first_levels))
    leaf = 4 - 2 * left - second
    return {f"mean_{number}": np.array(g.responses)[leaf == number].mean() for number in range(1, 5)}


@independent("trees/best-regression-split")
def best_regression_split(g):
    x = np.c_[g.x]
    stump = DecisionTreeRegressor(max_depth=1).fit(x, g.y)
    return {"cutpoint": stump.tree_.threshold[0], "rss": np.sum((g.y - stump.predict(x)) ** 2)}


@independent("trees/split-gain")
def split_gain(g):
    children = [mean + np.linspace(-3, 3, size) for mean, size in zip(g.means, g.sizes, strict=True)]
    parent = np.concatenate(children)
    return {"parent_mean": parent.mean(), "fall": parent.size * parent.var() - sum(y.size * y.var() for y in children)}


@independent("trees/next-split")
def next_split(g):
    trees = {
        str(at + 1): sum([*g.leaf_rss[:at], g.left_rss[at], g.right_rss[at], *g.leaf_rss[at + 1 :]])
        for at in range(len(g.leaf_rss))
    }
    return {"leaf": min(trees, key=trees.get), "rss": min(trees.values())}


@independent("trees/cost-complexity-choice")
def cost_complexity_choice(g):
    costs = np.c_[g.rss, g.leaves] @ [1, g.alpha]
    return {"best_leaves": g.leaves[costs.argmin()], "cost": costs.min()}


@independent("trees/weakest-link")
def weakest_link(g):
    def savings(alpha):
        return np.add(g.branch_rss, alpha * np.array(g.branch_leaves)) - np.add(g.node_rss, alpha)

    low, high = 0, max(g.node_rss)
    for _ in range(60):
        middle = (low + high) / 2
        low, high = (low, middle) if savings(middle).max() > 0 else (middle, high)
    return {"node": str(savings(high).argmax() + 1), "alpha": high}


@independent("trees/bagged-vote")
def bagged_vote(g):
    votes, average = np.round(g.probabilities), np.mean(g.probabilities)
    return {
        "votes_for": votes.sum(),
        "majority_class": stats.mode(votes).mode,
        "average_probability": average,
        "average_class": round(average),
    }


@independent("trees/out-of-bag-error")
def out_of_bag_error(g):
    in_bag = [np.isin(np.arange(len(g.responses)) + 1, sample) for sample in g.bootstrap_samples]
    for sample, predictions in zip(g.bootstrap_samples, np.array(g.tree_predictions), strict=True):
        drawn = np.array(sample) - 1
        for leaf in predictions:
            own = np.array(g.responses)[drawn][predictions[drawn] == leaf]
            assert np.isclose(own.mean(), leaf), "a prediction is not the mean of a leaf of the tree's own sample"
    unseen = np.ma.array(g.tree_predictions, mask=in_bag)
    fitted = unseen.mean(axis=0)
    return {"prediction": fitted[unseen.count(axis=0).argmax()], "oob_mse": mean_squared_error(g.responses, fitted)}


@independent("trees/sampling-chances")
def sampling_chances(g):
    if g.sampled == "records":
        chance = stats.binom.pmf(0, g.n, 1 / g.n)
        return {"chance": chance, "expected_trees": stats.binom.mean(g.trees, chance)}
    chance = stats.hypergeom.pmf(0, g.predictors, 1, g.candidates)
    return {"chance": chance, "every_split": stats.binom.pmf(g.splits, g.splits, chance)}


@independent("trees/variable-importance")
def variable_importance(g):
    totals = np.bincount(np.ravel(g.variables), weights=np.ravel(g.decreases))
    return {"most_important": NAMES[g.setting][totals.argmax()], "relative": 100 * totals[g.target] / totals.max()}


@independent("trees/boosting-update")
def boosting_update(g):
    model = GradientBoostingRegressor(init="zero", n_estimators=1, max_depth=1, learning_rate=g.shrinkage)
    model.fit([[g.cutpoint - 1], [g.cutpoint + 1]], [g.left_value, g.right_value])
    prediction = model.predict([[g.x[g.record - 1]]])[0]
    return {f"prediction_{g.record}": prediction, f"residual_{g.record}": g.y[g.record - 1] - prediction}


@independent("trees/boosted-prediction")
def boosted_prediction(g):
    model = 0
    for variable, cut, left, right in zip(g.variables, g.cutpoints, g.left_values, g.right_values, strict=True):
        stump = DecisionTreeRegressor().fit([[cut - 1], [cut]], [left, right])
        model += g.shrinkage * stump.predict([[g.profile[variable]]])[0]
    return {"prediction": model}


@independent("trees/tree-prediction")
def tree_prediction(g):
    values = [g.leaf_values[walk(g.splits, profile)] for profile in g.profiles]
    return {"prediction": values[0], "ranking": "".join("XYZ"[at] for at in np.argsort(values)[::-1])}


@independent("trees/tree-to-regions")
def tree_to_regions(g):
    question, grid = shown("trees/tree-to-regions", g), list(product(range(5, 100, 10), repeat=2))
    regions = {}
    for point in grid:
        regions.setdefault(f"R{walk(g.splits, point) + 1}", []).append(point)
    if g.asked == "region":

        def described(text):
            tests = re.findall(r"X(\d) (.) (\d+)", text)
            tests += [(x, "≥", cut) for cut, x in re.findall(r"(\d+) ≤ X(\d)", text)]
            return [p for p in grid if all((p[int(x) - 1] < int(cut)) == (sign == "<") for x, sign, cut in tests)]

        [key] = [o.key for o in question.parts["region"].options if described(o.text) == regions[f"R{g.leaf}"]]
        return {"region": key}
    centres = {label: tuple(np.mean(points, axis=0)) for label, points in regions.items()}
    panels = question.figure.panels[1:]
    [title] = [p.title for p in panels if {text.text: (text.x, text.y) for text in marks(p, Text)} == centres]
    return {"partition": title}


def pieces(panel):
    """Every straight piece of the lines drawn, as (x0, y0, x1, y1)."""
    return [piece for line in marks(panel, Line) for piece in zip(line.x, line.y, line.x[1:], line.y[1:], strict=False)]


def is_recursive(cuts, box=(0, 0, 100, 100)):
    left, bottom, right, top = box
    inside = [c for c in cuts if left < (c[0] + c[2]) / 2 < right and bottom < (c[1] + c[3]) / 2 < top]
    for x0, y0, x1, y1 in inside:
        if x0 == x1 and sorted([y0, y1]) == [bottom, top]:
            return is_recursive(inside, (left, bottom, x0, top)) and is_recursive(inside, (x0, bottom, right, top))
        if y0 == y1 and sorted([x0, x1]) == [left, right]:
            return is_recursive(inside, (left, bottom, right, y0)) and is_recursive(inside, (left, y0, right, top))
    return not inside


@independent("trees/tree-or-linear")
def tree_or_linear(g):
    def fits(panel):
        cuts = pieces(panel)
        parallel = all(x0 == x1 or y0 == y1 for x0, y0, x1, y1 in cuts)
        return {"partition": is_recursive(cuts), "tree": parallel, "linear": len(cuts) == 1 and not parallel}[g.asked]

    [panel] = filter(fits, shown("trees/tree-or-linear", g).figure.panels)
    if g.asked == "linear":
        classes = [np.c_[points.x, points.y] for points in marks(panel, Points)]
        x, y = np.vstack(classes), np.repeat([0, 1], [len(points) for points in classes])
        assert SVC(kernel="linear").fit(x, y).score(x, y) == 1
    return {"panel": panel.title}


@independent("trees/pruning-curve")
def pruning_curve(g):
    lowest, second = np.sort(g.validation)[:2]
    assert second - lowest > 0.04 * np.ptp([g.training, g.validation, g.test]), "the minimum is hard to see"
    return {"leaves": str(np.argmin(g.validation) + 1), "splits": np.argmin(g.validation)}


@independent("trees/ensemble-curves")
def ensemble_curves(g):
    lines = marks(shown("trees/ensemble-curves", g).figure.panels[0], Line)
    if g.compared == "forests":
        ends = {line.label: round(line.y[-1]) for line in lines}
        bagging = ends[f"m = {g.predictors}"]
        return {"bagging_error": bagging, "gain": bagging - min(ends.values())}
    if g.compared == "methods":
        models = [0 if line.y[-1] < 0.1 * line.y[0] else 1 if line.y[-1] > 1.2 * min(line.y) else 2 for line in lines]
    else:
        models = stats.rankdata([-np.mean(line.y) for line in lines]).astype(int) - 1
    return {"matching": "".join(map(str, models))}


@independent("trees/tree-printout")
def tree_printout(g):
    prompt = shown("trees/tree-printout", g).prompt
    nodes = {int(node): float(value) for node, value in re.findall(r"(\d+)\) .* ([\d.]+) (?:No|Yes) \(", prompt)}
    gains = [nodes[node] - nodes[2 * node] - nodes[2 * node + 1] for node, _, _ in g.splits]
    assert min(gains) > 0.01 * nodes[1], "R would not make this split"
    starred = re.findall(r"(\d+) +([\d.]+) (?:No|Yes) \( [\d.]+ ([\d.]+) \) \*", prompt)
    sizes, deviances, shares = np.array(starred, dtype=float).T
    counts = np.round(np.c_[1 - shares, shares] * sizes[:, None]).astype(int)
    assert abs(deviances.sum() / deviance(counts) - 1) < 1e-3
    return {
        "leaves": len(starred),
        "probability": shares[walk(g.splits, g.profile)],
        "error_rate": errors(counts) / sizes.sum(),
        "mean_deviance": deviances.sum() / (sizes.sum() - len(starred)),
    }


@independent("trees/ensemble-printout")
def ensemble_printout(g):
    question = shown("trees/ensemble-printout", g)
    rows = re.findall(r"^(\w+) +([\w.]+) +([\d.]+)$", question.prompt, re.MULTILINE)
    last = max(rows, key=lambda row: float(row[2]))
    true = ["does not show"]
    if g.package == "gbm":
        shrinkage = re.search(r"shrinkage = ([\d.]+)", question.prompt)[1]
        stumps = DecisionTreeRegressor(max_leaf_nodes=g.size + 1).fit(np.c_[:20], np.arange(20)).tree_
        assert np.sum(stumps.children_left > 0) == g.size
        found = {"leaves": stumps.n_leaves}
        true += [f"up to {g.size} predictors", "left by the trees before", f"multiplied by {shrinkage} "]
        true.append(f"Splits on {last[0]} bring {float(last[2]):.0f}%")
    else:
        mse, explained = map(float, re.findall(r"(?:residuals|explained): ([\d.]+)", question.prompt))
        found = {"variance": 100 * mse / (100 - explained)}
        true += [
            "is bagging" if g.size == len(rows) else "is not bagging",
            "grown without",
            f"among {g.size} candidate",
        ]
        true += [f"{max(rows, key=lambda row: float(row[1]))[0]} ranks first", f"Splits on {last[0]} lower"]
    options = question.parts["statement"].options
    [key] = [option.key for option in options if any(re.search(rf"\b{words}", option.text) for words in true)]
    return found | {"statement": key}
