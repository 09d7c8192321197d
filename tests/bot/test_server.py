"""Starting, stopping and carrying on while the database is locked or Slack is away."""

import asyncio
import logging
import socket
import threading
from contextlib import asynccontextmanager, suppress

import pytest
from harness import SAYSO, clean_environment
from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler

from sayso.sandbox import ANA
from sayso.storage.errors import StorageError
from sayso.storage.store import Store


@asynccontextmanager
async def frozen_writer(office):
    """Someone else stands still inside a transaction."""
    inside, thaw = threading.Event(), threading.Event()

    def stand_still(_):
        inside.set()
        thaw.wait(30)

    async with Store(office.database or f"sqlite:///{office.file}") as other:
        writing = asyncio.create_task(other.write(stand_still))
        await office.until(inside.is_set)
        try:
            yield
        finally:
            thaw.set()
            # PostgreSQL may have ended it by now.
            with suppress(StorageError):
                await writing


@pytest.fixture
def patient(office, monkeypatch):
    """Nobody gives up on a click while the test holds the lock, however slow the machine is."""
    monkeypatch.setattr("sayso.storage.sqlite.BUSY_SECONDS", 30)
    monkeypatch.setattr("sayso.bot.slack.connection.socket.ACK_SECONDS", 30)
    office.slack.ack_limit = 30


async def click_under_way(office, card):
    approvals, entered = office.server.engine.approvals, asyncio.Event()
    decide = approvals.decide

    async def noticed(*arguments, **options):
        entered.set()
        return await decide(*arguments, **options)

    approvals.decide = noticed
    click = asyncio.create_task(office.slack.click(ANA, card, "Approve"))
    await entered.wait()
    return click


async def test_a_click_whose_socket_drops_is_kept_and_is_no_error(office, patient, caplog):
    await office.open(model=None, socket_mode=True)
    card = await office.complain()
    await office.quiet()

    async def is_cut():
        return not await office.server.slack.socket.is_connected()

    async with frozen_writer(office):
        click = await click_under_way(office, card)
        office.slack.drop_sockets()
        await office.until(is_cut)
    await office.sent(1)
    assert click.cancel(), "The click was acknowledged without a socket."
    assert [record.getMessage() for record in caplog.records if record.levelno >= logging.ERROR] == []


async def test_a_shutdown_acknowledges_the_click_that_it_stores(office, patient):
    await office.open(model=None, socket_mode=True)
    card = await office.complain()
    await office.quiet()
    async with frozen_writer(office):
        click = await click_under_way(office, card)
        stopping = asyncio.create_task(office.stop())
        await asyncio.sleep(0.3)
    await stopping
    assert (await click).ok


async def test_a_socket_that_is_cancelled_as_it_connects_ends(office, monkeypatch):
    await office.open(model=None, socket_mode=True)
    connect = AsyncSocketModeHandler.connect_async

    async def connect_and_cancel(handler):
        await connect(handler)
        second.cancel()

    monkeypatch.setattr(AsyncSocketModeHandler, "connect_async", connect_and_cancel)
    second = asyncio.create_task(office.server.slack.socket.run())
    await asyncio.wait([second], timeout=30)
    assert not second.cancel()


async def test_retention_waits_out_a_locked_database(office):
    await office.open(model=None, retention="30d")
    await office.slack.click(ANA, await office.complain(), "Approve")
    await office.sent(1)
    office.clock.skip(31 * 86400)
    async with frozen_writer(office):
        erasing = asyncio.create_task(office.server.erase_old())
        await asyncio.wait([erasing], timeout=3)
    await erasing
    assert len(await office.log("erase")) == 1


@pytest.mark.parametrize("then_stop", [False, True])
async def test_a_locked_database_ends_no_loop_and_holds_up_no_shutdown(office, then_stop):
    await office.open(model=None, socket_mode=True)
    office.slack.faults.server_error("chat.postMessage", times=999)
    await office.slack.command(ANA, "/complaint", "dana@example.com Late")
    await office.until(lambda: office.slack.calls_to("chat.postMessage"))
    async with frozen_writer(office):
        office.clock.skip(3 * 3600)
        await asyncio.sleep(3)
        if then_stop:
            async with asyncio.timeout(30):
                await office.stop()
    office.slack.faults.clear()
    if then_stop:
        await office.start()
    await office.advance(seconds=60)
    await office.slack.click(ANA, await office.card("Late"), "Approve")
    await office.sent(1)


async def test_sigterm_ends_a_start_up_that_is_waiting(office):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        silent.setblocking(False)
        office.configure(model=None, slack={"api_url": f"http://127.0.0.1:{silent.getsockname()[1]}/"})
        office.process = await asyncio.create_subprocess_exec(
            SAYSO, "serve", cwd=office.folder, env=clean_environment()
        )
        connection, _ = await asyncio.get_running_loop().sock_accept(silent)
        with connection:
            office.process.terminate()
            async with asyncio.timeout(30):
                assert await office.process.wait() == 0
