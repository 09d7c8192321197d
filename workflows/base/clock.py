"""The one clock that deadlines, retries and the log read."""

import time


class Clock:
    def __init__(self) -> None:
        self._skipped = 0.0
        self._lead = self.now() - self.steady()

    def now(self) -> float:
        """The time of day, for whatever is stored. The machine may set it, forwards or back."""
        return time.time() + self._skipped

    def steady(self) -> float:
        """For a wait that is kept in memory. Only differences mean anything, and setting the time changes none."""
        return time.monotonic() + self._skipped

    def set_back(self) -> float:
        """By how many seconds the time of day was set back since this was last asked."""
        before, self._lead = self._lead, self.now() - self.steady()
        return before - self._lead if before - self._lead > 1 else 0

    def skip(self, seconds: float) -> None:
        self._skipped += seconds
