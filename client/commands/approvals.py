"""Using an approval, and putting a decision into words."""

import asyncio
import time
from collections.abc import Callable
from typing import Any

from sayso.client.connection import Connection
from sayso.client.decision import Decision
from sayso.client.errors import Refused

FIRST_PAUSE, LONGEST_PAUSE = 0.5, 5


async def use_approval(
    connection: Connection,
    id: str,
    deadline: float,
    *,
    report_within: float | None = None,
    on_hold: Callable[[], object] = lambda: None,
) -> Decision[Any]:
    """Waits out a hold, and calls `on_hold` when it meets one. `deadline` is on the monotonic clock.

    Unless it has used the approval it raises, and `Refused.code` is `held` if the hold outlasts the deadline.
    """
    pause = FIRST_PAUSE
    while True:
        try:
            return await connection.use(id, deadline, report_within=report_within)
        except Refused as refusal:
            # The last try leaves time for its answer.
            if refusal.code != "held" or (left := deadline - time.monotonic()) <= 2 * FIRST_PAUSE:
                raise
        if pause == FIRST_PAUSE:
            on_hold()
        await asyncio.sleep(min(pause, left - FIRST_PAUSE))
        pause = min(1.5 * pause, LONGEST_PAUSE)


def rule_of(decision: Decision[Any]) -> str | None:
    """The name of the rule that decided, unless people did."""
    by = decision.decided_by or ""
    return by.removeprefix("rule:") if by.startswith("rule:") else None


def in_words(decision: Decision[Any]) -> str:
    """What came of it, who decided, and any reason."""
    if decision.status in ("pending", "expired"):
        return "Nobody decided in time."
    if decision.status == "cancelled":
        return "The request was withdrawn before anybody decided."
    rule = rule_of(decision)
    who = f"the rule {rule}" if rule else ", ".join(decision.voters) or decision.decided_by
    outcome = decision.status.capitalize() + (f" by {who}." if who else ".")
    return f"{outcome} Reason: {decision.reason}" if decision.reason else outcome
