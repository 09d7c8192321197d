"""What changed between two texts, word by word."""

import re
from collections.abc import Callable, Iterator
from difflib import Match, SequenceMatcher
from enum import StrEnum

from sayso.workflows.base.lengths import Measure, clip, length

# Chinese and Japanese have no spaces, so each of their characters counts as a word.
_WORD = re.compile(r"(?:[\u3001-\u9fff]|[^\s\u3001-\u9fff]+)\s*")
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
    for match in _matches([word.rstrip() for word in old], [word.rstrip() for word in new]):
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
