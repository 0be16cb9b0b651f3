"""The stated limits. Input past one is refused at once."""

MAX_QUESTIONS = 1_000
MAX_SHEETS = 5_000
MAX_GIVEN_ENTRIES = 500
MAX_GIVEN_DIGITS = 12
