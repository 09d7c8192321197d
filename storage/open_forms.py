"""Who has a request's form open."""

from sqlmodel import Field

from sayso.storage.table import Row, Table


class OpenFormRow(Row):
    id: int = Field(default=0, primary_key=True)
    request_id: str = Field(index=True)
    person: str
    action: str
    # Slack does not report every way of leaving a form.
    until: float


class OpenFormTable(OpenFormRow, table=True):
    __tablename__ = "open_forms"


class OpenForms(Table[OpenFormRow]):
    name = "open_forms"
    row = OpenFormRow

    def on(self, request_id: str, now: float) -> list[OpenFormRow]:
        return self._all("WHERE request_id = ? AND until > ? ORDER BY id", request_id, now)

    def of(self, person: str) -> list[OpenFormRow]:
        return self._all("WHERE person = ?", person)

    def lapsed(self, now: float) -> list[OpenFormRow]:
        return self._all("WHERE until <= ?", now)
