"""Building a model from its name. pydantic-ai is slow to import, and most commands need no model."""

import os
import threading
from typing import TYPE_CHECKING, Any

from sayso.workflows.agents.failures import ModelFailed, Reach

if TYPE_CHECKING:
    from pydantic_ai.models import Model

# A server that stops leaves its thread running, and two threads that import pydantic-ai at once break each other.
_IMPORTING = threading.Lock()


def keep_library_quiet() -> None:
    os.environ.setdefault("PYDANTIC_AI_NO_BANNER", "1")
    os.environ.setdefault("PYDANTIC_AI_NO_VERSION_CHECK", "1")


def named_model(name: str, *, base_url: str | None = None, key: str | None = None) -> "Model":
    """Return a model that makes one attempt per call: timeouts and retries are the caller's.

    `async with model:` closes its connections at the end.
    """
    keep_library_quiet()
    with _IMPORTING:
        return _built(name, base_url, key)


def _built(name: str, base_url: str | None, key: str | None) -> "Model":
    from pydantic_ai.exceptions import UserError
    from pydantic_ai.models import infer_model
    from pydantic_ai.providers import Provider, infer_provider, infer_provider_class

    def build_provider(kind: str) -> Provider[Any]:
        provider: Provider[Any]
        if base_url is not None:
            from pydantic_ai.providers.openai import OpenAIProvider

            # Without a stand-in the SDK would hand OPENAI_API_KEY to somebody else's server.
            provider = OpenAIProvider(base_url=base_url, api_key=key or "unused")
        elif key is None:
            provider = infer_provider(kind)
        else:
            provider = infer_provider_class(kind)(api_key=key)  # type: ignore[call-arg]
        if hasattr(provider.client, "max_retries"):
            provider.client.max_retries = 0
        return provider

    try:
        model = infer_model(f"openai-chat:{name}" if base_url else name, build_provider)
    except (UserError, ImportError, TypeError, ValueError) as error:
        # The first sentence names the cause; the rest is advice for programmers.
        cause = str(error).split(". ")[0].split(" or pass it via")[0].rstrip(".")
        remedy = 'Check the "provider:model" name, and put its key in .env.'
        raise ModelFailed(f"{name} cannot be used. {cause}.", remedy, Reach.MODEL) from None
    return _unstored(model) if model.system == "openai" else model


def _unstored(model: "Model") -> "Model":
    """Ask OpenAI not to keep customers' text. Other servers that speak Chat Completions may refuse the field."""
    from pydantic_ai.models.openai import OpenAIChatModel, OpenAIResponsesModel, OpenAIResponsesModelSettings

    if not isinstance(model, OpenAIChatModel | OpenAIResponsesModel):
        return model
    if isinstance(model, OpenAIChatModel) and not model.client.base_url.host.endswith(".openai.com"):
        return model
    provider: Any = model.provider
    return type(model)(model.model_name, provider=provider, settings=OpenAIResponsesModelSettings(openai_store=False))
