"""Putting sources where they are found."""

from collections.abc import Sequence
from os.path import normpath
from pathlib import Path

from sayso.storage.sources import SourceRow
from sayso.storage.transaction import Tx
from sayso.workflows.complaints.sources.terms import EVERY, stems_of, term_for


def shelf_of_queue(queue: str) -> str:
    return f"precedents:{queue}"


def shelf_of_folder(folder: Path) -> str:
    # A replay's settings may reach the server's folder as "../help".
    return f"knowledge:{normpath(folder)}"


def shelve(tx: Tx, rows: Sequence[SourceRow]) -> None:
    """Store and index them."""
    for row in rows:
        # A transaction that was rolled back may have numbered it.
        row.id = 0
        row.terms = " ".join([term_for(row.shelf, EVERY), *(term_for(row.shelf, stem) for stem in stems_of(row))])
    tx.sources.put(rows)
