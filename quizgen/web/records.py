"""The plan, progress, past questions and the statistical tables."""

from datetime import date
from time import time

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue as Reply

from quizgen.errors import UserError
from quizgen.study.attempts import load_attempt, past_attempts
from quizgen.study.history import History
from quizgen.study.plan import Plan, load_plan, read_exam_date, read_topics, save_plan
from quizgen.study.progress import progress
from quizgen.web.showing import TABLE_NAMES
from quizgen.web.views import optional_number, see, with_history

pages = Blueprint("records", __name__)

_QUESTIONS_A_PAGE = 25


@pages.get("/plan")
@with_history
def plan(history: History) -> Reply:
    saved = load_plan(history)
    return render_template("plan.html", exam_date=saved.exam_date or "", topics=saved.topics, problem="")


@pages.post("/plan")
@with_history
def change_plan(history: History) -> Reply:
    exam_date, topics = request.form.get("exam_date", ""), request.form.getlist("topic")
    try:
        changed = Plan(read_exam_date(exam_date, date.today()), read_topics(topics))
    except UserError as error:
        return render_template("plan.html", exam_date=exam_date, topics=topics, problem=str(error)), 400
    save_plan(history, changed)
    return see(".plan", saved=1)


@pages.get("/progress")
@with_history
def report(history: History) -> Reply:
    summary = progress(history, time())
    mistakes = [(mistake, load_attempt(history, mistake.attempt_id)) for mistake in summary.mistakes]
    return render_template("progress.html", report=summary, mistakes=mistakes)


@pages.get("/history")
@with_history
def past(history: History) -> Reply:
    missed = "missed" in request.args
    attempts = past_attempts(history, optional_number("before"), _QUESTIONS_A_PAGE + 1, missed=missed)
    return render_template(
        "history.html",
        attempts=attempts[:_QUESTIONS_A_PAGE],
        has_older=len(attempts) > _QUESTIONS_A_PAGE,
        missed=missed,
    )


@pages.get("/tables/<name>")
def table(name: str) -> Reply:
    if name not in TABLE_NAMES:
        abort(404)
    return render_template("table.html", name=name)
