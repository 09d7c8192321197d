"""Each thread keeps one connection, and runs whole transactions on it."""

import threading
from collections.abc import Callable
from typing import TypeVar

from sayso.storage.database import Database
from sayso.storage.transaction import Tx

T = TypeVar("T")


class Connections:
    def __init__(self, database: Database, *, patient: bool = True) -> None:
        """Unless `patient`, a transaction fails at once where it would wait for a lock."""
        self._database, self._patient = database, patient
        self._kept: dict[int, Tx] = {}

    def transact(self, begin: str, work: Callable[[Tx], T]) -> T:
        """Run `work` between `begin` and a commit. If it raises, nothing of it is kept."""
        try:
            tx = self._begin(begin)
            result = work(tx)
            tx.connection.execute("COMMIT")
        except BaseException:
            self._drop()
            with self._database.errors():
                raise
        return result

    def close(self) -> None:
        while self._kept:
            self._kept.popitem()[1].connection.close()

    def _begin(self, begin: str) -> Tx:
        if kept := self._kept.get(threading.get_ident()):
            try:
                kept.connection.execute(begin)
                return kept
            except self._database.error:
                if not self._database.is_cut(kept.connection):
                    raise
                self._drop()
        tx = self._kept[threading.get_ident()] = Tx(self._database.connect(patient=self._patient))
        tx.connection.execute(begin)
        return tx

    def _drop(self) -> None:
        """Closing rolls back, and the next transaction gets a sound connection."""
        if tx := self._kept.pop(threading.get_ident(), None):
            tx.connection.close()
