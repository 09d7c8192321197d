"""Keeping the stored passages the same as the team's folders.

A passage's origin names its file. Once all of a file is stored, one of its passages also gets the file's digest there,
so every replica can tell what is up to date without parsing anything.
"""

import asyncio
import logging
import math
import time
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from sayso.storage.sources import SourceRow
from sayso.storage.transaction import Tx
from sayso.workflows.approvals.transactions import REST, Transactions
from sayso.workflows.base.errors import SaysoError
from sayso.workflows.complaints.queues import Queue, Queues
from sayso.workflows.complaints.sources.articles.folder import Article, articles_in, digest_of
from sayso.workflows.complaints.sources.articles.reading import Unreadable, read_article, refused
from sayso.workflows.complaints.sources.articles.splitting import Piece
from sayso.workflows.complaints.sources.shelves import shelf_of_folder, shelve
from sayso.workflows.graph.calling import call

log = logging.getLogger(__name__)

LOOK_SECONDS = 20
# How many passages one transaction adds, and how many it removes.
BATCH = 20
_ANY_FOLDER = shelf_of_folder(Path("/")).removesuffix("/")


class Knowledge:
    def __init__(self) -> None:
        self._folders: dict[Path, _Folder] = {}
        self._has_tidied = False

    async def ready_for(self, transactions: Transactions, queue: Queue) -> None:
        """Return once the queue's folder has been read, if it has one."""
        if queue.knowledge:
            if queue.knowledge not in self._folders:
                self._folders[queue.knowledge] = _Folder(queue.knowledge)
            await self._folders[queue.knowledge].look_if_due(transactions)

    async def keep_up(self, transactions: Transactions, queues: Queues) -> None:
        """Take in the files that have changed. The first time, drop the folders that no queue names."""
        for queue in queues:
            await self.ready_for(transactions, queue)
        if not self._has_tidied:
            shelves = await transactions.insist_on_reading(lambda tx: tx.passages.shelves(_ANY_FOLDER))
            for shelf in set(shelves).difference(map(shelf_of_folder, self._folders)):
                for file, origins in (await _stored_on(transactions, shelf)).items():
                    await _store(transactions, shelf, file, origins)
            self._has_tidied = True


class _Folder:
    def __init__(self, path: Path) -> None:
        self._path, self._shelf = path, shelf_of_folder(path)
        # A draft waits for a look that is under way, so it sees no half of a change.
        self._looking = asyncio.Lock()
        self._looked_at = -math.inf
        self._digests: dict[Article, str] = {}
        # The files that gave no passage, of which the database knows nothing.
        self._barren: dict[Article, Unreadable | None] = {}
        self._logged: set[tuple[str, str]] = set()

    async def look_if_due(self, transactions: Transactions) -> None:
        asked_at = transactions.clock.steady()
        async with self._looking:
            if asked_at - self._looked_at >= LOOK_SECONDS:
                began = transactions.clock.steady()
                await self._look(transactions)
                self._looked_at = began

    async def _look(self, transactions: Transactions) -> None:
        problems: set[tuple[str, str]] = set()
        try:
            articles = await call(articles_in, self._path)
        except SaysoError as error:
            articles, problems = {}, {(str(error), "Until then, drafts are written without it.")}
        stored = await _stored_on(transactions, self._shelf)
        for file, article in articles.items():
            if problem := await self._take_in(transactions, file, article, stored.pop(file, set())):
                problems.add((f"{self._path / file} {problem.cause}", problem.remedy))
        for file, origins in stored.items():
            await _store(transactions, self._shelf, file, origins)

        for what, remedy in sorted(problems - self._logged):
            log.error("%s", what, extra={"action": "knowledge_unreadable", "remedy": remedy})
        self._logged, current = problems, set(articles.values())
        self._digests = {article: digest for article, digest in self._digests.items() if article in current}
        self._barren = {article: problem for article, problem in self._barren.items() if article in current}

    async def _take_in(
        self, transactions: Transactions, file: str, article: Article | Unreadable, origins: set[str]
    ) -> Unreadable | None:
        """What a file said before it became unreadable may no longer hold, so that goes."""
        problem = article if isinstance(article, Unreadable) else self._barren.get(article)
        if isinstance(article, Article) and article not in self._barren:
            try:
                digest = self._digests[article] = self._digests.get(article) or await call(digest_of, article)
                if origins - {_origin(file)} == {_origin(file, digest)}:
                    return None
                read = await call(read_article, article.path)
            except OSError as error:
                # It may pass, so the next look tries again.
                problem = refused(error)
            else:
                if read and isinstance(read, list):
                    await _store(transactions, self._shelf, file, origins, digest, read)
                    return None
                problem = self._barren[article] = read or None
        if origins:
            await _store(transactions, self._shelf, file, origins)
        return problem


def _origin(file: str, digest: str = "") -> str:
    return f"{digest}:{file}"


async def _stored_on(transactions: Transactions, shelf: str) -> dict[str, set[str]]:
    """By file, the origins of its passages."""

    def look(tx: Tx) -> dict[str, set[str]]:
        stored = defaultdict(set)
        for origin in tx.passages.origins(shelf):
            stored[origin.partition(":")[2]].add(origin)
        return stored

    return await transactions.insist_on_reading(look)


async def _store(
    transactions: Transactions, shelf: str, file: str, origins: set[str], digest: str = "", pieces: Sequence[Piece] = ()
) -> None:
    """Make these the file's passages. One that is stored already stays, since its embedding was paid for."""
    plain, finished = _origin(file), _origin(file, digest)

    def do_some(tx: Tx) -> bool:
        # Another replica may be at the same work, so each batch starts from what is there.
        tx.passages.relabel(shelf, {*origins, finished} - {plain}, to=plain)
        missing, stale = dict.fromkeys(pieces), []
        for id, heading, text in tx.passages.of(shelf, plain):
            if (piece := Piece(heading, text)) in missing:
                del missing[piece]
            else:
                stale.append(id)
        tx.sources.remove(stale[:BATCH])
        some = list(missing)[:BATCH]
        shelve(tx, [SourceRow(shelf=shelf, origin=plain, file=file, **piece._asdict()) for piece in some])
        if is_done := max(len(missing), len(stale)) <= BATCH:
            tx.passages.relabel_one(shelf, plain, to=finished)
        return is_done

    is_done = False
    while not is_done:
        began = time.monotonic()
        is_done = await transactions.insist(lambda scope: do_some(scope.tx))
        await asyncio.sleep(min(time.monotonic() - began, 1) * REST)
