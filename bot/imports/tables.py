"""A CSV or XLSX file as a header and numbered rows, read as a stream."""

import csv
import re
import warnings
import zipfile
import zlib
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path
from typing import Any

from sayso.bot.imports.cells import Cells, position, values, width
from sayso.bot.imports.columns import BadFile, no_header
from sayso.bot.imports.headers import Flags, Header, best_row, find_header, header_above

MAX_BYTES = 200 * 2**20
# How many rows that hold anything are searched for the header.
HEAD_ROWS = 30
HEAD_LINES = 1000
SHEET_COLUMNS = 16_384
SEPARATORS = ",;\t|"
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")


@dataclass(frozen=True, kw_only=True)
class Options:
    columns: Flags = field(default_factory=dict)
    facts: Sequence[str] = ()
    include_closed: bool = False
    encoding: str = "utf-8"
    sheet: str | None = None
    queue: str | None = None


@dataclass(frozen=True)
class Row:
    # Where it starts, as an editor or a spreadsheet counts.
    line: int
    cells: Cells
    problem: str | None = None


@dataclass(frozen=True)
class Table:
    # Without a header, the names are empty.
    header: Cells
    rows: Iterator[Row]
    # What was left out by a guess, for the person to check.
    remark: str | None = None


@contextmanager
def csv_table(path: Path, options: Options) -> Iterator[Table]:
    encoding = options.encoding
    csv.field_size_limit(MAX_BYTES)
    try:
        with path.open(encoding=encoding, newline="") as file:
            start = [file.readline().removeprefix("\ufeff"), *islice(file, HEAD_LINES)]
            # UTF-16 without its mark passes for UTF-8.
            if "\0" in start[0]:
                raise UnicodeError
            separator, header = _find_separator(start, options)
            rows = _csv_rows(chain(start, file), separator)
            if header:
                yield Table(header.cells, islice(rows, header.index + 1, None))
            else:
                yield _by_position(rows, options, _usual_length)
    except UnicodeError:
        raise BadFile(
            f"It is not {encoding.upper()} text. Name its encoding, as in --encoding cp1252 or --encoding utf-16, "
            "or save it as UTF-8."
        ) from None


def _find_separator(lines: list[str], options: Options) -> tuple[str, Header | None]:
    heads = {each: [row.cells for row in islice(_csv_rows(lines, each), HEAD_ROWS)] for each in SEPARATORS}
    found = {each: header for each, rows in heads.items() if (header := find_header(rows, options.columns))}
    # Under the wrong separator any table is one column, and its title the header.
    is_wide = any(len(rows) > 2 and len({len(row) for row in rows[1:]}) == 1 < len(rows[1]) for rows in heads.values())
    best = max(found, key=lambda each: found[each].score, default=None)
    if best is not None and not (len(found[best].cells) == 1 and is_wide):
        return best, found[best]
    if (at := _text_position(options)) is None or not any(heads.values()):
        raise _no_header(heads.values(), options)
    sample = "".join(lines[:HEAD_ROWS])

    def fit(each: str) -> tuple[bool, bool, int, bool, int]:
        length = _usual_length(heads[each])
        # In prose a space follows each comma, and a file of one column is not cut there.
        is_tight = sample.count(each) > sample.count(f"{each} ") - sample.count(f'{each} "')
        splits = length > 1 and (is_tight or at > 0)
        rows = sum(len(row) == (length if splits else 1) for row in heads[each])
        return length > at, splits, rows, is_tight, length

    return max(SEPARATORS, key=fit), None


def _usual_length(rows: Sequence[Cells]) -> int:
    lengths = Counter(map(len, rows))
    return max(lengths, key=lambda length: (lengths[length], length), default=0)


def _text_position(options: Options) -> int | None:
    return position(options.columns.get("text", ""))


def _by_position(rows: Iterator[Row], options: Options, length: Callable[[Sequence[Cells]], int]) -> Table:
    # Excel's note of the separator is no row.
    head = [row for row in islice(rows, HEAD_ROWS) if not (row.line == 1 and row.cells[:1] == ["sep="])]
    cells = [row.cells for row in head]
    if not cells:
        raise BadFile("It is empty.")
    index = header_above(cells, options.columns)
    if index is None:
        return Table([""] * length(cells), chain(head, rows))
    return Table(cells[index], chain(head[index + 1 :], rows), f"Line {head[index].line} is taken as the header.")


def _no_header(heads: Iterable[list[Cells]], options: Options) -> BadFile:
    # Prose is full of commas, so a header is known by the rows of its own length.
    shapes = [(rows, row) for rows in heads for row in rows]
    if not shapes:
        return BadFile("It is empty.")

    def fit(shape: tuple[list[Cells], Cells]) -> tuple[bool, int, bool]:
        rows, row = shape
        return width(row) > 1, sum(len(other) == len(row) for other in rows), row is rows[0]

    rows, guess = max(shapes, key=fit)
    return no_header(guess, rows[rows.index(guess) + 1 :], options.columns, options.facts)


def _csv_rows(lines: Iterable[str], separator: str) -> Iterator[Row]:
    """A stray quote costs its own row: the lines that it swallowed are read again."""
    source, again, taken = iter(lines), deque[str](), list[str]()

    def feed() -> Iterator[str]:
        while (line := again.popleft() if again else next(source, None)) is not None:
            taken.append(line)
            yield line

    number, lengths, usual, is_lost = 1, Counter[int](), 0, False
    while True:
        try:
            for cells in csv.reader(feed(), delimiter=separator, skipinitialspace=True, strict=True):
                if width(cells):
                    closes_quote = is_lost and "".join(taken).count('"') % 2 == 1
                    is_rest = closes_quote or (is_lost and len(cells) < usual)
                    yield Row(number, cells, "It seems to be the rest of a broken row above." if is_rest else None)
                    lengths[len(cells)] += not is_rest
                    is_lost = is_rest and not closes_quote
                number += len(taken)
                taken.clear()
            return
        except csv.Error:
            yield Row(number, (), 'A quotation mark is not closed, or not doubled. Inside a quoted cell, write "".')
            again.extendleft(reversed(taken[1:]))
            taken.clear()
            number, is_lost = number + 1, True
            usual = max(lengths, key=lambda length: (lengths[length], length), default=0)


@contextmanager
def xlsx_table(path: Path, options: Options) -> Iterator[Table]:
    from sayso.bot.imports.workbook import open_workbook

    # It warns of styles and extensions, none of which is read here.
    with warnings.catch_warnings(action="ignore"), path.open("rb") as file:
        with _as_workbook():
            if sum(member.file_size for member in zipfile.ZipFile(file).infolist()) > MAX_BYTES:
                raise BadFile("Unpacked, it is larger than the limit of 200 MB. Split it, or save it as CSV.")
            book = open_workbook(file)
        with closing(book):
            yield _choose_sheet(book.worksheets, options)


def _choose_sheet(sheets: list[Any], options: Options) -> Table:
    flags, wanted = options.columns, options.sheet
    chosen = [s for s in sheets if (s.title.casefold() == wanted.casefold() if wanted else s.sheet_state == "visible")]
    if wanted and not chosen:
        raise BadFile(f'No sheet is named "{wanted}". The sheets are: {", ".join(sheet.title for sheet in sheets)}.')
    heads = {sheet: [row.cells for row in islice(_sheet_rows(sheet), HEAD_ROWS)] for sheet in chosen}
    headers = {sheet: header for sheet, rows in heads.items() if (header := find_header(rows, flags))}
    # A workbook that needs none of the later names is not refused over them.
    found = [sheet for sheet in headers if best_row(heads[sheet], flags, later=False)] or [*headers]
    if not found and (at := _text_position(options)) is not None:
        filled = [sheet for sheet, rows in heads.items() if rows]
        found = [sheet for sheet in filled if values(heads[sheet], at)] or filled[:1]
    if not found:
        raise _no_header(heads.values(), options)
    if len(found) > 1:
        names = ", ".join(sheet.title for sheet in found)
        raise BadFile(f"Several sheets hold complaints: {names}. Choose one with --sheet.")
    [sheet] = found
    if sheet not in headers:
        # No separator can have split a sheet's cell, and a column may be empty at first, so each is there.
        return _by_position(_sheet_rows(sheet), options, lambda _: SHEET_COLUMNS)
    unread = [other.title for other in headers if other is not sheet]
    remark = f"Only the sheet {sheet.title} is read. For {' or '.join(unread)}, give --sheet." if unread else None
    return Table(headers[sheet].cells, islice(_sheet_rows(sheet), headers[sheet].index + 1, None), remark)


def _sheet_rows(sheet: Any) -> Iterator[Row]:
    from sayso.bot.imports.workbook import stored_rows

    with _as_workbook():
        for number, stored in stored_rows(sheet):
            texts = {column: _cell(str(value)) for column, value in stored.items() if value is not None}
            if any(map(str.strip, texts.values())):
                cells = [""] * max(stored)
                for column, text in texts.items():
                    cells[column - 1] = text
                yield Row(number, cells)


def _cell(text: str) -> str:
    # Excel writes a carriage return as _x000D_.
    return _ESCAPE.sub(lambda code: chr(int(code[1], 16)), text) if "_x" in text else text


@contextmanager
def _as_workbook() -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, LookupError, SyntaxError, TypeError, ValueError) as error:
        raise BadFile("It is damaged, locked with a password, or no XLSX workbook. Save it again.") from error
