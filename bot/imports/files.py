"""What a file holds: complaints, mail, and rows that cannot be used."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import TypeVar

from sayso.bot.imports import tables
from sayso.bot.imports.cells import Cells, width
from sayso.bot.imports.columns import MAX_NAMED_FACTS, BadFile, choose_columns
from sayso.bot.imports.rows import Bad, TableRow, read_row
from sayso.bot.imports.tables import Options, Row, Table
from sayso.bot.mail import reading
from sayso.bot.mail.headers import written_at
from sayso.bot.settings.schema import EmailSettings
from sayso.workflows.complaints.intake.incoming import MachineMail
from sayso.workflows.complaints.intake.intake import Importable

T = TypeVar("T")


@dataclass(frozen=True)
class Closed:
    """A ticket that needs no answer any more."""


@dataclass(frozen=True)
class Remark:
    text: str


Item = Importable | Bad | Closed | Remark


def read_files(paths: Sequence[Path], options: Options, email: EmailSettings | None) -> Iterator[tuple[str, Item]]:
    """Each item, and where it stands. Mail comes oldest first, so that a follow-up finds its case."""

    def read(path: Path) -> Iterator[tuple[str, Item]]:
        return _read_mail_file(path, email) if is_mail(path) else read_table(path, options, _entries)

    return read_each(sorted(paths, key=_written_at), options, read, "imported")


def read_each(paths: Sequence[Path], options: Options, read: Callable[[Path], Iterator[T]], done: str) -> Iterator[T]:
    """Raises `BadFile` if any of them cannot be read, saying that nothing was `done`."""
    try:
        b"text".decode(options.encoding, "replace")
    except LookupError:
        raise BadFile(f"There is no encoding {options.encoding!r}. Give --encoding one such as cp1252.") from None
    if len(options.facts) > MAX_NAMED_FACTS:
        raise BadFile(f"--fact-column is given {len(options.facts)} times, and the limit is {MAX_NAMED_FACTS}.")
    problems: list[str] = []
    for path in paths:
        try:
            items = read(path)
            # Once a file is refused, the rest are only opened, so that one message names what is wrong with each.
            if problems:
                next(items, None)
            else:
                yield from items
        except BadFile as error:
            problems.append(f"{path}: {error}")
        except OSError as error:
            problems.append(f"{path} cannot be read: {error.strerror or error}.")
    if problems:
        raise BadFile("\n".join(problems) + f" Nothing was {done}.")


def is_mail(path: Path) -> bool:
    return path.suffix.lower() == ".eml"


def _written_at(path: Path) -> float:
    try:
        with path.open("rb") as file:
            return (written_at(reading.head_of(file.read(2**16))) or 0) if is_mail(path) else 0
    except OSError:
        return 0


def _read_mail_file(path: Path, email: EmailSettings | None) -> Iterator[tuple[str, Item]]:
    yield str(path), _read_mail(path, email)


def _read_mail(path: Path, email: EmailSettings | None) -> Importable | Bad:
    if path.stat().st_size > reading.MAX_BYTES:
        return Bad("It is larger than the limit of 25 MB for a mail. Save it without its attachments.")
    mail = reading.read_mail(path.read_bytes(), email)
    return Bad(f"It is {mail.reason}.") if isinstance(mail, MachineMail) and mail.reason == reading.NO_SENDER else mail


def read_table(
    path: Path, options: Options, entries: Callable[[Table, Options], Iterator[tuple[int, T]]]
) -> Iterator[tuple[str, T | Remark]]:
    suffix = path.suffix.lower()
    if suffix in (".xls", ".xlsb", ".ods", ".numbers", ".msg", ".mbox", ".json", ".pdf", ".zip", ".gz"):
        raise BadFile(f"Sayso does not read {suffix} files. Save it as CSV, XLSX or .eml.")
    if path.is_file() and not path.stat().st_size:
        raise BadFile("It is empty.")
    if path.stat().st_size > tables.MAX_BYTES:
        raise BadFile("It is larger than the limit of 200 MB. Split it.")
    with (tables.xlsx_table if suffix in (".xlsx", ".xlsm") else tables.csv_table)(path, options) as table:
        yield from ((f"{path}, line {line}", item) for line, item in entries(table, options))
        if table.remark:
            yield str(path), Remark(table.remark)


def _entries(table: Table, options: Options) -> Iterator[tuple[int, TableRow | Bad | Closed]]:
    header, first = table.header, list(islice(table.rows, tables.HEAD_ROWS))
    columns = choose_columns(header, [row.cells for row in first], options.columns, options.facts)
    for line, cells in whole_rows(chain(first, table.rows), header):
        if isinstance(cells, Bad):
            yield line, cells
        elif not options.include_closed and columns.statuses.say_closed(cells):
            yield line, Closed()
        else:
            yield line, read_row(cells, header, columns)


def whole_rows(rows: Iterable[Row], header: Cells) -> Iterator[tuple[int, Cells | Bad]]:
    for row in rows:
        cells = row.cells
        if row.problem:
            yield row.line, Bad(row.problem)
        elif width(cells[len(header) :]):
            usual = f"{'the header' if any(header) else 'most rows'} {len(header)}"
            yield row.line, Bad(f"It has {len(cells)} cells, and {usual}. Quote text that holds the separator.")
        # Exports that were joined together repeat their header.
        elif cells != header:
            yield row.line, cells
