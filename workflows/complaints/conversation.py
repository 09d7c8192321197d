"""What was said and done in a case so far."""

import json
from typing import Any, Literal, TypedDict

from sayso.storage.effects import EffectKind
from sayso.storage.requests import Receipt, RequestKind
from sayso.storage.transaction import Tx

# Of earlier messages in one run's input, and so in one prompt.
MAX_EARLIER = 100_000


class Message(TypedDict):
    by: Literal["customer", "us"]
    text: str


def earlier_in(run_input: Any) -> list[Message]:
    """The messages before a follow-up, oldest first."""
    return list(run_input.get("earlier", ())) if isinstance(run_input, dict) else []


def conversation_of(tx: Tx, case: int) -> list[Message]:
    """The customer's messages, and the replies that were sent or handed back to be passed on."""
    messages: list[Message] = []
    previous = None
    for run in tx.runs.of_case(case):
        # A reopened case answers the same message again.
        answered = run.input and {**run.input, "done": None}
        if answered and answered != previous:
            messages.append(Message(by="customer", text=run.input["text"]))
        previous = answered
        for request in tx.requests.of_run(run.id):
            if (
                request.kind == RequestKind.DRAFT
                and request.receipt in (Receipt.SENT, Receipt.NOT_SENT)
                and request.payload
            ):
                messages.append(Message(by="us", text=request.payload["text"]))
    return _fitted(messages)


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
    return Message(by=message["by"], text=f"{text[: length - 1]}…") if len(text) > length else message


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
