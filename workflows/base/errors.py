"""Everything that Sayso raises on purpose."""

from sayso.storage.errors import SaysoError as SaysoError


class InvalidWorkflow(SaysoError):
    """A workflow cannot be built or served as it is written."""


class UnknownRun(SaysoError):
    """No run has this id."""


class UnknownRequest(SaysoError):
    """No request has this id."""


class AlreadyDecided(SaysoError):
    """The request is no longer open, or this person has voted already."""


class InvalidAnswer(SaysoError):
    """The answer does not fit the request, which stays open."""


class InvalidField(SaysoError):
    """One field of what a door received cannot be used."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field


class NotAllowed(SaysoError):
    """This person may not decide the request."""


class RequestExpired(SaysoError):
    """Nobody answered in time."""


class RequestRejected(SaysoError):
    """A person rejected the form instead of answering it."""


class NotPerformed(SaysoError):
    """Raised by an effect that is sure it changed nothing, so that trying again is safe."""


def describe_error(error: BaseException) -> str:
    """One short line for the people who must act on it."""
    text = str(error) if isinstance(error, SaysoError) else f"{type(error).__name__}: {error}".removesuffix(": ")
    return text if len(text) <= 2000 else f"{text[:2000]}…"
