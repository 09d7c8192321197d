"""An import as a person at a terminal sees it."""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import typer
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from sayso.bot.imports.importer import Advance, importing
from sayso.bot.imports.tables import Options
from sayso.bot.settings.schema import Settings
from sayso.workflows.base.errors import SaysoError
from sayso.workflows.base.text import visible

# As many as one /sayso close takes.
_PARTS = 50
_COUNTED = {
    "joined": "Follow-ups added to their cases",
    "repeat": "Repeats skipped",
    "closed": "Closed tickets skipped",
    "skipped": "Machine mail skipped",
    "bad": "Bad, and left out",
}


async def run_import(settings: Settings, paths: Sequence[Path], options: Options, *, dry_run: bool, yes: bool) -> None:
    async with importing(settings, tell) as importer:
        found = importer.found
        with progress_bar("Reading", None) as advance:
            await importer.read(paths, options, advance)
        if dry_run:
            summarise(f"Would import {counted(found['new'], 'complaint')}. Nothing was stored.", found)
        else:
            if found["new"] and not yes and sys.stdin.isatty():
                bad = f", and leave out {found['bad']:,}" if found["bad"] else ""
                if not typer.confirm(f"Import {counted(found['new'], 'complaint')}{bad}?", err=True):
                    raise SaysoError("Nothing was imported.")
            with progress_bar("Storing", found["new"] + found["skipped"]) as advance:
                await importer.store(advance)
            stored = importer.stored + Counter(repeat=found["repeat"], closed=found["closed"], bad=found["bad"])
            pace = _pace(settings, stored["opened"])
            summarise(f"Opened {counted(stored['opened'], 'case')}.{pace}", stored)
            _say_how_to_undo(importer.opened)
            if stored["skipped"]:
                print("To see the skipped mail, or open a case for one, type /sayso skipped in Slack.")
        if found["closed"]:
            print("To import closed tickets too, add --include-closed.")
    if found["bad"]:
        raise SaysoError("Mend what is listed above and import it again. What is stored already is not opened twice.")


def _pace(settings: Settings, opened: int) -> str:
    limits = sorted({queue.max_open_imports for queue in settings.desk()})
    if opened <= limits[0]:
        return ""
    most = f"{limits[0]:,}" + (f" to {limits[-1]:,}" if limits[1:] else "")
    return f" The server puts {most}{' of each queue' if settings.queues else ''} up for review at a time."


def _say_how_to_undo(opened: list[range]) -> None:
    parts = [f"{each[0]}-{each[-1]}" if len(each) > 1 else str(each[0]) for each in opened]
    commands = [f"/sayso close {', '.join(parts[at : at + _PARTS])}" for at in range(0, len(parts), _PARTS)]
    if commands:
        print(f"If this was a mistake, an admin can type in Slack: {' and then '.join(commands)}", file=sys.stderr)


def tell(where: str, why: str) -> None:
    print(on_one_line(f"{where}: {why}"), file=sys.stderr)


def on_one_line(text: str) -> str:
    return visible(text).replace("\n", " ")


@contextmanager
def progress_bar(title: str, total: int | None) -> Iterator[Advance]:
    console = Console(stderr=True)
    columns = (TextColumn(title), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        yield partial(progress.advance, progress.add_task(title, total=total))


def summarise(lead: str, counts: Counter[str]) -> None:
    print(lead, *(f"{label}: {counts[key]:,}." for key, label in _COUNTED.items() if counts[key]), sep="\n")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
