import asyncio
import os
import re
import runpy
import signal
import subprocess
import sys
from datetime import date
from pathlib import Path

import aiohttp
import pytest
from pydantic import BaseModel, field_validator

from sayso.client import AsyncClient, Client, InvalidAnswer, Refused, SaysoError, Unreachable
from sayso.sandbox import ANA, LEAD

ROOT = Path(__file__).parents[2]


class Budget(BaseModel):
    amount: int
    day: date

    @field_validator("amount")
    @classmethod
    def _even(cls, amount):
        if amount % 2:
            raise ValueError("it is split between two")
        return amount


async def cards(office):
    await office.quiet()
    return len(office.slack.messages())


async def test_only_approval_is_true(office, sayso, begin):
    asked = [begin(sayso.ask(text)) for text in ("One?", "Two?", "Three?")]
    asked.append(begin(sayso.ask("Four?", response_schema=str)))
    await office.slack.click(ANA, await office.card("One?"), "Approve")
    await office.slack.click(ANA, await office.card("Two?"), "Reject")
    await office.fill(ANA, await office.card("Four?", button="Answer"), "Answer", {"Answer": "No"})
    await office.card("Three?")
    for _ in range(2):
        await office.advance(hours=1.1)
    decisions = [*await asyncio.gather(*asked), await sayso.ask("Five?", timeout=0)]
    decisions.append(await sayso.cancel(decisions[-1].id))

    assert [d.status for d in decisions] == ["approved", "rejected", "expired", "answered", "pending", "cancelled"]
    assert [bool(decision) for decision in decisions] == [True, False, False, False, False, False]
    assert (decisions[0].decided_by, decisions[0].decided_at.tzname()) == (ANA, "UTC")
    assert await sayso.cancel(decisions[0].id) == decisions[0]


async def test_a_model_comes_back_as_an_instance_that_its_validators_accept(office, sayso, begin):
    asking = begin(sayso.ask("How much?", response_schema=Budget, key="k"))
    first = await office.card("How much?", button="Answer")
    await office.fill(ANA, first, "Answer", {"Amount": "3", "Day": "2030-01-02"})
    second = await office.card("amount: it is split between two", button="Answer")
    await office.fill(ANA, second, "Answer", {"Amount": "4", "Day": "2030-01-02"})
    assert (await asking).answer == Budget(amount=4, day=date(2030, 1, 2))

    assert await sayso.ask("How much?", response_schema=Budget, key="k") == await asking
    with pytest.raises(InvalidAnswer, match="amount"):
        await sayso.wait(await sayso.submit("How much?", response_schema=Budget, key="k"), response_schema=Budget)
    assert await cards(office) == 2


async def test_the_sync_client_asks_now_and_collects_later(office, sayso, begin):
    id = await begin(lambda: Client().submit("Ship?", payload={"on": date(2030, 1, 2)}))
    assert (await begin(lambda: Client().wait(id, timeout=0))).status == "pending"
    await office.slack.click(ANA, await office.card("2030-01-02"), "Approve")
    assert await begin(lambda: Client().wait(id))
    assert await begin(lambda: Client().cancel(id))


async def test_it_waits_through_restarts_of_the_server(office, sayso, begin):
    await office.stop()
    asking = begin(sayso.ask("Ship?"))
    await asyncio.sleep(0.05)
    await office.start()
    card = await office.card("Ship?")
    await office.quiet()
    await office.restart()
    await office.slack.click(ANA, card, "Approve")
    assert await asking
    assert await cards(office) == 1


async def test_a_lost_reply_makes_no_second_card(office, sayso, monkeypatch):
    read, lost = aiohttp.ClientResponse.read, []

    async def lose_the_first(reply):
        if reply.url.path == "/v1/requests" and not lost:
            lost.append(reply.status)
            raise aiohttp.ServerDisconnectedError
        return await read(reply)

    monkeypatch.setattr(aiohttp.ClientResponse, "read", lose_the_first)
    await sayso.submit("Ship?")
    assert (lost, await cards(office)) == ([201], 1)


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
async def test_with_a_key_it_survives_its_own_restart(office, sayso, stop):
    # A shell's background job ignores SIGINT, and so would this child of it.
    program = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler); "
        "from sayso.client import Client; print(Client().ask('Ship?', key='order 17 ✓').status)"
    )

    def start():
        pipe = asyncio.subprocess.PIPE
        return asyncio.create_subprocess_exec(sys.executable, "-c", program, stdout=pipe, stderr=pipe)

    first = await start()
    try:
        card = await office.card("Ship?")
    finally:
        first.send_signal(stop)
        await first.communicate()
    assert first.returncode == -stop
    await office.slack.click(ANA, card, "Approve")
    assert await (await start()).communicate() == (b"approved\n", b"")
    assert await cards(office) == 1


async def test_unreachable_is_no_decision(office, sayso):
    id = await sayso.submit("Ship?")
    await office.stop()
    with pytest.raises(Unreachable, match="does not answer"):
        await sayso.wait(id, timeout=0.05)
    # Also from inside a running loop, as in a notebook.
    with pytest.raises(Unreachable):
        Client(patience=0.05).ask("Ship?")


async def test_it_waits_out_the_rate_limit(office, sayso, begin):
    office.configure(http={"calls_per_minute": 60, "port": int(office.server.url.rpartition(":")[2])})
    await office.restart()
    id, hasty = await sayso.submit("Ship?"), AsyncClient(patience=0)
    with pytest.raises(Unreachable, match="429"):
        for _ in range(200):
            await hasty.wait(id, timeout=0)
    assert (await sayso.cancel(id)).status == "cancelled"


async def test_mistakes_are_named_at_once(office, sayso, monkeypatch):
    await sayso.submit("Ship?", key="k")
    for status, words, call in [
        (409, "another body", sayso.submit("Other?", key="k")),
        (422, "policy", sayso.submit("Ship?", policy="legal")),
        (404, "submitted nothing", sayso.wait("req_0?x")),
        (401, "token", AsyncClient(token="wrong").ask("Ship?")),
        (404, "does not look like Sayso", AsyncClient(office.box.url).ask("Ship?")),
    ]:
        with pytest.raises(Refused, match=words) as refusal:
            await call
        assert refusal.value.status == status
    with pytest.raises(TypeError, match="polcy"):
        await sayso.ask("Ship?", polcy="finance")
    for url in ("localhost:3000", "http://localhost:30o0", "http://localhost:300000", "http://[::1:3000"):
        with pytest.raises(SaysoError, match="URL"):
            Client(url)
    monkeypatch.delenv("SAYSO_TOKEN")
    with pytest.raises(SaysoError, match="SAYSO_TOKEN"):
        Client()


def test_importing_it_is_quick_and_loads_nothing_else():
    program = """
import sys, time
before, began = set(sys.modules), time.process_time()
import sayso.client, sayso.client.adk, sayso.client.langgraph
print(time.process_time() - began)
print(*(m for m in set(sys.modules) - before if m.split(".")[0] not in sys.stdlib_module_names))
"""
    seconds, *modules = subprocess.check_output([sys.executable, "-c", program], text=True, env=os.environ).split()
    assert float(seconds) < 0.3
    assert [name for name in modules if not name.startswith("sayso.client")] == ["sayso"]


async def test_the_example_runs(office, sayso, begin, capsys):
    running = begin(lambda: runpy.run_path(str(ROOT / "examples/outside/plain.py"), run_name="__main__"))
    await office.fill(ANA, await office.card("A1", button="Answer"), "Answer", {"Amount": "40"})
    await office.fill(ANA, await office.card("refund"), "Edit", {"Amount": "30"})
    await running
    assert "Refunded 30 EUR for A1." in capsys.readouterr().out


async def test_the_code_in_docs_client_runs(office, sayso, begin, capsys):
    page = (ROOT / "docs/engineers/client.md").read_text("utf-8")
    source = "\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL))
    running = begin(lambda: exec(source, {"__name__": __name__}))
    await office.slack.click(ANA, await office.card("Refund order A1?"), "Approve")
    await office.fill(ANA, await office.card("goodwill", button="Answer"), "Answer", {"Amount": "20"})
    await office.slack.click(ANA, await office.card("deploy"), "Approve")
    await office.slack.click(LEAD, await office.card("transfer"), "Approve")
    await running
    assert re.findall("^[A-Z].*", capsys.readouterr().out, re.MULTILINE) == [
        "Approved by U0ANA",
        "Offer 20",
        "Deployed 1.4",
        "Sent 3000 EUR to Example Paper Ltd",
    ]
