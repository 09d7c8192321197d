"""Building a model from its name. pydantic-ai is slow to import, and most commands need no model."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any

from sayso.workflows.agents.failures import ModelFailed, Reach

if TYPE_CHECKING:
    from pydantic_ai.embeddings import Embedder
    from pydantic_ai.models import Model
    from pydantic_ai.providers import Provider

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


def named_embedder(
    name: str, *, base_url: str | None = None, key: str | None = None
) -> "tuple[Embedder, Provider[Any]]":
    """The same for embeddings. `async with provider:` closes the connections."""
    keep_library_quiet()
    with _IMPORTING, _naming_the_cause(name):
        from pydantic_ai.embeddings import Embedder, infer_embedding_model

        whole = f"openai:{name}" if base_url else name
        provider = _provider(base_url, key, whole.partition(":")[0])
        return Embedder(infer_embedding_model(whole, provider_factory=lambda _: provider)), provider


def _built(name: str, base_url: str | None, key: str | None) -> "Model":
    from pydantic_ai.models import infer_model

    with _naming_the_cause(name):
        model = infer_model(f"openai-chat:{name}" if base_url else name, partial(_provider, base_url, key))
    return _unstored(model) if model.system == "openai" else model


def _provider(base_url: str | None, key: str | None, kind: str) -> "Provider[Any]":
    from pydantic_ai.providers import infer_provider, infer_provider_class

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


@contextmanager
def _naming_the_cause(name: str) -> Iterator[None]:
    from pydantic_ai.exceptions import UserError

    try:
        yield
    except (UserError, ImportError, TypeError, ValueError) as error:
        # The first sentence names the cause; the rest is advice for programmers.
        cause = str(error).split(". ")[0].split(" or pass it via")[0].rstrip(".")
        remedy = 'Check the "provider:model" name, and put its key in .env.'
        raise ModelFailed(f"{name} cannot be used. {cause}.", remedy, Reach.MODEL) from None


def _unstored(model: "Model") -> "Model":
    """Ask OpenAI not to keep customers' text. Other servers that speak Chat Completions may refuse the field."""
    from pydantic_ai.models.openai import OpenAIChatModel, OpenAIResponsesModel, OpenAIResponsesModelSettings

    if not isinstance(model, OpenAIChatModel | OpenAIResponsesModel):
        return model
    if isinstance(model, OpenAIChatModel) and not model.client.base_url.host.endswith(".openai.com"):
        return model
    provider: Any = model.provider
    return type(model)(model.model_name, provider=provider, settings=OpenAIResponsesModelSettings(openai_store=False))
