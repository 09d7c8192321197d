"""Putting one shelf's candidates, by words and by meaning, into one order."""

import math

from sayso.storage.source_index import Except
from sayso.storage.sources import SourceRow
from sayso.storage.transaction import Tx
from sayso.workflows.complaints.sources.by_meaning import MeaningSearch
from sayso.workflows.complaints.sources.by_words import WordSearch
from sayso.workflows.complaints.sources.terms import text_of

# Of the candidates by words, so many are read. Of those that are no copies, so many, or so much text, are scored.
_READ, _SCORED, _CHARACTERS, _AT_ONCE = 400, 150, 35_000, 25
# So many more are scored for their meaning alone, if it comes this close.
_BY_MEANING, _LEAST_MEANING = 15, 0.2
_WEIGHT_OF_WORDS = 0.5
# What scores less than this share of the best would only distract.
_LEAST_SHARE = 0.4

# By its texts, so that copies count once.
_Candidates = dict[tuple[str | None, ...], SourceRow]


def ranked(tx: Tx, shelf: str, text: str, but: Except, meaning: MeaningSearch | None) -> list[SourceRow]:
    """Those that fit, the best first, and among equals the newest."""
    search = WordSearch(tx, shelf, text)
    found = _read(tx, shelf, search.candidates(but)[:_READ], but, _SCORED)
    by_meaning = meaning.scores(tx, shelf, but.since, [row.id for row in found.values()]) if meaning else {}
    close = sorted((id for id in by_meaning if by_meaning[id] >= _LEAST_MEANING), key=lambda id: (-by_meaning[id], -id))
    rows = list((_read(tx, shelf, close, but, _BY_MEANING) | found).values())
    scores = search.scores(rows)
    if by_meaning:
        scores = _together(scores, by_meaning, [row.id for row in rows if row.id in scores or row.id in close])
    least = max(scores.values(), default=0) * _LEAST_SHARE
    fitting = (row for row in rows if row.id in scores and scores[row.id] >= least)
    return sorted(fitting, key=lambda row: (-scores[row.id], -row.id))


def _read(tx: Tx, shelf: str, ids: list[int], but: Except, most: int) -> _Candidates:
    found, size = _Candidates(), 0
    for start in range(0, len(ids), _AT_ONCE):
        for row in tx.sources.among(ids[start : start + _AT_ONCE]):
            # Two shelves may have the same term by chance.
            is_allowed = row.shelf == shelf and not but.covers(row.case_number, row.at)
            if is_allowed and (key := (row.heading, row.text, row.reply)) not in found:
                found[key] = row
                size += len(text_of(row))
                if len(found) == most or size >= _CHARACTERS:
                    return found
    return found


def _together(by_words: dict[int, float], by_meaning: dict[int, float], ids: list[int]) -> dict[int, float]:
    def meaning_of(id: int) -> float:
        """One without a vector is taken to be as close as any that it beats by words."""
        if id in by_meaning:
            return max(by_meaning[id], 0)
        beaten = (by_meaning.get(other, 0) for other, score in by_words.items() if score <= by_words[id])
        return max(math.sqrt(by_words[id]), *beaten)

    return {id: meaning_of(id) + _WEIGHT_OF_WORDS * by_words.get(id, 0) for id in ids}
