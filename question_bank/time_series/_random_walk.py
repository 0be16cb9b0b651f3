"""The forecast of a random walk and its standard error, with the mistakes made in them."""

from quizgen.questions import Fraction, Mistake, Work, sqrt

DRIFT_IGNORED = Mistake("drift-ignored", "You forecast no change. Add the mean change for each period ahead.")
DRIFT_ONCE = Mistake("drift-once", "You added the mean change once. Add it for each period ahead.")
LEAD_NOT_ROOTED = Mistake(
    "lead-not-rooted", "You multiplied the standard deviation by the lead. Variances add, so use the root of the lead."
)
ONE_STEP = Mistake("one-step-error", "You used the standard error for one step. It grows with the root of the lead.")


def forecast_of(work: Work, last_value: Fraction, mean_change: Fraction, steps: int) -> Fraction:
    if mean_change and work.slips(DRIFT_IGNORED):
        return last_value
    if mean_change and steps > 1 and work.slips(DRIFT_ONCE):
        return last_value + mean_change
    return last_value + steps * mean_change


def standard_error_of(work: Work, sd_change: Fraction, steps: int) -> Fraction:
    if steps > 1 and work.slips(LEAD_NOT_ROOTED):
        return sd_change * steps
    if steps > 1 and work.slips(ONE_STEP):
        return sd_change
    return sd_change * work.step("root_lead", sqrt(steps))
