"""The service that `[embeddings]` names."""

from datetime import timedelta
from typing import Self

from pydantic import Field, model_validator

from sayso.bot.settings.fields import Section, WebUrl
from sayso.workflows.approvals.policies import Duration
from sayso.workflows.complaints.sources.embedding import EmbeddingService
from sayso.workflows.complaints.sources.finding import Finder


class EmbeddingsSettings(Section):
    name: str = Field(min_length=1)
    base_url: WebUrl | None = None
    timeout: Duration = timedelta(seconds=5)

    @model_validator(mode="after")
    def _say_where(self) -> Self:
        if self.base_url is None and ":" not in self.name:
            raise ValueError('write name as "provider:model", or add the base_url of a server with OpenAI\'s API')
        return self

    def service(self, key: str | None) -> EmbeddingService:
        return EmbeddingService(self.name, self.base_url, key, self.timeout.total_seconds())


def finder_for(embeddings: EmbeddingsSettings | None, key: str | None) -> Finder:
    return Finder(embeddings.service(key) if embeddings else None)
