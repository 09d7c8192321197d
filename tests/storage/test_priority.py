"""An ack goes ahead of background work. These tests check the order, on a loop whose clock moves only by hand."""

import asyncio
import threading
from contextlib import contextmanager
from contextvars import copy_context

import pytest

from sayso.storage.priority import HOLD_SECONDS, SHARE_SECONDS, PriorityLoop, background, urgent
from sayso.storage.store import Store
from sayso.storage.writer import BACKGROUND_WRITES


class Loop(PriorityLoop):
    now, rounds = 1.0, 0

    def time(self):
        return self.now

    def _run_once(self):
        self.rounds += 1
        super()._run_once()


@pytest.fixture
def run():
    """Runs a story, which must leave no error in the loop's log."""
    errors = []
    with asyncio.Runner(loop_factory=Loop) as runner:
        runner.get_loop().set_exception_handler(lambda _, context: errors.append(context))
        yield lambda story: runner.run(story(runner.get_loop()))
    assert errors == []


def behind(work):
    with background():
        return asyncio.create_task(work)


async def rounds(count=30):
    for _ in range(count):
        await asyncio.sleep(0)


async def note(order, name):
    order.append(name)


def test_an_ack_goes_ahead_of_work_that_was_queued_before_it(run):
    async def story(loop):
        order = []

        async def ack():
            # It takes a few rounds to read a request, and only then is it known as an ack.
            await rounds(3)
            with urgent():
                await asyncio.to_thread(order.append, "stored")
                await asyncio.to_thread(order.append, "acked")

        await asyncio.gather(*(behind(note(order, number)) for number in range(3)), ack())
        assert order == ["stored", "acked", 0, 1, 2]

    run(story)


def test_an_ack_cuts_into_work_that_is_under_way(run):
    async def story(loop):
        order, clicked = [], asyncio.Event()

        async def draft(number):
            order.append(number)
            loop.now += 0.002
            if number == 1:
                clicked.set()

        drafts = [behind(draft(number)) for number in range(4)]
        await clicked.wait()
        with urgent():
            await asyncio.to_thread(order.append, "acked")
        await asyncio.gather(*drafts)
        assert order == [0, 1, "acked", 2, 3]

    run(story)


def test_background_work_gets_its_share_while_acks_never_end(run):
    async def story(loop):
        order = []
        with urgent():
            for number in range(3):
                task = behind(note(order, number))
                await rounds()
                assert not task.done()
                loop.now += HOLD_SECONDS
                await rounds()
                assert task.done()
                loop.now += SHARE_SECONDS

    run(story)


def test_connections_that_are_held_back_neither_break_nor_spin_the_loop(run):
    async def story(loop):
        async def greet(_, writer):
            writer.write(b"hello")
            writer.close()

        async def call():
            reader, writer = await asyncio.open_connection(*server.sockets[0].getsockname())
            said = await reader.read()
            writer.close()
            return said

        async with await asyncio.start_server(greet, "127.0.0.1", 0) as server:
            assert await behind(call()) == b"hello"
            # Held at a later point each time.
            for lead in range(12):
                task, ahead = behind(call()), loop.create_future()

                def count_down(left=lead, ahead=ahead):
                    loop.call_at(0, count_down, left - 1, ahead) if left else ahead.set_result(None)

                count_down()
                await ahead
                with urgent():
                    before = loop.rounds
                    await asyncio.to_thread(threading.Event().wait, 0.01)
                    assert loop.rounds - before < 30
                assert await task == b"hello"

    run(story)


def test_an_import_in_a_background_thread_waits_for_the_ack(run, monkeypatch):
    monkeypatch.setattr("sayso.storage.priority.HOLD_SECONDS", 60)

    async def story(loop):
        order, begun = [], threading.Event()

        def load(name):
            begun.set()
            loop.hold_imports("import", ())
            order.append(name)

        with urgent():
            with background():
                loading = loop.run_in_executor(None, copy_context().run, load, "model")
            begun.wait()
            await asyncio.to_thread(load, "validator")
        await loading
        assert order == ["validator", "model"]

    run(story)


@contextmanager
def blocker():
    """Work that stays in its thread until the end of the block."""
    begun, free = threading.Semaphore(0), threading.Event()

    def work(tx):
        begun.release()
        free.wait()

    try:
        yield work, lambda: asyncio.to_thread(begun.acquire)
    finally:
        free.set()


async def test_an_acks_write_goes_ahead_of_a_backlog(tmp_path):
    order, count = [], 3 * BACKGROUND_WRITES
    async with Store(f"sqlite:///{tmp_path}/sayso.db") as store:
        with blocker() as (work, begun):
            writes = [behind(store.write(work))]
            await begun()
            writes += [behind(store.write(lambda tx, n=n: order.append(n))) for n in range(count)]
            await rounds()
            writes.append(asyncio.create_task(store.write(lambda tx: order.append("ack"))))
            await rounds()
            # The last one cannot end before the ack has, so the two are in different commits.
            acked = threading.Event()
            writes[-1].add_done_callback(lambda _: acked.set())
            writes.append(behind(store.write(lambda tx: order.append(acked.wait(5)))))
            await rounds()
        await asyncio.gather(*writes)
    assert order == ["ack", *range(count), True]


async def test_an_ack_reads_while_background_work_fills_its_readers(tmp_path):
    async with Store(f"sqlite:///{tmp_path}/sayso.db") as store:
        with blocker() as (work, begun):
            reads = [behind(store.read(work)) for _ in range(10)]
            await begun()
            assert await asyncio.wait_for(store.read(lambda tx: "read"), 10) == "read"
        await asyncio.gather(*reads)
