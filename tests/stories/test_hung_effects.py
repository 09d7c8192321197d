"""A call that hangs reaches an admin, and whatever it comes to is still heard."""

import asyncio
import threading
import time

import pytest

from sayso.sandbox import ADMIN, ANA, SAM
from sayso.workflows import Context, NotPerformed, Workflow, interrupt


class Bank:
    """Answers a payment when the test says so."""

    def __init__(self):
        self.calls, self.answers = 0, asyncio.Queue()

    async def pay(self, key):
        self.calls += 1
        if isinstance(answer := await self.answers.get(), BaseException):
            raise answer
        return answer


@pytest.fixture
async def bank(office):
    bank = Bank()

    async def pay(ctx: Context):
        if interrupt("Pay?", response_schema=bool):
            try:
                return f"Receipt: {await ctx.once('pay', bank.pay)}"
            except NotPerformed:
                return "Declined"
        return "Rejected"

    await office.open(Workflow(name="pay", edges=[("START", pay)]), model=None)
    await office.run("pay")
    await office.slack.click(ANA, await office.card("Pay?"), "Approve")
    await office.until(lambda: bank.calls)
    return bank


async def overdue(office, button="Mark done"):
    office.clock.skip(600)
    question = await office.card("still running", button=button, to=ADMIN)
    assert question.buttons == [button]
    return question


async def test_a_late_result_settles_the_question(office, bank):
    question = await overdue(office)
    assert (await office.health())[1]["status"] == "degraded"
    bank.answers.put_nowait("R-17")
    await office.dm(SAM, "Receipt: R-17")
    await office.shows(question, "it happened")
    assert question.buttons == [] and bank.calls == 1
    assert await office.log("perform", "late_result") == [("system", "perform", "accepted")]
    assert (await office.health())[1]["status"] == "ok"


@pytest.mark.parametrize(
    ("answer", "told"),
    [("R-17", 'went through. Its result: "R-17"'), (NotPerformed("No funds"), "did NOT happen"), (OSError(), "failed")],
)
async def test_after_mark_done_the_run_goes_on_and_the_admins_hear_how_the_call_ended(office, bank, answer, told):
    await office.slack.click(ADMIN, await overdue(office), "Mark done")
    await office.dm(SAM, "Receipt: None")
    bank.answers.put_nowait(answer)
    await office.dm(ADMIN, told)
    assert [action for _, action, _ in await office.log("done", "late_result")] == ["done", "late_result"]
    assert bank.calls == 1


@pytest.mark.parametrize("end", ["error", "exit", "restart"])
async def test_it_can_be_run_again_once_it_is_over(office, bank, monkeypatch, end):
    monkeypatch.setattr("sayso.workflows.engine.worker.GRACE_SECONDS", 0.01)
    first = await overdue(office)
    if end == "restart":
        await office.restart()
    else:
        bank.answers.put_nowait(OSError() if end == "error" else SystemExit())
    await office.slack.click(ADMIN, await office.card(button="Run again", to=ADMIN), "Run again")
    bank.answers.put_nowait("R-18")
    await office.dm(SAM, "Receipt: R-18")
    await office.shows(first, "The call is over")
    assert bank.calls == 2 and await office.log("retry") == [(ADMIN, "retry", "accepted")]


async def test_a_late_refusal_closes_the_question_and_reaches_the_node(office, bank):
    question = await overdue(office)
    bank.answers.put_nowait(NotPerformed("No funds"))
    await office.dm(SAM, "Declined")
    await office.quiet()
    assert question.buttons == [] and office.slack.dms(ADMIN) == [question]


async def test_a_mail_that_hangs_says_so_on_its_card(office):
    await office.open(model=None)
    office.mailbox.hold()
    card = await office.complain()
    await office.slack.click(ANA, card, "Approve")
    await office.until(lambda: office.mailbox.mails)
    await overdue(office, "Mark sent")
    await office.shows(card, "not known")
    office.mailbox.release()
    await office.shows(card, "Sent.")


@pytest.mark.parametrize("ends_node", ["its own timeout", "another call's error"])
async def test_a_call_that_outlives_its_node_is_not_offered_again(office, ends_node):
    calls, answered = [], threading.Event()

    def bank(key):
        calls.append(key)
        answered.wait(60)
        return "R-17"

    async def pay(ctx: Context):
        if ends_node == "its own timeout":
            paying = asyncio.ensure_future(ctx.once("pay", bank))
            await office.until(lambda: calls)
            return f"Receipt: {await asyncio.wait_for(paying, 30 if answered.is_set() else 0.01)}"
        return f"Receipt: {(await asyncio.gather(ctx.once('pay', bank), ctx.once('other', lambda key: 1 / 0)))[0]}"

    await office.open(Workflow(name="pay", edges=[("START", pay)]), model=None)
    await office.run("pay")
    await office.until(lambda: calls)
    if ends_node != "its own timeout":
        office.clock.skip(600)
    question = await office.card("did pay happen", button="Mark done", to=ADMIN)
    assert question.buttons == ["Mark done"]
    answered.set()
    await office.shows(question, "it happened")
    if ends_node != "its own timeout":
        await office.slack.click(ADMIN, await office.card("did other", button="Run again", to=ADMIN), "Mark done")
    await office.dm(SAM, "Receipt: R-17")
    assert len(calls) == 1 and (await office.health())[1]["status"] == "ok" and len(await office.log("perform")) == 1


HANGS = """
import pathlib, time
from sayso.bot.server import stopping
from sayso.workflows import Workflow

stopping.STOP_SECONDS = 1

{kind} hang():
    pathlib.Path("began").touch()
    time.sleep(100)

workflows = [Workflow(name="hang", edges=[("START", hang)])]
"""


@pytest.mark.parametrize("kind", ["def", "async def"])
async def test_sigterm_ends_the_process_whatever_hangs(office, kind):
    (office.folder / "app.py").write_text(HANGS.format(kind=kind))
    office.configure(model=None, app="app.py")
    await office.spawn()
    await office.run("hang")
    await office.until((office.folder / "began").exists)
    began = time.monotonic()
    office.process.terminate()
    assert await asyncio.wait_for(office.process.wait(), 20) == 0
    assert time.monotonic() - began > 0.9 and "stop_forced" in (office.folder / "serve.log").read_text()
