"""How a case, or any other run, ended. It is read from what erasure leaves: statuses, voters and the log."""

from enum import Enum, auto
from typing import Any, NamedTuple

from sayso.storage.audit import SYSTEM, Outcome
from sayso.storage.effects import EffectKind
from sayso.storage.requests import Receipt, RequestKind, RequestRow, RequestStatus
from sayso.storage.runs import RunRow, RunStatus
from sayso.storage.transaction import Tx
from sayso.workflows.engine.runs import CANCELLED, last_asked


class How(Enum):
    DONE = auto()
    SENT = auto()
    HANDED_BACK = auto()
    BOUNCED = auto()
    # By the tool, after its call was approved.
    DECLINED = auto()
    # By a person, in the tool's place.
    RESPONDED = auto()
    REJECTED = auto()
    # It went on to its end after a rejection.
    PARTLY_REJECTED = auto()
    EXPIRED = auto()
    WITHDRAWN = auto()
    # By a person, as needing no reply.
    CLOSED = auto()
    SPAM = auto()
    # To another queue, where a new run takes over.
    MOVED = auto()
    # By a follow-up.
    VOIDED = auto()
    # By a colleague's own answer.
    ANSWERED_BY_MAIL = auto()
    ERASED = auto()
    # By a program.
    CANCELLED = auto()
    GIVEN_UP = auto()


# Logged just before the "void" that it explains.
BY_COLLEAGUE = "answered_by_mail"

_BY_RECEIPT = {Receipt.SENT: How.SENT, Receipt.NOT_SENT: How.HANDED_BACK, Receipt.BOUNCED: How.BOUNCED}
_BY_STATUS = {RequestStatus.REJECTED: How.REJECTED, RequestStatus.EXPIRED: How.EXPIRED}
_BY_ACTION = {
    "withdraw": How.WITHDRAWN,
    "close": How.CLOSED,
    "spam": How.SPAM,
    "move": How.MOVED,
    "void": How.VOIDED,
    BY_COLLEAGUE: How.ANSWERED_BY_MAIL,
}


class Ending(NamedTuple):
    how: How
    by: list[str]
    # The request whose outcome it is, if any.
    request: RequestRow | None
    # All of the run's.
    requests: list[RequestRow]

    @property
    def reply(self) -> How | None:
        """What came of the reply to the customer, if one left, however the run ended afterwards."""
        return next((_BY_RECEIPT[each.receipt] for each in self.requests if each.receipt in _BY_RECEIPT), None)


def ending_of(tx: Tx, run: RunRow) -> Ending | None:
    """None while the run may go on."""
    if run.ended_at is None:
        return None
    requests = tx.requests.of_run(run.id)

    def through(how: How, request: RequestRow | None) -> Ending:
        return Ending(how, request.voters if request else [], request, requests)

    if run.status == RunStatus.DONE:
        if reply := next((each for each in requests if each.receipt in _BY_RECEIPT), None):
            return Ending(_BY_RECEIPT[reply.receipt or Receipt.SENT], approvers_of(reply), reply, requests)
        last = last_asked(requests)
        if last and last.receipt == Receipt.NOT_PERFORMED:
            return through(How.DECLINED, last)
        if last and last.status in _BY_STATUS:
            return through(_BY_STATUS[last.status], last)
        if rejected := [each for each in requests if each.status == RequestStatus.REJECTED]:
            return through(How.PARTLY_REJECTED, rejected[-1])
        is_response = last and (last.kind, last.status) == (RequestKind.TOOL, RequestStatus.ANSWERED)
        return through(How.RESPONDED if is_response else How.DONE, last)

    latest_first = sorted(requests, key=lambda each: each.decided_at or 0, reverse=True)
    if run.status == RunStatus.FAILED:
        answered = (r for r in latest_first if (r.kind, r.status) == (RequestKind.FAILURE, RequestStatus.ANSWERED))
        return through(How.GIVEN_UP, next(answered, None))
    for entry, _ in list(tx.audit.entries(run.id)):
        if entry.outcome == Outcome.ACCEPTED and (how := _BY_ACTION.get(entry.action)):
            return Ending(how, [] if entry.actor == SYSTEM else [entry.actor], None, requests)
    if run.erased_at == run.ended_at:
        return through(How.ERASED, None)
    refused = next((each for each in latest_first if each.status in _BY_STATUS), None)
    if refused and not (run.error or "").startswith(CANCELLED):
        return through(_BY_STATUS[refused.status], refused)
    return through(How.CANCELLED, None)


def approvers_of(draft: RequestRow) -> list[str]:
    """Everyone who approved this very text, on its own card or on one that `policy_over` put before it."""
    cleared: Any = draft.details.get("cleared", ())
    earlier = (person for approval in cleared for person in approval["by"])
    return list(dict.fromkeys([*earlier, *draft.voters]))


def has_gone_out(request: RequestRow) -> bool:
    """Whether it is a reply that was sent or handed back."""
    return request.receipt in _BY_RECEIPT


def may_have_replied(tx: Tx, run: RunRow) -> bool:
    # Sending leaves an effect unless it certainly failed. A reply that was handed back may have been passed on.
    was_mailed = any(effect.kind == EffectKind.REPLY for effect in tx.effects.of_run(run.id))
    receipts = {request.receipt for request in tx.requests.of_run(run.id)}
    return (was_mailed and Receipt.BOUNCED not in receipts) or Receipt.NOT_SENT in receipts


def is_dropped(tx: Tx, case: int) -> bool:
    """Whether the case has no reply and will get none. A rejection counts at once, before its run has ended."""
    run = tx.runs.of_case(case)[-1]
    if run.ended_at is not None:
        return not may_have_replied(tx, run)
    last = tx.requests.of_run(run.id)[-1:]
    return any((each.kind, each.status) == (RequestKind.DRAFT, RequestStatus.REJECTED) for each in last)
