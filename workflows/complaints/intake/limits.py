"""How many imported cases are worked on at a time."""

from dataclasses import dataclass

_AT_ONCE = 4


@dataclass(frozen=True)
class ImportLimits:
    max_open: int = 25
    # How many calls the model takes at a time, if there is one.
    model_concurrency: int | None = None

    @property
    def at_once(self) -> int:
        """How many may be ahead of a live complaint, at the model or in the outbox. Half of the model stays free."""
        return min(_AT_ONCE, max(1, self.model_concurrency // 2)) if self.model_concurrency else _AT_ONCE
