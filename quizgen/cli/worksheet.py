import sys
from pathlib import Path
from typing import Literal

import click

from quizgen.cli import options
from quizgen.limits import MAX_SHEETS


@click.command("worksheet")
@options.what
@options.count
@options.seed
@options.choices
@options.difficulty
@click.option("--title", help="The heading of each sheet.")
@click.option(
    "--variants",
    type=click.IntRange(1, MAX_SHEETS),
    default=1,
    help="How many sheets, with the same question types and different numbers.",
)
@click.option(
    "--format",
    "file_format",
    type=click.Choice(["pdf", "html"], case_sensitive=False),
    help="PDF by default, or HTML where PDF can't be made.",
)
@click.option("--paper", type=click.Choice(["letter", "a4"], case_sensitive=False), default="letter", show_default=True)
@click.option(
    "-o", "--output", type=click.Path(path_type=Path), metavar="DIR", help="A new folder; by default one under output."
)
def command(
    what: tuple[str, ...],
    count: int,
    seed: int | None,
    choices: bool,
    difficulty: tuple[int, ...],
    title: str | None,
    variants: int,
    file_format: Literal["pdf", "html"] | None,
    paper: Literal["letter", "a4"],
    output: Path | None,
) -> None:
    """Write worksheets with their keys.

    WHAT is a topic (cv), an id (cv/choose-k), or the path of a question file or folder. With none, questions come from
    the whole bank, by syllabus weight.
    """
    from quizgen.classroom.folders import unused_folder
    from quizgen.classroom.plans import Plan, choose_items, default_title, secret_seed, sheets_for
    from quizgen.classroom.printing import file_name
    from quizgen.classroom.sets import STEPS_FOR_A_SHEET, write_set

    seed = secret_seed() if seed is None else seed
    items = choose_items(what, count, seed, choices=choices, difficulties=difficulty)
    plan = Plan(click.format_filename(title) if title else default_title(items), seed, items)
    sheets = sheets_for([""] * variants, seed)
    folder = output or unused_folder()

    steps = STEPS_FOR_A_SHEET * len(sheets)
    label = f"Writing {len(sheets):,} sheets"
    with click.progressbar(length=steps, label=label, file=sys.stderr, hidden=len(sheets) == 1, show_eta=False) as bar:
        written = write_set(folder, plan, sheets, file_format, paper, lambda: bar.update(1))

    if len(sheets) == 1:
        click.echo(f"Wrote a worksheet and its key to {folder}")
        for label, kind in (("Sheet", "sheets"), ("Key", "keys")):
            click.echo(f"  {label:6} {folder / kind / file_name(kind, sheets[0].code, written.file_format)}")
    else:
        click.echo(f"Wrote {len(sheets):,} worksheets and their keys to {folder}")
        sides = "two" if written.file_format == "pdf" else "one"  # browsers don't add the blank pages
        for label, kind in (("Sheets", "sheets"), ("Keys", "keys"), (f"To print {sides}-sided", "print")):
            click.echo(f"  {label:19} {folder / kind}")
    click.echo(f"Seed {seed}. Keep it from students: with it, --seed makes the same questions and keys.")
    if written.why_not_pdf:
        click.echo(f"These are HTML files, to print from a browser. {written.why_not_pdf}", err=True)
