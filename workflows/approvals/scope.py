"""What every rule works with: one transaction, one moment, and who is who."""

from typing import Any, NamedTuple

from sayso.storage.audit import SYSTEM, Outcome
from sayso.storage.posts import PostKind, PostRow
from sayso.storage.requests import RequestRow
from sayso.storage.runs import RunRow
from sayso.storage.transaction import Tx
from sayso.workflows.approvals.roster import Roster


class Scope(NamedTuple):
    tx: Tx
    now: float
    roster: Roster

    @property
    def awaits_resume(self) -> bool:
        """Whether this is a restored backup that no admin has resumed. A bare Runner has nobody who could."""
        return bool(self.roster.admins and (hold := self.tx.holds.current()) and hold.is_restore)

    def log(
        self,
        action: str,
        subject: RunRow | RequestRow,
        *,
        actor: str = SYSTEM,
        outcome: Outcome = Outcome.ACCEPTED,
        request_id: str | None = None,
        detail: dict[str, Any] | None = None,
    ) -> None:
        run_id, request_id = (subject.id, request_id) if isinstance(subject, RunRow) else (subject.run_id, subject.id)
        self.tx.audit.append(
            action,
            at=self.now,
            actor=actor,
            outcome=outcome,
            run_id=run_id,
            request_id=request_id,
            case_number=subject.case_number,
            detail={key: value for key, value in (detail or {}).items() if value is not None},
        )

    def post(self, kind: PostKind, address: str, **about: Any) -> None:
        """Queue a message. Under a bare Runner there is nobody to deliver it, so nothing is queued."""
        if self.roster.channel:
            self.tx.posts.add(PostRow(kind=kind, address=address, due_at=self.now, **about))

    def post_in_thread(self, kind: PostKind, card: PostRow | None, **about: Any) -> None:
        if card:
            self.post(kind, card.address, parent_id=card.id, **about)
