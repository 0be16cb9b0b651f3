"""Formulas as HTML text in the bundled font, which lays out many times faster than images. The rest are SVG."""

import re
from enum import Enum
from functools import lru_cache
from html import escape

from quizgen.render import boxes, glyphs
from quizgen.render.boxes import Box, Unsettable
from quizgen.render.maths import MATRIX_BRACKETS, Gap, Node, children, formula_svg, inside, parse, role, spaced

_NO_BREAK, _THIN, _BREAKING_THIN = "\u00a0", "\u202f", "\u2009"
_NEVER_BROKEN = 10  # ems; a shorter formula stays on one line


class Size(Enum):
    DISPLAY = "display"
    INLINE = "inline"
    SCRIPT = "script"


@lru_cache(4096)
def formula_box(tex: str, *, display: bool) -> Box:
    """LaTeX that can't be read comes back as it was written; `quizgen check` reports it."""
    try:
        tree = parse(tex)
    except ValueError:
        return Box(f"<code>{escape(tex)}</code>", 0)
    try:
        return _formula(tree, display)
    except Unsettable:
        svg = formula_svg(tex, display=display)
        width = float(re.findall(r' width="([\d.]+)em"', svg)[0])
        return Box(svg, width, rigid=width)


def _formula(tree: Node, display: bool) -> Box:
    first, *others = children(tree) or [tree]
    if display and not others and first.get("shape") == "aligned" and max(map(len, first["rows"])) == 2:
        sides = [(row[0], row[1] if row[1:] else {"type": "row", "children": []}) for row in first["rows"] if row]
        return boxes.aligned([(_row(a, Size.DISPLAY), _row(b, Size.DISPLAY, continued=True)) for a, b in sides])
    box = _row(tree, Size.DISPLAY if display else Size.INLINE)
    if box.width < _NEVER_BROKEN and not display:
        return boxes.classed(box, "whole") if "<span" in box.html else box._replace(html=_unbroken(box.html))
    return box


def _unbroken(html: str) -> str:
    return re.sub(r" (?![^<]*>)", _NO_BREAK, html).replace(_BREAKING_THIN, _THIN)


def _row(node: Node, size: Size, *, continued: bool = False) -> Box:
    pieces: list[Box] = []
    before = ""
    for gap, now, member in spaced(node, continued=continued):
        if gap and (size is not Size.SCRIPT or "op" in (before, now)):
            pieces.append(boxes.text(_space(gap, before, now) if pieces else _NO_BREAK))
        box = _member(member, size)
        if size is Size.SCRIPT and member["type"] == "fraction" and _factors(node) > 1:
            box = _between("(", box, ")")
        pieces.append(box)
        before = now
    return boxes.joined(pieces)


def _space(gap: Gap, before: str, now: str) -> str:
    """A line may break before a sign, and after a comma."""
    if gap == "thin":
        return _BREAKING_THIN if before == "punct" else _THIN
    return " " if gap == now else _NO_BREAK


def _factors(row: Node) -> int:
    return sum(role(member) not in ("bin", "rel") for member in children(row))


def _symbols(characters: str) -> Box:
    if not all(character in glyphs.advances() for character in characters):
        raise Unsettable
    return boxes.text(characters)


def _member(node: Node, size: Size) -> Box:
    match node["type"]:
        case "row":
            return _row(node, size)
        case "identifier":
            variant = node.get("variant", "italic").replace("sans-serif", "upright")
            return _symbols("".join(glyphs.styled(letter, variant) for letter in node["name"]))
        case "number" | "operator" | "function":
            return _symbols(node.get("value") or node.get("symbol") or node["name"])
        case "large-operator":
            return boxes.sized(node["symbol"], 1) if size is Size.DISPLAY else _symbols(node["symbol"])
        case "fixed-delimiter":
            return boxes.sized(node["symbol"], (1, 4, 6, 8)[node["size"] - 1])
        case "space":
            ems = max(0, node["em"])
            return boxes.text("\u2003" * int(ems) + _THIN * round(6 * (ems % 1)))
        case "text" if "parts" in node:
            return boxes.joined([_member(part, size) for part in node["parts"]])
        case "text":
            return boxes.text(node["value"])
        case "math":
            return _row(node["value"], size)
        case "style":
            return _row(node["base"], size if node["level"] or size is Size.SCRIPT else Size.DISPLAY)
        case "forced-class":
            return _row(node["base"], size)
        case "framed":
            return boxes.classed(_row(node["base"], size), "framed")
        case "scripts":
            return _scripts(node, size)
        case "accent" | "bar" if node.get("above", True):
            return _accent(node, size)
        case "fraction":
            return _fraction(node, size)
        case "root":
            index = [_script(_row(node["index"], Size.SCRIPT), "sup", Box("", 0))] if "index" in node else []
            return boxes.joined([*index, boxes.root(_row(node["radicand"], size))])
        case "delimited":
            return _between(node.get("open") or "", _row(inside(node), size), node.get("close") or "")
        case "table" if size is not Size.SCRIPT and not node.keys() & {"verticals", "horizontals"}:
            return _table(node, size)
    raise Unsettable


def _between(left: str, content: Box, right: str) -> Box:
    box = boxes.joined([boxes.bracket(left, content), content, boxes.bracket(right, content)])
    return boxes.classed(box, "whole")._replace(rigid=box.width) if box.tall and box.width < 16 else box


def _scripts(node: Node, size: Size) -> Box:
    base = _row(node["base"], size)
    lower, upper = (_row(node[place], Size.SCRIPT) if place in node else None for place in ("sub", "sup"))
    sums = node["base"].get("symbol") in ("∑", "∏")
    if size is Size.DISPLAY and node["base"].get("limits", sums):
        return boxes.with_limits(base, lower, upper)
    if "size" in node["base"]:
        base = base._replace(above=0.9 + 0.25 * node["base"]["size"], below=0.2 + 0.25 * node["base"]["size"])
    if lower and upper and not (len(lower.html) == 1 and _ready_made(lower, "sub") and _ready_made(upper, "sup")):
        first, second = sorted(((lower, "sub"), (upper, "sup")), key=lambda entry: entry[0].width)
        narrow = _script(*first, base)
        return boxes.joined([base, narrow, boxes.script(*second, base, back=narrow.width)])
    scripts = (_script(content, tag, base) for content, tag in ((lower, "sub"), (upper, "sup")) if content)
    return boxes.joined([base, *scripts])


def _ready_made(content: Box, tag: str) -> str:
    """The script in the font's own small characters, if it has them all."""
    small = glyphs.RAISED if tag == "sup" else glyphs.LOWERED
    return "".join(map(small.__getitem__, content.html)) if set(content.html) <= small.keys() else ""


def _script(content: Box, tag: str, base: Box) -> Box:
    if not base.tall and (characters := _ready_made(content, tag)):
        return boxes.text(characters, crowded=tag == "sup")
    return boxes.script(content, tag, base)


def _accent(node: Node, size: Size) -> Box:
    base = _row(node["base"], size)
    mark = node.get("accent", "\u0304")
    if len(base.html) == 1 and base.html >= "ℂ" and base.html.isalpha() and mark in glyphs.ACCENTS:
        return base._replace(html=base.html + mark, crowded=True)
    if mark == "\u0304" and not base.tall:
        return boxes.classed(base, "root" if base.crowded else "barred")._replace(crowded=True)
    if mark == "\u0302" and not base.tall:
        steps = max(1, min(glyphs.WIDE_HAT_SIZES, round(base.width / glyphs.WIDE_HAT_STEP)))
        return boxes.joined([boxes.sized(glyphs.WIDE_HAT, steps), base])
    raise Unsettable


def _fraction(node: Node, size: Size) -> Box:
    ruled = node.get("rule", True)
    if size is Size.SCRIPT and ruled:
        top, bottom = (_row(node[side], size) for side in ("num", "den"))
        if any(role(member) != "ord" for member in children(node["num"])[1:]):
            top = _between("(", top, ")")
        if len(children(node["den"])) > 1:
            bottom = _between("(", bottom, ")")
        return boxes.joined([top, boxes.text("/"), bottom])
    full = node.get("style", "display" if size is Size.DISPLAY else "row") == "display"
    top, bottom = (_row(node[side], Size.INLINE) for side in ("num", "den"))
    return boxes.fraction(top, bottom, small=not full, ruled=ruled)


def _table(node: Node, size: Size) -> Box:
    shape = node["shape"]
    if shape not in (*MATRIX_BRACKETS, "aligned", "centered", "matrix", "array") or not any(node["rows"]):
        raise Unsettable
    aligned = shape == "aligned"
    cell_size = size if aligned or shape == "centered" else Size.INLINE
    rows = [
        [_row(cell, cell_size, continued=aligned and at % 2 == 1) for at, cell in enumerate(row)]
        for row in node["rows"]
    ]
    classes = {"aligned": ("before", "after"), "cases": ("left",)}.get(shape, ("",))
    pair = MATRIX_BRACKETS.get(shape, "")
    return _between(pair[:1], boxes.grid(rows, classes), pair[1:])
