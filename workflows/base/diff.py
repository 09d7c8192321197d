"""What changed between two texts, word by word."""

import re
from collections.abc import Callable, Iterator
from difflib import Match, SequenceMatcher
from enum import StrEnum
from typing import NamedTuple
from unicodedata import category

from sayso.workflows.base.lengths import Measure, clip, length

# Thai, Lao, Tibetan, Myanmar, Khmer, Chinese and Japanese have no spaces, so each character counts as a word. The
# signs that are drawn on it stay with it.
_UNSPACED = r"\u0e00-\u109f\u1780-\u17ff\u3001-\u9fff"
_SIGNS = "".join(sign for sign in map(chr, range(0xE00, 0x1800)) if category(sign).startswith("M"))
_WORD = re.compile(rf"(?:[{_UNSPACED}][{_SIGNS}]*|[^\s{_UNSPACED}]+)\s*")
_CONTEXT_WORDS = 5
_MAX_COMPARISONS = 300_000


class _BoundedMatcher(SequenceMatcher[str]):
    """Stops looking for matches when its budget is spent. The diff is then coarser, but still true."""

    budget = _MAX_COMPARISONS
    a: list[str]
    b2j: dict[str, list[int]]

    def find_longest_match(self, alo: int = 0, ahi: int | None = None, blo: int = 0, bhi: int | None = None) -> Match:
        if self.budget >= 0:
            self.budget -= sum(1 + len(self.b2j.get(word, ())) for word in self.a[alo:ahi])
        return super().find_longest_match(alo, ahi, blo, bhi) if self.budget >= 0 else Match(alo, blo, 0)


class Mark(StrEnum):
    KEPT = ""
    REMOVED = "removed"
    ADDED = "added"
    # Our own words about the comparison.
    ASIDE = "aside"


Stretch = tuple[str, Mark]


class Changed(NamedTuple):
    # Those of the longer text, so that adding, removing and replacing a word count alike.
    words: int
    # How many of those the two texts do not share, in the same order.
    changed: int


def words_changed(old: str, new: str) -> Changed:
    """Spacing counts for nothing. Long texts can take a tenth of a second, so keep it off the event loop."""
    before, after = ([word.rstrip() for word in _WORD.findall(text)] for text in (old, new))
    words = max(len(before), len(after))
    return Changed(words, words - _most_kept(before, after))


def _most_kept(old: list[str], new: list[str]) -> int:
    """The length of the longest common subsequence. `_matches` gives up on long texts, which would skew a figure.

    A row of the usual table is one integer here, with a 0 bit at each old word where the length grows.
    """
    places = dict.fromkeys(new, 0)
    for index, word in enumerate(old):
        if word in places:
            places[word] |= 1 << index
    row = every = (1 << len(old)) - 1
    for word in new:
        hits = row & places[word]
        row = ((row + hits) | (row - hits)) & every
    return len(old) - row.bit_count()


def side_by_side(old: str, new: str) -> tuple[list[Stretch], list[Stretch]]:
    """Both texts whole: the old with what was removed, and the new with what was added."""
    before, after = _WORD.findall(old), _WORD.findall(new)
    matches = _matches(before, after)
    return (
        _marked(before, [(match.a, match.size) for match in matches], Mark.REMOVED),
        _marked(after, [(match.b, match.size) for match in matches], Mark.ADDED),
    )


def _marked(words: list[str], kept: list[tuple[int, int]], mark: Mark) -> list[Stretch]:
    stretches, at = [], 0
    for start, size in kept:
        stretches += [("".join(words[at:start]), mark), ("".join(words[start : start + size]), Mark.KEPT)]
        at = start + size
    return [stretch for stretch in stretches if stretch[0]]


def compare(
    old: str, new: str, room: int, *, measure: Measure = length, overhead: Callable[[Mark], int] = lambda _: 0
) -> list[Stretch]:
    """The new text with its changes, and only a little of what was kept.

    Each stretch costs its `measure` and its mark's `overhead`, and together they fit in `room`.
    """

    def cost(*stretches: Stretch) -> int:
        return sum(measure(text) + overhead(mark) for text, mark in stretches)

    whole = [stretch for stretch in _stretches(_WORD.findall(old), _WORD.findall(new)) if stretch[0]]
    if not any(mark for _, mark in whole):
        return [("No change." if old == new else "Only the spacing changed.", Mark.ASIDE)]
    if cost(*whole) <= room:
        return whole

    more = (" (shortened)", Mark.ASIDE)
    room -= cost(more)
    share = room // 3  # A long removal must not crowd out what replaced it.
    start = []
    for text, mark in whole:
        if room <= overhead(mark):
            break
        start.append((clip(text, min(share, room - overhead(mark)), measure), mark))
        room -= cost(start[-1])
    return [*start, more]


def _stretches(old: list[str], new: list[str]) -> Iterator[Stretch]:
    """The text in reading order, each stretch with its mark."""
    old_at = new_at = 0
    for match in _matches(old, new):
        removed, added = "".join(old[old_at : match.a]), "".join(new[new_at : match.b])
        if removed:
            yield removed if removed[-1].isspace() or not added else removed + " ", Mark.REMOVED
        if added:
            yield added, Mark.ADDED
        old_at, new_at = match.a + match.size, match.b + match.size
        if kept := new[match.b : new_at]:
            at_end = old_at == len(old) and new_at == len(new)
            if new_at == len(new) and not at_end:
                kept[-1] = old[old_at - 1]  # With the space that led to the removed ending.
            yield _elide(kept, after_change=bool(match.a or match.b), before_change=not at_end), Mark.KEPT


def _matches(old: list[str], new: list[str]) -> list[Match]:
    """The sequences of words that both texts share. The last one ends where both texts end, even if it is empty."""
    old, new = ([word.rstrip() for word in words] for words in (old, new))
    head = _shared_start(old, new)
    tail = _shared_start(old[head:][::-1], new[head:][::-1])
    old_end, new_end = len(old) - tail, len(new) - tail
    middle = _BoundedMatcher(None, old[head:old_end], new[head:new_end]).get_matching_blocks()
    # One shared word amid changes is chance, and would chop a rewritten sentence into bits.
    shared = [Match(head + match.a, head + match.b, match.size) for match in middle if match.size > 1]
    return [Match(0, 0, head), *shared, Match(old_end, new_end, tail)]


def _shared_start(old: list[str], new: list[str]) -> int:
    shortest = min(len(old), len(new))
    return next((index for index in range(shortest) if old[index] != new[index]), shortest)


def _elide(words: list[str], *, after_change: bool, before_change: bool) -> str:
    first = words[:_CONTEXT_WORDS] if after_change else []
    last = words[-_CONTEXT_WORDS:] if before_change else []
    return "".join(words if len(words) <= len(first) + len(last) + 3 else [*first, "… ", *last])
