"""The senders whose mail goes to the skipped list."""

from sqlmodel import Field

from sayso.storage.table import Row, Table


class SpamRow(Row):
    # In lower case.
    address: str = Field(primary_key=True)
    # The case that was marked, when and by whom.
    case_number: int = Field(index=True)
    at: float
    actor: str


class SpamTable(SpamRow, table=True):
    __tablename__ = "spam_senders"


class Spam(Table[SpamRow]):
    name = "spam_senders"
    row = SpamRow

    def of_case(self, number: int) -> list[SpamRow]:
        return self._all("WHERE case_number = ? ORDER BY at", number)

    def with_queues(self) -> list[tuple[str, str]]:
        """Each address with the queue of its case, newest first."""
        sql = "SELECT address, queue FROM spam_senders JOIN cases ON number = case_number ORDER BY at DESC, address"
        return [(address, queue) for address, queue in self._execute(sql, [])]
