"""Staying under Slack's rate limits."""

from collections import defaultdict

from sayso.workflows.base.clock import Clock

# Seconds between calls: about one post a second in a channel, a few hundred a minute in all, 50 updates a minute.
# A file becomes a message too, so files go slowly enough to leave the channel to the cards.
PER_CHANNEL = {"chat.postMessage": 1.0}
OVERALL = {"chat.postMessage": 0.25, "chat.update": 1.2, "files.getUploadURLExternal": 2.0, "files.delete": 1.2}

# Of several lanes that wait, the lowest goes first.
Order = tuple[float, ...]


class Pacer:
    def __init__(self, clock: Clock, *, enabled: bool) -> None:
        self._clock, self._enabled = clock, enabled
        self._free_at: dict[tuple[str, str | None], float] = defaultdict(float)
        # By method, the channels that wait for a call.
        self._waiting: dict[str, dict[str, Order]] = defaultdict(dict)

    def claim(self, method: str, channel: str, order: Order | None = None) -> float:
        """Claim a call and return 0, or else return how long it is until one is allowed.

        With an `order`, a channel that has to wait keeps its place until it has its call, or `leave`s.
        """
        wait = self.wait_for(method, channel)
        if order is not None and self._enabled:
            waiting = self._waiting[method]
            waiting[channel] = order
            if not wait and any(its < order and not self.wait_for(method, other) for other, its in waiting.items()):
                wait = OVERALL[method]
        if not wait:
            self.leave(method, channel)
            self.count_from_now(method, channel)
        return wait

    def leave(self, method: str, channel: str) -> None:
        self._waiting[method].pop(channel, None)

    def wait_for(self, method: str, channel: str | None = None) -> float:
        return max(0, max(self._free_at[method, channel], self._free_at[method, None]) - self._clock.steady())

    def count_from_now(self, method: str, channel: str) -> None:
        if self._enabled:
            now = self._clock.steady()
            self._free_at[method, channel] = now + PER_CHANNEL.get(method, 0)
            self._free_at[method, None] = max(self._free_at[method, None], now + OVERALL[method])

    def back_off(self, method: str, seconds: float) -> None:
        """Obey a Retry-After, which applies whether or not pacing is on."""
        self._free_at[method, None] = max(self._free_at[method, None], self._clock.steady() + seconds)
