"""What came of a request."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Generic, Literal, TypeVar

T_co = TypeVar("T_co", covariant=True)


@dataclass(frozen=True)
class Decision(Generic[T_co]):
    """True in an `if` only when it was approved. A form that was filled in is `answered`, whatever it says."""

    id: str
    status: Literal["pending", "approved", "rejected", "answered", "expired", "cancelled"]
    answer: T_co | None
    decided_by: str | None
    voters: list[str]
    decided_at: datetime | None
    # Why, in the words of whoever decided, or of the rule that denied the call.
    reason: str | None = None

    def __bool__(self) -> bool:
        return self.status == "approved"


def decision_from(reply: dict[str, Any]) -> Decision[Any]:
    at = reply["decided_at"] and datetime.fromisoformat(reply["decided_at"])
    reason = reply.get("reason") or _reason_in(reply["status"], reply["answer"])
    return Decision(reply["id"], reply["status"], reply["answer"], reply["decided_by"], reply["voters"], at, reason)


def _reason_in(status: str, answer: Any) -> str | None:
    """A tool call's rejection holds its own reason."""
    is_rejection = status == "rejected" and isinstance(answer, dict) and answer.get("type") == "reject"
    return answer.get("message") if is_rejection else None
