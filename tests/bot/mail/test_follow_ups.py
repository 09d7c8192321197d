"""Customers write back, and replies bounce."""

import math

import pytest

from sayso.sandbox import ADMIN, ANA, SAM
from sayso.workflows import (
    Context,
    Workflow,
    close_case,
    draft_reply,
    drop_reply,
    review_reply,
    send_reply,
    take_complaint,
)


async def approve(office, text, count):
    card = await office.card(text)
    await office.slack.click(ANA, card, "Approve")
    await office.until(lambda: len(office.mailbox.mails) == count)
    return card, office.mailbox.mails[-1]


async def in_thread(office, card, text):
    await office.quiet()
    return [message for message in office.slack.thread(card) if text in message.text]


async def test_a_follow_up_joins_its_case_and_is_answered_with_the_whole_conversation(office, account, mail):
    office.model.script("We will send a new lid.", "We will send a new kettle.")
    await account.open()
    await office.complain("The lid is cracked")
    card, reply = await approve(office, "The lid is cracked", 1)
    await office.sent(1)
    second = mail(
        "It still leaks\n\nOn 2 May, Support wrote:\n> We will", answers=reply.message, sender="DANA@example.com"
    )
    await account.deliver(second)

    new, reply = await approve(office, "It still leaks", 2)
    assert "We: We will send a new lid.\n\nCustomer: The lid is cracked" in new.text
    assert reply.message["In-Reply-To"] == second["Message-ID"]
    assert len(await in_thread(office, card, "The customer wrote again")) == 1

    await account.deliver(mail("Thanks, but when?", answers=reply.message))
    await office.card("Thanks, but when?")
    said = ["The lid is cracked", "a new lid", "It still leaks", "a new kettle", "Thanks, but when?"]
    assert sorted(said, key=office.model.prompts[-1].index) == said
    assert [case for case, _ in await account.cases()] == [1, 1, 1]


async def test_both_the_headers_and_the_sender_must_match(office, account, mail):
    await account.open()
    await account.deliver(first := mail("First"))
    stranger = mail("Stranger", answers=first, sender="kim@example.org", reply_to="dana@example.com")
    await account.deliver(stranger, mail("No headers", subject="Re: My kettle"))
    assert await account.cases() == [(1, "First"), (2, "Stranger"), (3, "No headers")]
    assert await office.card("First")


async def test_a_follow_up_voids_the_waiting_draft(office, account, mail):
    await account.open()
    await account.deliver(first := mail())
    card = await office.card()
    stale = card.copy()
    await account.deliver(mail("And it is loud", answers=first), last := mail("And hot", answers=first))
    await office.shows(card, "The customer wrote again")
    await office.slack.click(ANA, stale, "Approve")
    await office.sent(0)

    _, reply = await approve(office, "And hot", 1)
    assert reply.message["In-Reply-To"] == last["Message-ID"]
    await office.sent(1)
    assert [message.buttons for message in office.slack.messages() if message.buttons] == [["More"]]


async def test_a_follow_up_voids_a_reply_that_is_approved_but_unsent(office, account, mail):
    office.mailbox.refuse_temporarily(times=math.inf)
    await account.open()
    await account.deliver(first := mail())
    await office.slack.click(ANA, card := await office.card(), "Approve")
    await office.shows(card, "Not sent yet")
    await account.deliver(mail("Never mind", answers=first))
    await office.card("Never mind")
    office.mailbox.clear()
    await office.advance(hours=1)
    await office.sent(0)
    assert "cancelled afterwards" in card.text and "keeps trying" not in card.text


async def test_a_follow_up_voids_a_reply_that_a_pause_holds_back(office, account, mail):
    await account.open()
    await account.deliver(first := mail())
    await office.slack.command(ADMIN, "/sayso", "pause")
    await office.slack.click(ANA, card := await office.card(), "Approve")
    await office.shows(card, "Held back")
    await account.deliver(mail("Never mind", answers=first))
    await office.slack.command(ADMIN, "/sayso", "resume")
    await office.card("Never mind")
    await office.sent(0)
    assert "cancelled afterwards" in card.text


async def test_a_follow_up_waits_for_a_mail_that_is_being_handed_over(office, account, mail):
    office.model.script("A lid is on its way.")
    office.mailbox.hold()
    await account.open()
    await account.deliver(mail())
    card, reply = await approve(office, "leaks", 1)
    await account.deliver(mail("Which lid?", answers=reply.message))
    assert len(await account.cases()) == 1

    office.mailbox.release()
    assert "We: A lid is on its way." in (await office.card("Which lid?")).text
    await office.shows(card, "Sent.")


@pytest.mark.parametrize("answer", ["Mark sent", "Send again"])
async def test_a_follow_up_keeps_the_question_to_the_admins(office, account, mail, answer):
    office.model.script("A lid is on its way.")
    office.mailbox.drop_after_data()
    await account.open()
    await account.deliver(first := mail())
    card, _ = await approve(office, "leaks", 1)
    question = await office.card(button="Mark sent", to=ADMIN)
    await account.deliver(mail("Hello?", answers=first), mail("Anyone?", answers=first))
    await office.restart()
    assert await in_thread(office, card, "once it is known") and answer in question.buttons

    await office.slack.click(ADMIN, question, answer)
    new = await office.card("Anyone?")
    await office.sent(1)
    assert "Customer: Hello?" in new.text
    assert ("A lid is on its way." in new.text) == ("Sent." in card.text) == (answer == "Mark sent")


async def test_a_follow_up_knows_of_a_refund(office, account, mail):
    inputs = []

    async def refund(ctx: Context):
        if len(inputs) == 1:
            await ctx.once("refund", lambda key: "80 EUR")

    async def look(node_input: dict):
        inputs.append(node_input)
        return node_input

    edges = [
        ("START", look, take_complaint, refund, draft_reply, review_reply),
        (review_reply, {"approve": send_reply, "revise": draft_reply, "reject": drop_reply}),
        (send_reply, {"done": close_case, "refused": review_reply}),
    ]
    await account.open(Workflow(name="refunding", edges=edges), complaints={"workflow": "refunding"})
    await account.deliver(first := mail())
    await office.card()
    await account.deliver(mail("Where is my money?", answers=first))
    assert "refund → 80 EUR" in (await office.card("Where is my money?")).text
    assert 'refund "80 EUR"' in office.model.prompts[-1]
    assert inputs[1]["done"] == ['refund "80 EUR"']


async def test_a_bounce_of_our_reply_is_reported_once(office, account, bounce):
    await account.open(email={"bcc": "archive@example.com"})
    await office.complain()
    card, reply = await approve(office, "parcel", 1)
    await office.sent(1)
    await account.deliver(bounce(reply.raw, action="delayed"), bounce(reply.raw, to="archive@example.com"), reply.raw)
    assert not await in_thread(office, card, "bounced")

    await account.deliver(bounce(reply.raw), bounce(reply.raw))
    [note] = await in_thread(office, card, "The reply to dana@example.com bounced")
    assert "550 Mailbox full <!channel>" in note.text and not note.mentions
    await office.dm(SAM, "bounced")
    assert "Reply bounced, approved by" in (await office.slack.open_home(SAM)).text
    assert "it bounced" in card.text and "It bounced" in (await office.slack.command(ANA, "/sayso", "show 1")).text
    assert len(await account.cases()) == 1
