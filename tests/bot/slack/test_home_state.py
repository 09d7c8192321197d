"""Home says what holds work up, and lists a case once."""

from library import flow

from sayso.sandbox import ADMIN, ANA, GUEST, SAM
from sayso.storage.audit import SYSTEM
from sayso.storage.holds import HoldRow
from sayso.workflows import Context


async def home(office, person):
    return (await office.slack.open_home(person)).text


async def test_a_reopened_case_is_listed_once(office):
    await office.open(model=None)
    await office.fill(ANA, await office.complain(), "Reject")
    await office.quiet()
    await office.slack.command(ANA, "/sayso", "reopen 1")
    card = await office.card()
    assert "You submitted (1)" in await home(office, SAM)
    await office.slack.click(ANA, card, "Approve")
    await office.sent(1)
    text = await home(office, SAM)
    assert "You submitted (1)" in text and "Reply sent" in text and "Rejected" not in text


async def test_a_hold_shows_to_everyone_until_it_is_lifted(office):
    await office.open(model=None)
    await office.slack.command(ADMIN, "/sayso", "pause")
    view = await office.slack.open_home(GUEST)
    assert "paused by" in view.text and "/sayso resume" in view.text and ADMIN in view.mentions
    await office.slack.command(ADMIN, "/sayso", "resume")
    assert "paused" not in await home(office, GUEST)


async def test_the_hold_after_a_restore_says_that_no_decision_is_taken(office):
    await office.open(model=None)
    await office.server.engine.write(lambda scope: scope.tx.holds.add(HoldRow(actor=SYSTEM, at=scope.now)))
    text = await home(office, ANA)
    assert "restored from a backup" in text and "takes no decision" in text and "paused by" not in text


async def test_a_draft_that_is_being_retried_shows_until_it_is_made(office):
    await office.open()
    office.model.responder = lambda _: 503
    await office.slack.command(SAM, "/complaint", "dana@example.com The lid is cracked")
    await office.quiet()
    assert "Retrying the draft" in await home(office, SAM)
    text = await home(office, ADMIN)
    assert "Needs attention (1)" in text and "The model has failed" in text

    office.model.responder = None
    await office.advance(seconds=60)
    await office.card()
    assert "Retrying" not in await home(office, SAM) and "Needs attention" not in await home(office, ADMIN)


async def test_an_effect_that_is_being_retried_is_not_blamed_on_the_model(office):
    async def book(ctx: Context):
        await ctx.once("book", lambda key: 1 / 0, idempotent=True)

    await office.open(flow(book), model=None)
    await office.run("flow")
    await office.quiet()
    text = await home(office, ADMIN)
    assert "The action book has failed" in text and "model" not in text
