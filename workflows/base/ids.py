"""The ids of runs and requests, and of what may come in twice."""

import hashlib
import secrets
import time


def new_id(prefix: str) -> str:
    # The time comes first, so that new rows land together at the end of each index, and a commit writes fewer pages.
    return f"{prefix}_{time.time_ns() // 1_000_000:011x}{secrets.token_hex(6)}"


def digest_of(origin: object) -> str:
    """By which something is known again, without its text being kept."""
    return hashlib.sha256(ascii(origin).encode()).hexdigest()[:32]
