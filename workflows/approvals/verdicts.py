"""Whether a choice is valid for a request, and what it means. Nothing here reads or writes the database."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from sayso.storage.requests import RequestKind, RequestRow, RequestStatus
from sayso.workflows.base.schemas import Problem, problems, resolve


@dataclass(frozen=True)
class Edit:
    """What the request that replaces this one asks."""

    payload: Any
    policy: str | None
    details: dict[str, Any]
    recipient: str | None = None
    # By default the same as before.
    decisions: list[str] | None = None


@dataclass(frozen=True)
class Verdict:
    # What the request becomes once enough people agree.
    status: RequestStatus
    answer: Any
    note: str | None = None
    # Whether one person's word ends the round, whatever the quorum.
    alone: bool = False
    edit: Edit | None = None


Judge = Callable[[RequestRow, str, Any], Verdict | list[Problem]]


def invalid(message: str, *path: str) -> list[Problem]:
    return [Problem(path, message)]


def not_offered(request: RequestRow, action: str) -> list[Problem]:
    return invalid(f"{action!r} is not offered here. Choose from: {', '.join(request.decisions)}.", "type")


def wants_object(request: RequestRow) -> bool:
    """Whether a confirmation's answer is an object with an `approved` field, and no bare boolean."""
    schema = request.response_schema
    return schema is not None and resolve(schema, schema).get("type") != "boolean"


def choice_in(request: RequestRow, answer: Any) -> tuple[str, Any]:
    """The (action, value) that an answer given in code stands for, as if a button had been clicked."""
    if request.kind == RequestKind.PLAIN and isinstance(answer, str):
        return (answer, None) if answer in ("approve", "reject") else ("revise", answer)
    if request.kind == RequestKind.CONFIRM:
        is_object = wants_object(request)
        approved = answer.get("approved") if isinstance(answer, dict) and is_object else answer
        if isinstance(approved, bool) and is_object == isinstance(answer, dict):
            return "approve" if approved else "reject", answer if is_object else None
    if request.kind not in (RequestKind.PLAIN, RequestKind.CONFIRM, RequestKind.FORM):
        action = answer.get("type") if isinstance(answer, dict) else answer
        if action in ("approve", "reject", *request.decisions):
            return action, answer if isinstance(answer, dict) else None
    return "answer", answer


def judge_plain(request: RequestRow, action: str, value: Any) -> Verdict | list[Problem]:
    if action == "approve":
        return Verdict(RequestStatus.APPROVED, "approve")
    if action == "reject":
        return Verdict(RequestStatus.REJECTED, "reject", note=value, alone=True)
    if action == "revise":
        # The workflow would take such feedback for the button of the same name.
        if value in ("approve", "reject"):
            return invalid(f"Use the {value.title()} button for that, or say more.")
        return Verdict(RequestStatus.REVISED, value, alone=True)
    return Verdict(RequestStatus.ANSWERED, value) if action == "answer" else not_offered(request, action)


def judge_confirm(request: RequestRow, action: str, value: Any) -> Verdict | list[Problem]:
    if action == "answer":
        return _problems(request, value) or Verdict(RequestStatus.ANSWERED, value)
    if action not in request.decisions:
        return not_offered(request, action)
    approved = action == "approve"
    is_object = wants_object(request)
    answer = {**(value or {}), "approved": approved} if is_object else approved
    verdict = Verdict(
        RequestStatus.APPROVED if approved else RequestStatus.REJECTED,
        answer,
        None if is_object else value,
        alone=not approved,
    )
    return _problems(request, answer) or verdict


def judge_form(request: RequestRow, action: str, value: Any) -> Verdict | list[Problem]:
    if action == "reject":
        return Verdict(RequestStatus.REJECTED, None, note=value, alone=True)
    if action != "answer":
        return not_offered(request, action)
    return _problems(request, value) or Verdict(RequestStatus.ANSWERED, value)


def judge_choice(request: RequestRow, action: str, value: Any) -> Verdict | list[Problem]:
    return Verdict(RequestStatus.ANSWERED, action) if action in request.decisions else not_offered(request, action)


def _problems(request: RequestRow, answer: Any) -> list[Problem]:
    return [] if request.response_schema is None else problems(answer, request.response_schema, request.schema_type)
