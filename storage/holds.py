"""The hold that an admin puts on all effects. It is on while it has a row."""

from sqlmodel import Field

from sayso.storage.audit import SYSTEM
from sayso.storage.table import Row, Table

_NAME = "paused"


class HoldRow(Row):
    name: str = Field(default=_NAME, primary_key=True)
    # Who put it on.
    actor: str
    at: float

    @property
    def is_restore(self) -> bool:
        """Whether the database is a backup, taken `at` that moment. Then no decision is taken either."""
        return self.actor == SYSTEM


class HoldTable(HoldRow, table=True):
    __tablename__ = "switches"


class Holds(Table[HoldRow]):
    name = "switches"
    row = HoldRow

    def current(self) -> HoldRow | None:
        return self.get(_NAME)

    def try_writing(self) -> None:
        """Change nothing, but in a way that a full disk or a locked database refuses."""
        self.delete(self.add(HoldRow(name="probe", actor="", at=0)))
