"""Loading the settings from their file and the environment."""

import io
import os
import re
import tomllib
from collections.abc import Collection
from pathlib import Path
from typing import Any, TypeVar

import pydantic_settings
from dotenv import dotenv_values
from pydantic import BaseModel, ValidationError

from sayso.bot.settings.fields import in_variable
from sayso.bot.settings.problems import describe, suggest
from sayso.bot.settings.schema import ModelOnly, Secrets, Settings, SettingsError
from sayso.workflows.base.files import read_text

S = TypeVar("S", bound=BaseModel)


class _Overrides(Settings, pydantic_settings.BaseSettings):
    """Tells pydantic-settings the shape of the `SAYSO_SECTION__KEY` variables."""

    model_config = pydantic_settings.SettingsConfigDict(
        env_prefix="SAYSO_", env_nested_delimiter="__", env_ignore_empty=True
    )


def load_settings(path: Path | None) -> Settings:
    """Read the file (by default ./sayso.toml), the `.env` beside it and the environment, which wins over both."""
    path = _locate(path, required=True)
    return _validate(Settings, path, _read_values(path))


def load_model_settings(path: Path | None) -> ModelOnly:
    """For the demo, which needs no file, and takes nothing else from one."""
    path = _locate(path, required=path is not None)
    values = _read_values(path)
    secrets = {"model_api_key": values["secrets"].get("model_api_key")}
    return _validate(ModelOnly, path, {"model": values.get("model"), "secrets": secrets})


def read_unchecked(path: Path | None) -> dict[str, Any]:
    """For the doctor, which helps to mend settings that cannot be used."""
    return _read_values(_locate(path, required=True))


def _locate(path: Path | None, *, required: bool) -> Path:
    path = (path or Path("sayso.toml")).absolute()
    if required and not path.exists():
        raise SettingsError(f"There is no {path}. Run `sayso init` to write one, or name yours with --config.")
    return path


def _read_values(path: Path) -> dict[str, Any]:
    try:
        values = tomllib.loads(read_text(path, SettingsError)) if path.exists() else {}
    except tomllib.TOMLDecodeError as error:
        raise SettingsError(
            f'{path} is not valid TOML: {error}. Put text in straight "quotes", and write paths with forward slashes.'
        ) from None
    secrets = _load_secrets(path.parent / ".env")
    values = _overlay(values, _read_overrides(values))
    if "secrets" in values:
        raise SettingsError(f"Take [secrets] out of {path}. Secrets come from the environment or .env.")
    return {**values, "secrets": secrets}


def _validate(shape: type[S], path: Path, values: dict[str, Any]) -> S:
    try:
        return shape.model_validate(values, context=path.parent)
    except ValidationError as error:
        problems = "".join(f"\n  {problem}" for problem in describe(error, shape))
        raise SettingsError(f"The settings in {path} cannot be used:{problems}") from None


def _load_secrets(file: Path) -> dict[str, str]:
    """Return Sayso's own secrets. The file's other variables are exported, since model providers look for them."""
    text = read_text(file, SettingsError) if file.is_file() else ""
    saved = {name: value for name, value in dotenv_values(stream=io.StringIO(text), interpolate=False).items() if value}
    names = (name for name in (*os.environ, *saved) if name.isupper() and Secrets.has_room_for(name.lower()))
    secrets = {name.lower(): os.environ.get(name) or saved.get(name) for name in names}
    for name, value in saved.items():
        if not Secrets.has_room_for(name.lower()) and not os.environ.get(name):
            os.environ[name] = value
    return {key: value.strip() for key, value in secrets.items() if value and value.strip()}


def _read_overrides(values: dict[str, Any]) -> dict[str, Any]:
    for name in os.environ:
        if (match := re.match(r"sayso_(\w+?)__", name.lower())) and match[1] not in Settings.model_fields:
            remedy = suggest(match[1], Settings.model_fields) or "Unset it."
            raise SettingsError(f"The variable {name} names no section of the settings. {remedy}")
    try:
        overrides = pydantic_settings.EnvSettingsSource(_Overrides)()
    except pydantic_settings.SettingsError as error:
        raise SettingsError(f'A SAYSO_ variable cannot be read ({error}). Write a list as ["U01", "U02"].') from None
    _add_none(overrides, values, "queue", "which is strictest")
    _add_none(overrides, values, "rule", "which is tried first")
    return overrides


def _add_none(overrides: dict[str, Any], values: dict[str, Any], kind: str, order: str) -> None:
    """Variables have no order, and a misspelt name would make a new queue or rule."""
    key = f"{kind}s"
    written = list(below) if isinstance(below := values.get(key), dict) else []
    for name in above if isinstance(above := overrides.get(key), dict) else ():
        if _as_written(name, written) not in written:
            remedy = suggest(name, written) or f"Add [{key}.{name}] to the file, whose order says {order}."
            raise SettingsError(
                f"A SAYSO_{key.upper()} variable names the {kind} {name}, which the file lacks. {remedy}"
            )


def _overlay(below: Any, above: Any) -> Any:
    if isinstance(below, dict) and isinstance(above, dict):
        above = {_as_written(key, below): value for key, value in above.items()}
        return below | {key: _overlay(below.get(key), value) for key, value in above.items()}
    return above


def _as_written(key: str, written: Collection[str]) -> str:
    """A variable's name has neither letter case nor hyphens."""
    return key if key in written else next((each for each in written if in_variable(each) == in_variable(key)), key)
