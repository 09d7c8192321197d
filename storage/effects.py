"""An effect is something done to the outside world. A row that is not `done` may or may not have happened."""

from enum import StrEnum
from typing import Any

from sqlmodel import Field

from sayso.storage.table import Row, Table, enum_field, json_field, sparse_index


class EffectKind(StrEnum):
    # A user's function: a gated tool, or a `ctx.once`.
    CALL = "call"
    # The mail to a customer.
    REPLY = "reply"

    @property
    def is_final(self) -> bool:
        """Whether it is what its run is for, so that afterwards there is nothing left to stop."""
        return self is EffectKind.REPLY


class EffectRow(Row):
    # The idempotency key.
    id: str = Field(primary_key=True)
    run_id: str = Field(index=True)
    case_number: int | None = None
    kind: EffectKind = enum_field(EffectKind, stored_default=EffectKind.CALL.value)
    # For people: its key in `ctx.once`, or else its node's name.
    name: str
    done: bool = False
    started_at: float
    # What it does, for whoever has to judge it: a tool's arguments, a mail's recipient.
    about: Any = json_field()
    result: Any = json_field()


class EffectTable(EffectRow, table=True):
    __tablename__ = "effects"
    __table_args__ = (sparse_index("effects", "case_number"),)


class Effects(Table[EffectRow]):
    name = "effects"
    row = EffectRow

    def of_run(self, run_id: str) -> list[EffectRow]:
        return self._all("WHERE run_id = ? ORDER BY started_at", run_id)

    def of_case(self, number: int) -> list[EffectRow]:
        return self._all("WHERE case_number = ? ORDER BY started_at", number)
