"""Keeps the queues of steps, posts and webhooks moving after the clock is set back.

A row with no attempts is due at once, so it can lie in the future only if it was queued by a later clock.
"""

from sayso.storage.posts import POSTS_DUE
from sayso.storage.steps import STEPS_DUE
from sayso.storage.transaction import Tx

_QUEUES = ("steps", "posts", "webhooks")
_STRANDED = " UNION ALL ".join(f"SELECT 1 FROM {queue} WHERE due_at > ? AND attempts = 0" for queue in _QUEUES)


def is_any_stranded(tx: Tx, now: float) -> bool:
    # What was queued in the moment since `now` was read is not.
    return bool(tx.connection.execute(f"{_STRANDED} LIMIT 1", [now + 1] * len(_QUEUES)).fetchall())


def bring_forward(tx: Tx, now: float, set_back: float) -> None:
    """Make what was due at once due again, and leave each retry the wait that it had."""
    for queue in _QUEUES:
        due_at = "CASE WHEN attempts = 0 THEN ? ELSE due_at - ? END"
        tx.connection.execute(f"UPDATE {queue} SET due_at = {due_at} WHERE due_at > ?", [now, set_back, now])
    tx.signals.update((STEPS_DUE, POSTS_DUE))


def catch_up(tx: Tx, now: float) -> None:
    """For start-up. If the clock was set back while nothing ran, the log's last entry says by how much at least."""
    for (at,) in tx.connection.execute("SELECT at FROM audit ORDER BY seq DESC LIMIT 1").fetchall():
        if at > now:
            bring_forward(tx, now, at - now)
