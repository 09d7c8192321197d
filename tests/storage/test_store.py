import asyncio
import threading
import time
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from library import answer, ask, click, echo, execute, flow, runner_in, sql, until
from sqlalchemy import NullPool, create_engine

from sayso.storage import writer
from sayso.storage.database import Role
from sayso.storage.errors import SaysoError, StorageError
from sayso.storage.jobs import Jobs
from sayso.storage.migrate import is_current, migrate
from sayso.storage.requests import RequestRow
from sayso.storage.store import Store
from sayso.storage.table import Row
from sayso.storage.transaction import Tx
from sayso.storage.urls import database_at
from sayso.workflows import Context, Event, Runner, Workflow


def test_migrations_end_at_the_schema_of_the_models(database):
    migrate(database := database_at(database))
    with database.migrating() as connection:
        of_one_database = ("procrastinate", "case_index", "source_index", "vector", "padding")
        ours = {
            "include_object": lambda _, name, __, found, model: (
                model is not None or not (found and name.startswith(of_one_database))
            )
        }
        assert compare_metadata(MigrationContext.configure(connection, opts=ours), Row.metadata) == []
    assert is_current(database)


def test_partial_indexes_have_the_conditions_of_the_models(tmp_path):
    migrate(database_at(f"sqlite:///{tmp_path}/runs.db"))
    (fresh := tmp_path / "fresh").mkdir()
    Row.metadata.create_all(create_engine(f"sqlite:///{fresh}/runs.db", poolclass=NullPool))
    indexes = "SELECT sql FROM sqlite_master WHERE type = 'index' AND sql IS NOT NULL ORDER BY name"
    assert sql(tmp_path, indexes) == sql(fresh, indexes)


def test_counting_what_waits_costs_sqlite_no_more_than_plain_sql_does(tmp_path):
    migrate(database := database_at(f"sqlite:///{tmp_path}/runs.db"))
    with closing(database.connect()) as connection:
        tx, instructions = Tx(connection), []
        connection.execute(database.begin_write)
        for number in range(200):
            tx.requests.add(RequestRow(id=str(number), kind="plain", created_at=number))
        connection.driver.set_progress_handler(lambda: instructions.append(1), 1)
        plain = "SELECT policy, rung, COUNT(*), MIN(id) FROM requests WHERE status = 'pending' GROUP BY policy, rung"
        expected, in_plain_sql = connection.execute(plain).fetchall(), len(instructions)
        assert tx.inbox.buckets() == expected == [(None, 0, 200, "0")]
        assert len(instructions) - in_plain_sql <= in_plain_sql


async def test_a_database_from_a_newer_release_is_refused_untouched(database):
    migrate(database_at(database))
    execute(database, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StorageError, match=r"newer release.*Upgrade"):
        await Runner([], database=database).__aenter__()
    assert execute(database, "SELECT version_num FROM alembic_version") == [("9999",)]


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
            assert await beside.read(lambda tx: tx.runs[run.id].status) == "done"
    async with runner_in(tmp_path) as second:
        assert (await second.get(run.id)).output == 1


async def test_a_failing_write_takes_none_of_its_batch_with_it(database):
    def append(actor):
        def work(tx):
            tx.audit.append("note", at=1, actor=actor)
            if actor == "bad":
                raise ValueError(actor)

        return work

    async with Store(database) as store:
        results = await asyncio.gather(*(store.write(append(a)) for a in ("a", "bad", "b")), return_exceptions=True)
        assert await store.read(lambda tx: tx.audit.verify()) is None
    assert [type(result) for result in results] == [type(None), ValueError, type(None)]
    assert execute(database, "SELECT actor FROM audit ORDER BY seq") == [("a",), ("b",)]


@pytest.mark.parametrize("role", [None, Role.RUNNER])
async def test_a_failing_write_that_is_alone_keeps_and_signals_nothing(database, role):
    def work(tx):
        tx.audit.append("note", at=1)
        tx.signals.add("noted")
        raise ValueError

    async with Store(database, role) as store:
        await store.write(lambda tx: tx.audit.append("first", at=1))
        with store.follow("noted", lambda tx: tx.audit.append("followed", at=1), print), pytest.raises(ValueError):
            await store.write(work)
        await store.write(lambda tx: tx.audit.append("last", at=1))
    assert execute(database, "SELECT action FROM audit ORDER BY seq") == [("first",), ("last",)]


async def test_only_a_runners_quick_commits_are_made_on_the_event_loop(tmp_path, monkeypatch):
    async def is_in_place(store):
        return await store.write(lambda tx: threading.get_ident()) == threading.get_ident()

    url = f"sqlite:///{tmp_path}/runs.db"
    monkeypatch.setattr(writer, "QUICK_SECONDS", 60)
    async with Store(url, Role.SERVER) as store:
        assert [await is_in_place(store) for _ in range(3)] == [False] * 3
    async with Store(url, Role.RUNNER) as store:
        assert [await is_in_place(store) for _ in range(3)] == [False, True, True]
        monkeypatch.setattr(writer, "QUICK_SECONDS", 0)
        assert [await is_in_place(store) for _ in range(3)] == [True, False, False]


async def test_a_runner_waits_for_a_lock_off_the_event_loop(tmp_path, monkeypatch):
    monkeypatch.setattr(writer, "QUICK_SECONDS", 60)
    monkeypatch.setattr("sayso.storage.sqlite.BUSY_SECONDS", 30)
    async with runner_in(tmp_path, flow(ask)) as runner:
        run = await runner.start("flow")
        handed_over, transact = [], runner._engine.store._threaded.transact
        monkeypatch.setattr(
            runner._engine.store._threaded, "transact", lambda *given: handed_over.append(1) or transact(*given)
        )
        with closing(database_at(f"sqlite:///{tmp_path}/runs.db").connect()) as other:
            other.execute("BEGIN IMMEDIATE")
            answering = asyncio.create_task(answer(runner, run, "approve"))
            # Were the loop held up, the lock would outlast the writer's patience.
            await until(lambda: handed_over)
        assert (await answering).output == "approve"
    assert sql(tmp_path, "SELECT COUNT(*) FROM audit WHERE action = 'approve'") == [(1,)]


@pytest.mark.parametrize("look", [Runner.get, Runner.wait])
async def test_polling_a_run_leaves_others_room_to_move_it(tmp_path, look):
    async with runner_in(tmp_path, flow(ask)) as runner:
        run = await runner.start("flow")
        answering, give_up = asyncio.create_task(answer(runner, run, "approve")), time.monotonic() + 60
        while (await look(runner, run.id)).status != "done":
            assert time.monotonic() < give_up
        await answering


async def test_start_up_outlasts_a_replica_that_froze_inside_a_transaction(postgres):
    migrate(database := database_at(url := postgres.new_database()))
    with closing(database.connect()) as frozen:
        frozen.execute(database.begin_write)
        async with Runner([flow(echo)], database=url) as runner:
            assert (await runner.start("flow", 1)).output == 1


async def test_a_step_that_cannot_be_loaded_costs_no_other_run_its_decision(tmp_path, caplog):
    async with runner_in(tmp_path, flow(ask)) as runner:
        broken, sound = await runner.start("flow"), await runner.start("flow")
        sql(tmp_path, "UPDATE steps SET status = 'ready', due_at = 1, request_id = 'gone' WHERE run_id = ?", broken.id)
        await click(runner, sound.pending[0].id, "ana", "approve")
    assert sql(tmp_path, "SELECT actor FROM audit WHERE action = 'approve'") == [("ana",)]
    assert "Cannot follow" in caplog.text


async def test_a_connection_that_is_cut_as_a_job_is_added_fails_no_run(postgres, monkeypatch):
    url, paid, cuts, enqueue = postgres.new_database(), [], [], Jobs.enqueue

    def cut_once_paid(jobs, tx, *job):
        if paid and not cuts:
            cuts.append(execute(url, f"SELECT pg_terminate_backend({tx.connection.driver.info.backend_pid}, 30000)"))
        return enqueue(jobs, tx, *job)

    async def pay(ctx: Context):
        await ctx.once("pay", paid.append)

    monkeypatch.setattr(Jobs, "enqueue", cut_once_paid)
    async with Runner([flow(pay, echo)], database=url) as runner:
        assert (await runner.start("flow")).status == "done"
    assert len(paid) == len(cuts) == 1


async def test_a_step_sees_the_state_that_was_committed_with_it(tmp_path):
    arrived, go = [], asyncio.Event()

    async def left():
        arrived.append("left")
        await go.wait()

    async def right():
        await until(lambda: arrived)
        # Both end in one pass of the event loop, this one second, and so they share a commit.
        asyncio.get_running_loop().call_soon(go.set)
        await go.wait()
        return Event(state={"hold": True})

    async def look(ctx: Context):
        return Event(state={"seen": ctx.state.get("hold")})

    async with runner_in(tmp_path, Workflow(name="flow", edges=[("START", (left, right)), (left, look)])) as runner:
        assert (await runner.start("flow")).state["seen"]


async def test_a_close_that_is_cancelled_fails_the_writes_that_wait(tmp_path):
    inside, go = threading.Event(), threading.Event()
    store = await Store(url := f"sqlite:///{tmp_path}/runs.db").__aenter__()
    first = asyncio.create_task(store.write(lambda tx: inside.set() or go.wait(30)))
    await until(inside.is_set)
    late = asyncio.create_task(store.write(lambda tx: tx.audit.append("late", at=1)))
    closing_it = asyncio.create_task(store.__aexit__())
    await asyncio.sleep(0)
    closing_it.cancel()
    go.set()
    with pytest.raises(SaysoError, match="closed before"):
        await asyncio.wait_for(late, 30)
    assert await first
    async with store:
        await store.write(lambda tx: None)
    assert execute(url, "SELECT action FROM audit") == []


async def test_a_closed_store_refuses_instead_of_hanging(database):
    async with Store(database) as store:
        pass
    for use in (store.read, store.write):
        with pytest.raises(SaysoError, match="not open"):
            await asyncio.wait_for(use(lambda tx: None), 5)


async def test_a_locked_database_acknowledges_nothing_and_recovers(database):
    async with Runner([flow(ask)], database=database) as runner:
        run = await runner.start("flow")
        with closing(database_at(database).connect()) as other:
            other.execute(database_at(database).begin_write)
            with pytest.raises(StorageError, match="lock"):
                await answer(runner, run, "reject")
        assert await runner.get(run.id) == run
        assert execute(database, "SELECT seq FROM audit WHERE action = 'reject'") == []
        assert (await answer(runner, run, "approve")).output == "approve"


async def test_every_json_value_comes_back_as_it_went_in(database):
    value = {"text": "a\x00b \U0001f600 '?%s", "numbers": [1.0, 10**30, 1e-7, -0.0], "empty": [None, "", {}, False]}
    async with Runner([flow(echo)], database=database) as runner:
        assert repr((await runner.start("flow", value)).output) == repr(value)
