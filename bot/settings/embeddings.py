"""The service that `[embeddings]` names."""

from sayso.bot.settings.fields import Section, WebUrl
from sayso.workflows.complaints.sources.finding import Finder


class EmbeddingsSettings(Section):
    name: str
    base_url: WebUrl | None = None


def finder_for(embeddings: EmbeddingsSettings | None, key: str | None) -> Finder:
    return Finder()
