"""The ids of runs and requests."""

import secrets
import time


def new_id(prefix: str) -> str:
    # The time comes first, so that new rows land together at the end of each index, and a commit writes fewer pages.
    return f"{prefix}_{time.time_ns() // 1_000_000:011x}{secrets.token_hex(6)}"
