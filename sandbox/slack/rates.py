"""Slack's rate limits, as its documentation gives them. Slack does not say how large a burst may be."""

import math
from collections.abc import Callable
from typing import NamedTuple

from sayso.sandbox.slack.faults import Fault


class Rate(NamedTuple):
    per_minute: int
    # How many calls may come at once, after a rest.
    burst: int


_TIER_2, _TIER_3, _TIER_4 = Rate(20, 5), Rate(50, 10), Rate(100, 20)
PER_CHANNEL = {"chat.postMessage": Rate(60, 3)}
PER_WORKSPACE = {
    "chat.postMessage": Rate(300, 20),
    **dict.fromkeys(("conversations.list", "usergroups.list", "usergroups.users.list", "users.list"), _TIER_2),
    **dict.fromkeys(("apps.connections.open", "chat.delete", "chat.update", "files.delete"), _TIER_3),
    **dict.fromkeys(("conversations.history", "conversations.info", "conversations.open"), _TIER_3),
    **dict.fromkeys(("conversations.replies", "users.lookupByEmail"), _TIER_3),
    **dict.fromkeys(("chat.postEphemeral", "conversations.members", "users.info"), _TIER_4),
    **dict.fromkeys(("files.completeUploadExternal", "files.getUploadURLExternal"), _TIER_4),
    **dict.fromkeys(("views.open", "views.publish", "views.push", "views.update"), _TIER_4),
}


class RateLimits:
    """They apply once `enforced` is set, so that a test which is about something else need not wait."""

    def __init__(self, now: Callable[[], float]) -> None:
        self.enforced = False
        self._now = now
        # By method and channel, when the calls so far would have been made at an even pace.
        self._even_at: dict[tuple[str, str | None], float] = {}

    def strike(self, method: str, channel: str | None) -> Fault | None:
        """Count the call, or refuse it. One that is refused does not count."""
        if not self.enforced:
            return None
        now, rates = (
            self._now(),
            {(method, channel): PER_CHANNEL.get(method), (method, None): PER_WORKSPACE.get(method)},
        )
        after: dict[tuple[str, str | None], float] = {}
        wait = 0.0
        for key, rate in rates.items():
            if rate:
                gap, even_at = 60 / rate.per_minute, max(self._even_at.get(key, now), now)
                after[key], wait = even_at + gap, max(wait, even_at - now - (rate.burst - 1) * gap)
        if wait > 0:
            return Fault("ratelimited", 429, math.ceil(wait))
        self._even_at |= after
        return None
