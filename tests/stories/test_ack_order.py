"""Which of a server's work is urgent, and which gives way to it."""

import asyncio

from harness import Office

from sayso.bot.mail.smtp import SmtpMailer
from sayso.bot.slack.connection.api import SlackApi
from sayso.sandbox import ANA, Sandbox
from sayso.storage.priority import IN_BACKGROUND, PriorityLoop
from sayso.workflows.agents.models import Models
from sayso.workflows.approvals.approvals import Approvals

APP = """
import asyncio
from sayso.workflows import Workflow, interrupt

async def ask():
    interrupt(f"It runs on a {type(asyncio.get_running_loop()).__name__}")

workflows = [Workflow(name="loop", edges=[("START", ask)])]
"""


def test_a_click_is_urgent_and_its_draft_mail_and_card_give_way(tmp_path, monkeypatch):
    seen = {}

    def watch(owner, method):
        real = getattr(owner, method)

        async def watched(self, *arguments, **named):
            is_urgent = asyncio.get_running_loop()._urgent
            rank = "background" if IN_BACKGROUND.get() else "urgent" if is_urgent else "plain"
            seen.setdefault(arguments[0] if owner is SlackApi else method, set()).add(rank)
            return await real(self, *arguments, **named)

        monkeypatch.setattr(owner, method, watched)

    async def story():
        async with Sandbox() as box:
            office = Office(tmp_path, box)
            try:
                await office.open()
                card = await office.complain()
                await office.slack.click(ANA, card, "Approve")
                await office.shows(card, "Sent.")
            finally:
                await office.stop()

    for each in ((Approvals, "decide"), (Models, "consult"), (SmtpMailer, "send"), (SlackApi, "call")):
        watch(*each)
    with asyncio.Runner(loop_factory=PriorityLoop) as runner:
        runner.run(story())
    assert seen["decide"] == {"urgent"}
    assert seen["consult"] == seen["send"] == seen["chat.postMessage"] == seen["chat.update"] == {"background"}


async def test_serve_runs_on_the_loop_that_keeps_that_order(office):
    (office.folder / "app.py").write_text(APP)
    office.configure(app="app.py")
    await office.spawn()
    await office.run("loop")
    await office.card("It runs on a PriorityLoop")
