"""Search by words: the index names candidates, and they are ranked here."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable

from sayso.storage.source_index import Except
from sayso.storage.sources import SourceRow
from sayso.storage.transaction import Tx
from sayso.workflows.complaints.sources.terms import EVERY, stems_in, stems_of, term_for

# One search reads this many entries of the index, those of its rarest words, and looks up this many words.
_ENTRIES, _STEMS = 8000, 120
_OF_COMMON_STEMS = 20


class WordSearch:
    """One text's search of one shelf."""

    def __init__(self, tx: Tx, shelf: str, text: str) -> None:
        self._index, self._shelf, self._counts = tx.source_index, shelf, dict[str, int]()
        self._stems = stems_in(text)
        self._look_up([EVERY, *self._stems])

    def candidates(self, but: Except) -> list[int]:
        """The likeliest first."""
        known = sorted(filter(self._counts.get, self._stems), key=lambda stem: (self._counts[stem], stem))
        scores, left = defaultdict[int, float](float), _ENTRIES
        for stem in known[:_STEMS]:
            if (left := left - self._counts[stem]) < 0:
                break
            weight = self._rarity(stem)
            for id in self._index.having([term_for(self._shelf, stem)], but, _ENTRIES):
                scores[id] += weight
        return sorted(scores, key=lambda id: (-scores[id], -id))

    def scores(self, rows: list[SourceRow]) -> dict[int, float]:
        stems = {row.id: stems_of(row) for row in rows}
        self._look_up(stem for each in stems.values() for stem in each)
        sought = self._unit(self._stems)
        return {
            id: sum(weight * sought.get(stem, 0) for stem, weight in self._unit(each).items())
            for id, each in stems.items()
        }

    def _unit(self, stems: Counter[str]) -> dict[str, float]:
        weights = {stem: (1 + math.log(count)) * self._rarity(stem) for stem, count in stems.items()}
        length = math.hypot(*weights.values())
        return {stem: weight / length for stem, weight in weights.items()}

    def _rarity(self, stem: str) -> float:
        return 1 + math.log((self._counts[EVERY] + 1) / (self._counts[stem] + 1))

    def _look_up(self, stems: Iterable[str]) -> None:
        terms = {stem: term_for(self._shelf, stem) for stem in set(stems) - self._counts.keys()}
        counts = self._index.counts(terms.values())
        self._counts |= {stem: counts.get(term, 0) for stem, term in terms.items()}
