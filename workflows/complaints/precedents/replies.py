"""Which of a case's replies may guide other customers' drafts."""

from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from sayso.storage.replies import ReplyRow
from sayso.storage.runs import RunRow
from sayso.storage.transaction import Tx
from sayso.workflows.complaints.conversation import earlier_in
from sayso.workflows.complaints.inputs import complaint_of, further_in
from sayso.workflows.complaints.intake.complaint import NO_TEXT
from sayso.workflows.complaints.precedents.cleaning import Exchange, cleaned
from sayso.workflows.complaints.queues import Queue
from sayso.workflows.complaints.review.drafts import draft_details
from sayso.workflows.complaints.review.thresholds import excess_in, terms_of


class _Said(NamedTuple):
    # The run whose message it answers.
    run: RunRow
    text: str
    subject: str | None
    to: str | None
    written_at: float
    is_mail: bool
    # The customer's other cases that its draft has read.
    drawn_from: Iterable[int] = ()


def precedent_from(tx: Tx, queue: Queue, reply: ReplyRow) -> tuple[str, str] | None:
    """Its complaint and its text, cleaned. None if it must not be one."""
    runs = tx.runs.of_case(reply.case_number)
    said = _mailed(tx, reply, runs) if reply.source.isdecimal() else _approved(tx, reply)
    if said is None or needs_second_policy(queue, said.text, said.subject):
        return None
    # What a tool said about one customer is untrue of the next. It also reaches a draft through the other cases.
    if any(tx.precedents.used_a_tool(case, said.written_at) for case in {reply.case_number, *said.drawn_from}):
        return None
    received, inputs = complaint_of(said.run.input), [complaint_of(run.input) for run in runs]
    earlier = earlier_in(received)
    # A follow-up voids a draft, and the next one answers both messages.
    unanswered = [*takewhile(lambda message: message["by"] != "us", reversed(earlier))][::-1]
    messages = [*(message["text"] for message in unanswered), received.get("text", "")]
    addresses = [said.to, *(each.get(key) for each in inputs for key in ("email", "sender"))]
    return cleaned(
        Exchange(
            subject=received.get("subject"),
            messages=[text for text in messages if text != NO_TEXT],
            earlier=[message["text"] for message in earlier if message["by"] != "us" and message not in unanswered],
            reply=said.text,
            is_mail=said.is_mail,
            names=[each["name"] for each in inputs if each.get("name")],
            addresses=[*filter(None, addresses), *(address for each in inputs for address in each.get("cc", ()))],
        )
    )


def needs_second_policy(queue: Queue, text: str, subject: str | None = None) -> bool:
    terms = terms_of(queue)
    excess = excess_in({"subject": subject, "text": text}, terms)
    return excess is not None and excess.policy != terms["policy"]


def _approved(tx: Tx, reply: ReplyRow) -> _Said | None:
    # A colleague's answer from before there was a table of replies has no source.
    if not (request := tx.requests.get(reply.source)) or not (mail := request.payload):
        return None
    details, run = draft_details(request), tx.runs[request.run_id]
    is_trial = details.get("redirect_to") and mail["to"]
    if is_trial or further_in(run.input) or details.get("cleared") or details.get("for_amount"):
        return None
    others = [number for numbers in details.get("drawn_from", {}).values() for number in numbers]
    return _Said(run, mail["text"], mail["subject"], mail["to"], request.created_at, False, others)


def _mailed(tx: Tx, reply: ReplyRow, runs: list[RunRow]) -> _Said | None:
    """A colleague's own answer. After any other answer to the same message, it is a further message."""
    if not (mail := tx.mails.get(int(reply.source))) or not mail.original:
        return None
    before = [run for run in runs if run.created_at <= mail.at and not further_in(run.input)] or runs[:1]
    earlier = (each for each in tx.replies.of_case(reply.case_number) if each.id < reply.id)
    if reply.waiting_since is None and any(each.at >= before[-1].created_at for each in earlier):
        return None
    return _Said(before[-1], mail.original, None, mail.address, mail.at, True)
