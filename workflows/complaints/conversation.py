"""What was said and done in a case so far."""

import json
from collections.abc import Iterator
from typing import Any, Literal, NotRequired, TypedDict

from sayso.storage.effects import EffectKind
from sayso.storage.mails import MailRow
from sayso.storage.requests import Receipt, RequestKind, RequestRow
from sayso.storage.runs import RunRow
from sayso.storage.transaction import Tx
from sayso.workflows.complaints.inputs import further_in
from sayso.workflows.complaints.masking import mask_card_numbers
from sayso.workflows.complaints.subjects import topic_of

# Of earlier messages in one run's input, and so in one prompt.
MAX_EARLIER = 100_000


class Message(TypedDict):
    by: Literal["customer", "cc", "us"]
    text: str
    # Only if it said something new.
    subject: NotRequired[str]
    # Who it was, of those in Cc.
    sender: NotRequired[str]
    # As a complaint's.
    mixed: NotRequired[bool]


def earlier_in(run_input: Any) -> list[Message]:
    """The messages before a follow-up, oldest first."""
    return list(run_input.get("earlier", ())) if isinstance(run_input, dict) else []


def conversation_of(tx: Tx, case: int, *, without_latest: bool = False) -> list[Message]:
    """The customer's messages, and our answers: sent, handed back to be passed on, or a colleague's own."""
    said = [*_received(tx, case)][: -1 if without_latest else None]
    said += [(reply.created_at, Message(by="us", text=reply.payload["text"])) for reply in _replies(tx, case)]
    answers = (mail for mail in tx.mails.of_case(case) if mail.by_colleague)
    said += [(mail.at, Message(by="us", text=mail.original)) for mail in answers if mail.original]
    return _fitted([message for _, message in sorted(said, key=lambda each: each[0])])


def texts_held(tx: Tx, case: int) -> list[str]:
    """All that a later mail of this case may quote, oldest first."""
    held = [(at, text) for at, said in _received(tx, case) for text in (said.get("subject"), said["text"]) if text]
    held += [(reply.created_at, _as_sent(reply)) for reply in _replies(tx, case)]
    held += _originals(tx, case)
    return list(dict.fromkeys(text for _, text in sorted(held, key=lambda each: each[0])))


def answers_held(tx: Tx, case: int) -> list[str]:
    """Those of the held texts that we wrote."""
    by_colleagues = (mail.original for mail in tx.mails.of_case(case) if mail.by_colleague and mail.original)
    return [*map(_as_sent, _replies(tx, case)), *by_colleagues]


def last_reply(tx: Tx, case: int) -> RequestRow | None:
    return next(reversed(_replies(tx, case)), None)


def mail_to_answer(tx: Tx, run: RunRow) -> MailRow | None:
    """The customer's latest or, for a further message, our own if that is later."""
    assert run.case_number
    mails = [tx.mails.latest_from_customer(run.case_number)]
    if further_in(run.input):
        mails += [tx.mails.reply(reply) for reply in _replies(tx, run.case_number)]
    return max(filter(None, mails), key=lambda mail: mail.id, default=None)


def _originals(tx: Tx, case: int) -> list[tuple[float, str]]:
    """The mails that a run may lack. The rest count as their runs show them: earlier releases cut unseen quotations."""
    is_forwarded = any(run.input and run.input.get("forwarder") for run in tx.runs.of_case(case))
    return [
        (mail.at, mail.original)
        for mail in tx.mails.of_case(case)
        if mail.original
        and (is_forwarded or mail.by_colleague or mail.waiting or mail.joined_by or len(mail.original) > MAX_EARLIER)
    ]


def _as_sent(reply: RequestRow) -> str:
    # A quotation of it arrives masked.
    return f"{reply.payload['text']}\n\n{mask_card_numbers(reply.payload['signature'] or '')}"


def _received(tx: Tx, case: int) -> Iterator[tuple[float, Message]]:
    previous, subjects = None, {""}
    for run in tx.runs.of_case(case):
        if not (answered := run.input):
            continue
        # A reopened case answers the same message again.
        which = (answered["text"], sum(message["by"] != "us" for message in earlier_in(answered)))
        if which != previous:
            message = Message(by="customer", text=answered["text"])
            if answered.get("joined_by") == "cc":
                message.update({"by": "cc", "sender": answered["sender"]})
            if answered.get("mixed"):
                message["mixed"] = True
            if (topic := topic_of(answered.get("subject") or "")) not in subjects:
                message["subject"] = answered["subject"]
            subjects.add(topic)
            yield run.created_at, message
        previous = which
        subjects.update(topic_of(reply.payload["subject"]) for reply in _replies_of(tx, run))


def _replies(tx: Tx, case: int) -> list[RequestRow]:
    return [reply for run in tx.runs.of_case(case) for reply in _replies_of(tx, run)]


def _replies_of(tx: Tx, run: RunRow) -> list[RequestRow]:
    return [
        request
        for request in tx.requests.of_run(run.id)
        if request.kind == RequestKind.DRAFT and request.receipt in (Receipt.SENT, Receipt.NOT_SENT) and request.payload
    ]


def _fitted(messages: list[Message]) -> list[Message]:
    """Cut the longest messages, all to the same length, until the whole fits."""
    room = MAX_EARLIER
    for place, size in enumerate(sorted(len(message["text"]) for message in messages)):
        if size > (share := room // (len(messages) - place)):
            return [_cut(message, share) for message in messages]
        room -= size
    return messages


def _cut(message: Message, length: int) -> Message:
    text = message["text"]
    return {**message, "text": f"{text[: length - 1]}…"} if len(text) > length else message


def done_in(tx: Tx, case: int) -> list[str]:
    """The effects that certainly happened in this case, such as a refund, one line each, for a model."""
    return [
        " ".join(
            [
                effect.name,
                *(json.dumps(part, ensure_ascii=False)[:500] for part in (effect.about, effect.result) if part),
            ]
        )
        for effect in tx.effects.of_case(case)
        if effect.done and effect.kind != EffectKind.REPLY
    ]
