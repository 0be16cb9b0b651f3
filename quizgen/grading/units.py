"""Splits a typed answer into amounts, each with what turns it into the part's unit."""

import re
from fractions import Fraction
from typing import NamedTuple

from quizgen.errors import Unreadable

_SECONDS_IN = {
    "days": Fraction(86_400),
    "h": Fraction(3_600),
    "min": Fraction(60),
    "s": Fraction(1),
    "ms": Fraction(1, 1000),
}
_TIME_WORD = re.compile(
    r"(?<![a-z])(?:(?P<days>days?)|(?P<h>h|hrs?|hours?)|(?P<min>m|mins?|minutes?)|(?P<s>s|secs?|seconds?)"
    r"|(?P<ms>ms|milliseconds?))(?![a-z])\.?(?:,? *(?:and|\+)? *(?=[\d.]))?"
)
_UNSIGNED = re.compile(r"[\d.,]+")
_INNERMOST_BRACKETS = re.compile(r"[(\[{][^()\[\]{}]*[)\]}]")


class Amount(NamedTuple):
    text: str
    scale: Fraction = Fraction(1)
    suffix: str = ""  # its unit, as shown back


def amounts(text: str, unit: str) -> list[Amount]:
    """The amounts that add up to the answer: two for `3 min 20 s`, and otherwise one."""
    if unit == "seconds":
        return _durations(text)
    if unit == "percent":
        return [_percentage(text)]
    return [Amount(_without_label(text, unit.lower()) if unit else text)]


def _durations(text: str) -> list[Amount]:
    found, start = [], 0
    for word in _TIME_WORD.finditer(text):
        found.append(Amount(text[start : word.start()].strip(), _SECONDS_IN[str(word.lastgroup)], f" {word.lastgroup}"))
        start = word.end()
    if not found and ":" not in text:
        return [Amount(text, suffix=" s")]
    scales = [amount.scale for amount in found]
    is_plain = len(found) == 1 or all(_UNSIGNED.fullmatch(amount.text) for amount in found)
    if text[start:] or not is_plain or scales != sorted(set(scales), reverse=True):
        raise Unreadable("Type one length of time, such as 200 s or 3 min 20 s.")
    return found


def _percentage(text: str) -> Amount:
    body = text.removesuffix("%").rstrip()
    if "%" not in text or ("%" not in body and not _is_sum(body)):
        return Amount(body, suffix="%")
    if not re.search(r"\d(?![\d.,]| *%)", text):
        return Amount(text, Fraction(100))
    raise Unreadable("It isn't clear which of those numbers are percentages. Type one percentage, such as 14.8%.")


def _is_sum(text: str) -> bool:
    while (flatter := _INNERMOST_BRACKETS.sub("0", text)) != text:
        text = flatter
    return re.search(r"[\d.i] *[-+]", text) is not None


def _without_label(text: str, label: str) -> str:
    singulars = {label, label.removesuffix("s"), re.sub("ies$", "y", label), re.sub("(?<=[sxh])es$", "", label)}
    plurals = {label + "s", label + "es", re.sub("y$", "ies", label)}
    spellings = {re.sub(r"s\b", "", label, count=1), *singulars, *plurals} - {""}
    return re.sub(rf"(?<=[^a-z])(?:{'|'.join(map(re.escape, sorted(spellings)))})$", "", text).rstrip()
