"""The model that `[model]` names."""

import os
from typing import TYPE_CHECKING, Any

from sayso.bot.settings.schema import Settings, SettingsError

if TYPE_CHECKING:
    from pydantic_ai.models import Model


def build_model(settings: Settings) -> "Model":
    """Return a model that makes one attempt per call: timeouts and retries are the caller's.

    `async with model:` closes its connections at the end.
    """
    if settings.model is None:
        raise SettingsError("No model is set. Add a [model] section with its name.")
    os.environ.setdefault("PYDANTIC_AI_NO_BANNER", "1")
    os.environ.setdefault("PYDANTIC_AI_NO_VERSION_CHECK", "1")
    # Imported here, because it is slow and most commands need no model.
    from pydantic_ai.exceptions import UserError
    from pydantic_ai.models import infer_model
    from pydantic_ai.providers import Provider, infer_provider, infer_provider_class

    name, base_url = settings.model.name, settings.model.base_url
    key = settings.secrets.model_api_key.get_secret_value() if settings.secrets.model_api_key else None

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
        return infer_model(f"openai-chat:{name}" if base_url else name, build_provider)
    except (UserError, ImportError, TypeError, ValueError) as error:
        # The first sentence names the cause; the rest is advice for programmers.
        cause = str(error).split(". ")[0].split(" or pass it via")[0].rstrip(".")
        raise SettingsError(
            f"model.name: {name} cannot be used. {cause}. "
            'Check the "provider:model" name, and put its key in .env under that variable or MODEL_API_KEY.'
        ) from None
