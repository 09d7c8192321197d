"""`kill -9` keeps the page cache, so no crash test notices a commit that never reached the disk."""

import threading

import pytest
from library import execute

from sayso.storage import writer
from sayso.storage.database import Role
from sayso.storage.store import Store

FULL = 2


@pytest.mark.parametrize(("role", "threads"), [(Role.SERVER, 1), (Role.RUNNER, 2), (None, 1)])
async def test_every_sqlite_connection_that_commits_syncs_each_commit(tmp_path, monkeypatch, role, threads):
    # A Runner's second commit then runs in place, on a connection of its own.
    monkeypatch.setattr(writer, "QUICK_SECONDS", 60)

    def setting(tx):
        return threading.get_ident(), tx.connection.execute("PRAGMA synchronous").fetchone()[0]

    async with Store(f"sqlite:///{tmp_path}/runs.db", role) as store:
        seen = dict([await store.write(setting) for _ in range(2)])
        with store.database.migrating() as connection:
            assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == FULL
    assert list(seen.values()) == [FULL] * threads


@pytest.mark.parametrize(("configured", "used"), [("off", "on"), ("remote_apply", "remote_apply")])
async def test_postgresql_flushes_each_commit_however_it_is_set_up(postgres, configured, used):
    url = postgres.new_database()
    execute(url, f"ALTER DATABASE {url.rpartition('/')[2]} SET synchronous_commit = {configured}")
    async with Store(url) as store:
        assert await store.write(lambda tx: tx.connection.execute("SHOW synchronous_commit").fetchone()) == (used,)
