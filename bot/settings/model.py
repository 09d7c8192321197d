"""The model that `[model]` names."""

from functools import partial
from typing import TYPE_CHECKING

from sayso.bot.settings.schema import Settings, SettingsError
from sayso.workflows.agents.allowance import Allowance
from sayso.workflows.agents.failures import ModelFailed
from sayso.workflows.agents.models import Models
from sayso.workflows.agents.providers import named_model

if TYPE_CHECKING:
    from pydantic_ai.models import Model


def models_from(settings: Settings) -> Models:
    if (model := settings.model) is None:
        return Models()
    build, timeout = partial(_named, settings), model.timeout.total_seconds()
    spare = any(queue.urgent for queue in settings.every_queue().values())
    allowance = Allowance(model.max_calls_per_day) if model.max_calls_per_day else None
    return Models(
        build, name=model.name, timeout=timeout, concurrency=model.concurrency, spare=spare, allowance=allowance
    )


def build_model(settings: Settings) -> "Model":
    try:
        return _named(settings)
    except ModelFailed as failure:
        raise SettingsError(f"model.name: {failure} MODEL_API_KEY serves for any provider.") from None


def _named(settings: Settings) -> "Model":
    if settings.model is None:
        raise SettingsError("No model is set. Add a [model] section with its name.")
    key = settings.secrets.model_api_key.get_secret_value() if settings.secrets.model_api_key else None
    return named_model(settings.model.name, base_url=settings.model.base_url, key=key)
