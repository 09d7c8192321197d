"""A consistent copy of the database."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sayso.storage.audit import SYSTEM
from sayso.storage.errors import StorageError
from sayso.storage.migrate import is_current, migrate
from sayso.storage.sqlite import connect, path_of
from sayso.storage.switches import PAUSED, SwitchRow
from sayso.storage.transaction import Tx


def back_up(url: str, target: Path) -> None:
    """The copy has effects paused, since it cannot know what was sent after it was taken."""
    source = path_of(url)
    if not source.is_file():
        raise StorageError(f"There is no database at {source} yet, so there is nothing to back up.")
    if target.exists():
        raise StorageError(f"{target} exists already. Name a new file.")
    try:
        # Under another name until it is whole.
        with TemporaryDirectory(dir=target.parent) as folder:
            copy = Path(folder, "copy.db")
            copy.touch(mode=0o600)
            with closing(connect(source)) as original:
                original.execute("VACUUM INTO ?", [str(copy)])
            if not is_current(copy):
                migrate(copy)
            _pause(copy)
            copy.rename(target)
    except (sqlite3.Error, OSError) as error:
        raise StorageError(f"Cannot write the backup {target}: {getattr(error, 'strerror', error)}.") from error


def _pause(path: Path) -> None:
    with closing(connect(path)) as connection, connection:
        connection.execute("BEGIN IMMEDIATE")
        tx, now = Tx(connection), time.time()
        if not tx.switches.get(PAUSED):
            tx.switches.add(SwitchRow(name=PAUSED, actor=SYSTEM, at=now))
            tx.audit.append("pause", at=now, detail={"reason": "This is a backup."})
