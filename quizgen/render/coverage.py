"""Which characters this computer has no font for, and what to install."""

from collections.abc import Collection, Iterable
from pathlib import Path

from markupsafe import Markup

from quizgen.render.glyphs import advances
from quizgen.render.pages import Draft
from quizgen.render.pdf import Printer
from quizgen.workers import under_way

_TEXTS_AT_ONCE = 500
_NOTO_FOR = {
    **dict.fromkeys(("Han", "Hiragana", "Katakana", "Hangul", "Bopomofo"), "Noto Sans CJK"),
    **dict.fromkeys(("Latin", "Greek", "Cyrillic", "Inherited"), "Noto Sans"),
    "Common": "Noto Sans Symbols or Noto Emoji",
    "Tibetan": "Noto Serif Tibetan",
    "Unknown": "",
}


def unprintable(texts: Iterable[str], scratch: Path) -> set[str]:
    """The characters of these texts that would come out as boxes in a PDF."""
    doubtful = [text for text in dict.fromkeys(texts) if not set(text) <= advances().keys()]
    jobs = [(doubtful[at : at + _TEXTS_AT_ONCE], scratch) for at in range(0, len(doubtful), _TEXTS_AT_ONCE)]
    with under_way(_try_printing, jobs) as results:
        return set().union(*results)


def _try_printing(job: tuple[list[str], Path]) -> set[str]:
    texts, scratch = job
    printer = Printer("letter", scratch)
    printer.pdf(Draft("", "", ["".join(Markup("<p>{}</p>").format(text) for text in texts)]))
    return printer.missing


def font_advice(characters: Collection[str]) -> str:
    from fontTools.unicodedata import script, script_name

    scripts = {script_name(script(character)) for character in characters}
    fonts = sorted({_NOTO_FOR.get(name, f"Noto Sans {name}") for name in scripts} - {""})
    if not fonts:
        return f"U+{ord(min(characters)):04X} is not a standard character: retype it."
    return f"Install {' and '.join(fonts)} (free, from fonts.google.com/noto), and make the set again."
