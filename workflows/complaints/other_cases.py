"""A customer's other cases. They are read when they are needed and never copied, so erasing one leaves nothing.

Anyone can write any From, so a case belongs to whoever its reply goes or went to.
"""

from typing import Literal

from sayso.storage.transaction import Tx
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.complaints.addresses import is_no_reply
from sayso.workflows.complaints.conversation import Message, conversation_of
from sayso.workflows.complaints.endings import How, ending_of
from sayso.workflows.complaints.queues import unsorted_in

# For how long after its end a case counts as recent.
RECENT_SECONDS = 30 * 86400
# In a prompt: how many cases, how many of each one's last messages follow its first, and how much of each message.
MOST_TOLD, LAST_MESSAGES, MESSAGE_LENGTH = 3, 2, 500

State = Literal["open", "answered", "reply bounced", "closed"]


def other_cases(tx: Tx, case: int, recipient: str | None, now: float) -> list[int]:
    """The recipient's open cases, then the recent ones, each newest first. Many people share a no-reply address.

    Only those in the same queue count, since its cards and drafts are read by people who may see no other.
    """
    if not recipient or is_no_reply(recipient):
        return []
    numbers = [each for each in tx.cases.of_recipient(recipient.lower(), since=now - RECENT_SECONDS) if each != case]
    return [number for number in numbers if tx.cases[number].queue == tx.cases[case].queue]


def state_of(tx: Tx, case: int) -> State:
    run = tx.runs.of_case(case)[-1]
    if (ending := ending_of(tx, run)) is None:
        return "open"
    # A colleague may also answer after the run has ended.
    answers = (mail for mail in tx.mails.of_case(case) if mail.by_colleague and mail.at >= run.created_at)
    if ending.how is How.ANSWERED_BY_MAIL or any(answers):
        return "answered"
    if ending.reply is How.BOUNCED:
        return "reply bounced"
    return "answered" if ending.reply else "closed"


def other_cases_told(tx: Tx, case: int, recipient: str | None, now: float) -> dict[int, str]:
    """The last few in short, by number, for a model. They hold what was said, and no draft or internal note."""
    # One that the model has yet to sort may belong to another queue.
    numbers = sorted(each for each in other_cases(tx, case, recipient, now) if not unsorted_in(tx.cases[each]))
    return {number: _told(tx, number) for number in numbers[-MOST_TOLD:]}


def other_cases_ended(tx: Tx, case: int, recipient: str | None, moment: float) -> list[str]:
    """As they would have been told at that moment. One in which anything has happened since is left out."""

    def was_over(number: int) -> bool:
        times = [*(run.ended_at for run in tx.runs.of_case(number)), *(mail.at for mail in tx.mails.of_case(number))]
        return all(at and at < moment for at in times)

    numbers = sorted(filter(was_over, other_cases(tx, case, recipient, moment)))
    return [_told(tx, number) for number in numbers[-MOST_TOLD:]]


def refresh_other_cases(scope: Scope, case: int) -> None:
    """Have the cards that may name this case drawn again. A new request and a run's end do that by themselves."""
    scope.tx.cases.refresh_others(case, scope.now)


def _told(tx: Tx, case: int) -> str:
    lines = [_line(message) for message in conversation_of(tx, case)]
    if between := lines[1:-LAST_MESSAGES]:
        lines[1:-LAST_MESSAGES] = [f"(Messages left out: {len(between)})"]
    return "\n".join([f"Case {case} ({state_of(tx, case)})", *lines])


def _line(message: Message) -> str:
    text = " ".join(message["text"].split())
    short = text if len(text) <= MESSAGE_LENGTH else f"{text[:MESSAGE_LENGTH]}… (shortened)"
    subject = f", under the subject “{message['subject']}”" if "subject" in message else ""
    return f"From {message['by']}{subject}: {short}"
