import csv
import io
import re
from datetime import datetime
from decimal import Decimal
from pathlib import Path
from random import Random

import openpyxl
import pytest
from authoring import write_question
from click.testing import CliRunner

import quizgen
from quizgen.classroom import records
from quizgen.classroom.codes import sheet_codes
from quizgen.classroom.marking import classes
from quizgen.classroom.marking.answer_files import part_of
from quizgen.classroom.marking.directory import Directory
from quizgen.classroom.marking.other_sheets import fitting_other_sheets
from quizgen.classroom.marking.paragraphs import variant_html
from quizgen.classroom.marking.results import Key, Misfit, PartMark, QuestionMark, SheetMark
from quizgen.classroom.rosters import read_roster, write_blank_answers
from quizgen.cli import main
from quizgen.questions.template import template_at
from quizgen.render.html import markdown_html

SQUARE = """
SOLUTION = "Multiply the side by itself."
DOUBLED = Mistake("doubled-side", "You doubled the side.")
def solve(given, work):
    side = work.ask("side", Fraction(given.x, 7), "Side?")
    work.ask("area", 2 * side if work.slips(DOUBLED) else side * side, "Area?")
"""
SHARE = """
def solve(given, work):
    work.ask("share", Fraction(given.x, 137), "Share?")
"""
CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section
"Åberg, Zoë",101,0451,zaberg,A
"Lee, Ann",102,0452,alee,A
"Lee, Ann",103,0453,alee2,A
"Núñez, José",104,0454,jnunez,A
"""
ZOE, ANN, ANN2, JOSE = CODES = ["K7Q-2M", "A3C-4D", "E5F-6H", "P8R-9T"]
GIVENS = [29, 37, 45, 53]
# x/7, its square, and x/137. Question 1 is worth 2 points, and question 2 is worth 3.
RIGHT = {
    ZOE: "4.143,17.16,0.2117",
    ANN: "5.286,27.94,0.2701",
    ANN2: "6.429,41.33,0.3285",
    JOSE: "7.571,57.33,0.3869",
}
HEADER = "sheet,1a,1b,2\n"
ALL_RIGHT = HEADER + "".join(f"{code},{answers}\n" for code, answers in RIGHT.items())


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


class Course:
    def __init__(self, home, roster=CANVAS, versions=(None,) * 4):
        self.home, self.folder, self.marks = home, home / "quiz", home / "quiz" / "marks"
        (self.folder / "data").mkdir(parents=True)
        self.square, share = write_question(home, SQUARE, "square"), write_question(home, SHARE, "share")
        (home / "roster.csv").write_text(roster, encoding="utf-8")
        read = read_roster(home / "roster.csv")
        self.sheets = [
            records.Sheet(code, student.name, student, version)
            for code, student, version in zip(CODES, read.students, versions, strict=False)
        ]
        for at, sheet in enumerate(self.sheets):
            given = {"x": GIVENS[sheet.version - 1 if sheet.version else at]}
            asked = [
                records.Asked(quizgen.generate(path, given=given).to_data(), Decimal(points), False)
                for path, points in ((self.square, 2), (share, 3))
            ]
            records.write_sheet_data(self.folder, records.SheetData(sheet.code, asked))
        records.write_manifest(self.folder, records.Manifest(1, "Squares", 987654321, self.sheets, read.gradebook))

    def run(self, answers, *options, pack=True):
        (self.home / "answers.csv").write_bytes(answers.encode() if isinstance(answers, str) else answers)
        packs = ["--pack", self.home / "own"] * pack
        arguments = ["grade", self.folder, self.home / "answers.csv", *packs, *options]
        return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)

    def mark(self, answers, **options):
        """The scores, in the order of CODES."""
        self.result = self.run(answers, **options)
        assert self.result.exit_code == 0, self.result.output
        return [row["score"] for row in rows_of(self.marks / "scores.csv")]

    def review(self, kind=None):
        """Entries of one kind, or else of every kind but absences."""
        rows = rows_of(self.marks / "review.csv")
        return [row for row in rows if (row["kind"] == kind if kind else row["kind"] != "absent")]

    def override(self, *lines):
        with (self.folder / "overrides.toml").open("a", encoding="utf-8") as file:
            file.write("\n".join(lines) + "\n")

    def page(self, code):
        return (self.marks / "feedback" / f"{code}.html").read_text(encoding="utf-8")

    def snapshot(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}


@pytest.fixture
def course(tmp_path, monkeypatch):
    monkeypatch.setattr("quizgen.classroom.marking.report.figure_svg", lambda figure: "")  # plots are slow
    return Course(tmp_path)


@pytest.mark.parametrize("form", [[], ["--choices"]], ids=["typed", "choices"])
def test_the_key_earns_full_marks_over_the_whole_bank(tmp_path, form):
    count, folder = str(len(quizgen.question_ids())), tmp_path / "set"
    options = ["-n", count, "--seed", "4", "--format", "html", "-o", str(folder), *form]
    assert CliRunner().invoke(main, ["worksheet", *options]).exit_code == 0
    result = CliRunner().invoke(main, ["grade", str(folder), str(folder / "keys" / "answers.csv")])
    assert "Nothing to review" in result.output
    assert [(row["score"], row["out_of"]) for row in rows_of(folder / "marks" / "scores.csv")] == [(count, count)]


def test_each_verdict_gets_its_marks_its_feedback_and_its_review_entry(course):
    answers = f"{ZOE},5,25,0.2117\n{ANN},5.286,10.57,0.27\n{ANN2},6.4,,no idea\n"
    assert course.mark(HEADER + answers) == ["4", "4", "0", ""]
    assert (course.marks / "scores.csv").read_text(encoding="utf-8-sig").splitlines()[:2] == [
        "sheet,name,score,out_of,1a,1b,2",
        f'{ZOE},"Åberg, Zoë",4,5,0,1,3',
    ]
    assert [(row["kind"], row["part"]) for row in course.review()] == [("unreadable", "2"), ("imprecise", "1a")]
    assert [row["sheet"] for row in course.review("absent")] == [JOSE]
    assert "Follow-through" in course.page(ZOE)
    for expected in ("10.57", "Wrong", "doubled side", "You doubled the side.", "27.939", "Multiply the side"):
        assert expected in course.page(ANN)
    assert "987654321" not in course.page(ANN) and not (course.marks / "feedback" / f"{JOSE}.html").exists()


def test_rows_of_the_blank_file_that_nobody_filled_in_are_absent_not_zero(course):
    write_blank_answers(course.home / "blank.csv", course.sheets, ["1a", "1b", "2"])
    filled = (course.home / "blank.csv").read_text(encoding="utf-8-sig").replace(",,,", f",{RIGHT[ZOE]}", 1)
    assert course.mark(filled) == ["5", "", "", ""]


def as_workbook(rows, formats=()):
    workbook, content = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        workbook.active.append(row)
    for cell, number_format in formats:
        workbook.active[cell].number_format = number_format
    workbook.save(content)
    return content.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        ALL_RIGHT.replace(",", ";").replace(".", ","),
        ALL_RIGHT.replace(",", ";"),
        ALL_RIGHT.replace(",", ";").replace("4.143;17.16;0.2117", "4,143;17,16;0,2117"),
        ALL_RIGHT.replace(",", ";").replace("17.16;0.2117", "17,16;0,2117"),
        ALL_RIGHT.replace(",", "\t").encode("utf-16"),
        ("Quiz 2, après-midi\n\n" + ALL_RIGHT.replace("\n", "\r\n,,,\r\n")).encode("cp1252"),
        ALL_RIGHT.swapcase().replace("-", " ").encode("utf-8-sig"),
        "".join(",".join(["note", *line.split(",")[::-1]]) + "\n" for line in ALL_RIGHT.splitlines()),
        as_workbook(
            [["Sheet", "1a", "1b", 2], *([code, *map(float, typed.split(","))] for code, typed in RIGHT.items())],
            [("D2", "0%")],
        ),
    ],
    ids=["commas", "points", "mixed-rows", "mixed-cells", "utf-16", "title", "case", "reordered", "xlsx"],
)
def test_a_file_as_people_save_it_gives_the_marks_of_a_clean_one(course, content):
    assert course.mark(content) == ["5"] * 4
    assert course.review() == []


def test_a_comma_that_the_file_leaves_open_is_reviewed_until_the_instructor_says(course):
    answers = f'{HEADER}{ZOE},"4,143",,\n{ANN},,,"0,2701"\n'
    assert course.mark(answers)[:2] == ["0", "3"]
    assert "comma" in course.review("unreadable")[0]["detail"]
    course.override('decimal_mark = ","')
    assert course.mark(answers)[:2] == ["1", "3"]


def test_a_fraction_that_became_a_date_is_reviewed_and_can_be_retyped(course):
    answers = as_workbook([["sheet", "1a", "1b", "2"], [ZOE, datetime(2027, 7, 29), 17.16, 0.2117]])
    assert course.mark(answers)[0] == "4"
    [entry] = course.review()
    assert "date" in entry["detail"]
    course.override(entry["to_change"].replace("...", "29/7"))
    assert (course.mark(answers)[0], course.review()) == ("5", [])


@pytest.mark.parametrize(
    ("heading", "part"),
    [
        *((heading, "2a") for heading in ("2A", "2(a)", "Q2a.", "2a. Calculate", "Question 2 (a): x", "2.a", "2 a) x")),
        *((heading, "2") for heading in ("2", "2. A model has", "2) Find", "Q2 A model")),
        *((heading, None) for heading in ("Points - 2a", "2a [Score]", "2nd try", "2.5", "2027-01-02", "Quiz 2")),
    ],
)
def test_a_forms_title_names_its_part(heading, part):
    assert part_of(heading) == part


def test_a_google_form_counts_the_latest_submission_wherever_it_stands(course):
    answers = (
        "Timestamp,Email Address,Score,1. Sheet code,1(a). Side?,Q1b,2. A share\n"
        f"2027/03/10 1:05:00 PM GMT-5,z@example.edu,0 / 5,k7q 2m,{RIGHT[ZOE]}\n"
        "2027/03/10 11:55:00 AM GMT-5,z@example.edu,0 / 5,K7Q2M,1,1,1\n"
        f"2027/03/10 11:56:00 AM GMT-5,alee2@example.edu,0 / 5,,{RIGHT[ANN2]}\n"
    )
    assert course.mark(answers) == ["5", "", "5", ""]
    assert [(row["kind"], row["row"]) for row in course.review()] == [
        ("unclear student", "4"),
        ("repeated submission", "3"),
    ]
    course.override(course.review("repeated submission")[0]["to_change"])
    assert course.mark(answers)[0] == "0"


def test_day_first_dates_are_known_by_the_rest_of_the_file(course):
    rows = [("2/4/2027 9:00", ZOE, RIGHT[ZOE]), ("10/3/2027 9:00", ZOE, "1,1,1"), ("28/3/2027 9:00", ANN, RIGHT[ANN])]
    assert course.mark("Timestamp," + HEADER + "".join(",".join(row) + "\n" for row in rows))[0] == "5"


def test_a_microsoft_form_matches_by_name_and_not_by_its_own_counter(course):
    answers = (
        "ID,Start time,Completion time,Email,Name,Total points,1a,Points - 1a,Feedback - 1a,1b,2,Points - 2\n"
        "101,3/10/27 9:00,3/10/27 9:30,anonymous,JOSE NUNEZ,0,7.571,0,,57.33,0.3869,0\n"
    )
    assert (course.mark(answers), course.review()) == (["", "", "", "5"], [])


def test_namesakes_are_told_apart_by_id_or_by_the_instructor_and_never_guessed(course):
    header, unclear = "Name,Student ID,1a,1b,2\n", f"Ann Lee,,{RIGHT[ANN]}\n"
    assert course.mark(header + unclear + f"Ann Lee,453,{RIGHT[ANN2]}\n") == ["", "", "5", ""]
    [entry] = course.review()
    assert ANN in entry["detail"] and ANN2 in entry["detail"]
    course.override(entry["to_change"].replace("SHEET-CODE", ANN))
    assert course.mark(header + f"Ann Lee,453,{RIGHT[ANN2]}\n" + unclear) == ["", "5", "5", ""]


def test_an_unknown_code_is_listed_with_the_nearest_and_not_marked_until_settled(course):
    answers = ALL_RIGHT.replace(ZOE, "K7Q-2N")
    assert course.mark(answers)[0] == ""
    [entry] = course.review()
    assert (entry["kind"], entry["row"]) == ("unknown code", "2") and ZOE in entry["detail"]
    course.override(entry["to_change"])
    assert (course.mark(answers)[0], course.review()) == ("5", [])
    course.mark(ALL_RIGHT)
    assert len(course.review("unused override")) == 1


def test_a_row_with_someone_elses_code_does_not_displace_their_answers(course):
    assert course.mark(f"name,{HEADER}Zoë Åberg,{ZOE},{RIGHT[ZOE]}\nJosé Núñez,{ZOE},{RIGHT[JOSE]}\n")[0] == "5"
    assert JOSE in course.review("unclear student")[0]["to_change"]


def test_a_row_whose_cells_slid_along_is_held_back(course):
    assert course.mark(f"{HEADER}{ZOE},4,143,17.16,0.2117\n{ANN},{RIGHT[ANN]},late\n")[:2] == ["", "5"]
    assert [row["row"] for row in course.review("extra cells")] == ["2", "3"]


def test_no_column_is_missed_or_passed_over_in_silence(course):
    assert course.mark(f"sheet,1a,1c,2,Comments\n{ZOE},{RIGHT[ZOE]},hello\n")[0] == "4"
    assert [(row["kind"], row["part"]) for row in course.review()] == [
        ("missing column", "1b"),
        ("unused column", "1c"),
    ]
    assert "Comments" in course.result.output


def test_another_students_answers_are_listed_but_a_version_mates_are_not(course, tmp_path_factory):
    answers = f"{HEADER}{ZOE},{RIGHT[ZOE]}\n{ANN2},{RIGHT[ZOE]}\n{JOSE},5,3,2\n"
    course.mark(answers)
    [entry] = course.review("fits another sheet")
    assert entry["sheet"] == ANN2 and ZOE in entry["detail"]
    dealt = Course(tmp_path_factory.mktemp("dealt"), versions=(1, 2, 1, 2))
    assert dealt.mark(answers + f"{ANN},{RIGHT[ZOE]}\n")[2] == "5"
    [entry] = dealt.review("fits another sheet")
    assert entry["sheet"] == ANN and "version 1" in entry["detail"]


def test_a_pack_runs_only_when_named_and_without_it_follow_through_is_reviewed(course):
    course.square.write_text(f"open({str(course.home / 'ran')!r}, 'w').close()\n", encoding="utf-8")
    data = course.folder / "data" / f"{ZOE}.json"
    data.write_bytes(data.read_bytes().replace(b'"id":', f'"source":"{course.square.as_posix()}","id":'.encode()))
    template_at.cache_clear()
    assert course.mark(f"{HEADER}{ZOE},5,25,0.2117\n", pack=False)[0] == "3"
    assert "--pack" in course.review("possible follow-through")[0]["detail"]
    assert not (course.home / "ran").exists()


def test_a_template_that_has_changed_is_reported_and_the_printed_key_stands(course):
    write_question(course.home, SQUARE.replace("x, 7", "x, 9"), "square")
    template_at.cache_clear()
    assert course.mark(ALL_RIGHT) == ["5"] * 4
    assert [(row["kind"], row["part"]) for row in course.review()] == [("changed question", "1")]
    assert "no longer gives the printed key" in course.result.output


def test_overrides_give_credit_void_parts_and_survive_marking_again(course):
    answers = f"{HEADER}{ZOE},4.1,17.16,9\n{ANN},{RIGHT[ANN]}\n"
    assert course.mark(answers) == ["1", "5", "", ""]
    course.override(
        "credit.k7q2m.2 = 0.5", 'void = ["1A"]', f"score.{ANN2} = 0", course.review("absent")[1]["to_accept"]
    )
    written = (course.folder / "overrides.toml").read_bytes()
    for _ in range(2):
        assert course.mark(answers) == ["2.5", "4", "0", ""]
    assert rows_of(course.marks / "scores.csv")[0]["out_of"] == "4"
    assert rows_of(course.marks / "review.csv") == []
    assert (course.folder / "overrides.toml").read_bytes() == written


def test_the_commented_examples_are_valid_once_uncommented(course):
    course.mark(ALL_RIGHT)
    path = course.folder / "overrides.toml"
    text = re.sub(r"^# (\S+ = )", r"\1", path.read_text(encoding="utf-8"), flags=re.MULTILINE)
    path.write_text(text.replace('"4", "7b"', "2").replace("2a", "1a"), encoding="utf-8")
    assert course.mark(ALL_RIGHT)[0] == "0"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("credit.K7Q-2N.2 = 1", "Did you mean K7Q-2M?"),
        ("credit.K7Q-2M.2 = 50", "from 0 to 1"),
        ("credit.K7Q-2M.1c = 1", "no part 1c"),
        ("credit.K7Q-2M = 1", "should look like"),
        ("void = [9]", "no question or part 9"),
        ('void = ["2b"]', "no part 2b"),
        ("totl = 10", "Did you mean total?"),
        ("total = nan", "from 0 to"),
        ("column = Quiz", "Put text in quotation marks"),
        ("column = “Quiz”", "Use straight quotation marks"),
        ("credit.K7Q-2M.2 = 0,5", "Write a decimal with a point"),
        ("void = [1]\nvoid = [2]", "only once"),
        ('void = ["1, 2"]', "not one question or part"),
        ('void = ["1a and 1b"]', "not one question or part"),
        ("total = 0", "every score into 0"),
        ('column = "Final Score"', "Canvas ignores"),
    ],
)
def test_a_bad_override_is_named_and_leaves_the_last_marks_alone(course, line, message):
    course.mark(ALL_RIGHT)
    course.override(line)
    before = course.snapshot()
    result = course.run(ALL_RIGHT)
    assert result.exit_code == 1 and message in result.output
    assert course.snapshot() == before


@pytest.mark.parametrize(
    ("answers", "message"),
    [
        ("1a,1b,2\n4,17,0.2\n", "whose answers"),
        ("sheet,first answer\nK7Q-2M,4\n", "no heading starts with a part's number"),
        ("sheet,1a,Q1a\nK7Q-2M,4,5\n", "both for 1a"),
        (HEADER, "no rows"),
        ("sheet,name,score,out_of,1a\nK7Q-2M,Zoë,1,5,1\n", "scores, not answers"),
        (HEADER + "X2X-2X,1\nY2Y-2Y,1\nW2W-2W,1\n", "another set"),
    ],
)
def test_a_file_that_cant_be_marked_is_refused_and_nothing_is_written(course, answers, message):
    result = course.run(answers)
    assert result.exit_code == 1 and message in result.output
    assert not course.marks.exists()


def test_canvas_gets_the_column_scaled_to_its_total_and_no_row_for_the_absent(course):
    course.override('column = "Quiz 3"', "total = 20")
    course.mark(f"{HEADER}{ZOE},4.143,,0.2117\n")
    assert (course.marks / "gradebook-canvas.csv").read_text(encoding="utf-8-sig").splitlines() == [
        "Student,ID,SIS User ID,SIS Login ID,Section,Quiz 3",
        "    Points Possible,,,,,20",
        '"Åberg, Zoë",101,0451,zaberg,A,16',
    ]


def test_moodle_gets_its_own_identity_columns(tmp_path):
    course = Course(tmp_path, "First name,Surname,Email address\nAnn,Lee,al@example.edu\n")
    course.mark(f"Email,1a,1b,2\nAL@example.edu,{RIGHT[ZOE]}\n")
    assert rows_of(course.marks / "gradebook-moodle.csv") == [
        {"First name": "Ann", "Last name": "Lee", "Email address": "al@example.edu", "Squares - quiz": "5"}
    ]


def test_names_and_answers_stay_text(tmp_path):
    course = Course(tmp_path, "Name\n=<script>../x</script>\n")
    course.mark(f"{HEADER}{ZOE},<img src=x>,=cmd|x,**$x$**\n")
    assert "<script" not in course.page(ZOE) and "<img" not in course.page(ZOE) and "**$x$**" in course.page(ZOE)
    cells = [cell for path in course.marks.glob("*.csv") for row in rows_of(path) for cell in row.values()]
    assert "'=<script>../x</script>" in cells and not any(cell.startswith("=") for cell in cells)


def test_the_report_gives_textbook_statistics_and_counts_mistakes(tmp_path):
    course = Course(tmp_path)
    course.mark(f"{HEADER}{ZOE},{RIGHT[ZOE]}\n{ANN},5.286,10.57,0.2701\n{ANN2},6.429,12.86,9\n{JOSE},99,99,9\n")
    html = (course.marks / "report.html").read_text(encoding="utf-8")
    text = " ".join(re.sub(r"<[^>]*>", " ", html).split())
    # Scores (2, 1, 1, 0) and (3, 3, 0, 0): variances 2/3 and 3, covariance 1. So r = 1/√2, and alpha = 12/17.
    assert "alpha is 0.71" in text and "1 Test 50% 0.71" in text and "5 2.5 2.5 0 5 2.38" in text
    assert "2 1 doubled side." in text and html.count("<svg") == 2 and "Lee" not in text


def test_marking_again_drops_stale_pages_and_keeps_the_instructors_own_work(course):
    course.mark(ALL_RIGHT)
    (course.marks / "feedback" / "mine.txt").write_bytes(b"mine")
    (course.marks / "scores.csv").write_bytes(b"edited")
    assert course.mark(f"{HEADER}{ZOE},{RIGHT[ZOE]}\n") == ["5", "", "", ""]
    assert sorted(path.name for path in (course.marks / "feedback").iterdir()) == [f"{ZOE}.html", "mine.txt"]
    assert (course.marks / "scores-edited-1.csv").read_bytes() == b"edited"


def test_someone_elses_file_in_the_output_folder_is_never_replaced(course):
    (course.home / "report.html").write_bytes(b"mine")
    assert course.run(ALL_RIGHT, "-o", course.home).exit_code == 1
    assert (course.home / "report.html").read_bytes() == b"mine" and not (course.home / "scores.csv").exists()


def test_a_file_that_is_open_elsewhere_leaves_the_last_marks_whole(course, monkeypatch):
    course.mark(ALL_RIGHT)
    before, rename = course.snapshot(), Path.rename

    def locked(path, destination):
        if path == course.marks / "scores.csv":
            raise PermissionError(13, "in use", str(path))
        return rename(path, destination)

    monkeypatch.setattr(Path, "rename", locked)
    assert "scores.csv: in use" in course.run(f"{HEADER}{ZOE},1,1,1\n").output
    assert course.snapshot() == before


def test_several_processes_give_the_marks_that_one_does(course, monkeypatch):
    monkeypatch.setattr(classes, "_SHEETS_IN_A_BATCH", 1)
    assert course.mark(ALL_RIGHT.replace("4.143,17.16", "5,25")) == ["4", "5", "5", "5"]


def test_a_feedback_page_sets_text_just_as_a_key_does():
    questions = [quizgen.generate(question_id, seed=2) for question_id in quizgen.question_ids()]
    awkward = [
        "1. One 5\n\n2. Two $x$\n\n   more 7\n\nAfter 3.",
        "```\n1 $a$\n\n2\n```\n\n`$5` costs \\$4, &#8722;2, **−3** and 𝑥 with $y_1$",
        "| $\\|a\\|$ | 2 |\n| -: | - |\n| 1,000.5 | $b$ |\n\n$$ 1\n+ 2 $$",
        r"$x_{10}^{2.5} > 12$, $x^12 + \frac34$, $a_{0.975}^{1.5}$, $1{,}000 \hspace{2.5em} 007$, $\oops{31}$",
        "- One\n\n-\n\n- Three\n\n**I.** Bold\n\n***\n\n-5 is $\\underbrace{42}_{17}$",
    ]
    for text in [*awkward, *(text for question in questions for text in (question.prompt, question.solution))]:
        assert variant_html(text) == markdown_html(text)


def test_a_date_that_lost_its_format_still_orders_submissions(course):
    assert course.mark(f"Timestamp,sheet,1a,1b,2.00\n46456.58,{ZOE},{RIGHT[ZOE]}\n46455.6,{ZOE},1,1,1\n")[0] == "5"


def test_in_a_large_class_a_copier_is_listed_and_coincidences_are_not():
    rng = Random(1)
    sheets = [records.Sheet(code) for code in sheet_codes(1, 400)]
    keys = [[rng.randint(2, 9), *(round(rng.uniform(1, 9), 4) for _ in range(7))] for _ in sheets]
    typed = [[rng.randint(2, 9), *(round(rng.uniform(1, 9), 2) for _ in range(7))] for _ in sheets]
    typed[5] = [round(key, 2) for key in keys[300]]

    def part(column, key, answer):
        misfit = None if abs(answer - key) <= key / 500 else Misfit(answer, 0.005 if column > 1 else 0.5)
        return PartMark(str(column), "wrong", 0, 1, Key(key, key * 0.998, key * 1.002, 0), misfit)

    marks = [
        SheetMark(
            sheet, "", True, 0, 8, [QuestionMark("", "", [*map(part, range(1, 9), own, answers)], 0, 8, {})], [], []
        )
        for sheet, own, answers in zip(sheets, keys, typed, strict=True)
    ]
    [entry] = fitting_other_sheets(marks, Directory(sheets))
    assert entry.sheet == sheets[5].code and sheets[300].code in entry.detail


def test_a_point_among_decimal_commas_is_reviewed_and_the_instructors_own_is_decimal(course):
    answers = f"sheet;1a;1b;2\n{ZOE};4.143;17,16;0,2117\n"
    assert course.mark(answers)[0] == "4"
    course.override(course.review("unreadable")[0]["to_change"].replace('"..."', "4.143"))
    assert course.mark(answers)[0] == "5"


def test_an_answer_that_crashes_an_authors_solve_is_reviewed_and_the_rest_are_marked(course):
    write_question(course.home, SQUARE + "    assert side != 5\n", "square")
    template_at.cache_clear()
    assert course.mark(ALL_RIGHT.replace("4.143,17.16", "5,25")) == ["3", "5", "5", "5"]
    assert [row["kind"] for row in course.review()] == ["possible follow-through"]


def test_a_google_form_in_another_language_still_counts_the_latest_submission(course):
    answers = (
        "Zeitstempel,E-Mail-Adresse,Sheet code,1a,1b,2\n"
        f"03.10.2026 14:05:11,z@x.de,{ZOE},{RIGHT[ZOE]}\n03.10.2026 11:05:11,z@x.de,{ZOE},1,1,1\n"
    )
    assert course.mark(answers)[0] == "5"


def test_a_microsoft_forms_counter_is_not_a_students_id_in_any_language(course):
    answers = (
        "ID,Heure de début,Heure de fin,Nom,1a,1b,2\n"
        f"101,3/10/26 9:00:00,3/10/26 9:30:00,José Núñez,{RIGHT[JOSE]}\n"
        "102,3/10/26 9:00:00,3/10/26 9:40:00,,1,1,1\n"
    )
    assert course.mark(answers) == ["", "", "", "5"]
    assert [row["kind"] for row in course.review()] == ["unknown student"]


def test_absent_typed_in_place_of_answers_is_an_absence_not_a_zero(course):
    answers = f"{HEADER}{ZOE},Absent,,\n{ANN},abs,abs,abs\n{ANN2},absent,,0.3285\n"
    assert course.mark(answers) == ["", "", "3", ""]


def test_a_stray_comma_is_listed_even_where_the_last_answer_is_blank(course):
    course.mark(ALL_RIGHT.replace(RIGHT[ZOE], "4,143,17.16,"))
    assert [row["sheet"] for row in course.review("extra cells")] == [ZOE]
    course.mark(ALL_RIGHT.replace("\n", ",\n").replace(",\n", "\n", 1))
    assert course.review() == []


def test_a_score_above_the_total_stands_but_is_pointed_out(course):
    course.override(f"score.{ZOE} = 45")
    assert course.mark(ALL_RIGHT)[0] == "45"
    assert f"score.{ZOE} is 45, and the sheet is out of 5" in course.result.output


def test_stating_decimal_commas_settles_a_workbooks_text_and_leaves_its_numbers_alone(course):
    answers = as_workbook([["sheet", "1a", "1b", "2"], [ZOE, 4.143, 17.16, 0.2117], [ANN, "5,286", "27,94", 0.2701]])
    assert course.mark(answers)[:2] == ["5", "4"]
    course.override('decimal_mark = ","')
    assert (course.mark(answers)[:2], course.review()) == (["5", "5"], [])
