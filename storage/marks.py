"""Moments that the installation as a whole has to remember."""

from enum import StrEnum

from sqlmodel import Field

from sayso.storage.table import Row, Table


class Mark(StrEnum):
    # When the backup was taken that this database comes from. Its number is the least that a new case may have.
    BACKUP = "backup"
    # When an admin resumed after that restore.
    RESUMED = "resumed"
    # When the admins were last told of the hold.
    HOLD_TOLD = "hold_told"
    # When the admins were last told of reports that did not come.
    UNREPORTED_TOLD = "unreported_told"
    # When the audit log was last looked at for the admins. Its number is the last entry that they were shown.
    WITNESSED = "witnessed"
    # Its number is the last entry of the audit log that the search index has taken in.
    INDEXED = "indexed"
    # When the queues' times to reply last changed. Its number is a checksum of them.
    TIMED = "timed"
    # When a model was last called under a daily limit. Its number is that day's count.
    MODEL_CALLS = "model_calls"
    # When the admins were last told that the limit is reached. Its number is that limit.
    MODEL_CALLS_TOLD = "model_calls_told"


class MarkRow(Row):
    name: str = Field(primary_key=True)
    at: float
    number: int = 0


class MarkTable(MarkRow, table=True):
    __tablename__ = "marks"


class Marks(Table[MarkRow]):
    name = "marks"
    row = MarkRow

    def set(self, mark: Mark, at: float, number: int = 0) -> None:
        self.clear(mark)
        self.add(MarkRow(name=mark, at=at, number=number))

    def clear(self, mark: Mark) -> None:
        self._execute("DELETE FROM marks WHERE name = ?", [mark])
