"""The replies that customers got, and how long each had waited. No text, so the figures outlast an erasure."""

from sqlmodel import Field

from sayso.storage.table import Row, Table, json_field

_FIRST_APPROVED = """
WHERE queue = COALESCE(?, queue) AND id = (
    SELECT MIN(its.id) FROM replies AS its JOIN requests ON requests.id = its.source
    WHERE its.case_number = replies.case_number AND NOT erased
) ORDER BY at DESC LIMIT ?
"""


class ReplyRow(Row):
    id: int = Field(default=0, primary_key=True)
    case_number: int = Field(index=True)
    at: float = Field(index=True)
    # Where the case was then.
    queue: str
    # The id of the approved request or, for a colleague's own answer, of its row among the mails.
    source: str
    approvers: list[str] = json_field([])
    # The wait that it ended, if any, and when it was due.
    waiting_since: float | None = None
    reply_by: float | None = None
    # If it began as a draft: the words compared, and how many of them its reviewers changed.
    words: int | None = None
    words_changed: int | None = None


class ReplyTable(ReplyRow, table=True):
    __tablename__ = "replies"


class Replies(Table[ReplyRow]):
    name = "replies"
    row = ReplyRow

    def of_case(self, number: int) -> list[ReplyRow]:
        return self._all("WHERE case_number = ? ORDER BY id", number)

    def first_approved(self, most: int, queue: str | None) -> list[ReplyRow]:
        """Of each case that is not erased, the first reply that went through review. The newest come first."""
        return self._all(_FIRST_APPROVED, queue, most)
