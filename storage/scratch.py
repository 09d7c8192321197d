"""Working on a database without changing it."""

import asyncio
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self, TypeVar

from sayso.storage.copying import back_up
from sayso.storage.errors import SaysoError, StorageError
from sayso.storage.migrate import is_current
from sayso.storage.sqlite import Sqlite
from sayso.storage.store import Store
from sayso.storage.transaction import Tx

T = TypeVar("T")


class Scratch(Store):
    """Reads the real database until the first write. From then on it works on a copy, which goes when it is closed.

    So what is indexed already costs nothing, however large the database is.
    """

    def __init__(self, url: str, before_copying: Callable[[], None]) -> None:
        super().__init__(url)
        self._url, self._before_copying = url, before_copying
        self._copy: Store | None = None
        self._copying = asyncio.Lock()

    async def __aenter__(self) -> Self:
        # Opening would make a missing database, and upgrade an old one.
        self.database.check_exists()
        with self.database.errors():
            if not is_current(self.database):
                raise SaysoError(f"{self.database.name} is from an earlier release. Start `sayso serve` to upgrade it.")
        return await super().__aenter__()

    async def read(self, work: Callable[[Tx], T]) -> T:
        with _final():
            return await (self._copy.read(work) if self._copy else super().read(work))

    async def write(self, work: Callable[[Tx], T]) -> T:
        with _final():
            async with self._copying:
                self._copy = self._copy or await self._copied()
            return await self._copy.write(work)

    async def _copied(self) -> Store:
        assert self._stack
        self._before_copying()
        file = Path(self._stack.enter_context(TemporaryDirectory(prefix="sayso-")), "scratch.db")
        await asyncio.to_thread(self._copy_to, file)
        return await self._stack.enter_async_context(Store(f"sqlite:///{file}"))

    def _copy_to(self, file: Path) -> None:
        if not isinstance(self.database, Sqlite):
            back_up(self._url, file)
            return
        # Page by page, which is many times faster than row by row.
        with closing(self.database.connect()) as source, closing(sqlite3.connect(file)) as target:
            try:
                source.driver.backup(target)
            except sqlite3.Error as error:
                raise SaysoError(
                    f"Cannot copy the database to {file}: {error}. Set TMPDIR to another folder."
                ) from None


@contextmanager
def _final() -> Iterator[None]:
    """A server waits out a `StorageError`, for ever if need be. A person at a terminal wants to hear of it."""
    try:
        yield
    except StorageError as error:
        raise SaysoError(str(error)) from error
