"""The core's own kinds of request: what a workflow asks, and what the admins are asked about a fault."""

from typing import Any, cast

from sayso.storage.effects import EffectKind
from sayso.storage.requests import RequestRow, RequestStatus
from sayso.workflows.approvals.kinds import Details, Kind
from sayso.workflows.approvals.verdicts import Verdict, invalid, not_offered
from sayso.workflows.base.credentials import mask
from sayso.workflows.base.schemas import Problem, problems, resolve
from sayso.workflows.base.schemas.problem import REQUIRED
from sayso.workflows.base.schemas.secrets import shown_answer
from sayso.workflows.base.text import is_blank


class _Question(Kind):
    def is_quick(self, request: RequestRow, value: Any) -> bool:
        return request.response_schema is None or super().is_quick(request, value)

    def redact(self, request: RequestRow, value: Any) -> Any:
        schema = request.response_schema or {}
        # Where the answer is an object, a text is the reason for a rejection.
        is_reason = isinstance(value, str) and "properties" in resolve(schema, schema)
        return mask(value) if is_reason else shown_answer(value, schema)

    def choice_in(self, request: RequestRow, answer: Any) -> tuple[str, Any]:
        return "answer", answer


class Plain(_Question):
    """Approve, revise or reject."""

    def judge(self, request: RequestRow, action: str, value: Any) -> Verdict | list[Problem]:
        if action == "approve":
            return Verdict(RequestStatus.APPROVED, "approve")
        if action == "reject":
            return Verdict(RequestStatus.REJECTED, "reject", note=mask(value), alone=True)
        if action == "revise":
            # An empty string can only come from code, whose answers are passed on as they are.
            if value is None or (value and is_blank(value)):
                return invalid("Say what should change.")
            # The workflow would take such feedback for the button of the same name.
            if value in ("approve", "reject"):
                return invalid(f"Use the {value.title()} button for that, or say more.")
            return Verdict(RequestStatus.REVISED, value, alone=True)
        return Verdict(RequestStatus.ANSWERED, value) if action == "answer" else not_offered(request, action)

    def choice_in(self, request: RequestRow, answer: Any) -> tuple[str, Any]:
        if isinstance(answer, str):
            return (answer, None) if answer in ("approve", "reject") else ("revise", answer)
        return super().choice_in(request, answer)


class Confirm(_Question):
    """Yes or no, perhaps with more fields."""

    def judge(self, request: RequestRow, action: str, value: Any) -> Verdict | list[Problem]:
        if action == "answer":
            return _problems(request, value) or Verdict(RequestStatus.ANSWERED, value)
        if action not in request.decisions:
            return not_offered(request, action)
        approved, is_object = action == "approve", wants_object(request)
        answer = {**(value or {}), "approved": approved} if is_object else approved
        found, note = _problems(request, answer), None if is_object else mask(value)
        if approved:
            return found or Verdict(RequestStatus.APPROVED, answer, note)
        # Saying no needs no other field. An answer always fits its schema, so without them there is none.
        mistakes = [each for each in found if is_object and _is_about_what_was_given(each, answer)]
        return mistakes or Verdict(RequestStatus.REJECTED, None if found else answer, note, alone=True)

    def choice_in(self, request: RequestRow, answer: Any) -> tuple[str, Any]:
        is_object = wants_object(request)
        approved = answer.get("approved") if isinstance(answer, dict) and is_object else answer
        if isinstance(approved, bool) and is_object == isinstance(answer, dict):
            return "approve" if approved else "reject", answer if is_object else None
        return super().choice_in(request, answer)


class Form(_Question):
    """An answer that fits a schema."""

    def judge(self, request: RequestRow, action: str, value: Any) -> Verdict | list[Problem]:
        if action == "reject":
            return Verdict(RequestStatus.REJECTED, None, note=mask(value), alone=True)
        if action != "answer":
            return not_offered(request, action)
        return _problems(request, value) or Verdict(RequestStatus.ANSWERED, value)


class Fault(Kind):
    """What to do about a failed step or an unknown effect. The button is the answer."""

    def judge(self, request: RequestRow, action: str, value: Any) -> Verdict | list[Problem]:
        return Verdict(RequestStatus.ANSWERED, action) if action in request.decisions else not_offered(request, action)


class EffectDetails(Details):
    # Its id.
    effect: str
    kind: EffectKind
    # Why nobody knows whether it happened.
    reason: str


def effect_details(request: RequestRow) -> EffectDetails:
    return cast(EffectDetails, request.details)


def wants_object(request: RequestRow) -> bool:
    """Whether a confirmation's answer is an object with an `approved` field, and no bare boolean."""
    schema = request.response_schema
    return schema is not None and resolve(schema, schema).get("type") != "boolean"


def _is_about_what_was_given(problem: Problem, answer: Any) -> bool:
    name = str(problem.path[0]) if problem.path else None
    return name is not None and problem.message != REQUIRED and bool(answer.get(name))


def _problems(request: RequestRow, answer: Any) -> list[Problem]:
    found = [] if request.response_schema is None else problems(answer, request.response_schema, request.schema_type)
    # A validator may quote the answer.
    return [Problem(each.path, mask(each.message)) for each in found]
