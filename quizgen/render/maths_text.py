"""Formulas as plain Unicode text that keeps their meaning."""

import re
import unicodedata

from quizgen.render.maths import MATRIX_BRACKETS, SUBSCRIPTS, SUPERSCRIPTS, Node, children, inside, parse, role, spaced

_WORD = re.compile(r"[\w\u0300-\u036f]+")


def formula_text(tex: str) -> str:
    """On one line."""
    try:
        return " ".join(_text(parse(tex)).split())
    except ValueError:
        return tex


def formula_lines(tex: str) -> list[str]:
    """With the rows of an alignment, a matrix or a list of cases on lines of their own."""
    try:
        tree = parse(tex)
    except ValueError:
        return [tex]
    return _side_by_side(_pieces(tree, tall=True))


def _text(node: Node, *, tight: bool = False, continued: bool = False) -> str:
    return "".join(piece[0] for piece in _pieces(node, tight=tight, continued=continued))


def _pieces(node: Node, *, tight: bool = False, tall: bool = False, continued: bool = False) -> list[list[str]]:
    """The lines of each member of a row, and of the gaps between them."""
    members = list(spaced(node, continued=continued))
    pieces = []
    for at, (gap, _, member) in enumerate(members):
        before = next((entry for entry in reversed(members[:at]) if entry[1] != "space"), None)
        after = next((entry for entry in members[at + 1 :] if entry[1] != "space"), None)
        multiplies = after is not None and after[1] in ("ord", "open", "op") and not _is_prose(after[2])
        if gap == "thin" or (gap and not tight):
            pieces.append([" "])
        if tall and (table := member.get("base", member))["type"] == "table":
            lines = _table_lines(table)
            lines[0] += _script(member.get("sup"), SUPERSCRIPTS, "^")
            lines[-1] += _script(member.get("sub"), SUBSCRIPTS, "_")
            pieces.append(lines)
            continue
        text = _member(member, tight)
        if member["type"] == "fraction" and member.get("rule", True):
            follows = before is not None and before[1] in ("ord", "close", "op") and not _is_prose(before[2])
            if multiplies or follows or (before is not None and before[2].get("symbol") == "÷"):
                text = f"({text})"
        elif multiplies and after is members[at + 1] and not members[at + 1][0] and _runs_on(member, text):
            text += " "
        pieces.append([text])
    return pieces


def _is_prose(node: Node) -> bool:
    return node["type"] == "text" and (words := _text(node)) != words.strip()


def _runs_on(node: Node, text: str) -> bool:
    """Whether a factor written straight after this would seem part of it."""
    if node["type"] == "scripts":
        return role(node) == "op" or (("_" in text or "^" in text) and not text.endswith(")"))
    return node["type"] == "root" and not text.endswith(")")


def _member(node: Node, tight: bool) -> str:
    match node["type"]:
        case "row":
            return _text(node, tight=tight)
        case "space":
            return "" if node["em"] <= 0 else " " * max(1, round(2 * node["em"]))
        case "text" if "parts" in node:
            return "".join(_text(part) for part in node["parts"])
        case "scripts":
            base = _text(node["base"], tight=tight)
            if any(member["type"] in ("fraction", "root") for member in children(node["base"])):
                base = f"({base})"
            return base + _script(node.get("sub"), SUBSCRIPTS, "_") + _script(node.get("sup"), SUPERSCRIPTS, "^")
        case "accent" | "bar":
            mark = node.get("accent", "\u0305" if node.get("above") else "\u0332")
            return _accented(_text(node["base"], tight=tight), mark)
        case "fraction":
            return _fraction(node, tight)
        case "root":
            index = _script(node.get("index"), SUPERSCRIPTS, "")
            return f"{index}√{_factor(node['radicand'], tight)}"
        case "delimited":
            content = inside(node)
            if [member.get("rule") for member in children(content)] == [False]:
                return _text(content)
            return f"{node.get('open') or ''}{_text(content, tight=tight)}{node.get('close') or ''}"
        case "table":
            left, right = _brackets(node)
            between = " " if node["shape"] not in MATRIX_BRACKETS else ", "
            rows = (between.join(_text(cell).strip(", ") for cell in row) for row in node["rows"])
            return f"{left}{'; '.join(rows)}{right or '}' * (left == '{')}"
        case "brace" if node.get("label"):
            return f"{_text(node['base'])} [{_text(node['label'])}]"
        case "phantom":
            return ""
    if isinstance(leaf := node.get("value") or node.get("name") or node.get("symbol"), str):
        return leaf
    parts = (part for value in node.values() for part in (value if isinstance(value, list) else [value]))
    return "".join(_text(part, tight=tight) for part in parts if isinstance(part, dict))


def _accented(base: str, mark: str) -> str:
    if len(base) == 1:
        return base + mark
    if mark in "\u0304\u0305\u0332":
        return "".join(letter + mark * letter.isalpha() for letter in base) if base.isalpha() else f"mean({base})"
    return base[0] + mark + base[1:]


def _script(node: Node | None, small: dict[str, str], sign: str) -> str:
    if node is None:
        return ""
    text = _text(node, tight=True)
    if all(letter in small for letter in text) and not (len(text) > 2 and text.isalpha()):
        return "".join(small[letter] for letter in text)
    bare = _WORD.fullmatch(text) and (sign == "_" or len(text) == 1)
    return sign + (text if bare or _is_bracketed(node) else f"({text})")


def _fraction(node: Node, tight: bool) -> str:
    if not node.get("rule", True):
        return f"C({_text(node['num'])}, {_text(node['den'])})"
    top = _text(node["num"], tight=tight)
    if _has_terms(node["num"]) or ("√" in top and not top.endswith(")")):
        top = f"({top})"
    return f"{top}/{_factor(node['den'], tight)}"


def _has_terms(node: Node) -> bool:
    """Whether, outside any brackets, it holds more than a plain product."""
    depth = 0
    for _, kind, member in spaced(node):
        depth += (kind == "open") - (kind == "close")
        loose = kind in ("bin", "rel", "op", "punct") or member["type"] == "fraction" or member.get("symbol") == "/"
        if not depth and (loose or (member["type"] == "row" and _has_terms(member))):
            return True
    return False


def _factor(node: Node, tight: bool) -> str:
    """In brackets, unless it reads as one thing."""
    text = _text(node, tight=tight)
    return text if _is_single(node) or _is_bracketed(node) else f"({text})"


def _is_single(node: Node) -> bool:
    members = children(node)
    if len(members) != 1:
        return all(member.get("variant") == "upright" for member in members)
    [member] = members
    if member["type"] == "row":
        return _is_single(member)
    if member["type"] == "text":
        return not any(unicodedata.category(letter) in ("Zs", "Sm") for letter in _text(member))
    return bool(member["type"] != "fraction")


def _is_bracketed(node: Node) -> bool:
    members = list(spaced(node))
    depth = 0
    for at, (_, kind, member) in enumerate(members, 1):
        depth += (kind == "open") - (kind == "close")
        if depth <= 0:
            return at == len(members) and member.get("base", member).get("symbol") in (")", "]") and "sup" not in member
    return False


def _brackets(table: Node) -> tuple[str, str]:
    pair = MATRIX_BRACKETS.get(table["shape"], "")
    return pair[:1], pair[1:]


def _width(text: str) -> int:
    return sum(not unicodedata.combining(letter) for letter in text)


def _padded(text: str, width: int, *, right: bool = False) -> str:
    fill = " " * (width - _width(text))
    return fill + text if right else text + fill


def _table_lines(table: Node) -> list[str]:
    aligned = table["shape"] == "aligned"
    rows = [[_text(cell, continued=aligned and at % 2 == 1) for at, cell in enumerate(row)] for row in table["rows"]]
    count = max(map(len, rows), default=0)
    rows = [row + [""] * (count - len(row)) for row in rows]
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = [
        "".join(
            "  " * (at > 0 and not (aligned and at % 2))
            + _padded(cell, widths[at], right=at % 2 == 0 if aligned else table["shape"] != "cases")
            for at, cell in enumerate(row)
        )
        for row in rows
    ]
    left, right = _brackets(table)
    if not left:
        return lines
    sides = [_tall_bracket(bracket, len(lines)) for bracket in (left, right)]
    return [f"{a} {line} {b}" for a, line, b in zip(sides[0], lines, sides[1], strict=True)]


def _tall_bracket(bracket: str, height: int) -> list[str]:
    pieces = {"(": "⎛⎜⎝", ")": "⎞⎟⎠", "[": "⎡⎢⎣", "]": "⎤⎥⎦", "{": "⎧⎪⎩"}.get(bracket)
    return [pieces[0], *pieces[1] * (height - 2), pieces[2]] if pieces and height > 1 else [bracket] * height


def _side_by_side(pieces: list[list[str]]) -> list[str]:
    height = max(map(len, pieces), default=1)
    lines = [""] * height
    for piece in pieces:
        above, width = (height - len(piece)) // 2, max(map(_width, piece), default=0)
        for at in range(height):
            lines[at] += _padded(piece[at - above] if 0 <= at - above < len(piece) else "", width)
    return [line.rstrip() for line in lines] if height > 1 else [lines[0].strip()]
