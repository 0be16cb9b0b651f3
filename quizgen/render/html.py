"""Markdown with maths, as HTML."""

from functools import cache

from markdown_it import MarkdownIt
from markupsafe import Markup

from quizgen.render.markdown import formulas_on_one_line, new_parser
from quizgen.render.maths import formula_svg


@cache
def _renderer() -> MarkdownIt:
    markdown = new_parser()
    markdown.add_render_rule("maths", lambda _, tokens, at, *rest: formula_svg(tokens[at].content, display=False))
    markdown.add_render_rule(
        "display",
        lambda _, tokens, at, *rest: f'<span class="display">{formula_svg(tokens[at].content, display=True)}</span>',
    )
    return markdown


def markdown_html(text: str) -> Markup:
    return Markup(_renderer().render(formulas_on_one_line(text)))


def inline_html(text: str) -> Markup:
    """A one-line text, such as a part's prompt or an option, with no paragraph around it."""
    return Markup(_renderer().renderInline(text))
