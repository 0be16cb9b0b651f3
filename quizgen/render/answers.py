"""What a key says of a question's answers."""

from collections import defaultdict
from fractions import Fraction
from math import ceil, floor

from quizgen.questions.numbers import fixed, show, shown_places
from quizgen.questions.question import Part, Question, part_letter, why_wrong


def part_label(question: Question, part: Part) -> str:
    """ "(a)", or nothing for a question's only part."""
    letter = part_letter(question, part.name)
    return letter and f"({letter})"


def accepted_range(part: Part) -> str:
    """ "2.84 to 2.85", rounded inwards so that both ends are accepted. Nothing if only one value is."""
    if (band := part.accepted) is None:
        return ""
    places = max(shown_places(band.value), len(part.printed.rstrip("%").partition(".")[2]))
    places = max(places, *(shown_places(end) for end in (band.low, band.high)))
    low, high = Fraction(ceil(band.low * 10**places), 10**places), Fraction(floor(band.high * 10**places), 10**places)
    while places and not (low * 10 ** (places - 1) % 1 or high * 10 ** (places - 1) % 1):
        places -= 1
    return f"{fixed(low, places)} to {fixed(high, places)}" if low < high else ""


def wrong_answers(question: Question) -> list[tuple[str, str]]:
    """Each way to go wrong, as the answers that it leads to and Markdown that explains it."""
    answers: dict[str, list[str]] = defaultdict(list)
    for part in question.parts.values():
        label = part_label(question, part)
        for option in part.options:
            if not option.correct and (why := why_wrong(question, option)):
                answers[why].append(f"{label}\u00a0{option.letter}" if label else f"({option.letter})")
        for mistake, band in () if part.options else part.slips.items():
            value = show(band.value) + "%" * (part.form.unit == "percent")
            answers[question.feedback[mistake]].append(f"{label}\u00a0{value}".lstrip())
    return [(", ".join(values), why) for why, values in answers.items()]
