"""Ways for the Web API to go wrong on purpose."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

LOST_REPLY = "lost_reply"


@dataclass
class Fault:
    error: str
    status: int = 200
    retry_after: int | None = None
    takes_effect: bool = False
    times: float = 1
    channel: str | None = None
    # More that the reply says, such as `errors`.
    details: dict[str, Any] = field(default_factory=dict)


class Faults:
    """Each method's faults strike in the order queued. `channel` spares calls about other channels.

    `times=math.inf` lasts until `clear()`.
    """

    def __init__(self) -> None:
        self.delay = 0.0  # seconds between a call taking effect and its reply
        self.drop_updated_prefills = False  # Slack has left values prefilled by an update out of the submission
        self._queued: defaultdict[str, list[Fault]] = defaultdict(list)

    def error(
        self,
        method: str,
        code: str,
        *,
        times: float = 1,
        channel: str | None = None,
        takes_effect: bool = False,
        **details: Any,
    ) -> None:
        self._queued[method].append(
            Fault(code, takes_effect=takes_effect, times=times, channel=channel, details=details)
        )

    def rate_limit(self, method: str, *, retry_after: int = 1, times: float = 1, channel: str | None = None) -> None:
        self._queued[method].append(Fault("ratelimited", 429, retry_after, times=times, channel=channel))

    def server_error(self, method: str, *, times: float = 1, channel: str | None = None) -> None:
        self._queued[method].append(Fault("http_500", 500, times=times, channel=channel))

    def lose_reply(self, method: str, *, times: float = 1, channel: str | None = None) -> None:
        """The call takes effect, and then the connection drops."""
        self.error(method, LOST_REPLY, times=times, channel=channel, takes_effect=True)

    def spare(self, method: str, *, times: float = 1) -> None:
        """Let so many calls through before the next fault."""
        self._queued[method].append(Fault("", times=times))

    def clear(self) -> None:
        self._queued.clear()

    def strike(self, method: str, channel: str | None) -> Fault | None:
        """Use up the fault, if any, that this call meets."""
        for fault in self._queued[method]:
            if fault.channel in (None, channel):
                fault.times -= 1
                if fault.times <= 0:
                    self._queued[method].remove(fault)
                return fault if fault.error else None
        return None
