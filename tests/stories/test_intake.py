"""Opening and withdrawing cases in Slack."""

import re

import pytest

from sayso.bot.slack.listeners.command_text import as_typed
from sayso.bot.slack.listeners.complaints import split_address
from sayso.sandbox import ADMIN, ANA, SAM
from sayso.workflows import Context, Workflow, interrupt


@pytest.mark.parametrize(
    ("typed", "address", "text"),
    [
        ("dana@example.com Late", "dana@example.com", "Late"),
        ("  dana@example.com:\nLate", "dana@example.com", "Late"),
        ("<mailto:dana@example.com|dana@example.com> A &amp; B &amp;lt;", "dana@example.com", "A & B &lt;"),
        ("&lt;dana@example.com&gt; See <https://x.example/a>", "dana@example.com", "See https://x.example/a"),
        ("Late, write to eve@example.com", None, "Late, write to eve@example.com"),
        ("a@example.com,b@example.com Late", None, "a@example.com,b@example.com Late"),
    ],
)
def test_only_a_leading_address_is_the_recipient(typed, address, text):
    assert split_address(as_typed(typed)) == (address, text)


async def test_the_same_command_opens_one_case_within_a_minute_and_another_after(office):
    await office.open()
    acks = [await office.slack.command(SAM, "/complaint", "dana@example.com Late") for _ in range(2)]
    await office.advance(seconds=61)
    acks.append(await office.slack.command(SAM, "/complaint", "dana@example.com Late"))
    await office.quiet()
    assert ["case 1" in ack.text for ack in acks] == [True, True, False]
    assert len(office.slack.messages()) == 2


async def test_a_form_names_its_bad_field_and_opens_one_case_however_often_it_is_sent(office):
    await office.open()
    await office.slack.command(SAM, "/complaint")
    form = await office.slack.modal(SAM)
    values = {"Complaint": "Charged twice", "Customer name": "Dana", "Subject": "Order 7"}
    assert list((await office.slack.submit(SAM, form, {**values, "Customer email": "dana"})).errors) == [
        "Customer email"
    ]
    filled = form.copy()
    for _ in range(2):
        await office.slack.submit(SAM, filled, {**values, "Customer email": "dana@example.com"})
    await office.dm(SAM, "Case 1")
    await office.quiet()
    [card] = office.slack.messages()
    assert "Dana · dana@example.com" in card.text and "Re: Order 7" in card.text


async def test_a_complaint_past_the_limit_is_refused_with_the_limit(office):
    await office.open()
    ack = await office.slack.command(SAM, "/complaint", "語" * 100_001)
    assert "100,000" in ack.text and await office.log() == []


async def test_card_numbers_reach_neither_the_database_nor_the_model(office):
    await office.open()
    await office.slack.command(SAM, "/complaint", "dana@example.com My card 4111 1111 1111 1111 was charged")
    await office.fill(ANA, await office.card(), "Revise", {"Feedback": "Mention 4111 1111 1111 1111"})
    refused = await office.fill(ANA, await office.card("Round 2"), "Edit", {"Reply": "Card 4111 1111 1111 1111"})
    assert "card number" in refused.errors["Reply"]
    assert "4111 1111" not in "".join(office.model.prompts) and b"4111 1111" not in office.stored()
    assert b"was charged" in office.stored()


async def test_only_the_submitter_or_an_admin_withdraws_and_nothing_is_sent_after(office):
    await office.open()
    card = await office.complain()
    stale = card.copy()
    assert "Only whoever" in (await office.slack.command(ANA, "/sayso", "withdraw 1")).text
    assert "no case 9" in (await office.slack.command(SAM, "/sayso", "withdraw 9")).text
    assert "number" in (await office.slack.command(SAM, "/sayso", "withdraw")).text
    assert "withdrawn" in (await office.slack.command(ADMIN, "/sayso", "Withdraw #1")).text
    await office.slack.click(ANA, stale, "Approve")
    await office.sent(0)
    assert ADMIN in (await office.dm(SAM, "withdrawn")).mentions
    assert "withdrawn" in card.text and ADMIN in card.mentions and card.buttons == []
    assert await office.log("withdraw") == [(ANA, "withdraw", "not_allowed"), (ADMIN, "withdraw", "accepted")]


async def test_a_withdrawal_names_what_was_already_done_as_text(office):
    name = f"pay <!channel> <@{ANA}> & co"

    async def pay(ctx: Context):
        await ctx.once(name, str)

    async def pay_again(ctx: Context):
        await ctx.once(name, str)
        await ctx.once("book", str)
        interrupt("Ship?")

    await office.open(Workflow(name="order", edges=[("START", pay, pay_again)]))
    run = re.search(r"run_\w+", (await office.run("order")).text)[0]
    card = await office.card("Ship?")
    ack = await office.slack.command(ADMIN, "/sayso", f"withdraw {run}")

    done = f"Already done, and not undone: '{name}' (2 times), 'book'."
    assert "is withdrawn" in ack.text and done in ack.text
    listed = f"{name}\n{name}\nbook"
    await office.shows(card, listed)
    for message in (await office.whisper(ADMIN, done), await office.dm(SAM, listed), card):
        assert set(message.mentions) <= {ADMIN, SAM}
    assert await office.server.engine.store.read(lambda tx: tx.runs[run].error) == f"It was withdrawn. {done}"


async def test_a_case_cannot_be_withdrawn_while_its_mail_is_being_handed_over(office):
    await office.open()
    office.mailbox.hold()
    await office.slack.click(ANA, await office.complain(), "Approve")
    await office.until(lambda: office.mailbox.mails)
    assert "too late" in (await office.slack.command(SAM, "/sayso", "withdraw 1")).text


@pytest.mark.parametrize("text", ["", "help", "frobnicate <!channel>"])
async def test_help_lists_the_commands(office, text):
    await office.open()
    assert "/sayso withdraw CASE" in (await office.slack.command(SAM, "/sayso", text)).text
