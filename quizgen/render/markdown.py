"""Parse a question's Markdown: CommonMark with pipe tables and maths, and with raw HTML left as text."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

_MATHS = re.compile(r"\$\$((?:\\.|[^\\$])+)\$\$|\$((?:\\.|[^\\$])+)\$", re.DOTALL)
_CODE_OR_MATHS = re.compile(r"(```.*?```|`[^`\n]*`|\\.)|\$\$.+?\$\$|\$(?:\\.|(?!\n\n)[^\\$])+\$", re.DOTALL)


def _read_maths(state: StateInline, silent: bool) -> bool:
    if not (match := _MATHS.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("display" if match[1] else "maths", "", 0).content = (match[1] or match[2]).strip()
    state.pos = match.end()
    return True


def new_parser() -> MarkdownIt:
    """Formulas become `maths` and `display` tokens. There are no links or images: a page works offline."""
    markdown = MarkdownIt("commonmark", {"html": False, "xhtmlOut": False}).enable("table")
    markdown.disable(["link", "image", "autolink", "reference", "code", "lheading"])
    markdown.inline.ruler.before("escape", "maths", _read_maths)
    return markdown


parser = cache(new_parser)


def formulas_on_one_line(text: str) -> str:
    """So that a formula's line that starts with + or - doesn't start a list."""
    return _CODE_OR_MATHS.sub(lambda match: match[1] or match[0].replace("\n", " "), text)
