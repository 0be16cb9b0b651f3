"""The characters of the bundled serif font that set maths as plain text. tools/build_fonts.py builds it from these."""

import json
import unicodedata
from functools import cache

from quizgen.render.assets import ASSETS
from quizgen.render.maths import SUBSCRIPTS, SUPERSCRIPTS

# Hat, tilde, bar and dot. The font joins each with the italic letter before it.
ACCENTS = "\u0302\u0303\u0304\u0307"
# A variation selector after one of these picks a larger glyph.
STRETCHY = "()[]{}|‖⌊⌋⌈⌉"
STRETCH_HEIGHTS = (1.19, 1.43, 1.67, 1.91, 2.14, 2.38, 2.62, 2.86, 3.1, 3.34, 3.58, 3.82)
LARGE_OPERATORS = "∑∏∫"
RADICALS = ((0.922, 1.187), (1.589, 1.854), (2.105, 2.37), (2.626, 2.891))  # the top and height of each size
# With a selector, this takes no room and spans so many steps of the text after it.
WIDE_HAT, WIDE_HAT_STEP, WIDE_HAT_SIZES = "ˆ", 0.25, 12
AXIS = 0.258

_STYLE_NAMES = {"calligraphic": "SCRIPT", "bold-italic": "BOLD ITALIC"}
_IRREGULAR = {
    "ITALIC SMALL H": "ℎ",
    "ITALIC LUNATE EPSILON SYMBOL": "𝜖",
    "BOLD ITALIC LUNATE EPSILON SYMBOL": "𝝐",
}


def selector(size: int) -> str:
    """For sizes from 1."""
    return chr(0xFDFF + size)


@cache
def styled(letter: str, variant: str = "italic") -> str:
    """Unicode's mathematical form of a letter, or the letter itself if there is none."""
    name = unicodedata.name(letter, "").removeprefix("LATIN ").removeprefix("GREEK ").replace("LETTER ", "")
    name = f"{_STYLE_NAMES.get(variant, variant.upper())} {name}"
    for candidate in (f"MATHEMATICAL {name}", name):
        try:
            return unicodedata.lookup(candidate)
        except KeyError:
            continue
    return _IRREGULAR.get(name, letter)


def _of_italics(scripts: dict[str, str]) -> dict[str, str]:
    return {styled(full): small for full, small in scripts.items() if full != "⊤"}


RAISED, LOWERED = _of_italics(SUPERSCRIPTS), _of_italics(SUBSCRIPTS)


@cache
def advances() -> dict[str, int]:
    """The width of each character, and of each with a selector, in thousandths of an em."""
    widths: dict[str, int] = json.loads((ASSETS / "fonts" / "serif-widths.json").read_bytes())
    return widths


def text_width(text: str) -> float:
    """In ems. A character that the font lacks counts as a wide one."""
    widths = advances()
    return sum(widths.get(character, 1000) for character in text) / 1000
