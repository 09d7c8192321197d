"""Replies are filed in the sent folder, and colleagues' answers are taken from it."""

import asyncio
import email
import math
from contextlib import ExitStack

import pytest

from sayso.bot.settings.file import load_settings
from sayso.bot.settings.schema import SettingsError
from sayso.bot.setup.mailboxes import examine_inboxes
from sayso.sandbox import ADMIN, ANA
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
from sayso.workflows.complaints.erasure import Target, erase

SENT = {"sent_folder": "Sent"}
DROPPED = "A colleague answered the customer by mail, so the draft was dropped"


@pytest.fixture
def answer(mail):
    def build(to_what, text="A new kettle is on its way.", **headers):
        usual = {"sender": "support@example.com", "to": "Dana <Dana@example.com>", "subject": "Re: My kettle"}
        return mail(text, answers=to_what, **usual | headers)

    return build


async def reply_to_a_mail(office, account, mail, **email):
    await account.open(email=SENT | email)
    await account.deliver(mail())
    await office.slack.click(ANA, await office.card(), "Approve")
    return (await office.sent(1))[0]


async def said(office):
    await office.quiet()
    cards = office.slack.messages()
    return "\n".join(message.text for card in cards for message in (card, *office.slack.thread(card)))


async def test_a_reply_is_filed_once_as_it_was_sent_across_an_outage_and_a_restart(office, account, mail):
    reply = await reply_to_a_mail(office, account, mail)
    await account.deliver()
    assert account.contents("Sent") == []
    await office.stop()
    account.server.stop()
    try:
        await office.restart(down_for=61)
        await office.server.mail.polled()
    finally:
        account.server.start()
    await account.deliver()
    await account.deliver(after=61)

    [(copy, flags)] = account.contents("Sent")
    filed, sent = (email.message_from_bytes(each) for each in (copy, reply.raw))
    del filed["Date"], sent["Date"]
    assert filed.as_bytes() == sent.as_bytes() and flags == {b"\\Seen"}
    assert "Sent." in await said(office) and "colleague" not in await said(office)
    assert not await office.log("skip_mail")


@pytest.mark.parametrize("renamed", [False, True])
async def test_a_reply_that_the_provider_files_a_moment_later_is_not_filed_again(office, account, mail, renamed):
    reply = await reply_to_a_mail(office, account, mail)
    await account.deliver(after=20)
    copy = email.message_from_bytes(reply.raw)
    if renamed:
        copy.replace_header("Message-ID", "<AM0P12@provider.example>")
    await account.deliver(copy, folder="Sent", after=61)
    await account.deliver(mail("Thanks", in_reply_to=copy["Message-ID"]))

    assert len(account.contents("Sent")) == 1
    assert await account.cases() == [(1, "The kettle leaks"), (1, "Thanks")]
    assert "colleague" not in await said(office)


async def test_nothing_of_an_erased_case_is_filed(office, account, mail):
    await reply_to_a_mail(office, account, mail)
    await office.server.engine.write(lambda scope: erase(scope, Target("case", 1)))
    await account.deliver(after=61)
    assert account.contents("Sent") == [] and office.server.mail.troubles == []


async def test_a_missing_sent_folder_holds_up_no_mail_and_no_reply(office, account, mail):
    await reply_to_a_mail(office, account, mail, sent_folder="Gesendet")
    assert "Set email.sent_folder to one of" in (await office.health())[1]["problems"][0]["remedy"]
    inbox, sent = await examine_inboxes(load_settings(office.folder / "sayso.toml"), 20)
    assert inbox.ok and not sent.ok and "INBOX, Sent, Support" in sent.remedy

    with account.client() as client:
        client.create_folder("Gesendet")
    await account.deliver(after=61)
    assert len(account.contents("Gesendet")) == 1 and office.server.mail.troubles == []


async def test_a_server_that_has_no_connection_left_for_the_sent_folder_holds_up_no_mail(office, account, mail):
    await account.open(email=SENT)
    await office.server.mail.polled()
    with ExitStack() as others:
        # Dovecot allows ten.
        for _ in range(9):
            others.enter_context(account.client())
        await account.deliver()
    assert "refused a second connection" in (await office.health())[1]["problems"][0]["what"]
    await account.deliver(mail())
    assert await account.cases() == [(1, "The kettle leaks")]


async def test_a_reply_that_cannot_be_filed_stays_sent_and_is_filed_later(office, account, mail):
    await reply_to_a_mail(office, account, mail)
    folder = account.server.root / "homes" / account.user / "Maildir/.Sent/tmp"
    folder.chmod(0o500)
    await account.deliver(mail("Next"), after=61)
    assert "cannot be filed in Sent" in (await office.health())[1]["problems"][0]["what"]
    assert "Sent." in await said(office) and len(await account.cases()) == 2

    folder.chmod(0o700)
    await account.deliver()
    assert len(account.contents("Sent")) == 1 and len(office.mailbox.mails) == 1


@pytest.mark.parametrize("settings", [{}, SENT])
async def test_an_unconfirmed_reply_is_filed_only_once_it_is_marked_sent(office, account, settings):
    office.mailbox.drop_after_data()
    await account.open(email=settings)
    await office.slack.click(ANA, card := await office.complain(), "Approve")
    question = await office.card(button="Mark sent", to=ADMIN)
    assert ("sent folder" in question.text) == ("No copy proves nothing" in question.text) == bool(settings)
    await account.deliver(after=61)
    assert account.contents("Sent") == []

    await office.slack.click(ADMIN, question, "Mark sent")
    await office.shows(card, "Sent.")
    await account.deliver()
    assert len(account.contents("Sent")) == bool(settings)


async def test_a_colleagues_answer_voids_the_draft_and_the_customers_answer_to_it_joins(office, account, mail, answer):
    await account.open(email=SENT)
    await account.deliver(first := mail("The kettle leaks all over the kitchen table"))
    card = await office.card()
    stale = card.copy()
    theirs = answer(first, "A new kettle is on its way, <!channel>.\n\n> The kettle leaks all over the kitchen table")
    await account.deliver(theirs, theirs, folder="Sent")
    await office.shows(card, DROPPED)
    await office.slack.click(ANA, stale, "Approve")
    await office.sent(0)
    [note] = [message for message in office.slack.thread(card) if "A colleague answered dana@" in message.text]
    assert "on its way" in note.text and "kitchen" not in note.text and not note.mentions
    assert "wrote again" not in await said(office)

    await account.deliver(mail("Which colour?", in_reply_to=theirs["Message-ID"]))
    assert "We: A new kettle is on its way" in (await office.card("Which colour?")).text
    assert [case for case, _ in await account.cases()] == [1, 1]


@pytest.mark.parametrize(("to", "told"), [("dana@example.com", 1), ("typo@supplier.example", 0)])
async def test_the_bounce_of_a_colleagues_mail_is_not_taken_for_our_replys(office, account, mail, answer, to, told):
    theirs = answer((await reply_to_a_mail(office, account, mail)).message, to=to)
    await account.deliver(theirs, folder="Sent")
    daemon = {"sender": "mailer-daemon@mx.example.com", "subject": "Delivery Status Notification (Failure)"}
    await account.deliver(mail("Address not found", answers=theirs, x_failed_recipients=to, **daemon))
    text = await said(office)
    assert text.count("bounced") == text.count(f"A colleague's answer bounced for {to}") == told


async def test_a_colleagues_answer_names_its_files(office, account, mail, answer):
    await account.open(email=SENT)
    await account.deliver(first := mail())
    await office.card()
    (theirs := answer(first, "")).add_attachment(b"%PDF-1.7", "application", "pdf", filename="return-label.pdf")
    await account.deliver(theirs, folder="Sent")
    assert "Attachments: return-label.pdf" in await said(office)


async def test_a_colleagues_answer_is_erased_with_its_case(office, account, mail, answer):
    await account.open(email=SENT)
    await account.deliver(first := mail())
    await office.card()
    await account.deliver(answer(first, "We will send a zebra."), folder="Sent")
    assert "zebra" in await said(office)
    await office.server.engine.write(lambda scope: erase(scope, Target("case", 1)))
    await account.deliver(answer(first, "And another zebra."), folder="Sent")
    assert "zebra" not in await said(office)
    await office.server.engine.store.scrub()
    assert b"zebra" not in office.stored() and b"dana@" not in office.stored().lower()


async def test_other_sent_mail_and_the_folders_history_change_nothing(office, account, mail, answer):
    first = mail()
    account.put(answer(first, "From before"), folder="Sent")
    await account.open(email=SENT)
    await account.deliver(first)
    card = await office.card()
    others = [
        answer(first, "Can you replace this?", to="supplier@example.net", subject="Fwd: My kettle"),
        answer(first, "Can you replace this?", to="supplier@example.net", cc="dana@example.com"),
        answer(first, "We have your mail.", auto_submitted="auto-replied"),
        answer(None, "Our spring offers", subject="News"),
        answer(None, "About another customer", to="kim@example.org", subject="Your case 1"),
        b"\xff no headers",
    ]
    await account.deliver(*others, folder="Sent")
    assert "colleague" not in await said(office) and "Approve" in card.buttons
    assert len(await account.cases()) == 1 and not await office.log("skip_mail")
    assert office.server.mail.troubles == []


async def test_a_mail_that_is_in_both_folders_opens_its_case(office, account, mail):
    await account.open(email=SENT)
    form = mail(sender="support@example.com", to="support@example.com", reply_to="dana@example.com")
    await account.deliver(form, folder="Sent")
    await account.deliver(form)
    assert await account.cases() == [(1, "The kettle leaks")]


async def test_an_answer_finds_a_case_from_slack_by_its_subject(office, account, answer):
    await account.open(email=SENT)
    card = await office.complain()
    await account.deliver(answer(None, subject="Your case 1"), folder="Sent")
    await office.shows(card, DROPPED)


async def test_an_answer_to_an_earlier_mail_leaves_the_latest_one_its_draft(office, account, mail, answer):
    await account.open(email=SENT)
    await account.deliver(first := mail(), mail("And it is loud", answers=first))
    card = await office.card("And it is loud")
    await account.deliver(answer(first), folder="Sent")
    assert "does not answer the customer's latest mail" in await said(office)
    await office.slack.click(ANA, card, "Approve")
    await office.sent(1)


async def test_mail_that_came_during_a_stop_is_put_in_its_order(office, account, mail, answer):
    await account.open(email=SENT)
    await office.stop()
    theirs = answer(first := mail())
    account.put(first, mail("Which colour?", in_reply_to=theirs["Message-ID"]))
    account.put(theirs, folder="Sent")
    await office.start()
    await office.card("Which colour?")
    parts = ["The kettle leaks", "A new kettle", "Which colour?"]
    assert sorted(parts, key=office.model.prompts[-1].index) == parts
    assert [case for case, _ in await account.cases()] == [1, 1]


@pytest.mark.parametrize("is_follow_up", [False, True])
async def test_an_answer_that_is_read_before_its_mail_still_voids_the_draft(
    office, account, mail, answer, is_follow_up
):
    await account.open(email=SENT)
    first = mail() if is_follow_up else None
    await account.deliver(*filter(None, [first]))
    late = mail("And it is loud", answers=first)
    await account.deliver(answer(late), folder="Sent")
    await office.restart()
    await account.deliver(late)

    assert (await said(office)).count("as support@example.com.\n\nA new kettle is on its way") == 1
    assert not any(message.buttons for message in office.slack.messages())


async def test_the_same_words_sent_by_hand_stop_a_reply_that_the_server_keeps_refusing(office, account, mail, answer):
    office.model.script("A new kettle is on its way.")
    office.mailbox.refuse_temporarily(times=math.inf)
    await account.open(email=SENT)
    await account.deliver(first := mail())
    await office.slack.click(ANA, card := await office.card(), "Approve")
    await office.shows(card, "Not sent yet")
    await account.deliver(answer(first), folder="Sent")
    await office.shows(card, DROPPED)
    office.mailbox.clear()
    await account.deliver(after=3600)
    await office.sent(0)
    assert len(account.contents("Sent")) == 1


@pytest.mark.parametrize("is_refused", [True, False])
async def test_the_same_words_during_an_attempt_are_a_copy_only_if_it_succeeds(
    office, account, mail, answer, monkeypatch, is_refused
):
    reached, go_on, take_recipient = asyncio.Event(), asyncio.Event(), office.mailbox.handle_RCPT

    async def slowly(smtp, session, envelope, to, options):
        reached.set()
        await go_on.wait()
        return await take_recipient(smtp, session, envelope, to, options)

    monkeypatch.setattr(office.mailbox, "handle_RCPT", slowly)
    office.model.script("A new kettle is on its way.")
    office.mailbox.refuse_temporarily(times=math.inf if is_refused else 0)
    await account.open(email=SENT)
    await account.deliver(first := mail())
    await office.slack.click(ANA, card := await office.card(), "Approve")
    await reached.wait()
    await account.deliver(answer(first), folder="Sent")
    go_on.set()
    await office.shows(card, DROPPED if is_refused else "Sent.")

    office.mailbox.clear()
    await account.deliver(after=3600)
    await office.sent(0 if is_refused else 1)
    assert ("A colleague answered" in await said(office)) == is_refused
    assert len(account.contents("Sent")) == 1


@pytest.mark.parametrize("choice", ["Mark sent", "Send again"])
async def test_an_answer_keeps_the_question_to_the_admins(office, account, mail, answer, choice):
    office.mailbox.drop_after_data()
    await account.open(email=SENT)
    await account.deliver(first := mail())
    await office.slack.click(ANA, card := await office.card(), "Approve")
    question = await office.card(button="Mark sent", to=ADMIN)
    await account.deliver(answer(first), folder="Sent")
    assert "A new kettle" in await said(office) and choice in question.buttons

    await office.slack.click(ADMIN, question, choice)
    await office.shows(card, "Sent." if choice == "Mark sent" else DROPPED)
    await office.advance(seconds=1)
    await office.sent(1)
    assert (DROPPED in card.text) == (choice == "Send again")


async def test_an_answer_waits_for_a_refund_and_then_voids_the_draft(office, account, mail, answer):
    async def refund(ctx: Context):
        await ctx.once("refund", lambda key: 1 / 0)

    edges = [
        ("START", take_complaint, refund, draft_reply, review_reply),
        (review_reply, {"approve": send_reply, "revise": draft_reply, "reject": drop_reply}),
        (send_reply, {"done": close_case, "refused": review_reply}),
    ]
    await account.open(Workflow(name="refunding", edges=edges), complaints={"workflow": "refunding"}, email=SENT)
    await account.deliver(first := mail())
    question = await office.card(button="Mark done", to=ADMIN)
    await account.deliver(answer(first), folder="Sent")
    assert not await office.log("void")

    await office.slack.click(ADMIN, question, "Mark done")
    await office.advance(seconds=1)
    assert await office.log("void") and not any(message.buttons for message in office.slack.messages())


@pytest.mark.parametrize("url", [None, "imap://support@127.0.0.1/sent"])
async def test_the_sent_folder_is_another_folder_of_the_mailbox(office, url):
    office.configure(email=SENT | {"imap_url": url})
    with pytest.raises(SettingsError, match=r"email\.sent_folder"):
        load_settings(office.folder / "sayso.toml")
