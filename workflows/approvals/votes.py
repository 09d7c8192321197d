"""Which votes count together."""

from typing import Any

from sayso.storage.requests import RequestKind, RequestRow, RequestStatus, VoteRow
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.base.values import same


def standing_votes(scope: Scope, request: RequestRow) -> list[VoteRow]:
    """Its votes. While it is open, only those of people who may still decide it."""
    votes = scope.tx.votes.on(request.id)
    if request.status != RequestStatus.PENDING:
        return votes
    return [vote for vote in votes if scope.roster.refusal(request, vote.voter, scope.now) is None]


def tally(request: RequestRow, votes: list[VoteRow]) -> tuple[list[str], Any]:
    """The voters who agree with the last vote, in order, and the answer that they give together."""
    *earlier, last = votes
    voters, answer = [], last.answer
    for vote in earlier:
        if vote.action == last.action and _agree(request, vote.answer, answer):
            voters.append(vote.voter)
            if _has_fields(request, vote.answer, answer):
                answer = {**vote.answer, **answer, **_given(vote.answer), **_given(answer)}
    return [*voters, last.voter], answer


def _agree(request: RequestRow, one: Any, other: Any) -> bool:
    if not _has_fields(request, one, other):
        return same(one, other)
    schema = request.response_schema or {}
    required = set(schema.get("required", ()))
    shared = _given(one).keys() & _given(other).keys()
    if request.kind == RequestKind.CONFIRM:
        shared -= {name for name, field in schema.get("properties", {}).items() if _is_free_text(field)}
    return all(same(one.get(name), other.get(name)) for name in required | shared)


def _has_fields(request: RequestRow, one: Any, other: Any) -> bool:
    return "properties" in (request.response_schema or {}) and isinstance(one, dict) and isinstance(other, dict)


def _given(answer: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in answer.items() if value is not None}


def _is_free_text(field: Any) -> bool:
    """Whether it is a note, and no value that something may act on, such as a choice, a date or an amount."""
    options = field.get("anyOf", [field]) if isinstance(field, dict) else []
    kinds = [option for option in options if option.get("type") != "null"]
    return bool(kinds) and all(
        kind.get("type") == "string" and not {"enum", "const", "format", "pattern"} & kind.keys() for kind in kinds
    )
