"""A step is one visit to a node. Only unfinished steps have rows, and those with a `due_at` are the job queue."""

from enum import StrEnum
from typing import Any

from sqlalchemy import BigInteger, Index
from sqlmodel import Field

from sayso.storage.table import Row, Table, encode_json, enum_field, json_field, sparse_index

STEPS_DUE = "steps due"


class StepStatus(StrEnum):
    READY = "ready"
    # For a person.
    WAITING = "waiting"
    # For its children.
    NESTED = "nested"
    # For other branches.
    JOINING = "joining"
    # No step of its own: one branch's output, kept as a child of the join that waits for the others.
    ARRIVED = "arrived"
    # For the admins' hold to be lifted.
    HELD = "braked"
    FAILED = "failed"
    STUCK = "stuck"


class StepRow(Row):
    # The run's id and the step's label: "run_…/review@1/ask@2".
    id: str = Field(primary_key=True)
    run_id: str
    parent_id: str | None = None
    # The node's path in the workflow: "review/ask".
    node: str
    status: StepStatus = enum_field(StepStatus, StepStatus.READY)
    due_at: float | None = None
    attempts: int = 0
    # Among replicas, the one job that may take this turn.
    job_id: int | None = Field(default=None, sa_type=BigInteger)
    # Rises through a run, so that steps made together keep their order.
    position: int = 0
    # The request that it waits for or, once ready, has yet to read.
    request_id: str | None = None
    # Which of its parent's children it is, if the parent asked for several.
    slot: str | None = None
    # For each fan-out that it descends from, which of the branches.
    branch: dict[str, list[int]] = json_field({})
    # What the node remembers between its turns.
    memo: dict[str, Any] = json_field({})
    input: Any = json_field()

    @property
    def label(self) -> str:
        return self.id.partition("/")[2]

    @property
    def visit(self) -> int:
        """Which visit to its node it is, from 1."""
        return int(self.id.rpartition("@")[2])


class StepTable(StepRow, table=True):
    __tablename__ = "steps"
    __table_args__ = (
        Index("ix_steps_run_id_parent_id_node", "run_id", "parent_id", "node"),
        sparse_index("steps", "due_at"),
        sparse_index("steps", "status", where="status = 'stuck'"),
    )


class Steps(Table[StepRow]):
    name = "steps"
    row = StepRow

    def of_run(self, run_id: str) -> list[StepRow]:
        return self._all("WHERE run_id = ? ORDER BY id", run_id)

    def children(self, run_id: str, parent_id: str | None, node: str | None = None) -> list[StepRow]:
        where, parameters = _under(run_id, parent_id)
        if node:
            where, parameters = f"{where} AND node = ?", [*parameters, node]
        return self._all(f"{where} ORDER BY id", *parameters)

    def has_busy_child(self, run_id: str, parent_id: str | None) -> bool:
        """Whether any does something other than wait for the rest."""
        where, parameters = _under(run_id, parent_id)
        return self._exists(f"{where} AND status <> 'joining'", *parameters)

    def has_fork(self, run_id: str, fork: str) -> bool:
        """Whether any of the run's steps descends from this fan-out."""
        return self._exists("WHERE run_id = ? AND replace(branch, ?, '') <> branch", run_id, f"{encode_json(fork)}:")

    def statuses(self, run_id: str) -> set[str]:
        """Those of the run's steps that bear on its own status. Once one step is queued, no other does."""
        if self._exists("WHERE run_id = ? AND due_at IS NOT NULL", run_id):
            return {StepStatus.READY}
        sql = "SELECT status FROM steps WHERE run_id = ? AND status IN ('failed', 'stuck')"
        return {status for (status,) in self._execute(sql, [run_id])}

    def due(self, now: float) -> list[str]:
        return [id for (id,) in self._execute("SELECT id FROM steps WHERE due_at <= ? ORDER BY due_at", [now])]

    def due_without_job(self, now: float) -> list[str]:
        sql = "SELECT id FROM steps WHERE due_at <= ? AND job_id IS NULL ORDER BY due_at, position"
        return [id for (id,) in self._execute(sql, [now])]

    def give_to(self, step_id: str, job_id: int) -> None:
        self._execute("UPDATE steps SET job_id = ? WHERE id = ?", [job_id, step_id])

    def is_claimed(self, loaded: StepRow) -> bool:
        """False if the step was cancelled, or given to another replica, since it was loaded."""
        return list(self._execute("SELECT job_id FROM steps WHERE id = ?", [loaded.id])) == [(loaded.job_id,)]

    def with_status(self, status: StepStatus) -> list[StepRow]:
        return self._rows(self._select(StepTable.status == status))

    def add(self, row: StepRow) -> StepRow:
        if row.due_at is not None:
            self._signals.add(STEPS_DUE)
        return super().add(row)

    def queue(self, row: StepRow, due_at: float | None, **changes: Any) -> None:
        self.update(row, status=StepStatus.READY, due_at=due_at, job_id=None, **changes)
        self._signals.add(STEPS_DUE)

    def park(self, row: StepRow, status: StepStatus, **changes: Any) -> None:
        self.update(row, status=status, due_at=None, job_id=None, attempts=0, **changes)

    def _exists(self, where: str, *parameters: object) -> bool:
        return bool(self._execute(f"SELECT 1 FROM steps {where} LIMIT 1", parameters).fetchall())


def _under(run_id: str, parent_id: str | None) -> tuple[str, list[str]]:
    if parent_id is None:
        return "WHERE run_id = ? AND parent_id IS NULL", [run_id]
    return "WHERE run_id = ? AND parent_id = ?", [run_id, parent_id]
