"""Several servers on one PostgreSQL database."""

import asyncio
import signal
import time
from pathlib import Path

import aiohttp
import pytest
from library import execute

from sayso.sandbox import ADMIN, ANA, LEAD, SAM
from sayso.storage import jobs
from sayso.storage.effects import Effects
from sayso.workflows import Context, Runner, SaysoError, Workflow, interrupt


@pytest.fixture
def impatient(monkeypatch):
    """Servers in this process take a silent replica for dead sooner."""
    monkeypatch.setattr(jobs, "SILENCE_SECONDS", 4 * jobs.HEARTBEAT_SECONDS)


async def is_healthy(office):
    return (await office.health())[0] == 200


async def click(office, person, card, button="Approve"):
    office.slack.bot_url = office.server.url
    return await office.slack.click(person, card, button)


async def test_replicas_that_start_together_agree_on_every_click_and_remind_once(pair):
    one, other = pair
    await asyncio.gather(one.open(model=None), other.open(model=None))
    waiting = await one.complain("Nobody answers this")
    for number in range(5):
        card = (await one.complain(f"Parcel {number}", to=f"c{number}@example.com")).copy()
        await asyncio.gather(click(one, ANA, card), click(other, LEAD, card))
    await one.sent(5)
    assert sorted(outcome for *_, outcome in await one.log("approve")) == ["accepted"] * 5 + ["already_decided"] * 5

    one.clock.skip(2 * 3600)
    await asyncio.gather(one.server.sweep(), other.server.sweep())
    await one.quiet()
    assert (len(one.slack.messages()), len(one.slack.thread(waiting))) == (6, 1)


async def test_slacks_rate_limit_holds_across_replicas(pair):
    for office in pair:
        await office.open(model=None, slack={"pace": True})
    began = time.monotonic()
    for number, office in enumerate(pair * 2):
        office.slack.bot_url = office.server.url
        await office.slack.command(SAM, "/complaint", f"Parcel {number}")
    await office.quiet()
    times = [call.at for call in office.slack.calls_to("chat.postMessage")]
    # Counted from before the first, which a slow machine can only make longer.
    assert len(times) == 4 and all(at - began >= 0.99 * second for second, at in enumerate(times))


async def test_a_dead_replicas_draft_and_outbox_are_picked_up(pair, impatient):
    one, other = pair
    other.configure()
    await other.spawn()
    await other.complain("Shows that it has the outbox")
    one.model.hold()
    await one.slack.command(SAM, "/complaint", "Drafted by a server that dies")
    await one.until(lambda: one.model.in_flight)
    await one.open()
    await other.kill()
    one.model.release()
    await one.card("Drafted by a server that dies")
    await one.quiet()
    assert len(one.slack.messages()) == 2


APP = """
import os, signal
from pathlib import Path
from sayso.workflows import Context, Workflow, interrupt

async def pay(ctx: Context):
    interrupt("Pay?")
    if {freezes}:
        os.kill(os.getpid(), signal.SIGSTOP)
    await ctx.once("pay", lambda key: Path({ledger!r}, str(os.getpid())).touch())
    return "Paid"

workflows = [Workflow(name="pay", edges=[("START", pay)])]
"""


async def test_a_frozen_replica_cannot_repeat_an_effect_when_it_wakes_and_then_works_on(pair, impatient, tmp_path):
    one, frozen = pair
    (ledger := tmp_path / "ledger").mkdir()
    for office in pair:
        (office.folder / "app.py").write_text(APP.format(freezes=office is frozen, ledger=str(ledger)))
        office.configure(app="app.py", model=None)
    await frozen.spawn()
    its_url = one.slack.bot_url
    await frozen.run("pay")
    await one.slack.click(ANA, await one.card("Pay?"), "Approve")
    stat = f"/proc/{frozen.process.pid}/stat"
    await one.until(lambda: Path(stat).read_text().rpartition(")")[2].split()[0] == "T")

    await one.start()
    await one.dm(SAM, "Paid")
    frozen.process.send_signal(signal.SIGCONT)
    await one.stop()
    one.slack.bot_url = its_url
    await one.until(lambda: is_healthy(one))
    await one.complain("It still works")
    # A clean stop waits for any effect that it began.
    frozen.process.terminate()
    await frozen.process.wait()
    assert len(list(ledger.iterdir())) == 1
    assert len(one.slack.dms(SAM)) == 1 and not one.slack.dms(ADMIN)


async def test_a_waiter_wakes_when_another_replica_decides(postgres):
    async def ask(ctx: Context):
        return interrupt("Go?")

    workflows, url = [Workflow(name="w", edges=[("START", ask)])], postgres.new_database()
    async with Runner(workflows, database=url) as one, Runner(workflows, database=url) as other:
        run = await one.start("w")
        with one._engine.store.listen(run.pending[0].id) as decided:
            await other.resume(run.pending[0].id, True, by="ana")
            await asyncio.wait_for(decided.wait(), 30)


async def test_the_server_outlives_a_restart_of_postgresql(pair, postgres):
    office, _ = pair
    await office.open(model=None)
    card = await office.complain()
    await office.quiet()
    await asyncio.to_thread(postgres.control, "stop")
    try:
        assert not (await office.slack.click(ANA, card, "Approve")).ok
        assert (await office.health())[0] == 503
        async with aiohttp.request("GET", f"{office.server.url}/metrics") as response:
            assert "sayso_ack_failures_total 1" in await response.text()
    finally:
        await asyncio.to_thread(postgres.control, "start")

    assert (await office.slack.click(ANA, card, "Approve")).ok
    await office.shows(card, "Sent.")
    assert len(office.mailbox.mails) == 1


async def test_a_connection_that_is_cut_while_a_node_reads_fails_no_run(pair, monkeypatch):
    office, _ = pair
    cuts, of_case = [], Effects.of_case

    def cut_once(effects, number):
        if not cuts:
            cuts.append(number)
            effects._execute("SELECT pg_terminate_backend(pg_backend_pid())")
        return of_case(effects, number)

    monkeypatch.setattr(Effects, "of_case", cut_once)
    await office.open()
    await office.complain()
    assert cuts and not await office.log("fail")


async def test_the_server_stops_although_postgresql_is_down(pair, postgres):
    office, _ = pair
    await office.open(model=None)
    await office.complain()
    await office.quiet()
    await asyncio.to_thread(postgres.control, "stop")
    try:
        await asyncio.wait([stopping := asyncio.create_task(office.stop())], timeout=30)
        assert stopping.done()
    finally:
        await asyncio.to_thread(postgres.control, "start")


async def test_an_effect_that_outlasts_its_job_is_not_put_to_the_admins(pair):
    office, _ = pair
    calls, through = [], asyncio.Event()

    async def transfer(key):
        calls.append(key)
        await through.wait()

    async def pay(ctx: Context):
        await ctx.once("pay", transfer)
        return "Paid"

    await office.open(Workflow(name="pay", edges=[("START", pay)]), model=None)
    await office.run("pay")
    await office.until(lambda: calls)
    [(job,)] = execute(office.database, "SELECT job_id FROM steps")
    execute(office.database, f"DELETE FROM procrastinate_jobs WHERE id = {job}")
    taken = "SELECT 1 FROM steps JOIN procrastinate_jobs AS job ON job.id = job_id AND job.status = 'doing'"
    await office.until(lambda: execute(office.database, taken), timeout=30)
    through.set()
    await office.dm(SAM, "Paid")
    assert len(calls) == 1 and not office.slack.dms(ADMIN)


async def test_a_runner_does_not_take_the_servers_steps(pair):
    office, _ = pair
    await office.open(model=None)
    with pytest.raises(SaysoError, match="server is working"):
        await Runner([], database=office.database).__aenter__()


@pytest.mark.parametrize("password", ["s3cr%et", "s3c/ret", "s3c#ret", "s3c[ret", "s3c@ret"])
async def test_no_message_repeats_the_password(postgres, password):
    url = postgres.new_database().replace("sayso@", f"nobody:{password}@")
    with pytest.raises(SaysoError) as refusal:
        await Runner([], database=url).__aenter__()
    assert "s3c" not in str(refusal.value) and "ret" not in str(refusal.value)


async def test_waiting_cards_still_work_after_a_move_from_sqlite_and_a_backup_of_that(office, postgres):
    office.database = None
    await office.open(model=None)
    first, second = await office.complain("First"), await office.complain("Second")
    await office.slack.click(ANA, first, "Approve")
    await office.sent(1)
    url = postgres.new_database()
    assert "Another Sayso server" in await office.cli("copy", url, status=1)
    await office.stop()
    await office.cli("copy", url)
    assert "not empty" in await office.cli("copy", url, status=1)

    office.database = url
    await office.open(model=None)
    await office.slack.click(ANA, second, "Approve")
    await office.sent(2)
    assert "Case 3" in (await office.complain("Third")).text and "Sent." in second.text
    log = await office.log()
    await office.cli("backup", "copy.db")
    await office.stop()
    office.database = "sqlite:///copy.db"
    await office.open(model=None)
    assert await office.log() == [*log, ("system", "pause", "accepted")]
