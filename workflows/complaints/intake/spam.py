"""The senders whose mail is skipped, because a person marked a case of theirs as spam."""

from typing import Any

from sayso.storage.spam import SpamRow
from sayso.storage.transaction import Tx
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.complaints.addresses import Team, is_robot
from sayso.workflows.complaints.inputs import complaint_of
from sayso.workflows.complaints.intake.customers import Arrival
from sayso.workflows.complaints.queues import Queue, Queues

SPAM = "a blocked sender"


def is_spam(tx: Tx, arrival: Arrival, team: Team, queues: Queues, queue: Queue) -> bool:
    """`queue` is where the mail would go."""
    block = block_on(tx, arrival, team)
    return block is not None and holds_in(tx, block, queues, queue)


def holds_in(tx: Tx, block: SpamRow, queues: Queues, queue: Queue) -> bool:
    """A block keeps nothing from a stricter queue than that of its case."""
    return not queues.is_above(queue, queues.of_case(tx, block.case_number))


def block_on(tx: Tx, arrival: Arrival, team: Team) -> SpamRow | None:
    """What a colleague passes on is meant to be read, whoever wrote it."""
    sender = sender_in(vars(arrival.complaint))
    return tx.spam.get(sender) if sender and not arrival.colleague and may_be_blocked(sender, team) else None


def sender_in(complaint: dict[str, Any]) -> str | None:
    """Who wrote, in lower case. A spammer may ask for the reply to go to anyone."""
    return (complaint.get("sender") or complaint.get("email") or "").lower() or None


def may_be_blocked(address: str, team: Team) -> bool:
    """Many customers' mail comes from each of the others."""
    return team.may_be_customer(address) and not is_robot(address)


def block_sender(scope: Scope, queues: Queues, team: Team, number: int, run_input: Any, by: str) -> str | None:
    """Block whoever wrote the case's latest message. Returns their address, unless nobody may be blocked."""
    tx, sender = scope.tx, sender_in(complaint_of(run_input))
    if not (sender and may_be_blocked(sender, team)):
        return None
    if (earlier := tx.spam.get(sender)) is None:
        tx.spam.add(SpamRow(address=sender, case_number=number, at=scope.now, actor=by))
    elif not queues.is_above(queues.of_case(tx, earlier.case_number), queues.of_case(tx, number)):
        tx.spam.update(earlier, case_number=number, at=scope.now, actor=by)
    return sender


def unblock(scope: Scope, block: SpamRow, by: str) -> None:
    scope.tx.spam.delete(block)
    scope.log("unblock", scope.tx.runs.of_case(block.case_number)[-1], actor=by, detail={"sender": block.address})


def unblock_case(scope: Scope, number: int, by: str) -> None:
    """A case that is taken up again was no spam, and its customer's answer has to arrive."""
    for block in scope.tx.spam.of_case(number):
        unblock(scope, block, by)
