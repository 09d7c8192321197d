"""What judging a person's choice comes to: a verdict, or the problems with it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sayso.storage.requests import RequestRow, RequestStatus
from sayso.workflows.base.schemas import Problem


@dataclass(frozen=True)
class Edit:
    """What the request that replaces this one asks."""

    payload: Any
    policy: str | None
    details: Mapping[str, object]
    recipient: str | None = None
    # By default the same as before.
    decisions: list[str] | None = None
    # False if it shows something that the editor has not seen, so that submitting it is no approval.
    carries_vote: bool = True


@dataclass(frozen=True)
class Verdict:
    # What the request becomes once enough people agree.
    status: RequestStatus
    answer: Any
    note: str | None = None
    # Whether one person's word ends the round, whatever the quorum.
    alone: bool = False
    edit: Edit | None = None


def invalid(message: str, *path: str) -> list[Problem]:
    return [Problem(path, message)]


def not_offered(request: RequestRow, action: str) -> list[Problem]:
    return invalid(f"{action!r} is not offered here. Choose from: {', '.join(request.decisions)}.", "type")
