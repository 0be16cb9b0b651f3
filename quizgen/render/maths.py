"""Read LaTeX into a tree, and space the tree's rows as TeX does. The one module that imports mathra."""

import json
import re
from collections.abc import Iterator
from typing import Any, Literal

import mathra

Node = dict[str, Any]
Gap = Literal["", "thin", "bin", "rel"]

_SCRIPTED = "0123456789+−=()"
SUPERSCRIPTS = dict(
    zip(_SCRIPTED + "abcdefghijklmnoprstuvwxyzT⊤′″∗", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᵀᵀ′″*", strict=True)
)
SUBSCRIPTS = dict(zip(_SCRIPTED + "aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True))
MATRIX_BRACKETS = {"p-matrix": "()", "b-matrix": "[]", "v-matrix": "||", "cases": "{"}

_SVG_EXTRAS = re.compile(r"<(title|metadata|style|text)\b.*?</\1>| aria-labelledby=\"[^\"]*\"", re.DOTALL)


def parse(tex: str, *, strict: bool = False) -> Node:
    """Raises ValueError on LaTeX that can't be read or, if `strict`, that TeX would refuse."""
    tree: Node = json.loads(mathra.tex_to_tree(tex, strict=strict))
    return tree


def formula_svg(tex: str, *, display: bool) -> str:
    return _SVG_EXTRAS.sub("", mathra.tex_to_svg(tex, display=display))


def children(node: Node) -> list[Node]:
    """A row's members, with the digits of 1{,}200 as one number. Any other node is a row of one."""
    if node["type"] != "row":
        return [node]
    members: list[Node] = []
    for child in node["children"]:
        if child["type"] == "number" and len(members) > 1 and members[-2]["type"] == "number":
            comma = members[-1]
            if comma.get("symbol") == "," and comma["class"] == "ord":
                members[-2:] = [{"type": "number", "value": f"{members[-2]['value']},{child['value']}"}]
                continue
        members.append(child)
    return members


def inside(delimited: Node) -> Node:
    r"""What stands between \left and \right, with a bar for each \middle."""
    bar = {"type": "operator", "class": "rel", "symbol": "∣"}
    members = [member for part in delimited["parts"] for member in (bar, *children(part))]
    return {"type": "row", "children": members[1:]}


def role(node: Node) -> str:
    """TeX's class of atom: ord, op, bin, rel, open, close, punct or inner."""
    if node["type"] == "scripts":
        return role(node["base"])
    if node["type"] in ("function", "large-operator"):
        return "op"
    kind: str = node.get("class", "ord")
    return kind


def spaced(node: Node, *, continued: bool = False) -> Iterator[tuple[Gap, str, Node]]:
    """Each member of a row, after the gap before it and its role. A `continued` row follows another cell."""
    members = children(node)
    before = "ord" if continued else ""
    bar_is_open = False
    for at, member in enumerate(members):
        if member["type"] == "space":
            yield "", "space", member
            continue
        now = role(member)
        if now == "bin" and before in ("", "bin", "op", "rel", "open", "punct", "sign"):
            now = "sign"
        elif member.get("symbol") == ":" and at and members[at - 1]["type"] == "scripts":
            now = "punct"  # as in H_0: and unlike a ratio
        elif now == "ord" and member.get("base", member).get("symbol") in ("|", "‖"):
            bar_is_open = not bar_is_open
            now = "open" if bar_is_open else "close"
        yield _gap(before, now, member), now, member
        before = now


def _gap(before: str, now: str, member: Node) -> Gap:
    if before in ("", "open", "sign") or now in ("close", "punct") or before == now == "rel":
        return ""
    if "rel" in (before, now):
        return "rel"
    if "bin" in (before, now):
        return "bin"
    if before == "op" and (now == "open" or member["type"] == "delimited"):
        return ""
    return "thin" if before in ("op", "punct", "inner") or now in ("op", "inner") else ""
