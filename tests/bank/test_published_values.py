"""Worked examples from books and exam papers, and figures computed with other software. Each case names its source."""

import json
from pathlib import Path

import pytest

import quizgen

CASES = [
    case
    for topic in sorted(Path(__file__).with_name("published").glob("*.json"))
    for case in json.loads(topic.read_text(encoding="utf-8"))
]


@pytest.mark.parametrize("case", CASES, ids=[case["question"] for case in CASES])
def test_published_figures_are_reproduced(case):
    values = quizgen.generate(case["question"], given=case["given"]).values
    for name, expected in case["expect"].items():
        tolerance = case["tolerance"][name] if isinstance(case["tolerance"], dict) else case["tolerance"]
        assert float(values[name]) == pytest.approx(expected, abs=tolerance), name
