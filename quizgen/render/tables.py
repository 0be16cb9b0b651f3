"""The normal, t and chi-square tables that come with a sheet."""

from collections.abc import Iterable
from functools import cache

from markupsafe import Markup

from quizgen.questions.question import Question, TableName
from quizgen.render.assets import ASSETS
from quizgen.render.glyphs import text_width

_HEADINGS: dict[TableName, tuple[str, str]] = {
    "normal": ("Standard normal distribution", "The area to the left of z. The column gives its second decimal."),
    "t": ("t distribution", "The value with this area in the upper tail."),
    "chi-square": ("Chi-square distribution", "The value with this area in the upper tail."),
}
_FIGURE_SPACE, _THIN_SPACE = "\u2007", "\u202f"
_ROWS_IN_A_GROUP = 5


def tables_needed(questions: Iterable[Question]) -> tuple[TableName, ...]:
    needed = {name for question in questions for name in question.tables}
    return tuple(name for name in _HEADINGS if name in needed)


@cache
def table_rows(name: TableName) -> list[list[str]]:
    """The first is the heading row."""
    return [line.split() for line in (ASSETS / "tables" / f"{name}.txt").read_text(encoding="utf-8").splitlines()]


def table_markdown(name: TableName) -> str:
    title, note = _HEADINGS[name]
    heads, *rows = table_rows(name)
    lines = "".join(f"| {' | '.join(row)} |\n" for row in (heads, ["--:"] * len(heads), *rows))
    return f"**{title}.** {note}\n\n{lines}"


@cache
def table_html(name: TableName) -> Markup:
    title, note = _HEADINGS[name]
    heads, *rows = table_rows(name)
    body = "".join(f"<tr><td>{'<td>'.join(row)}" for row in rows)
    return Markup(
        f'<div class="lookup"><p><b>{title}</b><br>{note}</p>'
        f"<table><thead><tr><th>{'<th>'.join(heads)}<tbody>{body}</table></div>"
    )


def table_lines_html(name: TableName) -> Markup:
    """For PDF: each row is one line, padded to its columns, which lays out ten times faster than cells."""
    title, note = _HEADINGS[name]
    rows = table_rows(name)
    widths = [max(map(text_width, column)) for column in zip(*rows, strict=True)]
    heads, *lines = ("\u2003\u2009".join(map(_set_right, row, widths)) for row in rows)
    groups = ("\n".join(lines[at : at + _ROWS_IN_A_GROUP]) for at in range(0, len(lines), _ROWS_IN_A_GROUP))
    return Markup(
        f'<div class="lookup {name}"><p><b>{title}</b><br>{note}</p><div class="rows"><p class="heads">{heads}</p>'
        f"<p>{'</p><p>'.join(groups)}</p></div></div>"
    )


def _set_right(cell: str, width: float) -> str:
    thin_spaces = round((width - text_width(cell)) / text_width(_THIN_SPACE))
    return _FIGURE_SPACE * (thin_spaces // 3) + _THIN_SPACE * (thin_spaces % 3) + cell
