"""Ways for the Web API to go wrong on purpose."""

import math
import time
from collections import defaultdict, deque
from dataclasses import dataclass

LOST_REPLY = "lost_reply"

# Calls allowed, and in how many seconds. Posts are about one a second per channel, with room for a short burst.
RATES = {
    "chat.postMessage": (5, 5),
    "usergroups.users.list": (20, 60),
    **dict.fromkeys(("apps.connections.open", "chat.update", "chat.delete"), (50, 60)),
    **{f"conversations.{name}": (50, 60) for name in ("history", "replies", "open", "info")},
    **dict.fromkeys(("chat.postEphemeral", "users.info"), (100, 60)),
    **{f"views.{name}": (100, 60) for name in ("open", "push", "update", "publish")},
}


@dataclass
class Fault:
    error: str
    status: int = 200
    retry_after: int | None = None
    takes_effect: bool = False
    times: float = 1
    channel: str | None = None


class Faults:
    """Each method's faults strike in the order queued. `channel` spares calls about other channels.

    `times=math.inf` lasts until `clear()`.
    """

    def __init__(self) -> None:
        self.delay = 0.0  # seconds between a call taking effect and its reply
        self.enforce_rate_limits = False
        self.drop_updated_prefills = False  # Slack has left values prefilled by an update out of the submission
        self._queued: defaultdict[str, list[Fault]] = defaultdict(list)
        self._recent: defaultdict[tuple[str, str | None], deque[float]] = defaultdict(deque)

    def error(
        self, method: str, code: str, *, times: float = 1, channel: str | None = None, takes_effect: bool = False
    ) -> None:
        self._queued[method].append(Fault(code, takes_effect=takes_effect, times=times, channel=channel))

    def rate_limit(self, method: str, *, retry_after: int = 1, times: float = 1, channel: str | None = None) -> None:
        self._queued[method].append(Fault("ratelimited", 429, retry_after, times=times, channel=channel))

    def server_error(self, method: str, *, times: float = 1, channel: str | None = None) -> None:
        self._queued[method].append(Fault("http_500", 500, times=times, channel=channel))

    def lose_reply(self, method: str, *, times: float = 1, channel: str | None = None) -> None:
        """The call takes effect, and then the connection drops."""
        self.error(method, LOST_REPLY, times=times, channel=channel, takes_effect=True)

    def clear(self) -> None:
        self._queued.clear()

    def strike(self, method: str, channel: str | None) -> Fault | None:
        """Use up the fault, if any, that this call meets."""
        for fault in self._queued[method]:
            if fault.channel in (None, channel):
                fault.times -= 1
                if fault.times <= 0:
                    self._queued[method].remove(fault)
                return fault
        return self._over_rate(method, channel) if self.enforce_rate_limits and method in RATES else None

    def _over_rate(self, method: str, channel: str | None) -> Fault | None:
        allowed, period = RATES[method]
        recent = self._recent[method, channel if method == "chat.postMessage" else None]
        now = time.monotonic()
        while recent and recent[0] <= now - period:
            recent.popleft()
        if len(recent) >= allowed:
            return Fault("ratelimited", 429, math.ceil(recent[0] + period - now))
        recent.append(now)
        return None
