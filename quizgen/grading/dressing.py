"""Takes off what surrounds a typed answer: odd characters, LaTeX, a name in front, a full stop behind."""

import re
import unicodedata

from quizgen.errors import Unreadable
from quizgen.limits import MAX_TYPED_CHARACTERS

ONE_NUMBER = "That looks like more than one number. Type just one, such as 4.095 or 86/21."
# Wider than the single space that may group thousands.
_GAP = "  "

_INVISIBLE = (
    "\u00ad\u034f\u061c\u115f\u1160\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u2800\u3164"
    "\ufe00-\ufe0f\ufeff\uffa0\ufff9-\ufffb\U000e0001-\U000e01ef"
)
_BLANK = re.compile(rf"[\s{_INVISIBLE}]*+")
_UNSEEN = re.compile(f"[{_INVISIBLE}]")
_SAME_AS = {
    **dict.fromkeys("−‐‑‒–—―﹘˗➖", "-"),
    **dict.fromkeys("×✕✖⨯∗⋅∙", "*"),
    **dict.fromkeys("÷⁄∕", "/"),
    **dict.fromkeys("≈≃≅∼", "~"),
    # The last four are the unseen operators of pasted MathML, which keep two numbers apart.
    **dict.fromkeys("\t\n\v\f\r\x85\u2028\u2029\u2061\u2062\u2063\u2064", _GAP),
    **dict.fromkeys("。｡٫", "."),
    "’": "'",
    "ˆ": "^",
}
# Unicode would also flatten ² and ② to 2, which changes their meaning.
_RESTYLED = ("<wide>", "<small>", "<font>")

_RAISED, _LOWERED = "⁰¹²³⁴⁵⁶⁷⁸⁹", "₀₁₂₃₄₅₆₇₈₉"
_LEVELLED = str.maketrans(_RAISED + _LOWERED + "⁺⁻⁽⁾", "0123456789" * 2 + "+-()")
_SMALL_FRACTION = re.compile(f"([{_RAISED}]+)/([{_LOWERED}]+)")
_SUPERSCRIPT = re.compile(f"[{_RAISED}⁺⁻⁽⁾]+")
_VULGAR_FRACTION = re.compile("[¼-¾⅐-⅞]")

_RESPELLINGS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"\\(?:left|right|displaystyle)(?![a-z])|\\[()\[\]!]", ""),
        (r"\\[,;: ]", " "),
        (r"\{,\}", ","),
        (r"\\(?:text|mathrm)\{([^{}]*)\}", r" \1"),
        (r"\\(?:times|cdot)", "*"),
        (r"\\div", "/"),
        (r"\\approx", "~"),
        (r"\\[dt]?frac *(\d)(\d)", r"\\frac{\1}{\2} "),
        (r"\\[dt]?frac *\{ *(\d+) *\} *\{ *(\d+) *\}", r"\\frac{\1}{\2}"),
        (r"\\[dt]?frac", " frac"),
        (r"\\(sqrt|ln|log|exp|pi)", r" \1"),
        (r"\\([%$])", r"\1"),
        (r"[$€£]", _GAP),
        (r"\*\*", "^"),
        ("√", " sqrt "),
        ("π", " pi "),
        (r"(?<![a-z])(?:per ?cent|pct)\b(?![^=~]*[=~])", "%"),
    ]
]

# A name such as K, β1, R^2, p-value or P(Y = 1), up to its equals sign.
_NAME = re.compile(r"(?=[^\W\d_]|\\)(?:[^=~<>!+*,;()\[\]]|\([^()]*\)|\[[^\[\]]*\])++(?=[=~])")
_WORD = re.compile(r"[^\W\d_]+")
_ARITHMETIC_WORDS = {"sqrt", "ln", "log", "exp", "frac", "e", "pi"}


def is_blank(typed: str) -> bool:
    """Whether there is nothing here but spaces and invisible characters."""
    return _BLANK.fullmatch(typed) is not None


def tidy(typed: str) -> str:
    """The text in lower case, with each character in its ordinary form."""
    typed = typed.strip()
    if len(typed) > MAX_TYPED_CHARACTERS:
        raise Unreadable(f"That is longer than {MAX_TYPED_CHARACTERS} characters. Type just the answer.")
    if is_blank(typed):
        raise Unreadable("Nothing was typed.")
    return "".join(map(_ordinary, typed)).lower().strip()


def undress(text: str) -> str:
    """The arithmetic in tidied text, with its unit if it has one."""
    text = _SMALL_FRACTION.sub(lambda found: _fraction(found[1], found[2]), text)
    text = _VULGAR_FRACTION.sub(lambda found: _fraction(*unicodedata.normalize("NFKC", found[0]).split("⁄")), text)
    text = _SUPERSCRIPT.sub(lambda found: f"^({found[0].translate(_LEVELLED)}) ", text)
    if not text.endswith(".."):
        text = text.removesuffix(".")
    for pattern, replacement in _RESPELLINGS:
        text = pattern.sub(replacement, text)
    # A leading apostrophe is how a spreadsheet is told to leave 3/10 alone.
    text = _without_name(text.strip().removeprefix("'")).lstrip("=~ ")
    if "=" in text or "~" in text:
        raise Unreadable(ONE_NUMBER)
    return text


def _ordinary(character: str) -> str:
    if " " <= character <= "~":
        return character
    if character in _SAME_AS:
        return _SAME_AS[character]
    if character.isspace():
        return " "
    if character.isdecimal():
        return str(int(character))
    if unicodedata.decomposition(character).startswith(_RESTYLED):
        return unicodedata.normalize("NFKC", character)
    return "" if _UNSEEN.match(character) else character


def _fraction(top: str, bottom: str) -> str:
    return rf"\frac{{{top}}}{{{bottom}}} ".translate(_LEVELLED)


def _without_name(text: str) -> str:
    """Drop the `K` of `K = 3`. A bare `e` or `pi` is a name too, but `ln(2)` is a second number."""
    name = _NAME.match(text)
    if not name:
        return text
    is_arithmetic = set(_WORD.findall(name[0])) <= _ARITHMETIC_WORDS
    if is_arithmetic and not re.fullmatch(r"(?:e|pi) *(?:_?\d+|_\{\d+\}|\([\d.]+\))? *", name[0]):
        return text
    return text[name.end() :]
