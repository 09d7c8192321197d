"""A run is one execution of a workflow, and its events are what happened in it."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import Select
from sqlmodel import Field, col

from sayso.storage.admissions import PLACE_FREE
from sayso.storage.ranks import NEVER, Rank
from sayso.storage.table import (
    Row,
    Table,
    decode_json,
    encode_json,
    enum_field,
    json_field,
    sparse_index,
    submitter_field,
)


def at_rest(run_id: str) -> str:
    """The signal that nothing in the run is running. Its id alone is the signal of any change."""
    return f"{run_id} at rest"


class RunStatus(StrEnum):
    RUNNING = "running"
    WAITING = "waiting"
    DONE = "done"
    FAILED = "failed"
    CANCELLED = "cancelled"
    STUCK = "stuck"


class RunRow(Row):
    id: str = Field(primary_key=True)
    workflow: str
    version: int
    case_number: int | None = None
    submitter: str | None = submitter_field("starter")
    status: RunStatus = enum_field(RunStatus, RunStatus.RUNNING)
    created_at: float
    ended_at: float | None = None
    erased_at: float | None = None
    # The run that it does over, as after a move. What that one has done is not done again.
    replaces: str | None = None
    # Its place among the open runs. Copied from its case, if it has one, so that one index has the order.
    rank: int = Field(default=Rank.ORDINARY.value, sa_column_kwargs={"server_default": "2"})
    reply_by: float = Field(default=NEVER, sa_column_kwargs={"server_default": f"{NEVER:.0f}"})
    # The latest request that people settled.
    decision_id: str | None = None
    # Node path to the number of its visits.
    visits: dict[str, int] = json_field({})
    # State key to the step and branch that wrote it, while branches run side by side.
    writers: dict[str, Any] = json_field({})
    error: str | None = json_field()
    output: Any = json_field()
    state: dict[str, Any] = json_field({})
    input: Any = json_field()

    @property
    def waits_its_turn(self) -> bool:
        """Whether it is a case's run that has yet to be admitted."""
        return not self.visits and self.ended_at is None


class RunTable(RunRow, table=True):
    __tablename__ = "runs"
    __table_args__ = (
        sparse_index("runs", "case_number"),
        sparse_index("runs", "ended_at", "id", where="erased_at IS NULL AND ended_at IS NOT NULL"),
        # For the inbox.
        sparse_index(
            "runs",
            "submitter",
            "created_at",
            "ended_at",
            "id",
            where="starter IS NOT NULL",
            name="ix_runs_starter_created_at_ended_at_id",
        ),
        sparse_index(
            "runs", "status", "created_at", "case_number", "id", where="ended_at IS NULL", name="ix_runs_open"
        ),
        sparse_index("runs", "rank", "reply_by", "created_at", "id", where="ended_at IS NULL", name="ix_runs_in_order"),
    )


class Runs(Table[RunRow]):
    name = "runs"
    row = RunRow

    def of_case(self, number: int) -> list[RunRow]:
        return self._rows(self._by_age(RunTable.case_number == number))

    def oldest_first(self) -> Iterator[RunRow]:
        return map(self._decode, self._tuples(self._by_age()))

    def _by_age(self, *conditions: Any) -> Select[Any]:
        return self._select(*conditions).order_by(col(RunTable.created_at), RunTable.id)

    def update(self, row: RunRow, **changes: Any) -> None:
        super().update(row, **changes)
        self._signals.add(row.id)
        if changes.get("status", RunStatus.RUNNING) != RunStatus.RUNNING:
            self._signals.add(at_rest(row.id))
            if row.case_number:
                self._signals.add(PLACE_FREE)


class EventKind(StrEnum):
    START = "start"
    END = "end"
    # A node's own `Event`.
    EVENT = "event"
    REQUEST = "request"
    ANSWER = "answer"
    EDIT = "edit"
    EXPIRE = "expire"
    ERROR = "error"
    STUCK = "stuck"
    MODEL = "model"
    TOOL_START = "tool_start"
    TOOL_END = "tool_end"
    TOOL_NOT_RUN = "tool_not_run"


class EventRow(Row):
    id: int = Field(default=0, primary_key=True)
    run_id: str = Field(index=True)
    at: float
    kind: EventKind = enum_field(EventKind)
    step: str | None = None
    data: dict[str, Any] = json_field({})


class EventTable(EventRow, table=True):
    __tablename__ = "events"
    # For the report's count of tokens.
    __table_args__ = (sparse_index("events", "at", "data", where="kind = 'model'"),)


class Recorded(NamedTuple):
    """An event. A run has many, and they are read often, so this is lighter than a row."""

    id: int
    at: float
    kind: EventKind
    step: str | None
    data: dict[str, Any]


class Events(Table[EventRow]):
    name = "events"
    row = EventRow

    def record(self, run_id: str, kind: EventKind, step: str | None, at: float, **data: Any) -> None:
        self._signals.add(run_id)
        data = {key: value for key, value in data.items() if value is not None}
        sql = "INSERT INTO events (run_id, at, kind, step, data) VALUES (?, ?, ?, ?, ?)"
        self._execute(sql, [run_id, at, kind, step, encode_json(data)])

    def last_id(self, run_id: str) -> int:
        [(id,)] = self._execute("SELECT MAX(id) FROM events WHERE run_id = ?", [run_id])
        return int(id)

    def of_run(self, run_id: str, *, after: int = 0) -> list[Recorded]:
        sql = "SELECT id, at, kind, step, data FROM events WHERE run_id = ? AND id > ? ORDER BY id"
        rows = self._execute(sql, [run_id, after])
        kinds = self._layout.enums["kind"]
        return [Recorded(id, at, kinds[kind], step, decode_json(data)) for id, at, kind, step, data in rows]
