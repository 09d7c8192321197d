"""Whether a join can ever fire. A set of its sources is an integer, with one bit for each."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set


class Approach:
    """The edges that lead to a join, without passing through it."""

    def __init__(self, join: str, sources_of: Mapping[str, Sequence[str]]) -> None:
        self._sources = sources = sources_of[join]
        # By node, the sources that it leads to, and the same for each of its targets.
        self._ahead = {source: 1 << place for place, source in enumerate(sources)}
        self.branches: dict[str, dict[str, int]] = defaultdict(dict)
        for source, bit in self._ahead.items():
            self.branches[source][join] = bit
        # A node is queued once however many of its targets changed, so a wide fan-out is walked once.
        queue, queued = deque(sources), set(sources)
        while queue:
            queued.remove(node := queue.popleft())
            for earlier in sources_of.get(node, ()) if node != join else ():
                self.branches[earlier][node] = ahead = self._ahead[node]
                if ahead & ~(known := self._ahead.get(earlier, 0)):
                    self._ahead[earlier] = known | ahead
                    if earlier not in queued:
                        queue.append(earlier)
                        queued.add(earlier)

    def out_of_reach(self, node: str) -> str | None:
        """The first source that this node does not lead to."""
        return self._first_not_in(self._ahead.get(node, 0))

    def never_together(self, fan_outs: Iterable[tuple[str, Set[str]]]) -> tuple[str, str] | None:
        """The first two sources for which no fan-out has one branch that leads to each."""
        beside = [1 << place for place in range(len(self._sources))]
        # As a set, since the fan-outs of an earlier stage all lead to the same.
        for branches in {tuple(self.branches[fork][target] for target in targets) for fork, targets in fan_outs}:
            reached = shared = 0
            for branch in branches:
                shared |= reached & branch
                reached |= branch
            for place in _places(shared):
                beside[place] |= reached
            for branch in branches:
                for place in _places(own := branch & ~shared):
                    beside[place] |= reached & ~own
        pairs = ((one, self._first_not_in(others)) for one, others in zip(self._sources, beside, strict=True))
        return next(((one, other) for one, other in pairs if other), None)

    def _first_not_in(self, sources: int) -> str | None:
        place = next(_places(~sources))
        return self._sources[place] if place < len(self._sources) else None


def _places(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest
