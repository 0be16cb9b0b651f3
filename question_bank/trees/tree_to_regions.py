"""Match a tree on two predictors to the regions that it makes."""

from dataclasses import dataclass
from random import Random
from typing import Literal, NamedTuple

from quizgen.questions import Count, Mistake, Option, Size, Work, require
from quizgen.questions.figures import Figure

from ._drawing import PANEL_LETTERS, SIDE, Box, partition_panel, region, tree_figure, tree_panel
from ._tree import Rules, Split, bounds, depth, draw_shape, leaves_under, require_tree, rules_of, turns

ABOUT = {"title": "From tree to regions", "kind": "plot", "reading": "ISLR 8.1.1", "difficulty": 2}

AXES = Mistake(
    "axes-swapped", "That swaps the predictors. A split on X1 is a vertical line, at a value on the X1 axis."
)
LABELS = Mistake(
    "labels-swapped", "That takes the wrong side of a split just above a leaf. Left is where the condition holds."
)
CROSSING = Mistake(
    "cut-crosses-space", "There a later split crosses the whole square. Only the first does; others stay in their part."
)
ROOT_SIDE = Mistake("root-reversed", "That takes the wrong side of the first split. Left is where the condition holds.")
PARENT_LOST = Mistake("parent-lost", "That drops the first split. A leaf must meet every condition on its path.")

SETTINGS = {
    "motor": {"response": "claim frequency", "x1": "a driving score", "x2": "a credit score"},
    "health": {"response": "medical cost", "x1": "a fitness score", "x2": "a diet score"},
    "home": {"response": "storm losses", "x1": "a roof condition score", "x2": "a wind exposure score"},
}

PROMPT = """
The tree shown predicts {{ setting.response }} from X1, {{ setting.x1 }}, and X2, {{ setting.x2 }}. Both run from 0 to
100. At each split, a record goes left if the condition holds.
"""

HINT = "Begin with the top split. Each later split divides only the part of the space that reaches it."

SOLUTION = """
The first split, {{ first }}, divides the whole space of X1 and X2. Each later split divides only its own part, so a
leaf's region is where every condition on its path is met, with the condition reversed at each turn to the right.

{{ grid(["Leaf", "Region"], regions) }}

{% if asked == "partition" %}
Only panel {{ answer }} shows these regions.
{% else %}
So R{{ leaf }} is the region where {{ regions[leaf - 1][1] }}.
{% endif %}
"""

_NARROWEST = 20  # room for a region's label and for the ticks at its sides


class Partition(NamedTuple):
    rules: Rules
    labels: dict[int, str]  # by leaf

    def regions(self) -> set[tuple[str, tuple[int, ...]]]:
        return {(label, region(self.rules, leaf)) for leaf, label in self.labels.items()}

    def is_legible(self) -> bool:
        return all(min(box[2] - box[0], box[3] - box[1]) >= _NARROWEST for _, box in self.regions())


@dataclass(frozen=True)
class Given:
    splits: list[Split]
    asked: Literal["partition", "region"] = "partition"
    leaf: Size = 1  # counted from the left; the one whose region is asked
    layout_seed: Count = 0
    setting: str = "motor"

    def __post_init__(self) -> None:
        require_tree(self.splits)
        require(3 <= len(self.splits) <= 5, "splits must have 3 to 5 entries")
        require(all(variable < 2 for _, variable, _ in self.splits), "the variables in splits are 0 and 1")
        require(_partition(self).is_legible(), f"splits must leave every region at least {_NARROWEST} wide")
        require(self.leaf <= len(self.splits) + 1, "leaf is past the last leaf")


def draw(rng: Random) -> Given:
    asked: Literal["partition", "region"] = rng.choice(["partition", "partition", "region"])
    rules: dict[int, tuple[int, int]] = {}
    for node in draw_shape(rng, rng.randint(4, 5)):
        variable = 1 - rules[node // 2][0] if node > 1 else rng.randint(0, 1)
        low, high = bounds(rules, node, variable, 0, SIDE)
        spans = (cut for cut in range(low + _NARROWEST, high - _NARROWEST + 1, 10))
        cuts = [cut for cut in spans if all(abs(cut - at) >= 20 for used, at in rules.values() if used == variable)]
        require(bool(cuts), "no room for another cut")
        rules[node] = variable, rng.choice(cuts)
    leaf = rng.choice([place for place, node in enumerate(leaves_under(rules), 1) if depth(node) > 1])
    splits = [(node, *rule) for node, rule in rules.items()]
    return Given(splits, asked, leaf, rng.randrange(10**6), rng.choice(list(SETTINGS)))


def _partition(given: Given) -> Partition:
    rules = rules_of(given.splits)
    return Partition(rules, {leaf: f"R{place}" for place, leaf in enumerate(leaves_under(rules), 1)})


def _across_root(node: int) -> int:
    """The node in the same place on the other side of the first split."""
    return node ^ (1 << depth(node) >> 1)


def _misdrawn(tree: Partition, mistake: Mistake) -> Partition:
    rules, labels = dict(tree.rules), dict(tree.labels)
    if mistake is AXES:
        rules = {node: (1 - variable, cut) for node, (variable, cut) in rules.items()}
    elif mistake is LABELS:
        left = 2 * max(rules)
        labels[left], labels[left + 1] = labels[left + 1], labels[left]
    elif mistake is CROSSING:
        child = 2 if 2 in rules else 3
        rules[1], rules[child] = rules[child], rules[1]
    else:
        rules = {_across_root(node): rule for node, rule in rules.items()}
        labels = {_across_root(leaf): label for leaf, label in labels.items()}
    return Partition(rules, labels)


def _panels(given: Given) -> list[tuple[Partition, Mistake | None]]:
    """Two errors alone and together, and a third: so the right picture is not the one most like the others."""
    tree, rng = _partition(given), Random(given.layout_seed)
    for _ in range(12):
        first, second, third = rng.sample([AXES, LABELS, CROSSING, ROOT_SIDE], 3)
        block = [(tree, None), (_misdrawn(tree, first), first), (_misdrawn(tree, second), second)]
        block.append((_misdrawn(block[1][0], second), second))
        panels = [*block, (_misdrawn(rng.choice(block)[0], third), third)]
        distinct = len({frozenset(partition.regions()) for partition, _ in panels}) == len(panels)
        if usable := distinct and all(partition.is_legible() for partition, _ in panels):
            break
    require(usable, "splits leave no room for five different partitions")
    return rng.sample(panels, len(panels))


def _described(box: Box) -> str:
    sides = []
    for name, low, high in (("X1", *box[::2]), ("X2", *box[1::2])):
        if low > 0:
            sides.append(f"{low} ≤ {name} < {high}" if high < SIDE else f"{name} ≥ {low}")
        elif high < SIDE:
            sides.append(f"{name} < {high}")
    return " and ".join(sides)


def solve(given: Given, work: Work) -> None:
    rules, labels = _partition(given)
    regions = [[label, _described(region(rules, leaf))] for leaf, label in labels.items()]
    work.note(regions=regions, first=_conditions(given)[1])
    if given.asked == "region":
        _ask_region(given, work, rules, list(labels)[given.leaf - 1])
        return
    whys = dict(zip(PANEL_LETTERS, (mistake for _, mistake in _panels(given)), strict=True))
    answer = next(letter for letter, mistake in whys.items() if mistake is None)
    options = [Option(letter, f"Panel {letter}", mistake or "") for letter, mistake in whys.items()]
    work.choose("partition", answer, "Determine which panel shows the regions of this tree.", options, ordered=True)
    work.note(answer=answer)


def _ask_region(given: Given, work: Work, rules: Rules, leaf: int) -> None:
    require(depth(leaf) > 1, "leaf must lie below two or more splits")
    tree, mirrored = Partition(rules, {}), _across_root(leaf)
    crossed, turned = _misdrawn(tree, ROOT_SIDE).rules, _misdrawn(tree, AXES).rules
    uncut = {**rules, 1: (rules[1][0], SIDE if turns(leaf)[0][1] else 0)}
    readings: list[tuple[Box, Mistake | str]] = [
        (region(rules, leaf), ""),
        (region(rules, leaf ^ 1), LABELS),
        (region(crossed, mirrored), ROOT_SIDE),
        (region(crossed, mirrored ^ 1), ROOT_SIDE),
        (region(uncut, leaf), PARENT_LOST),
        (region(turned, leaf), AXES),
        (region(turned, leaf ^ 1), AXES),
    ]
    # A misreading may give an empty region, or by chance the same one as another.
    whys: dict[str, Mistake | str] = {}
    for box, why in readings:
        if box[0] < box[2] and box[1] < box[3]:
            whys.setdefault(_described(box), why)
    require(len(whys) >= len(PANEL_LETTERS), "splits leave no room for five different regions")
    options = [Option(text, text, why) for text, why in whys.items()]
    work.choose("region", options[0].key, f"Determine which describes the region R{given.leaf}.", options)


def _conditions(given: Given) -> dict[int, str]:
    return {node: f"X{variable + 1} < {cut}" for node, variable, cut in given.splits}


def figure(given: Given) -> Figure:
    labels = list(_partition(given).labels.values())
    if given.asked == "region":
        return tree_figure(_conditions(given), labels)
    panels = [
        partition_panel(rules, [names[leaf] for leaf in leaves_under(rules)], letter)
        for letter, ((rules, names), _) in zip(PANEL_LETTERS, _panels(given), strict=True)
    ]
    alt = "A tree on X1 and X2, and five partitions of the square, A to E"
    return Figure(
        [tree_panel(_conditions(given), labels, small=True), *panels], alt=alt, columns=2, width=5.2, height=6.0
    )
