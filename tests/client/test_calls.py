"""Asking about a tool call, using its approval, and giving up."""

import asyncio
import signal
import sys
import time

import aiohttp
import anyio
import pytest
from pydantic import BaseModel, field_validator

from sayso.client import AsyncClient, Client, Decision, Refused
from sayso.sandbox import ANA


class Refund(BaseModel):
    order: str
    amount: int

    @field_validator("amount")
    @classmethod
    def _even(cls, amount):
        if amount % 2:
            raise ValueError("it is split between two")
        return amount


async def statuses(office):
    def read(scope):
        return [status for (status,) in scope.tx.requests._execute("SELECT status FROM requests ORDER BY id", [])]

    return await office.server.engine.write(read)


async def test_a_tool_calls_type_checks_its_edit(office, sayso, begin):
    call = {"tool": "refund", "args": Refund(order="A1", amount=30), "decisions": ("approve", "edit")}
    asking = begin(sayso.ask(**call, response_schema=Refund))
    card = await office.card("amount: 30")
    assert card.buttons == ["Approve", "Edit"]
    await office.fill(ANA, card, "Edit", {"Amount": "3"})
    await office.fill(ANA, await office.card("split between two"), "Edit", {"Amount": "4"})
    assert (await asking).answer == {"type": "edit", "args": {"order": "A1", "amount": 4}}


async def test_a_decision_has_the_reason_wherever_it_was_given(office, sayso):
    call, form = await sayso.submit(tool="refund"), await sayso.submit("How much?", response_schema=int)
    await office.fill(ANA, await office.card("refund"), "Reject", {"Reason": "Wrong order"})
    await office.slack.click(ANA, await office.card("How much?", button="Answer"), "Reject")
    await office.fill(ANA, await office.whisper(ANA, "You can say why"), "Add a reason", {"Reason": "Nothing"})
    assert [(await sayso.wait(id)).reason for id in (call, form)] == ["Wrong order", "Nothing"]
    assert Decision("req_1", "approved", True, ANA, [ANA], None).reason is None


async def test_an_approval_is_used_once_and_reported_on(office, sayso, begin):
    id = await sayso.submit("Ship?")
    with pytest.raises(Refused) as early:
        await sayso.use(id)
    await office.slack.click(ANA, card := await office.card("Ship?"), "Approve")
    assert await begin(lambda: Client().use(id, report_within=60))
    with pytest.raises(Refused) as late:
        await sayso.use(id)
    assert (early.value.code, late.value.code) == ("not_approved", "used")
    await sayso.report(id, ok=False, message="No van came")
    await office.shows(card, "No van came")


async def test_a_request_expires_at_the_callers_deadline(office, sayso):
    id = await sayso.submit("Ship?", expires_in=60)
    await office.card("Ship?")
    await office.advance(seconds=61)
    assert (await sayso.wait(id, timeout=0)).status == "expired"


async def test_an_abandoned_wait_withdraws_its_card_unless_someone_could_collect_it(office, sayso, monkeypatch):
    @sayso.gate
    async def pay(payee):
        raise AssertionError

    @sayso.gate(key="pay")
    async def pay_once(payee):
        raise AssertionError

    monkeypatch.setenv("WEBHOOK_SECRET", "whsec_" + "QUJD" * 11)
    hook, port = f"{office.box.url.rstrip('/')}/hook", int(office.server.url.rpartition(":")[2])
    office.configure(http={"port": port, "webhook_prefixes": [hook]})
    await office.restart()
    id = await sayso.submit("Handed out?")
    waits = {
        "Alone?": (sayso.ask("Alone?"), False),
        "dana": (pay("dana"), False),
        "Keyed?": (sayso.ask("Keyed?", key="k"), True),
        "Hooked?": (sayso.ask("Hooked?", webhook=hook), True),
        "omar": (pay_once("omar"), True),
        "Handed out?": (sayso.wait(id), True),
    }
    for text, (wait, stays) in waits.items():
        waiting = asyncio.create_task(wait)
        card = await office.card(text)
        waiting.cancel()
        with pytest.raises(asyncio.CancelledError):
            await waiting
        await office.quiet()
        assert bool(card.buttons) == stays, text


async def test_it_withdraws_under_anyio_which_cancels_every_await(office, sayso):
    async with anyio.create_task_group() as group:
        group.start_soon(sayso.ask, "Ship?")
        card = await office.card("Ship?")
        group.cancel_scope.cancel()
    await office.until(lambda: not card.buttons)


async def test_it_withdraws_a_card_whose_id_it_had_not_heard(office, sayso, monkeypatch):
    read, stalled = aiohttp.ClientResponse.read, asyncio.Event()

    async def stall_the_first(reply):
        if reply.url.path == "/v1/requests" and not stalled.is_set():
            stalled.set()
            await asyncio.Future()
        return await read(reply)

    monkeypatch.setattr(aiohttp.ClientResponse, "read", stall_the_first)
    asking = asyncio.create_task(sayso.ask("Ship?"))
    await stalled.wait()
    asking.cancel()
    await asyncio.wait([asking])
    assert await statuses(office) == ["cancelled"]


async def test_giving_up_does_not_hang_on_a_server_that_is_silent(monkeypatch):
    monkeypatch.setattr("sayso.client.blocking.PARTING_SECONDS", 0.1)
    callers = asyncio.Queue()
    async with await asyncio.start_server(lambda _, writer: callers.put_nowait(writer), "127.0.0.1", 0) as server:
        client = AsyncClient(f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}", "token")
        asking = asyncio.create_task(client.ask("Ship?"))
        first = await callers.get()
        began = time.monotonic()
        asking.cancel()
        await asyncio.wait([asking])
        assert asking.cancelled() and time.monotonic() - began < 5
        for writer in (first, *(callers.get_nowait() for _ in range(callers.qsize()))):
            writer.close()


@pytest.mark.parametrize("ask", ["Client().ask('Ship?')", "asyncio.run(AsyncClient().ask('Ship?'))"])
async def test_ctrl_c_withdraws_the_card(office, sayso, ask):
    # A shell's background job ignores SIGINT, and so would this child of it.
    program = (
        "import asyncio, signal; signal.signal(signal.SIGINT, signal.default_int_handler); "
        f"from sayso.client import *; {ask}"
    )
    process = await asyncio.create_subprocess_exec(sys.executable, "-c", program, stderr=asyncio.subprocess.PIPE)
    try:
        await office.card("Ship?")
    finally:
        process.send_signal(signal.SIGINT)
        await process.communicate()
    assert (process.returncode, await statuses(office)) == (-signal.SIGINT, ["cancelled"])
