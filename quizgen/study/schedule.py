"""When each question type is next due, by FSRS."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time

from quizgen.study.history import History
from quizgen.study.plan import Plan

DAY = 86_400
# FSRS's usual 0.9 suits flash cards. A question takes minutes, and at 0.9 reviews crowd out the unseen types.
_RETENTION = 0.8


@dataclass(frozen=True)
class Standing:
    """How one type stands with the student."""

    type_id: str
    last_at: float
    due_at: float
    missed: bool


def standings(history: History, plan: Plan, now: float) -> dict[str, Standing]:
    exam_at = datetime.combine(plan.exam_date, time()).timestamp() if plan.exam_date else 0

    def capped(last_at: float, due_at: float) -> float:
        # At most halfway to the exam, so that every type comes round again before it.
        return min(due_at, last_at + max(DAY, (exam_at - last_at) / 2)) if now < exam_at + DAY else due_at

    return {
        type_id: Standing(type_id, last_at, capped(last_at, due_at), bool(missed))
        for type_id, last_at, due_at, missed in history.run("SELECT type_id, last_at, due_at, missed FROM types")
    }


def record_result(history: History, type_id: str, topic: str, first_try: bool | None, hinted: bool, now: float) -> None:
    """Reschedule the type and add to the totals. `first_try` is None for a question skipped unanswered."""
    from fsrs import Card, Rating, Scheduler

    row = history.one("SELECT card, last_at FROM types WHERE type_id = ?", type_id)
    card = Card.from_json(row["card"]) if row else Card(card_id=0)
    rating = Rating.Again if not first_try else Rating.Hard if hinted else Rating.Good if row else Rating.Easy
    scheduler = Scheduler(desired_retention=_RETENTION, learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    # A clock set back must not put a review before the last one.
    card, _ = scheduler.review_card(card, rating, datetime.fromtimestamp(max(now, row["last_at"] if row else 0), UTC))
    counts = first_try is not None, bool(first_try)
    history.run(
        "INSERT INTO types VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (type_id) DO UPDATE SET card = excluded.card,"
        " last_at = excluded.last_at, due_at = excluded.due_at, missed = excluded.missed,"
        " scored = scored + excluded.scored, first_tries = first_tries + excluded.first_tries",
        *(type_id, topic, card.to_json(), now, card.due.timestamp(), not first_try, *counts),
    )
    history.run(
        "INSERT INTO days VALUES (?, ?, ?) ON CONFLICT (day) DO UPDATE"
        " SET scored = scored + excluded.scored, first_tries = first_tries + excluded.first_tries",
        *(date.fromtimestamp(now).isoformat(), *counts),
    )
