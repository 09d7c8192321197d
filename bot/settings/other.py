"""A second settings file, to be tried on the cases of the first."""

import os
import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from sayso.bot.settings.embeddings import EmbeddingsSettings
from sayso.bot.settings.file import load_settings
from sayso.bot.settings.schema import ModelSettings, Settings, SettingsError

_OVERRIDES_A_DRAFT = re.compile(r"SAYSO_((MODEL|EMBEDDINGS)(__(NAME|BASE_URL))?|.+__(GUIDELINES|KNOWLEDGE|PRECEDENTS))")


class Both(NamedTuple):
    current: Settings
    other: Settings
    # The variables whose keys the other settings do not get.
    withheld: list[str]


def load_both(current_path: Path | None, other_path: Path | None) -> Both:
    """Each has the `.env` beside it. A key of the current settings never goes to another server than theirs."""
    if other_path is None:
        return Both(current := load_settings(current_path), current, [])
    if not other_path.is_file():
        raise SettingsError(f"There is no file {other_path.absolute()}. Give --with a copy of sayso.toml, changed.")
    environment = dict(os.environ)
    current = load_settings(current_path)
    # Loading exports a provider's variables, which would win over those in the other `.env`.
    of_database = {name: value for name, value in os.environ.items() if name.startswith("PG")}
    os.environ.clear()
    os.environ.update(environment | of_database)
    other = load_settings(other_path)
    for name, value in os.environ.items():
        if value and _OVERRIDES_A_DRAFT.fullmatch(name.upper()):
            raise SettingsError(f"The variable {name} would override {other_path}. Unset it for this command.")

    pairs = {
        "MODEL_API_KEY": (current.model, other.model),
        "EMBEDDINGS_API_KEY": (current.embeddings, other.embeddings),
    }
    moved = [name for name, (ours, its) in pairs.items() if ours and its and _server(ours) != _server(its)]
    if [name for name in moved if os.environ.pop(name, None)]:
        # The environment's key has hidden any that the other `.env` holds.
        other = load_settings(other_path)
    withheld = [name for name in moved if (key := current.secrets.get(name)) and other.secrets.get(name) in (key, None)]
    secrets = other.secrets.model_copy(update=dict.fromkeys(map(str.lower, withheld)))
    return Both(current, other.model_copy(update={"secrets": secrets}), withheld)


def _server(service: ModelSettings | EmbeddingsSettings) -> str:
    if service.base_url:
        url = urlsplit(service.base_url)
        return f"{url.scheme}://{url.netloc.lower()}"
    return service.name.partition(":")[0]
