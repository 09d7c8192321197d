"""Everything that the client raises on purpose."""

from typing import Any

from sayso.client.decision import Decision


class SaysoError(Exception):
    """A mistake whose message names the bad value and the remedy."""


class Unreachable(SaysoError):
    """The server gave no answer for too long. Nothing is known of the request, which may be open or decided."""


class Refused(SaysoError):
    """The server refused the call. For an approval that cannot be used, `code` says why."""

    def __init__(self, status: int, detail: str, code: str | None = None) -> None:
        super().__init__(status, detail)
        self.status, self.code = status, code

    def __str__(self) -> str:
        return f"{self.args[1]} (HTTP {self.status})"


class InvalidAnswer(SaysoError):
    """The answer fits its JSON Schema, but the type's own validators refuse it."""


class NotApproved(SaysoError):
    """The work does not go on, and `decision` says why."""

    def __init__(self, decision: Decision[Any]) -> None:
        super().__init__(decision)
        self.decision = decision

    def __str__(self) -> str:
        said = f"The request {self.decision.id} is {self.decision.status}, so the work does not go on."
        return f"{said} Reason: {self.decision.reason}" if self.decision.reason else said


class NotApplied(SaysoError):
    """An answer was not applied, because what it was given for has changed or is gone."""


class ThreadBusy(SaysoError):
    """Another call is driving this thread or session."""
