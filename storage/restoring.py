"""What a backup must not take for granted, since it cannot know what happened after it was taken."""

from sqlmodel import col, delete, func, select, update

from sayso.storage.cases import CaseTable
from sayso.storage.external import TokenTable
from sayso.storage.marks import Mark, Marks
from sayso.storage.posts import PostKind, PostTable
from sayso.storage.requests import RequestStatus, RequestTable
from sayso.storage.table import Statements
from sayso.storage.uses import Uses

# More cases than a team opens between two backups.
CASE_GAP = 10_000

_IS_PENDING = col(RequestTable.status) == RequestStatus.PENDING


class Restoring(Statements):
    def distrust(self, taken_at: float) -> None:
        """Suspend the tokens, count approvals as used, skip case numbers, and let go of the open cards.

        A second call changes nothing.
        """
        marks = Marks(self._connection, self._signals)
        earlier = marks.get(Mark.BACKUP)
        if earlier and earlier.at == taken_at:
            return
        [last_case] = self._values(select(func.coalesce(func.max(CaseTable.number), 0)))
        marks.set(Mark.BACKUP, taken_at, max(last_case + 1, earlier.number if earlier else 0) + CASE_GAP)
        marks.clear(Mark.RESUMED)
        marks.clear(Mark.HOLD_TOLD)
        self._run(update(TokenTable).where(col(TokenTable.revoked_at).is_(None)).values(suspended_at=taken_at))
        Uses(self._connection, self._signals).presume_all()
        of_open = col(PostTable.request_id).in_(select(RequestTable.id).where(_IS_PENDING))
        self._run(delete(PostTable).where(of_open, col(PostTable.ts).is_(None)))
        self._run(update(PostTable).where(of_open).values(kind=PostKind.RETIRED, due_at=None, error=None))

    def ask_again(self, taken_at: float, now: float) -> list[str]:
        """Make the requests due whose cards were let go of, and name those that were to expire."""
        let_go = (_IS_PENDING, col(RequestTable.created_at) <= taken_at, col(RequestTable.channel).is_not(None))
        self._run(update(RequestTable).where(*let_go).values(due_at=now, delivered_at=None))
        return self._values(select(RequestTable.id).where(*let_go, col(RequestTable.expires_at).is_not(None)))

    def is_retired(self, request_id: str, ts: str) -> bool:
        sql = "SELECT 1 FROM posts WHERE request_id = ? AND kind = 'retired' AND ts = ?"
        return bool(self._execute(sql, [request_id, ts]).fetchall())

    def earlier_card(self, request_id: str) -> tuple[str, str] | None:
        """The channel and timestamp of the first card that was let go of."""
        retired = select(PostTable.channel, PostTable.ts).where(
            PostTable.request_id == request_id, PostTable.kind == PostKind.RETIRED
        )
        return next(self._tuples(retired.order_by(col(PostTable.id)).limit(1)), None)
