"""The audit log as plain data, as it is exported and shown."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from sayso.storage.transaction import Tx

COLUMNS = ("seq", "at", "case", "run", "request", "actor", "action", "outcome", "detail", "hash")


def entries(tx: Tx, run_id: str | None = None, *, request_id: str | None = None) -> Iterator[dict[str, Any]]:
    for entry, detail in tx.audit.entries(run_id, request_id=request_id):
        owner = (entry.case_number, entry.run_id, entry.request_id)
        deed = (entry.actor, entry.action, entry.outcome, detail, entry.hash)
        yield dict(zip(COLUMNS, (entry.seq, iso(entry.at), *owner, *deed), strict=True))


def iso(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")
