"""What goes first, in the inbox and the outbox: by rank, and then by time to reply."""

from enum import IntEnum

# Stands for no time to reply. The databases disagree on where NULL sorts.
NEVER = 1e12


class Rank(IntEnum):
    URGENT = 0
    # Such as an agent's request.
    NO_CASE = 1
    ORDINARY = 2


def rank_of(urgent: bool) -> int:
    """Of what belongs to a case."""
    return (Rank.URGENT if urgent else Rank.ORDINARY).value
