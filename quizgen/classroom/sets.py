"""Write a worksheet set: its sheets, keys, files for the printer, and the records that marking reads."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar, cast

from msgspec import Struct

from quizgen.classroom.answer_key import write_answer_key
from quizgen.classroom.drafting import KINDS, Drafting, all_different, draft_sheet
from quizgen.classroom.folders import new_folder
from quizgen.classroom.plans import Plan
from quizgen.classroom.printing import Format, Press, join_for_printer, print_one
from quizgen.classroom.records import Manifest, Sheet, write_manifest
from quizgen.render.pages import Paper
from quizgen.render.pdf import NoPango, load_weasyprint
from quizgen.workers import in_parallel

Task = TypeVar("Task")
Result = TypeVar("Result")

STEPS_FOR_A_SHEET = 3  # drafting it, printing it, and printing its key


class Written(Struct, frozen=True):
    file_format: Format
    why_not_pdf: str = ""


def write_set(
    target: Path,
    plan: Plan,
    sheets: Sequence[Sheet],
    file_format: Format | None = None,
    paper: Paper = "letter",
    on_step: Callable[[], object] = lambda: None,
) -> Written:
    """With no format, PDF where Pango is installed and HTML elsewhere."""

    def counted(results: Iterable[Result]) -> Iterator[Result]:
        for result in results:
            on_step()
            yield result

    with new_folder(target) as folder, TemporaryDirectory(ignore_cleanup_errors=True) as name, ExitStack() as pools:
        scratch, codes = Path(name), [sheet.code for sheet in sheets]
        for part in (*KINDS, "print", "data"):
            (folder / part).mkdir()

        # WeasyPrint takes as long to import as several sheets take to draft, so the two go on together.
        tasks = [Drafting(plan, sheet, folder, scratch) for sheet in sheets]
        alone = file_format == "html" and len(tasks) == 1
        results = map(draft_sheet, tasks) if alone else _start(pools, draft_sheet, tasks)
        written = _choose_format(file_format)
        answers = (drafted.answers for drafted in counted(all_different(tasks, results)))
        write_answer_key(folder / "keys" / "answers.csv", sheets, answers, scratch)
        pools.close()

        press = Press(folder, scratch, written.file_format, paper)
        printings = [(press, kind, code) for kind in reversed(KINDS) for code in codes]  # the longer ones first
        if press.file_format == "pdf":
            printed = _start(pools, print_one, printings)
            import_module("pikepdf")  # for joining, while there is nothing else to do
        else:
            printed = map(print_one, printings)
        list(counted(printed))
        for kind in KINDS:
            join_for_printer(press, kind, codes)
        write_manifest(folder, Manifest(1, plan.title, plan.seed, list(sheets)))
    return written


def _choose_format(asked: Format | None) -> Written:
    if asked == "html":
        return Written("html")
    try:
        load_weasyprint()
    except NoPango as error:
        if asked == "pdf":
            raise
        return Written("html", str(error))
    return Written("pdf")


def _start(pools: ExitStack, function: Callable[[Task], Result], tasks: Sequence[Task]) -> Iterator[Result]:
    """Returns once the workers are under way. They stop when `pools` closes, before their folders are removed."""
    # The first job is empty, so its result comes at once.
    jobs = [None, *((function, task) for task in tasks)]
    results = pools.enter_context(closing(cast(Generator[Result, None, None], in_parallel(_call, jobs))))
    next(results)
    return results


def _call(job: tuple[Callable[[Task], Result], Task] | None) -> Result | None:
    return job[0](job[1]) if job else None
