"""What colleagues said to each other about a case, in Slack."""

from sqlmodel import Field

from sayso.storage.table import Row, Table, json_field


class NoteRow(Row):
    id: int = Field(default=0, primary_key=True)
    case_number: int = Field(index=True)
    at: float
    author: str
    # The colleagues whom it asks.
    asked: list[str] = json_field([])
    text: str = json_field()


class NoteTable(NoteRow, table=True):
    __tablename__ = "notes"


class Notes(Table[NoteRow]):
    name = "notes"
    row = NoteRow

    def of_case(self, number: int) -> list[NoteRow]:
        return self._all("WHERE case_number = ? ORDER BY id", number)
