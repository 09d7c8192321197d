"""How many cases are drafted, or wait for their card, at a time."""

from dataclasses import dataclass

_PLACES, _IMPORTS = 10, 4


@dataclass(frozen=True)
class Limits:
    # How many calls the model takes at a time, if there is one.
    model_concurrency: int | None = None

    @property
    def places(self) -> int:
        """For ordinary cases. Urgent ones have as many of their own."""
        return max(_PLACES, self.model_concurrency or 0)

    @property
    def imports(self) -> int:
        """How many of all those places imports may take. Half of the model stays free."""
        return min(_IMPORTS, max(1, self.model_concurrency // 2)) if self.model_concurrency else _IMPORTS
