"""An effect is something done to the outside world. A row that is not `done` may or may not have happened."""

from typing import Any

from sqlmodel import Field

from sayso.storage.table import Row, Table, json_field, sparse_index


class EffectRow(Row):
    # The idempotency key.
    id: str = Field(primary_key=True)
    run_id: str = Field(index=True)
    case_number: int | None = None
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
