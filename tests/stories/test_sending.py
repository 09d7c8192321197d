"""A mail goes out once, or a person is told."""

import math

import pytest
from library import ask

from sayso.sandbox import ADMIN, ANA, LEAD, SAM
from sayso.workflows import Context, Workflow, draft_reply, drop_reply, node, review_reply, send_reply, take_complaint


async def approved(office, **complaint):
    card = await office.complain(**complaint)
    await office.slack.click(ANA, card, "Approve")
    return card


async def test_the_card_says_sent_only_once_the_server_has_accepted_the_mail(office):
    await office.open()
    office.mailbox.hold()
    card = await approved(office)
    await office.shows(card, "Approved by")
    await office.until(lambda: office.mailbox.mails)
    assert "Sent." not in card.text
    office.mailbox.release()
    await office.shows(card, "Sent.")


async def test_a_temporary_refusal_is_tried_again(office):
    await office.open()
    office.mailbox.refuse_temporarily(times=math.inf)
    card = await approved(office)
    await office.shows(card, "keeps trying")
    office.mailbox.clear()
    await office.advance(seconds=60)
    await office.sent(1)
    assert "Sent." in card.text


async def test_a_permanent_refusal_returns_to_the_reviewer_who_can_correct_the_address(office):
    await office.open()
    office.mailbox.refuse_permanently(address="dana@example.com", times=math.inf)
    first = await approved(office)
    second = await office.card("was not sent")
    await office.fill(ANA, second, "Edit", {"Customer email": "dana@example.org"})
    assert (await office.sent(1))[0].recipients == ["dana@example.org"]
    assert "refused" in first.text and "Sent." in second.text


@pytest.mark.parametrize(("button", "mails"), [("Send again", 2), ("Mark sent", 1)])
async def test_a_connection_lost_after_the_hand_over_is_put_to_every_admin(office, button, mails):
    await office.open(slack={"admins": [ADMIN, LEAD]})
    office.mailbox.drop_after_data()
    card = await approved(office)
    asked = [await office.card("dana@example.com", button=button, to=admin) for admin in (ADMIN, LEAD)]
    await office.advance(hours=1)
    await office.sent(1)
    assert "not known" in card.text
    await office.slack.click(ANA, asked[0], button)
    await office.whisper(ANA, "Only an admin")

    await office.slack.click(ADMIN, asked[0], button)
    sent = await office.sent(mails)
    assert len({mail.message["Message-ID"] for mail in sent}) == 1
    assert "Sent." in card.text and [copy.buttons for copy in asked] == [[], []]


@pytest.mark.parametrize(("settings", "to"), [({"email": None}, "dana@example.com"), ({}, "")], ids=["mail", "address"])
async def test_without_mail_or_an_address_the_reply_goes_to_the_submitter_marked_as_not_sent(office, settings, to):
    await office.open(**settings)
    reply = "\n".join(f"Line {number} of the reply." for number in range(100))
    office.model.script(reply)
    card = await approved(office, to=to)
    assert reply in (await office.dm(SAM, "NOT SENT")).text
    await office.sent(0)
    assert "Not sent" in card.text


async def test_a_trial_sends_every_reply_elsewhere_and_the_card_says_so(office):
    await office.open(email={"redirect_to": "trial@example.com"})
    card = await approved(office)
    assert (await office.sent(1))[0].recipients == ["trial@example.com"]
    assert "trial@example.com, as a trial, instead of dana@example.com" in card.text


async def test_a_card_from_the_trial_does_not_mail_the_customer_once_the_trial_is_over(office):
    await office.open(model=None, email={"redirect_to": "trial@example.com"})
    card = await office.complain()
    await office.stop()
    await office.open(model=None)
    await office.slack.click(ANA, card, "Approve")
    again = await office.card("redirect_to has changed")
    await office.sent(0)
    await office.slack.click(ANA, again, "Approve")
    assert (await office.sent(1))[0].recipients == ["dana@example.com"]


async def test_a_reply_for_a_submitter_who_has_left_goes_into_the_cards_thread(office):
    await office.open(model=None, email=None)
    office.slack.faults.error("chat.postMessage", "user_disabled", channel=SAM, times=math.inf)
    card = await approved(office)
    await office.until(lambda: [message for message in office.slack.thread(card) if "NOT SENT" in message.text])
    assert (await office.health())[1]["status"] == "ok"


async def test_while_paused_decisions_are_recorded_and_nothing_goes_out_even_after_a_restart(office):
    await office.open(slack={"admins": [ADMIN, LEAD]})
    assert "Only an admin" in (await office.slack.command(ANA, "/sayso", "pause")).text
    assert "Paused" in (await office.slack.command(ADMIN, "/sayso", "pause")).text
    await office.dm(LEAD, "has paused")
    card = await approved(office)
    await office.shows(card, "Held back")
    await office.restart()
    await office.sent(0)
    assert (await office.health())[1]["status"] == "degraded"

    await office.slack.command(LEAD, "/sayso", "resume")
    await office.sent(1)
    assert "Sent." in card.text
    assert await office.log("pause", "resume") == [
        (ANA, "pause", "not_allowed"),
        (ADMIN, "pause", "accepted"),
        (LEAD, "resume", "accepted"),
    ]


async def test_a_case_that_is_withdrawn_while_paused_no_longer_promises_its_mail(office):
    await office.open(model=None)
    await office.slack.command(ADMIN, "/sayso", "pause")
    await office.shows(card := await approved(office), "Held back")
    await office.slack.command(SAM, "/sayso", "withdraw 1")
    await office.slack.command(ADMIN, "/sayso", "resume")
    await office.sent(0)
    assert "Held back" not in card.text and "cancelled afterwards" in card.text


def loop_that_sends_with(send):
    edges = [
        ("START", take_complaint, draft_reply, review_reply),
        (review_reply, {"approve": send, "revise": draft_reply, "reject": drop_reply}),
        (send, {"done": ask, "refused": review_reply}),
    ]
    return Workflow(name="acme", edges=edges)


async def send_from_my_node(approval):
    return await send_reply(approval)


@pytest.mark.parametrize("send", [node(send_reply, name="send_acme"), send_from_my_node], ids=["renamed", "wrapped"])
async def test_a_reply_is_known_as_one_whatever_its_node_is_called(office, send):
    await office.open(loop_that_sends_with(send), model=None, complaints={"workflow": "acme"})
    office.mailbox.drop_after_data()
    await approved(office)
    await office.slack.click(ADMIN, await office.card("was the reply sent?", button="Mark sent", to=ADMIN), "Mark sent")
    afterwards = await office.card("Go ahead?")
    assert "too late" in (await office.slack.command(SAM, "/sayso", "withdraw 1")).text

    await office.slack.click(ANA, afterwards, "Approve")
    await office.quiet()
    assert "went out, or may have" in (await office.slack.command(ANA, "/sayso", "reopen 1")).text
    await office.sent(1)


async def test_another_effect_that_is_named_send_reply_is_not_taken_for_the_reply(office):
    async def notify(ctx: Context):
        await ctx.once("send_reply", lambda key: "told")

    edges = [("START", take_complaint, notify, draft_reply, review_reply)]
    await office.open(Workflow(name="acme", edges=edges), model=None, complaints={"workflow": "acme"})
    assert "Already done" in (await office.complain()).text
    assert "is withdrawn" in (await office.slack.command(SAM, "/sayso", "withdraw 1")).text
    assert "open again" in (await office.slack.command(ANA, "/sayso", "reopen 1")).text
