"""Since when a case's customer has waited, and by when the reply is due.

A wait runs from the oldest message that has no reply. It counts only while the case is open, but stays on a case that
ended without a reply, since a reopening carries it on.
"""

from typing import Any

from sayso.storage.cases import CaseRow
from sayso.storage.mails import MailRow
from sayso.storage.replies import ReplyRow
from sayso.storage.requests import Receipt, RequestRow
from sayso.storage.transaction import Tx
from sayso.workflows.approvals.roster import Roster
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.base.diff import Changed
from sayso.workflows.complaints.endings import How, ending_of
from sayso.workflows.complaints.queues import Queue

# A case is due soon once this much of its time has passed.
SOON = 0.75


def start_waiting(scope: Scope, queue: Queue, case: CaseRow) -> None:
    """Before each new run of the case, and when its queue has changed."""
    tx, since = scope.tx, case.waiting_since
    if not tx.timing.has_run(case.number):
        since = case.created_at
    elif (arrived := tx.timing.follow_up_at(case.number)) and not (since and _was_owed_a_reply(tx, case, arrived)):
        since = arrived
    times = times_for(scope.roster, queue, since)
    tx.cases.update(case, **times, check_at=times["due_soon_at"])


def stop_waiting(scope: Scope, case: CaseRow) -> None:
    scope.tx.cases.update(case, waiting_since=None, reply_by=None, due_soon_at=None, check_at=None)


def times_for(roster: Roster, queue: Queue, since: float | None) -> dict[str, Any]:
    """The columns of a case that has waited in this queue since then."""
    return {
        "waiting_since": since,
        "reply_by": since and deadline(roster, queue, since),
        "due_soon_at": since and deadline(roster, queue, since, SOON),
        "urgent": queue.urgent,
    }


def deadline(roster: Roster, queue: Queue, since: float, share: float = 1) -> float | None:
    """When this share of the queue's `reply_within` has passed, in its policy's working hours."""
    policy = roster.policy(queue.policy)
    return policy.after(since, queue.reply_within * share) if policy and queue.reply_within else None


def note_reply(scope: Scope, request: RequestRow, approvers: list[str], changed: Changed | None) -> None:
    """This approved reply was sent or handed back. It counts once, however often a turn is repeated."""
    tx, number = scope.tx, request.case_number
    # A bounce can beat the turn that sent the reply.
    if number is None or _reply(tx, number, request.id) or tx.requests[request.id].receipt == Receipt.BOUNCED:
        return
    case, run = tx.cases[number], tx.runs.of_case(number)[-1]
    reply = ReplyRow(case_number=number, at=scope.now, queue=case.queue, source=request.id, approvers=approvers)
    if changed:
        reply.words, reply.words_changed = changed
    tx.replies.add(reply)
    if run.id == request.run_id:
        _end_wait(scope, case, reply)


def note_answer(scope: Scope, mail: MailRow, sent_at: float | None) -> None:
    """A colleague answered by mail. That ends the wait if it answers the latest message, which may be known later."""
    tx, case = scope.tx, scope.tx.cases[mail.case_number]
    reply = _reply(tx, case.number, str(mail.id))
    if reply is None:
        # By its date, since the sent folder may be read long afterwards.
        at = min(max(sent_at or scope.now, case.waiting_since or case.created_at), scope.now)
        reply = tx.replies.add(ReplyRow(case_number=case.number, at=at, queue=case.queue, source=str(mail.id)))
    if mail.pending and reply.waiting_since is None and _how_it_ended(tx, case) not in (How.CLOSED, How.SPAM):
        _end_wait(scope, case, reply)


def take_back_reply(scope: Scope, mail: MailRow) -> None:
    """A reply that bounced was none, so the wait that it ended goes on, unless a later reply has arrived."""
    tx, case = scope.tx, scope.tx.cases[mail.case_number]
    if reply := _reply(tx, case.number, mail.request_id or str(mail.id)):
        if reply.waiting_since and reply.id == tx.replies.of_case(case.number)[-1].id:
            tx.cases.update(case, waiting_since=reply.waiting_since, check_at=scope.now)
        tx.replies.delete(reply)


def _end_wait(scope: Scope, case: CaseRow, reply: ReplyRow) -> None:
    if since := case.waiting_since:
        scope.tx.replies.update(reply, at=max(reply.at, since), waiting_since=since, reply_by=case.reply_by)
        stop_waiting(scope, case)


def _was_owed_a_reply(tx: Tx, case: CaseRow, moment: float) -> bool:
    """Whether the case was open at that moment, or its reply had bounced."""
    ended_at = tx.runs.of_case(case.number)[-1].ended_at
    return ended_at is None or ended_at >= moment or _how_it_ended(tx, case) is How.BOUNCED


def _how_it_ended(tx: Tx, case: CaseRow) -> How | None:
    ending = ending_of(tx, tx.runs.of_case(case.number)[-1])
    return ending.how if ending else None


def _reply(tx: Tx, number: int, source: str) -> ReplyRow | None:
    return next((reply for reply in tx.replies.of_case(number) if reply.source == source), None)
