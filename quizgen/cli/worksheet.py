from pathlib import Path

import click

from quizgen.cli import options


@click.command("worksheet")
@options.what
@options.count
@options.seed
@options.choices
@click.option("--format", "file_format", default="pdf")
@click.option("-o", "--output", type=click.Path(path_type=Path), required=True)
def command(what: tuple[str, ...], count: int, seed: int | None, choices: bool, file_format: str, output: Path) -> None:
    """Print a worksheet and its key."""
    from random import Random

    from weasyprint import HTML

    from quizgen.questions.dealing import choose_types, deal
    from quizgen.questions.packs import select
    from quizgen.questions.question import why_wrong
    from quizgen.render.figures import figure_svg
    from quizgen.render.html import inline_html, markdown_html

    rng = Random(seed)
    sheet = key = (
        "<style>body{font:11pt serif}.display{display:block;text-align:center}td,th{padding:0 6pt}pre{font-size:8pt}"
        "section{break-inside:avoid}</style>"
    )
    for number, question in enumerate(deal(choose_types(select(what), count, rng), rng), 1):
        question = question.as_choices() if choices else question
        text = f"<section><h3>{number}</h3>{markdown_html(question.prompt)}"
        text += figure_svg(question.figure) if question.figure else ""
        answers = ""
        for part in question.parts.values():
            text += f"<p>{inline_html(part.prompt)}</p>"
            answers += f"<p><b>{part.printed}</b></p>"
            for option in part.options:
                text += f"<div>({option.letter}) {inline_html(option.text)}</div>"
                answers += f"<div>({option.letter}) {inline_html(why_wrong(question, option))}</div>"
        sheet += f"{text}</section>"
        key += f"{text}{markdown_html(question.solution)}{answers}</section>"
    for folder, page in (("sheets", sheet), ("keys", key)):
        (output / folder).mkdir(parents=True, exist_ok=True)
        HTML(string=page).write_pdf(output / folder / "sheet.pdf")
    click.echo(f"Wrote {output}/sheets/sheet.pdf and {output}/keys/sheet.pdf")
