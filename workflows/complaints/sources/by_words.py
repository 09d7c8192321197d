"""Search by words: the index names candidates, and they are scored here."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from sayso.storage.source_index import Except
from sayso.storage.sources import SourceRow
from sayso.storage.transaction import Tx
from sayso.workflows.complaints.search_words import words_in
from sayso.workflows.complaints.sources.terms import EVERY, stems_in, stems_of, term_for, text_of

# One search reads at most so many entries of the index, for so many of its stems, the rarest first.
_ENTRIES, _STEMS = 8000, 100
# Of the sources that have the rarest stems after those, this many of the newest are candidates too.
_NEWEST = 20
# A source fits if it has this much of the text's weight. A long article may name a short complaint's subject just once.
_LEAST_COVERED = 0.3
# It also fits from this likeness on, unless all that it shares is one stem, said once.
_LEAST_LIKENESS = 0.06
# In a text shorter than this there are too few stems to go by, so the way it is put counts too.
_SHORT = 600


class WordSearch:
    """One text's search of one shelf."""

    def __init__(self, tx: Tx, shelf: str, text: str) -> None:
        self._index, self._shelf, self._counts = tx.source_index, shelf, dict[str, int]()
        self._stems = stems_in(text)
        self._wording_weight = 2 * max(0, 1 - len(text) / _SHORT)
        self._trigrams = _trigrams_in(text) if self._wording_weight else set()
        self._look_up([EVERY, *self._stems])

    def candidates(self, but: Except) -> list[int]:
        """The likeliest first, and among equals the newest."""
        known = sorted(filter(self._counts.get, self._stems), key=lambda stem: (self._counts[stem], stem))[:_STEMS]
        scores, left = defaultdict[int, float](float), _ENTRIES
        while known and (left := left - self._counts[known[0]]) >= 0:
            weight = self._weight(stem := known.pop(0), self._stems[stem])
            for id in self._having([stem], but, _ENTRIES):
                scores[id] += weight
        for count in range(min(3, len(known)), 0, -1):
            ids = self._having(known[:count], but, _NEWEST)
            for id in ids:
                scores[id] += self._weight(known[count - 1], 1) * count
            if len(ids) == _NEWEST:
                break
        return sorted(sorted(scores, reverse=True), key=scores.__getitem__, reverse=True)

    def scores(self, rows: Sequence[SourceRow]) -> dict[int, float]:
        """Of those that fit, up to 1 for the same text."""
        stems = [stems_of(row) for row in rows]
        self._look_up(stem for each in stems for stem in each)
        sought, scores = self._unit(self._stems), {}
        for row, its in zip(rows, stems, strict=True):
            shared, unit = [stem for stem in its if stem in sought], self._unit(its)
            likeness = sum(sought[stem] * unit[stem] for stem in shared)
            is_alike = likeness >= _LEAST_LIKENESS and sum(its[stem] for stem in shared) > 1
            if is_alike or math.hypot(*map(sought.__getitem__, shared)) >= _LEAST_COVERED:
                wording = self._wording_weight and self._wording_weight * self._wording_like(row)
                scores[row.id] = (likeness + wording) / (1 + self._wording_weight)
        return scores

    def _wording_like(self, row: SourceRow) -> float:
        trigrams = _trigrams_in(text_of(row))
        return len(trigrams & self._trigrams) / math.sqrt(len(trigrams) * len(self._trigrams))

    def _having(self, stems: list[str], but: Except, most: int) -> list[int]:
        return self._index.having([term_for(self._shelf, stem) for stem in stems], but, most)

    def _unit(self, stems: Counter[str]) -> dict[str, float]:
        weights = {stem: self._weight(stem, count) for stem, count in stems.items()}
        length = math.hypot(*weights.values())
        return {stem: weight / length for stem, weight in weights.items()}

    def _weight(self, stem: str, times: int) -> float:
        """TF-IDF."""
        return (1 + math.log(times)) * (1 + math.log((self._counts[EVERY] + 1) / (self._counts[stem] + 1)))

    def _look_up(self, stems: Iterable[str]) -> None:
        terms = {stem: term_for(self._shelf, stem) for stem in set(stems) - self._counts.keys()}
        counts = self._index.counts(terms.values())
        self._counts |= {stem: counts.get(term, 0) for stem, term in terms.items()}


def _trigrams_in(text: str) -> set[str]:
    spaced = f" {' '.join(words_in(text))} "
    return {spaced[start : start + 3] for start in range(len(spaced) - 2)}
