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
