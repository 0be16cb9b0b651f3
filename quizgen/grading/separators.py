"""Decides what the commas, points and spaces between digits mean."""

import re

from quizgen.errors import Unreadable
from quizgen.grading.dressing import ONE_NUMBER

_MIXED = re.compile(r"(?<!\d)(\d+)( +)(\d+) */ *(\d++)(?![.,]|e[-+]?\d)")
_DIGITS_AND_MARKS = re.compile(r"[\d.,]+(?:[ ']\d{3}(?!\d)[\d.,]*)*")
_ONE_MARK = re.compile(r"\d+\.?|\d*[.,]\d+")
_GROUPED = re.compile(
    r"(?P<whole>[1-9]\d{0,2}(?P<gap>[., '])\d{3}(?:(?P=gap)\d{3})*)(?:(?!(?P=gap))[.,](?P<rest>\d+))?"
)


def without_separators(text: str, decimal_marks: str) -> str:
    """Rewrite each number with a decimal point and no grouping. The marks settle only `1,645` and `1.645`."""
    text = _MIXED.sub(_mixed_number, text)
    return _DIGITS_AND_MARKS.sub(lambda found: _plain_number(found[0], decimal_marks), text)


def _mixed_number(found: re.Match[str]) -> str:
    whole, gap, top, bottom = found.groups()
    if len(whole) > 3 or gap != " " or len(top) != 3:
        return f"{whole} frac{{{top}}}{{{bottom}}} "
    if top.startswith("0") or int(top) >= int(bottom):
        return found[0]
    raise Unreadable(f"That could be {whole} + {top}/{bottom} or {whole}{top}/{bottom}. Type the one you mean.")


def _plain_number(number: str, decimal_marks: str) -> str:
    grouped = _GROUPED.fullmatch(number)
    if _ONE_MARK.fullmatch(number) and (not grouped or grouped["gap"] in decimal_marks):
        return number.replace(",", ".")
    if grouped:
        return grouped["whole"].replace(grouped["gap"], "") + (f".{grouped['rest']}" if grouped["rest"] else "")
    if "," in number or " " in number:
        raise Unreadable(ONE_NUMBER)
    raise Unreadable(f"Check the decimal point in “{number}”. A number has digits and at most one point.")
