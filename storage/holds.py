"""Switches that hold for the whole installation. One is on while it has a row."""

from sqlmodel import Field

from sayso.storage.table import Row, Table

# No effect may start.
PAUSED = "paused"


class SwitchRow(Row):
    name: str = Field(primary_key=True)
    # Who turned it on.
    actor: str
    at: float


class SwitchTable(SwitchRow, table=True):
    __tablename__ = "switches"


class Switches(Table[SwitchRow]):
    name = "switches"
    row = SwitchRow

    def try_writing(self) -> None:
        """Change nothing, but in a way that a full disk or a locked database refuses."""
        self.delete(self.add(SwitchRow(name="probe", actor="", at=0)))
