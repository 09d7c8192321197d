"""A shelf's vectors in memory, at one bit for each dimension: enough to say which are worth reading whole."""

import math
import threading
from array import array
from bisect import bisect_right
from collections.abc import Sequence

from sayso.storage.transaction import Tx

_READ_AT_ONCE, _COMPARED_AT_ONCE = 500, 4096
# How often a search starts again because the nearest have been removed.
_ROUNDS = 5


class Codes:
    """Its methods run inside reads, on several threads."""

    def __init__(self, model: str, shelf: str) -> None:
        self._model, self._shelf, self._lock = model, shelf, threading.Lock()
        # A removed source's time is infinite, and a passage's is before any other.
        self._ids, self._times, self._codes = array("q"), array("d"), bytearray()
        self._read_to = 0

    def read_on(self, tx: Tx) -> bool:
        """Take in some new vectors. Returns whether more may be left."""
        with self._lock:
            rows = tx.vectors.after(self._model, self._shelf, self._read_to, _READ_AT_ONCE)
            if whole := [row for row in rows if row[2]]:
                self._codes += _codes_of([vector for _, _, vector in whole])
                self._ids.extend(id for id, _, _ in whole)
                self._times.extend(-math.inf if at is None else at for _, at, _ in whole)
            self._read_to = rows[-1][0] if rows else self._read_to
        return len(rows) == _READ_AT_ONCE

    def nearest(self, tx: Tx, sought: bytes, before: float | None, most: int) -> dict[int, bytes]:
        """The whole vectors of about the nearest sources, by their ids."""
        while self.read_on(tx):
            pass
        found: dict[int, bytes] = {}
        with self._lock:
            # Another thread may have read vectors that this transaction cannot see yet.
            seen = bisect_right(self._ids, tx.vectors.last(self._model, self._shelf))
            for _ in range(_ROUNDS if seen else 0):
                places = self._closest(_codes_of([sought]), seen, math.inf if before is None else before, most)
                found = tx.vectors.among(self._model, [self._ids[place] for place in places])
                removed = [place for place in places if self._ids[place] not in found]
                size = len(self._codes) // len(self._ids)
                for place in removed:
                    self._times[place], self._codes[place * size : (place + 1) * size] = math.inf, bytes(size)
                if len(removed) <= most // 2:
                    break
        return found

    def _closest(self, code: bytes, seen: int, before: float, most: int) -> list[int]:
        import numpy as np

        sought = np.frombuffer(code, np.uint64)
        codes = np.frombuffer(self._codes, np.uint64).reshape(-1, len(sought))
        parts = np.array_split(codes, len(codes) // _COMPARED_AT_ONCE + 1)
        distances = np.concatenate([np.bitwise_count(part ^ sought).sum(axis=1, dtype=np.uint16) for part in parts])
        # Among equals, the newest first.
        allowed = np.flatnonzero(np.frombuffer(self._times, count=seen) < before)[::-1]
        return [int(place) for place in allowed[np.argsort(distances[allowed], kind="stable")[:most]]]


def _codes_of(vectors: Sequence[bytes]) -> bytes:
    """The signs, filled up to whole 64-bit words."""
    import numpy as np

    signs = np.frombuffer(b"".join(vectors), np.int8).reshape(len(vectors), -1) > 0
    return np.packbits(np.pad(signs, ((0, 0), (0, -signs.shape[1] % 64))), axis=1).tobytes()
