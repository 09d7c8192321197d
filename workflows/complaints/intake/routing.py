"""Which queue a message fits by the operator's rules."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from sayso.storage.cases import DEFAULT_QUEUE
from sayso.storage.transaction import Tx
from sayso.workflows.complaints.addresses import Team, pattern_for
from sayso.workflows.complaints.intake.complaint import Complaint
from sayso.workflows.complaints.intake.customers import arrival_of
from sayso.workflows.complaints.intake.held import Held
from sayso.workflows.complaints.intake.incoming import CustomerMail, MachineMail
from sayso.workflows.complaints.queue_words import folded, has_word
from sayso.workflows.complaints.queues import Queue, Queues, with_unsorted

_REASONS = {
    "word": "it says {}",
    "from": "from {}",
    "to": "sent to {}",
    "mailbox": "it came to this mailbox",
    "import": "named by the import",
    "api": "named over the API",
    "skipped": "listed here as skipped mail",
    "model": "moved up by the model",
    "default": "no other fits",
}


@dataclass(frozen=True, kw_only=True)
class Door:
    """What a door knows of a message besides the complaint."""

    # For a mail: the addresses that it was sent to, and the queue whose mailbox it came to.
    recipients: tuple[str, ...] = ()
    mailbox: str | None = None
    # The queue that an import or a program names, or in whose skipped list the mail was.
    named: str | None = None
    named_by: Literal["import", "api", "skipped"] = "import"


NO_DOOR = Door()


class Route(NamedTuple):
    queue: str
    # As `cases.routed`. None for a team without queues.
    why: dict[str, Any] | None = None


def route(queues: Queues, complaint: Complaint, door: Door) -> Route:
    """To the first queue that fits."""
    if len(queues) == 1:
        return Route(DEFAULT_QUEUE)
    texts = [folded(text) for text in (complaint.subject, complaint.text, complaint.note) if text]
    senders = [address for address in (complaint.email, complaint.sender) if address]
    fitting = ((queue, why) for queue in queues if (why := _why_it_fits(queue, texts, senders, door)))
    queue, why = next(fitting, (queues[DEFAULT_QUEUE], None))
    return Route(queue.name, with_unsorted(why, 1 if queues.described_above(queue) else 0))


def route_mail(queues: Queues, team: Team, mail: CustomerMail, door: Door) -> tuple[Complaint, Route]:
    """How it would read, and where it would go, if it opened a case."""
    complaint = arrival_of(mail, team).beside(Held())
    return complaint, route(queues, complaint, replace(door, recipients=mail.recipients))


def queue_of_skipped(
    tx: Tx, queues: Queues, team: Team, mail: CustomerMail | MachineMail, door: Door, case: int | None
) -> Queue:
    """The strictest of the queue that it fits and those of the cases that it joins, answers or returns."""
    if len(queues) == 1:
        return queues[DEFAULT_QUEUE]
    written, ids = (mail.mail, mail.bounced) if isinstance(mail, MachineMail) else (mail, ())
    if written is None:
        return queues[door.mailbox or door.named or DEFAULT_QUEUE]
    known = tx.mails.named(filter(None, (*ids, written.message_id, *written.ancestors)))
    cases = filter(None, (case, *(row.case_number for row in known)))
    _, fits = route_mail(queues, team, written, door)
    return queues.strictest([fits.queue, *(tx.cases[number].queue for number in cases)])


def reason_for(why: dict[str, Any], quote: Callable[[str], str]) -> str:
    """As plain text, for any reason but a person's move."""
    return _REASONS[why["by"]].format(quote(why.get("match", "")))


def _why_it_fits(queue: Queue, texts: list[str], senders: list[str], door: Door) -> dict[str, Any] | None:
    if word := next((word for word in queue.words for text in texts if has_word(text, word)), None):
        return {"by": "word", "match": word}
    if pattern := pattern_for(senders, queue.senders):
        return {"by": "from", "match": pattern}
    if pattern := pattern_for(door.recipients, queue.recipients):
        return {"by": "to", "match": pattern}
    if queue.name == door.mailbox != DEFAULT_QUEUE:
        return {"by": "mailbox"}
    return {"by": door.named_by} if queue.name == door.named else None
