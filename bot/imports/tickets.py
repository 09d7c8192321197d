"""A help desk's past tickets, each with its reply. The rows are read as an import reads them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice
from pathlib import Path

from sayso.bot.imports import tables
from sayso.bot.imports.cells import among, values
from sayso.bot.imports.columns import BadFile, choose_answers, choose_columns
from sayso.bot.imports.dates import Dates
from sayso.bot.imports.files import Remark, is_mail, read_each, read_table, whole_rows
from sayso.bot.imports.names import NAME_PARTS
from sayso.bot.imports.rows import Bad, TableRow, read_row, reply_in
from sayso.bot.imports.statuses import SPAM
from sayso.bot.imports.tables import Options, Table

# How many rows are looked at beforehand, to tell whether the day or the month comes first.
_DATED_ROWS = 1000


@dataclass(frozen=True)
class Ticket:
    row: TableRow
    reply: str
    at: float | None
    name_parts: Sequence[str]


@dataclass(frozen=True)
class LeftOut:
    why: str


Entry = Ticket | LeftOut | Bad | Remark


def read_tickets(paths: Sequence[Path], options: Options) -> Iterator[tuple[str, Entry]]:
    def read(path: Path) -> Iterator[tuple[str, Entry]]:
        if is_mail(path):
            raise BadFile("A mail has no column for the reply. Give a CSV or XLSX file.")
        return read_table(path, options, _entries)

    return read_each(paths, options, read, "learned")


def _entries(table: Table, options: Options) -> Iterator[tuple[int, Entry]]:
    header, first = table.header, list(islice(table.rows, _DATED_ROWS))
    head = [row.cells for row in first]
    columns = choose_columns(header, head[: tables.HEAD_ROWS], options.columns, options.facts)
    answers, dated = choose_answers(header, options.columns, columns)
    dates, spam = Dates(cell for at in dated for cell in values(head, at)), replace(columns.statuses, words=SPAM)
    name_columns, told = among(header, NAME_PARTS), set[int]()
    for line, cells in whole_rows(chain(first, table.rows), header):
        if isinstance(cells, Bad):
            yield line, cells
        elif spam.say_closed(cells):
            yield line, LeftOut("spam")
        elif not (reply := reply_in(cells[answers] if answers < len(cells) else "")):
            yield line, LeftOut("unanswered")
        elif isinstance(row := read_row(cells, header, columns), Bad):
            yield line, row
        else:
            written = [cell for at in dated for cell in values([cells], at) if cell != "-"]
            readings = next(filter(None, map(dates.readings, written)), [])
            if written and len(readings) != 1 and len(readings) not in told:
                told.add(len(readings))
                yield line, _doubt_about(written[0], is_date=bool(readings))
            name_parts = [cell for at in name_columns for cell in values([cells], at)]
            yield line, Ticket(row, reply, max(readings, default=None), name_parts)


def _doubt_about(cell: str, *, is_date: bool) -> Remark:
    problem = (
        "may have the day or the month first. Such dates count as the later of the two"
        if is_date
        else "cannot be read as a date. Such tickets count as answered today"
    )
    return Remark(f'"{cell[:60]}" {problem}. Write dates as 2026-01-31, or name another column with --date-column.')
