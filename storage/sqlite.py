"""Finding and opening the SQLite file."""

import sqlite3
import time
from pathlib import Path

from sayso.storage.errors import StorageError

# Slack waits three seconds for an acknowledgement, so a writer gives up before that.
BUSY_SECONDS = 2


def path_of(url: str) -> Path:
    name = url.removeprefix("sqlite:///")
    if name in (url, "", ":memory:"):
        # Only the scheme is shown, since the rest may hold a password.
        raise StorageError(
            f'Cannot use a database that starts with "{url.partition(":")[0]}" and names no SQLite file. '
            'Write it like "sqlite:///sayso.db".'
        )
    return Path(name).resolve()


def connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(
        path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False, cached_statements=512
    )
    try:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA secure_delete = ON")
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def scrub(connection: sqlite3.Connection) -> None:
    # Writers wait behind each attempt, so it gives up quickly and tries again.
    connection.execute("PRAGMA busy_timeout = 200")
    for _ in range(50):
        [(busy, _, _)] = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        if not busy:
            return
        time.sleep(0.2)
    raise StorageError(
        "The text is erased, but a long read keeps an old copy in the write-ahead log. That copy goes when the server "
        "next stops, or with the next erasure."
    )
