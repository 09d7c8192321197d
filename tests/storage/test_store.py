import asyncio
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from library import answer, ask, echo, flow, logged, runner_in, sql
from sqlalchemy import NullPool, create_engine

from sayso.storage.errors import SaysoError, StorageError
from sayso.storage.migrate import is_current, migrate
from sayso.storage.store import Store
from sayso.storage.table import Row


def test_migrations_end_at_the_schema_of_the_models(tmp_path):
    migrate(tmp_path / "runs.db")
    with create_engine(f"sqlite:///{tmp_path}/runs.db", poolclass=NullPool).connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Row.metadata) == []
    assert is_current(tmp_path / "runs.db")

    # Alembic does not compare the conditions of partial indexes.
    (fresh := tmp_path / "fresh").mkdir()
    Row.metadata.create_all(create_engine(f"sqlite:///{fresh}/runs.db", poolclass=NullPool))
    indexes = "SELECT sql FROM sqlite_master WHERE type = 'index' AND sql IS NOT NULL ORDER BY name"
    assert sql(tmp_path, indexes) == sql(fresh, indexes)


async def test_a_database_from_a_newer_release_is_refused_untouched(tmp_path):
    migrate(file := tmp_path / "runs.db")
    sql(tmp_path, "UPDATE alembic_version SET version_num = '9999'")
    before = file.read_bytes()
    with pytest.raises(StorageError, match=r"newer release.*Upgrade"):
        await runner_in(tmp_path).__aenter__()
    assert file.read_bytes() == before


@pytest.mark.parametrize(
    ("url", "complaint"),
    [
        ("sqlite:///:memory:", "names no SQLite file"),
        ("mysql://me:secret@db/x", "names no SQLite file"),
        ("sqlite:///{}/absent/runs.db", "does not exist"),
        ("sqlite:///{}/notes.txt", "not a database"),
    ],
)
async def test_an_unusable_database_is_refused_with_its_cause(tmp_path, url, complaint):
    (tmp_path / "notes.txt").write_text("Some notes. " * 100)
    with pytest.raises(StorageError, match=complaint) as refusal:
        await Store(url.format(tmp_path)).__aenter__()
    assert "secret" not in str(refusal.value)


async def test_one_runner_works_a_file_at_a_time(tmp_path):
    async with runner_in(tmp_path, flow(echo)) as first:
        with pytest.raises(StorageError, match="Another Sayso server or Runner"):
            await runner_in(tmp_path).__aenter__()
        with pytest.raises(SaysoError, match="open already"):
            await first.__aenter__()
        run = await first.start("flow", 1)
        async with Store(f"sqlite:///{tmp_path}/runs.db") as beside:
            assert await beside.read(lambda tx: tx.runs.status_of(run.id)) == "done"
    async with runner_in(tmp_path) as second:
        assert (await second.get(run.id)).output == 1


async def test_a_failing_write_takes_none_of_its_batch_with_it(tmp_path):
    def append(actor):
        def work(tx):
            tx.audit.append("note", at=1, actor=actor)
            if actor == "bad":
                raise ValueError(actor)

        return work

    async with Store(f"sqlite:///{tmp_path}/runs.db") as store:
        results = await asyncio.gather(*(store.write(append(a)) for a in ("a", "bad", "b")), return_exceptions=True)
        assert await store.read(lambda tx: tx.audit.verify()) is None
    assert [type(result) for result in results] == [type(None), ValueError, type(None)]
    assert logged(tmp_path, "note") == [("a", "accepted"), ("b", "accepted")]


async def test_a_closed_store_refuses_instead_of_hanging(tmp_path):
    async with Store(f"sqlite:///{tmp_path}/runs.db") as store:
        pass
    for use in (store.read, store.write):
        with pytest.raises(SaysoError, match="not open"):
            await asyncio.wait_for(use(lambda tx: None), 5)


async def test_a_locked_database_acknowledges_nothing_and_recovers(tmp_path, monkeypatch):
    monkeypatch.setattr("sayso.storage.sqlite.BUSY_SECONDS", 0.05)
    async with runner_in(tmp_path, flow(ask)) as runner:
        run = await runner.start("flow")
        with closing(sqlite3.connect(tmp_path / "runs.db")) as other:
            other.execute("BEGIN IMMEDIATE")
            with pytest.raises(StorageError, match="locked"):
                await answer(runner, run, "reject")
        assert await runner.get(run.id) == run
        assert logged(tmp_path, "reject") == []
        assert (await answer(runner, run, "approve")).output == "approve"
