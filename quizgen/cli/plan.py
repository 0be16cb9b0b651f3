import click


@click.command("plan")
@click.option(
    "--exam-date", "--date", metavar="YYYY-MM-DD", help="Reviews come round before this day. `none` clears it."
)
@click.option(
    "--topics",
    multiple=True,
    metavar="TOPIC,...",
    help="The topics read so far, such as basics,cv. `all` lifts the limit.",
)
def command(exam_date: str | None, topics: tuple[str, ...]) -> None:
    """Show or set your exam date and the topics that you have read."""
    from datetime import date

    from quizgen.study.history import open_history
    from quizgen.study.plan import Plan, describe, load_plan, read_exam_date, read_topics, save_plan

    with open_history() as history:
        plan = load_plan(history)
        if exam_date is not None or topics:
            plan = Plan(
                plan.exam_date if exam_date is None else read_exam_date(exam_date, date.today()),
                read_topics(topics) if topics else plan.topics,
            )
            save_plan(history, plan)
    click.echo(describe(plan, date.today()))
    if plan == Plan():
        click.echo("Set them with --exam-date YYYY-MM-DD and --topics basics,cv,regression.")
