"""Asking the embeddings service for vectors."""

import asyncio
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field
from itertools import combinations
from statistics import fmean
from typing import Literal, NamedTuple

from sayso.workflows.agents.failures import ModelFailed, Reach
from sayso.workflows.agents.providers import named_embedder
from sayso.workflows.graph.calling import call

Kind = Literal["query", "document"]

# Many models read no further than this.
MAX_EMBEDDED = 2000
# How many times longer than a draft's own call the background may wait.
PATIENCE = 4
_UNRELATED = (
    "My lamp flickers whenever I dim it.",
    "Why was I charged twice in March?",
    "The waiter was rude to our guests.",
    "I cannot log in since the update.",
    "Our flight left four hours late.",
)
_WHERE = "Check embeddings.name and embeddings.base_url, which usually ends in /v1."
_KEY = "Check EMBEDDINGS_API_KEY in .env, and restart."
_REMEDIES = {401: _KEY, 403: _KEY, 404: _WHERE, 429: "Have the account's limit raised."}
_TEXT_REFUSED = (400, 413, 422)


class Gauge(NamedTuple):
    """What a model's vectors are like."""

    name: str
    dimensions: int
    # How alike it finds texts that have nothing to do with each other. That is 0.1 for one model and 0.7 for another.
    unrelated: float

    @property
    def model(self) -> str:
        return f"{self.name} {self.dimensions}"


@dataclass(frozen=True)
class EmbeddingService:
    name: str
    base_url: str | None = None
    key: str | None = field(default=None, repr=False)
    timeout: float = 5

    async def embed(self, texts: Sequence[str], kind: Kind, patience: float = 1) -> list[bytes]:
        """A signed byte for each dimension. Raises `ModelFailed`, with the reach `CALL` if a text is why."""

        def on_own_loop() -> list[bytes]:
            # Unlike `asyncio.run`, this does not wait for a name's look-up that hangs.
            with closing(asyncio.new_event_loop()) as loop:
                try:
                    return loop.run_until_complete(self._embed(texts, kind, self.timeout * patience))
                finally:
                    loop.run_until_complete(loop.shutdown_asyncgens())

        # In a thread, since loading the client and reading its answer are work for the processor.
        vectors: list[bytes] = await call(on_own_loop)
        return vectors

    async def gauge(self) -> Gauge:
        vectors = await self.embed(_UNRELATED, "document")
        unrelated = fmean(cosine(*pair) for pair in combinations(vectors, 2))
        return Gauge(self.name, len(vectors[0]), min(unrelated, 0.8))

    async def _embed(self, texts: Sequence[str], kind: Kind, seconds: float) -> list[bytes]:
        embedder, provider = named_embedder(self.name, base_url=self.base_url, key=self.key)
        import numpy as np

        try:
            async with provider, asyncio.timeout(seconds):
                # A service may refuse an empty text.
                result = await embedder.embed([text[:MAX_EMBEDDED].strip() or "-" for text in texts], input_type=kind)
            vectors = np.asarray_chkfinite(result.embeddings, np.float32).reshape(len(texts), len(result.embeddings[0]))
            scales = 127 / np.maximum(abs(vectors).max(axis=1, keepdims=True), 1e-30)
        except TimeoutError:
            remedy = "Check its server, or raise embeddings.timeout."
            raise ModelFailed(f"{self.name} took over {seconds:g} s.", remedy, Reach.OUTAGE) from None
        except Exception as error:  # Each provider has its own errors, which may quote the key or the text.
            raise self._explained(error) from None
        return [vector.tobytes() for vector in np.rint(vectors * scales).astype(np.int8)]

    def _explained(self, error: Exception) -> ModelFailed:
        if not (status := getattr(error, "status_code", None)):
            what = f"{self.name} gave no usable answer ({type(error).__name__})."
            remedy = "Check the network and embeddings.base_url, and that the server is running."
            return ModelFailed(what, remedy, Reach.OUTAGE)
        remedy = _REMEDIES.get(status, "Check embeddings.name, and the service's own log.")
        reach = Reach.MODEL if status in _REMEDIES else Reach.CALL if status in _TEXT_REFUSED else Reach.OUTAGE
        return ModelFailed(f"{self.name} answered with HTTP {status}.", remedy, reach)


def cosine(one: bytes, other: bytes) -> float:
    import numpy as np

    a, b = (np.frombuffer(each, np.int8).astype(np.float32) for each in (one, other))
    return float(a @ b) / (float(np.sqrt((a @ a) * (b @ b))) or 1)
