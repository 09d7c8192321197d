"""What the core needs to know of a kind of request. Each kind is registered in `workflows/wiring.py`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from itertools import pairwise
from typing import Any, NotRequired, TypedDict, cast

from sayso.storage.requests import RequestKind, RequestRow
from sayso.workflows.approvals.verdicts import Verdict
from sayso.workflows.base.schemas import Problem


class Details(TypedDict):
    """What any request may have beside its payload. Each kind extends it."""

    edited_by: NotRequired[str]
    # The request that approved the same thing under another policy. Its card says how this one stands.
    follows: NotRequired[str]
    # For one without a run: all the policies that must approve it, in the order in which they are asked.
    policies: NotRequired[list[str]]
    # When whoever asked stops waiting. A request that takes this one's place keeps it.
    deadline: NotRequired[float]


def editor_of(request: RequestRow) -> str | None:
    return cast(Details, request.details).get("edited_by")


def predecessor_of(request: RequestRow) -> str | None:
    return cast(Details, request.details).get("follows")


def policies_of(request: RequestRow) -> list[str]:
    return cast(Details, request.details).get("policies", [request.policy] if request.policy else [])


def next_policy(request: RequestRow) -> str | None:
    """The policy that is asked once this request's own has approved."""
    return dict(pairwise(policies_of(request))).get(request.policy or "")


class Kind(ABC):
    """Nothing here reads or writes the database."""

    @abstractmethod
    def judge(self, request: RequestRow, action: str, value: Any) -> Verdict | list[Problem]:
        """What a person's choice means, or what is wrong with it."""

    def is_quick(self, request: RequestRow, value: Any) -> bool:
        """Whether judging this runs nobody else's code, and so needs no thread."""
        return value is None and request.schema_type is None

    def is_slip(self, action: str) -> bool:
        """Whether getting this action wrong is only a typing mistake, and so no reason to call the admins."""
        return False

    def redact(self, request: RequestRow, value: Any) -> Any:
        """The value as the audit log may keep it."""
        return value

    def traced(self, payload: Any) -> Any:
        """What a run's events show of the payload when it is asked about."""
        return None

    def choice_in(self, request: RequestRow, answer: Any) -> tuple[str, Any]:
        """The (action, value) that an answer given in code stands for, as if a button had been clicked."""
        action = answer.get("type") if isinstance(answer, dict) else answer
        if action in ("approve", "reject", *request.decisions):
            return action, answer if isinstance(answer, dict) else None
        return "answer", answer


Kinds = Mapping[RequestKind, Kind]
