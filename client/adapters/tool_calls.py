"""A framework's tool call as a question, and the words that tell its model of the answer."""

import json
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from sayso.client.adapters.driving import UNANSWERED, Question
from sayso.client.asking import tool_answer
from sayso.client.decision import Decision
from sayso.client.errors import NotApproved
from sayso.client.fingerprints import fingerprint
from sayso.client.values import shown

# What was said to a call: its `type`, with all the `args` of an edit, or with any `message`.
Answer = dict[str, Any]


def tool_question(
    tool: str,
    args: dict[str, Any],
    read: Callable[[Answer], Any],
    *,
    message: str | None = None,
    schema: dict[str, Any] | None = None,
    decisions: Sequence[str] | None = None,
    earlier_edits: Sequence[dict[str, Any]] = (),
) -> Question:
    """`read` turns the answer into what the framework takes.

    `decisions` is for a framework that lists them itself. `earlier_edits` has the arguments that ran instead, each
    time that this very call was edited before.
    """
    body = {"tool": tool, "args": shown(args), "message": message or None}
    if decisions is not None:
        body |= {"decisions": list(decisions), "response_schema": schema}
    elif schema is not None:
        body |= {"response_schema": schema}
    warnings = [_warning(shown(args), shown(edited)) for edited in earlier_edits]
    return Question(body, lambda decision: read(_answer(args, decision)), warnings, args)


def refusal(answer: Answer) -> str:
    reason = f" The reason: {answer['message']}" if answer.get("message") else ""
    return f"This tool call was rejected, and did not run.{reason}"


def edit_notice(args: dict[str, Any]) -> str:
    return (
        f"An approver edited this call, and it ran with these arguments: {json.dumps(shown(args), ensure_ascii=False)}."
        " That was intended, so do not make the original call again."
    )


def own_ids(ids: Sequence[str | None], taken: Iterable[str] = ()) -> list[str]:
    """The ids of a model's calls, with another for each that is empty, repeated or taken."""
    used, own = {"", *taken}, []
    for id in ids:
        new, count = id or "", 1
        while new in used or (count > 1 and new in ids):
            count += 1
            new = f"{id or 'call'}_{count}"
        used.add(new)
        own.append(new)
    return own


def _answer(args: dict[str, Any], decision: Decision[Any]) -> Answer:
    if decision.status in UNANSWERED:
        raise NotApproved(decision)
    if decision.status == "rejected" and decision.answer is None:
        return {"type": "reject"}
    answer = tool_answer(decision)
    if answer["type"] != "edit":
        return answer
    # What was not edited stays the framework's own object.
    return {"type": "edit", "args": args | _changes(shown(args), answer["args"])}


def _changes(before: dict[str, Any], after: dict[str, Any]) -> dict[str, Any]:
    return {
        name: after[name] for name in before if name in after and fingerprint(after[name]) != fingerprint(before[name])
    }


def _warning(args: dict[str, Any], edited: dict[str, Any]) -> str:
    # Only numbers are quoted: in a message, the server cannot tell that some text is a password.
    changes = [
        f"{name} to {value}" if type(value) in (int, float) else name for name, value in _changes(args, edited).items()
    ]
    return (
        f"This same call was approved before with an edit, which changed {', '.join(changes) or 'its arguments'}. "
        "Approving this one runs the tool a second time, without that edit."
    )
