"""Search by meaning: giving the sources their vectors, and comparing a text's with them."""

import asyncio
import logging
import math
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from sayso.storage.sources import SourceRow
from sayso.storage.transaction import Tx
from sayso.workflows.agents.failures import ModelFailed, Reach
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.complaints.sources.codes import Codes
from sayso.workflows.complaints.sources.embedding import MAX_EMBEDDED, PATIENCE, EmbeddingService, Gauge, Kind, cosine
from sayso.workflows.complaints.sources.terms import text_of

log = logging.getLogger(__name__)

# For this long after a failure, the service is left alone.
REST_SECONDS = 30
# Texts to a call, and vectors that one transaction removes.
_BATCH, _REMOVED = 32, 200
_NEAREST = 100
# So much is embedded of a text that the service refuses.
_START = 250
# Some servers answer a text that is too long as if they were down. After so many such answers, that is a refusal.
_TRIES = 3


@dataclass(frozen=True)
class MeaningSearch:
    """One text's search."""

    gauge: Gauge
    codes: dict[str, Codes]
    sought: bytes
    # Of sources that are too new to have a stored one.
    vectors: dict[int, bytes]

    def scores(self, tx: Tx, shelf: str, before: float | None, also: Sequence[int]) -> dict[int, float]:
        """For the nearest and for `also`, if they have a vector: from 0 for an unrelated text to 1 for the same."""
        vectors = self.codes[shelf].nearest(tx, self.sought, before, _NEAREST)
        vectors |= tx.vectors.among(self.gauge.model, [id for id in also if id not in vectors])
        vectors |= {row.id: self.vectors[row.id] for row in tx.sources.among([*self.vectors]) if row.shelf == shelf}
        zero = self.gauge.unrelated
        return {id: (cosine(self.sought, vector) - zero) / (1 - zero) for id, vector in vectors.items()}


class Meaning:
    def __init__(self, service: EmbeddingService) -> None:
        self._service, self._batch = service, _BATCH
        self._gauge: Gauge | None = None
        self._codes: dict[str, Codes] = {}
        # A limit that the background has used up may still let a draft's one text through, so each rests by itself.
        self._drafts_rest_to = self._background_rests_to = 0.0

    async def search(self, transactions: Transactions, shelves: Sequence[str], text: str) -> MeaningSearch | None:
        """None if the service cannot be used."""
        if transactions.clock.now() < self._drafts_rest_to:
            return None
        try:
            gauge = await self._gauged()
            new = await transactions.insist_on_reading(partial(_few_without_vectors, gauge, shelves))
            sought, vectors = await asyncio.gather(self._sought(gauge, text), self._if_quick(gauge, new))
        except ModelFailed as failure:
            self._drafts_rest_to = _after(failure, transactions)
            return None
        return MeaningSearch(gauge, {shelf: self._codes_of(gauge, shelf) for shelf in shelves}, sought, vectors)

    async def keep_up(self, transactions: Transactions, shelves: Sequence[str], seconds: float) -> None:
        if transactions.clock.now() < self._background_rests_to:
            return
        until, store = time.monotonic() + seconds, transactions.store
        try:
            gauge = await self._gauged()
            for shelf in shelves:
                while await store.read(self._codes_of(gauge, shelf).read_on) and time.monotonic() < until:
                    pass
            while await self._work(transactions, gauge, shelves) and time.monotonic() < until:
                pass
        except ModelFailed as failure:
            self._background_rests_to = _after(failure, transactions)

    async def catch_up(self, transactions: Transactions, shelves: Sequence[str]) -> None:
        """Rest after a failure for as long as that helps. If it does not, every later search goes by words."""
        while True:
            got_on = False
            try:
                while await self._work(transactions, await self._gauged(), shelves):
                    got_on = True
                return
            except ModelFailed as failure:
                _after(failure, transactions)
            if not got_on:
                self._drafts_rest_to = math.inf
                return
            await asyncio.sleep(REST_SECONDS)

    async def _work(self, transactions: Transactions, gauge: Gauge, shelves: Sequence[str]) -> bool:
        """One batch. Returns whether there was any."""

        def read(tx: Tx) -> tuple[list[int], list[SourceRow]]:
            rows = filter(None, (_without_vectors(tx, gauge, shelf, self._batch) for shelf in shelves))
            return tx.vectors.of_other_models(gauge.model, _REMOVED), next(rows, [])

        outdated, rows = await transactions.store.read(read)
        if outdated:
            await transactions.store.write(lambda tx: tx.vectors.remove(outdated))
        elif rows and (vectors := await self._vectors_for(gauge, rows)):
            await transactions.store.write(lambda tx: tx.vectors.put(gauge.model, vectors))
        return bool(outdated or rows)

    async def _vectors_for(self, gauge: Gauge, rows: list[SourceRow]) -> dict[int, bytes]:
        """If a service that is well fails at them, go on one by one. One text must not hold up all the later ones."""
        if len(rows) == 1:
            vectors = [await self._alone(gauge, rows[0])]
        else:
            try:
                vectors = await self._embed(gauge, list(map(text_of, rows)), "document", PATIENCE)
            except ModelFailed as failure:
                await self._raise_unless_well(failure)
                self._batch = 1
                return {}
        self._batch = min(self._batch * 2, _BATCH)
        return {row.id: vector for row, vector in zip(rows, vectors, strict=True)}

    async def _alone(self, gauge: Gauge, row: SourceRow) -> bytes:
        """What is returned is kept for good, so a fault that passes must not decide it."""
        for length in (MAX_EMBEDDED, _START):
            for _ in range(_TRIES):
                try:
                    return (await self._embed(gauge, [text_of(row)[:length]], "document", PATIENCE))[0]
                except ModelFailed as failure:
                    await self._raise_unless_well(failure)
                    if failure.reach is Reach.CALL:
                        break
        log.warning("A source is found by words only", extra={"action": "embedding_refused", "source": row.id})
        return b""

    async def _raise_unless_well(self, failure: ModelFailed) -> None:
        if failure.reach is Reach.MODEL:
            raise failure
        await self._service.gauge()

    async def _sought(self, gauge: Gauge, text: str) -> bytes:
        """If the service fails at a long text, its start is tried in what is left of the time."""
        began = time.monotonic()
        try:
            return (await self._embed(gauge, [text], "query"))[0]
        except ModelFailed as failure:
            share_left = 1 - (time.monotonic() - began) / self._service.timeout
            if failure.reach is Reach.MODEL or len(text) <= _START or share_left <= 0:
                raise
        return (await self._embed(gauge, [text[:_START]], "query", share_left))[0]

    async def _if_quick(self, gauge: Gauge, rows: list[SourceRow]) -> dict[int, bytes]:
        with suppress(ModelFailed):
            vectors = await self._embed(gauge, list(map(text_of, rows)), "document") if rows else []
            return {row.id: vector for row, vector in zip(rows, vectors, strict=True)}
        return {}

    async def _embed(self, gauge: Gauge, texts: list[str], kind: Kind, patience: float = 1) -> list[bytes]:
        vectors = await self._service.embed(texts, kind, patience)
        if len(vectors[0]) != gauge.dimensions:
            self._gauge = None
            raise ModelFailed(f"{gauge.name} has become another model.", "The vectors are made again.", Reach.MODEL)
        return vectors

    async def _gauged(self) -> Gauge:
        if self._gauge is None:
            self._gauge, self._codes = await self._service.gauge(), {}
        return self._gauge

    def _codes_of(self, gauge: Gauge, shelf: str) -> Codes:
        return self._codes.setdefault(f"{gauge.model} {shelf}", Codes(gauge.model, shelf))


def _without_vectors(tx: Tx, gauge: Gauge, shelf: str, most: int) -> list[SourceRow]:
    return tx.sources.after(shelf, tx.vectors.last(gauge.model, shelf), most)


def _few_without_vectors(gauge: Gauge, shelves: Sequence[str], tx: Tx) -> list[SourceRow]:
    """Those of the last few seconds. A backlog is left to the background."""
    found = (_without_vectors(tx, gauge, shelf, _BATCH + 1) for shelf in shelves)
    return [row for rows in found if len(rows) <= _BATCH for row in rows]


def _after(failure: ModelFailed, transactions: Transactions) -> float:
    """Report it, and say when to try again."""
    log.warning(failure.what, extra={"action": "embeddings_failed", "remedy": failure.remedy})
    return transactions.clock.now() + REST_SECONDS
