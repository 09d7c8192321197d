"""Which queue a message fits by the operator's rules."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from sayso.storage.cases import DEFAULT_QUEUE
from sayso.workflows.complaints.addresses import pattern_for
from sayso.workflows.complaints.intake.complaint import Complaint
from sayso.workflows.complaints.queues import Queue, Queues
from sayso.workflows.complaints.words import folded, has_word


@dataclass(frozen=True, kw_only=True)
class Door:
    """What a door knows of a message besides the complaint."""

    # For a mail: the addresses that it was sent to, and the queue whose mailbox it came to.
    recipients: tuple[str, ...] = ()
    mailbox: str | None = None
    # The queue that an import or a program names.
    named: str | None = None
    named_by: Literal["import", "api"] = "import"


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
    for queue in queues:
        if why := _why_it_fits(queue, texts, senders, door):
            return Route(queue.name, why)
    return Route(DEFAULT_QUEUE, {"by": "default"})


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
