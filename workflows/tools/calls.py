"""The kind of request that asks about a tool call. Its payload has the `agent`, the `tool` and its `args`."""

from collections.abc import Callable
from dataclasses import replace
from itertools import islice
from operator import methodcaller
from typing import Any, NotRequired, cast

from sayso.storage.requests import RequestKind, RequestRow, RequestStatus
from sayso.workflows.approvals.kinds import Details, Kind
from sayso.workflows.approvals.verdicts import Verdict, invalid, not_offered
from sayso.workflows.base.credentials import MASK, credentials_in, mask
from sayso.workflows.base.schemas import Problem
from sayso.workflows.base.text import is_blank, scrub
from sayso.workflows.base.values import same
from sayso.workflows.graph.turn_ends import Question
from sayso.workflows.tools.secrets import map_text

APPROVE = {"type": "approve"}
_FIELDS = {"approve": (), "skip": (), "edit": ("args",), "reject": ("message",), "respond": ("message",)}
# A shorter password may be an ordinary word, which must not vanish from a text.
_SHORTEST_QUOTED = 7
# Each costs one pass over the text.
_MOST_QUOTED = 50

# Gets the request and the changed arguments.
EditJudge = Callable[[RequestRow, dict[str, Any]], Verdict | list[Problem]]


class ToolDetails(Details):
    editable: list[str]
    # Of the arguments, if they may be edited.
    schema: dict[str, Any] | None
    # The arguments, if the payload masks any.
    unmasked: NotRequired[dict[str, Any] | None]
    # The arguments before the first edit.
    original: NotRequired[dict[str, Any]]
    # The arguments that are typed as secrets.
    secret: NotRequired[list[str]]
    # Those whose secret an edit has changed.
    changed_secrets: NotRequired[list[str]]
    # What the model said beside the call, and the agents above the one that makes it.
    reason: NotRequired[str | None]
    delegators: NotRequired[list[str]]
    # Whether the run's input is known to be of a type that holds no secret.
    shows_input: NotRequired[bool]


def tool_details(request: RequestRow) -> ToolDetails:
    return cast(ToolDetails, request.details)


def real_args(call: RequestRow | Question) -> dict[str, Any]:
    """The call's arguments, with any secrets as they really are. They are never for people to read."""
    args: dict[str, Any] = cast(ToolDetails, call.details).get("unmasked") or call.payload["args"]
    return args


def masked(question: Question) -> Question:
    """The question with its credentials masked. Only those in a tool call's arguments are kept."""
    if question.kind != RequestKind.TOOL:
        return replace(question, message=mask(question.message), payload=mask(question.payload))
    args = real_args(question)
    shown = mask(args)
    details = question.details if same(shown, args) else {**question.details, "unmasked": args}
    message = without_credentials(question.message, args)
    return replace(question, message=message, payload={**question.payload, "args": shown}, details=details)


def without_credentials(said: Any, args: Any) -> Any:
    """What is said about a call, with its own credentials masked and those that it quotes from the arguments."""
    if not said:
        return said
    quotable = dict.fromkeys(secret for secret in credentials_in(args) if len(secret) >= _SHORTEST_QUOTED)
    said = mask(said)
    for secret in sorted(islice(quotable, _MOST_QUOTED), key=len, reverse=True):
        said = map_text(said, methodcaller("replace", secret, MASK))
    return said


class ToolCall(Kind):
    def __init__(self, *, agents_edit: EditJudge, external_edit: EditJudge) -> None:
        """Only whoever makes a call knows which arguments are valid, so each judges its own edits."""
        self._agents_edit, self._external_edit = agents_edit, external_edit

    def judge(self, request: RequestRow, action: str, value: Any) -> Verdict | list[Problem]:
        if action == "answer":
            return invalid(
                f'Answer like {{"type": "{request.decisions[0]}"}}, with one of: {", ".join(request.decisions)}.'
            )
        if action not in request.decisions:
            return not_offered(request, action)
        value = value or {}
        # An approval that carries "args" must not run with the old ones.
        if extra := sorted(set(value) - {"type", *_FIELDS[action]}):
            return invalid(f"This does not go with {action!r}.", extra[0])
        message = value.get("message")
        if not isinstance(message, str | None) or (action == "respond" and is_blank(message or "")):
            return invalid("Write the message as text.", "message")
        message = None if message is None or is_blank(message) else scrub(message)
        if action == "approve":
            return Verdict(RequestStatus.APPROVED, APPROVE)
        if action == "edit":
            if not isinstance(given := value.get("args"), dict):
                return invalid("Give the changed arguments as an object.", "args")
            return (self._agents_edit if request.run_id else self._external_edit)(request, given)
        answer = {"type": action, **({"message": message} if message else {})}
        status = RequestStatus.ANSWERED if action == "respond" else RequestStatus.REJECTED
        return Verdict(status, answer, note=mask(message), alone=True)

    def redact(self, request: RequestRow, value: Any) -> Any:
        """A secret may be misplaced, so only what cannot be one is left unmasked."""
        secret = tool_details(request).get("secret")
        value = mask(value)
        if isinstance(value, dict) and isinstance(value.get("message"), str):
            value = {**value, "message": scrub(value["message"])}
        if not secret or value is None:
            return value
        kept = _mask_all_but({"type", "message"}, value)
        if isinstance(value, dict) and "args" in value:
            kept["args"] = _mask_all_but(set(request.payload["args"]) - set(secret), value["args"])
        return kept

    def traced(self, payload: Any) -> Any:
        return payload


def _mask_all_but(names: set[str], value: Any) -> Any:
    return {name: item if name in names else MASK for name, item in value.items()} if isinstance(value, dict) else MASK
