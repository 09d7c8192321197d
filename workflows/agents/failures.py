"""Why a model gave no usable answer, in our own words. A provider's may be raw JSON, or quote the prompt or the key."""

from enum import Enum, auto
from typing import TYPE_CHECKING

from sayso.workflows.base.errors import SaysoError

if TYPE_CHECKING:
    from pydantic_ai import ModelResponse


class Reach(Enum):
    # It may pass by itself, so the call is tried again.
    OUTAGE = auto()
    # This call would fail again, but another may not.
    CALL = auto()
    # Every call fails until an operator acts.
    MODEL = auto()


class ModelFailed(SaysoError):
    def __init__(self, what: str, remedy: str, reach: Reach = Reach.CALL, retry_after: float = 0) -> None:
        super().__init__(f"{what} {remedy}")
        self.what, self.remedy, self.reach, self.retry_after = what, remedy, reach, retry_after


_TOO_LONG = "The model reached its length limit before the end of its answer.", "Ask for less, or use another model."
_FILTERED = "The model's provider refused to answer, or cut the answer off.", "Its content filter may do so again."
_BROKEN_OFF = "The model's provider broke the answer off.", "Try again."


def check_whole(response: "ModelResponse") -> None:
    """Half an answer can say the opposite of the whole, and half a tool call can still be valid."""
    if words := {"length": _TOO_LONG, "content_filter": _FILTERED, "error": _BROKEN_OFF}.get(
        response.finish_reason or "stop"
    ):
        raise ModelFailed(*words)


def explain(error: Exception) -> ModelFailed | None:
    """None if it is no failure of the model's. pydantic-ai has sorted each provider's codes into its classes."""
    from pydantic_ai import exceptions as ai

    status = getattr(error, "status_code", None)
    http = f" (HTTP {status})" if status else ""
    match error:
        case ModelFailed():
            return error
        case ai.ModelQuotaExceededError():
            remedy = "An operator must add credit, or raise the account's limit."
            return ModelFailed(f"The model's quota is used up{http}.", remedy, Reach.MODEL)
        case ai.ModelAuthenticationError():
            remedy = "An operator must check the key in .env and its access to the model, and restart."
            return ModelFailed(f"The model's provider refuses the key{http}.", remedy, Reach.MODEL)
        case ai.ModelNotFoundError():
            remedy = "An operator must check the model's name and any base_url, which usually ends in /v1."
            return ModelFailed(f"The provider has no such model{http}.", remedy)
        case ai.ModelContextWindowExceededError():
            return ModelFailed(f"The text is too long for the model{http}.", "Give it less, or use a larger model.")
        case ai.ModelAPIError() if isinstance(error, ai.ModelRequestRejectedError) or _is_final(status):
            remedy = "If this happens to every request, an operator can check the model with sayso doctor."
            return ModelFailed(f"The model's provider rejected the request{http}.", remedy)
        case ai.ModelRateLimitError():
            remedy = "Try again later. An operator can lower model.concurrency, or have the limit raised."
            return ModelFailed(
                f"The model's rate limit is reached{http}.", remedy, Reach.OUTAGE, error.retry_after or 0
            )
        case ai.ModelTimeoutError() | TimeoutError():
            remedy = "Try again later. An operator can raise model.timeout."
            return ModelFailed(f"The model did not answer in time{http}.", remedy, Reach.OUTAGE)
        case ai.ModelAPIError() | ConnectionError():
            remedy = "Try again later. An operator can check the network and the provider's status."
            wait = getattr(error, "retry_after", None) or 0
            return ModelFailed(f"The model did not answer{http}.", remedy, Reach.OUTAGE, wait)
        case ai.ContentFilterError():
            return ModelFailed(*_FILTERED)
        case ai.OutputTokenLimitExceeded():
            return ModelFailed(*_TOO_LONG)
        case ai.ToolRetriesExceeded():
            return ModelFailed("The model kept calling a tool that it does not have.", "Try again, or use another.")
        case ai.UnexpectedModelBehavior() | ai.UsageLimitExceeded():
            return ModelFailed("The model's answers were empty, or not in the form asked for.", "Try again.")
    return None


def _is_final(status: int | None) -> bool:
    # The rest of 4xx are timeouts, conflicts and rate limits.
    return status is not None and 400 <= status < 500 and status not in (408, 409, 425, 429, 498, 499)
