"""The commands that export and check the audit log."""

from __future__ import annotations

import csv
import json
import re
import sys
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from sayso.bot.cli.shared import Config, read, settings_from
from sayso.storage.errors import SaysoError

if TYPE_CHECKING:
    from sayso.storage.transaction import Tx


class Format(StrEnum):
    JSONL = "jsonl"
    CSV = "csv"


def register(app: typer.Typer) -> None:
    audit = typer.Typer(help="Export or verify the log of every decision.", no_args_is_help=True, rich_markup_mode=None)
    audit.command()(export)
    audit.command()(verify)
    app.add_typer(audit, name="audit")


def export(
    format: Annotated[Format, typer.Option(case_sensitive=False, help="One line per entry either way.")] = Format.JSONL,
    config: Config = None,
) -> None:
    """Print the whole log, oldest first."""
    read(settings_from(config), _write_csv if format is Format.CSV else _write_jsonl)


def verify(
    contains: Annotated[
        str | None, typer.Option(metavar="HASH", help="Also look for this hash, such as one that the admins were sent.")
    ] = None,
    config: Config = None,
) -> None:
    """Check that nothing in the log was changed or removed, and that requests and votes agree with it."""
    from sayso.storage.urls import database_at

    # One that is copied from a message may bring its backticks.
    hash = (contains or "").strip(" `'\".\n").lower()
    if contains is not None and not re.fullmatch("[0-9a-f]{64}", hash):
        raise SaysoError("That is no hash. Copy all 64 digits and letters of it.")
    settings = settings_from(config)
    # An empty log is intact too, and opening would make one.
    database_at(settings.database).check_exists()
    broken, (count, last), found = read(
        settings, lambda tx: (tx.audit.verify(), tx.audit.head(), tx.audit.with_hash(hash) if hash else None)
    )
    if broken:
        raise SaysoError(f"The log is broken at entry {broken.seq}: {broken.reason}.")
    if hash and not found:
        raise SaysoError("No entry has that hash. The log was cut or rewritten, or restored from an earlier backup.")
    typer.echo(f"The log is intact: {count:,} entries" + (f", ending in the hash {last}." if count else "."))
    if found:
        typer.echo(f"Entry {found.seq:,} has the given hash, so the log is unchanged up to there.")


def _write_jsonl(tx: Tx) -> None:
    from sayso.bot.cli.history.log import entries

    for entry in entries(tx):
        print(json.dumps(entry))


def _write_csv(tx: Tx) -> None:
    from sayso.bot.cli.history.log import COLUMNS, entries
    from sayso.workflows.base.text import visible

    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(COLUMNS)
    for entry in entries(tx):
        entry["detail"] = entry["detail"] and json.dumps(entry["detail"], ensure_ascii=False)
        cells = ("" if cell is None else visible(str(cell)) for cell in entry.values())
        # A spreadsheet would run a cell that starts like a formula.
        writer.writerow(f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell for cell in cells)
