"""What a Runner hands back: copies, which do not change as the run goes on."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from sayso.storage.runs import EventRow
from sayso.storage.transaction import Tx
from sayso.workflows.errors import UnknownRun
from sayso.workflows.text import scrub


@dataclass(frozen=True)
class Request:
    id: str
    message: str | None
    payload: Any
    response_schema: dict[str, Any] | None


@dataclass(frozen=True)
class RunEvent:
    kind: str
    step: str | None
    at: datetime
    state: dict[str, Any] | None
    route: Any
    message: str | None
    # The rest, by kind: who answered, which tool, how many tokens.
    detail: dict[str, Any]


@dataclass(frozen=True)
class Run:
    id: str
    status: str
    state: dict[str, Any]
    output: Any
    # Why it failed or was cancelled.
    error: str | None
    pending: list[Request]
    events: list[RunEvent]


def event_from(row: EventRow) -> RunEvent:
    detail = dict(row.data)
    state, route, message = (detail.pop(key, None) for key in ("state", "route", "message"))
    return RunEvent(row.kind, row.step, datetime.fromtimestamp(row.at, UTC), state, route, message, detail)


def status_of(tx: Tx, run_id: str) -> str:
    status = tx.runs.status_of(scrub(str(run_id)))
    if status is None:
        raise UnknownRun(f"No run has the id {run_id!r}.")
    return status


def snapshot(tx: Tx, run_id: str) -> Run:
    status, run = status_of(tx, run_id), tx.runs[run_id]
    pending = [
        Request(request.id, request.message, request.payload, request.response_schema)
        for request in tx.requests.pending(run_id)
        if request.kind != "failure"
    ]
    events = [event_from(row) for row in tx.events.of_run(run_id)]
    return Run(run.id, status, run.state, run.output, run.error, pending, events)
