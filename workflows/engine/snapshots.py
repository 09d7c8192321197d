"""What a Runner hands back: copies, which do not change as the run goes on."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from sayso.storage.runs import Recorded, RunRow
from sayso.storage.transaction import Tx
from sayso.workflows.base.errors import UnknownRun
from sayso.workflows.base.text import scrub


@dataclass(frozen=True)
class Request:
    id: str
    message: str | None
    payload: Any
    response_schema: dict[str, Any] | None
    # None if it names none, and the Runner has no policies.
    policy: str | None = None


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


def event_from(row: Recorded) -> RunEvent:
    detail = row.data
    state, route, message = detail.pop("state", None), detail.pop("route", None), detail.pop("message", None)
    return RunEvent(str(row.kind), row.step, datetime.fromtimestamp(row.at, UTC), state, route, message, detail)


def find_run(tx: Tx, run_id: str) -> RunRow:
    run = tx.runs.get(scrub(str(run_id)))
    if run is None:
        raise UnknownRun(f"No run has the id {run_id!r}.")
    return run


def snapshot(tx: Tx, run: RunRow) -> Run:
    pending = [Request(*question) for question in tx.requests.questions(run.id)] if run.ended_at is None else []
    events = [event_from(row) for row in tx.events.of_run(run.id)]
    return Run(run.id, str(run.status), run.state, run.output, run.error, pending, events)
