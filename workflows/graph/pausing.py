"""Turning `RequestInput` and `interrupt()` into questions, and settled requests into answers."""

import hashlib
import json
from copy import deepcopy
from typing import Any

from sayso.storage.requests import RequestKind, RequestRow, RequestStatus
from sayso.workflows.base.errors import RequestExpired, RequestRejected, SaysoError
from sayso.workflows.base.schemas import describe, instance, is_confirmation
from sayso.workflows.base.values import check_limits, to_json
from sayso.workflows.graph.events import RequestInput
from sayso.workflows.graph.node import Turn, current_turn
from sayso.workflows.graph.turn_ends import Question

DECISIONS = {
    RequestKind.PLAIN: ["approve", "revise", "reject"],
    RequestKind.CONFIRM: ["approve", "reject"],
    RequestKind.FORM: ["answer", "reject"],
}
_canonical = json.JSONEncoder(sort_keys=True).encode


def question_for(request: RequestInput, *, without_schema: RequestKind = RequestKind.PLAIN) -> Question:
    for name in ("message", "interrupt_id", "policy"):
        if not isinstance(getattr(request, name), str | None):
            raise SaysoError(f"A request's {name} must be text. Put other values in its payload.")
    payload = to_json(request.payload)
    check_limits(payload, "The payload")
    check_limits(request.message, "The message")
    schema, schema_type, kind = None, None, without_schema
    if request.response_schema is not None:
        schema, schema_type = describe(request.response_schema)
        kind = RequestKind.CONFIRM if is_confirmation(schema) else RequestKind.FORM
    return Question(
        kind=kind,
        decisions=DECISIONS[kind],
        message=request.message,
        payload=payload,
        response_schema=schema,
        schema_type=schema_type,
        interrupt_id=request.interrupt_id,
        policy=request.policy,
    )


def fingerprint(*values: Any) -> str:
    """By which a rerun knows a question or an event again."""
    return hashlib.sha256(_canonical(values).encode()).hexdigest()[:32]


def silence(reply: RequestRow) -> str | None:
    """Why the request has no answer, if it has none."""
    if reply.status in (RequestStatus.EXPIRED, RequestStatus.REJECTED) and reply.answer is None:
        return reply.status.value
    return None


def interrupt(value: Any, *, response_schema: Any = None, policy: str | None = None) -> Any:
    """Ask a person about `value`, and return the answer.

    The node stops here and runs again from its top once the answer is in, so put effects inside `ctx.once`.
    Raises `RequestExpired`, or `RequestRejected` for a rejection that does not fill in the schema.
    """
    turn = current_turn("interrupt()")
    request = RequestInput(payload=value, response_schema=response_schema, policy=policy)
    question = question_for(request, without_schema=RequestKind.CONFIRM)
    digest = fingerprint(question.payload, question.response_schema, question.policy)

    answers = turn.memo.setdefault("answers", [])
    position, turn.questions_asked = turn.questions_asked, turn.questions_asked + 1
    if turn.stopped or position >= len(answers) or answers[position]["question"] != digest:
        if not turn.stopped:
            # Later answers were given in the light of this one.
            del answers[position:]
            turn.memo["interrupted"] = digest
        turn.stop(question)

    given = answers[position]
    if given["silence"] == "expired":
        raise RequestExpired("Nobody answered in time.")
    if given["silence"] == "rejected":
        raise RequestRejected("The request was rejected.")
    answer = deepcopy(given["answer"])
    return answer if response_schema is None else instance(answer, response_schema)


def keep_interrupts_answer(turn: Turn) -> bool:
    """If the step was woken from an `interrupt()`, keep the reply for the rerun and return True."""
    if not turn.reply or "interrupted" not in turn.memo:
        return False
    given = {"question": turn.memo.pop("interrupted"), "silence": silence(turn.reply), "answer": turn.reply.answer}
    turn.memo["answers"].append(given)
    return True
