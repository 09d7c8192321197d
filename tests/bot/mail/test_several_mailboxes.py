"""A queue has a mailbox of its own, and a reply leaves through the one that its case came to."""

import socket

import pytest
from harness import FORWARD
from imap import PASSWORD, Account

from sayso.bot.mail import door
from sayso.bot.settings.file import load_settings
from sayso.bot.setup.mailboxes import examine_inboxes, examine_senders
from sayso.sandbox import ANA, SAM

OUTLET = "The Outlet <help@outlet.example>"
BRAND = {"sender": OUTLET, "signature": "Your Outlet team"}


@pytest.fixture
def outlet(account, monkeypatch):
    monkeypatch.setenv("IMAP_PASSWORD_OUTLET", PASSWORD)
    return Account(account.server, account.office)


def queues(inbox=None, **email):
    reading = {"imap_url": inbox.url} if inbox else {}
    return {"legal": {"words": ["lawyer"]}, "outlet": {"words": ["bargain"], "email": BRAND | reading | email}}


async def approve(office, text):
    await office.slack.click(ANA, card := await office.card(text), "Approve")
    return card


async def test_each_reply_leaves_and_is_filed_where_its_mail_came_whatever_its_queue(office, account, outlet, mail):
    sent = {"sent_folder": "Sent"}
    await account.open(email=sent | {"signature": "Your support team"}, queues=queues(outlet, **sent))
    await outlet.deliver(mail("My lawyer wants the kettle"))
    await account.deliver(mail("That bargain broke", sender="eli@example.com"))

    assert OUTLET in (await approve(office, "My lawyer")).text
    [first] = await office.sent(1)
    assert "Support <support@example.com>" in (await approve(office, "That bargain")).text
    _, second = await office.sent(2)
    await account.deliver(after=61)

    assert (first.sender, first.message["From"]) == ("help@outlet.example", OUTLET)
    assert first.message["Message-ID"].endswith("@outlet.example>") and first.body.endswith("Your Outlet team\n")
    assert second.sender == "support@example.com" and second.body.endswith("Your support team\n")
    for mailbox, reply in ((outlet, first), (account, second)):
        [(copy, _)] = mailbox.contents("Sent")
        assert reply.message["Message-ID"].encode() in copy and reply.sender.encode() in copy


async def test_a_case_from_slack_keeps_the_mailbox_of_its_first_reply(office, account, mail):
    await account.open(queues=queues())
    await office.complain("That bargain broke")
    await approve(office, "That bargain")
    [first] = await office.sent(1)
    await account.deliver(mail("Now my lawyer has it", answers=first.message))
    await approve(office, "Now my lawyer")

    assert [each.sender for each in await office.sent(2)] == ["help@outlet.example"] * 2


async def test_a_case_from_slack_takes_the_mailbox_of_the_queue_that_it_is_moved_to(office):
    await office.open(queues=queues())
    await office.complain()
    await office.sayso(ANA, "move 1 outlet")
    await approve(office, OUTLET)
    assert (await office.sent(1))[0].sender == "help@outlet.example"


async def test_a_trial_holds_for_a_queues_mailbox(office):
    await office.open(email={"redirect_to": "me@example.com"}, queues=queues(smtp_url=office.box.smtp_url))
    await office.complain("That bargain broke")
    assert "as a trial" in (await approve(office, "That bargain")).text
    assert (await office.sent(1))[0].recipients == ["me@example.com"]


async def test_a_queues_mailbox_needs_no_other(office, outlet, mail):
    await office.open(email=None, queues=queues(outlet, smtp_url=office.box.smtp_url, poll_every="1s"))
    await outlet.deliver(mail())
    assert OUTLET not in (await approve(office, "The kettle")).text
    await office.complain()
    await office.shows(await approve(office, "The parcel"), "handed back")
    assert (await office.sent(1))[0].sender == "help@outlet.example"


async def test_no_other_mailbox_stands_in_for_one_that_has_left_the_settings(office):
    await office.open(queues=queues())
    card = await office.complain("That bargain broke")
    office.configure(queues={"outlet": {"words": ["bargain"]}})
    await office.restart()
    await office.slack.click(ANA, card, "Approve")

    await office.dm(SAM, "the mailbox of outlet is no longer set up")
    await office.sent(0)


async def test_a_reply_whose_sender_has_changed_is_reviewed_again(office):
    await office.open(queues=queues())
    card = await office.complain("That bargain broke")
    office.configure(queues=queues(sender="sale@outlet.example"))
    await office.restart()
    await office.slack.click(ANA, card, "Approve")
    await office.card("named another sender")
    await office.sent(0)
    await approve(office, "sale@outlet.example")
    assert (await office.sent(1))[0].sender == "sale@outlet.example"


async def test_a_card_from_before_its_queue_had_a_mailbox_is_sent_as_it_was_shown(office):
    await office.open(queues={"outlet": {"words": ["bargain"]}})
    card = await office.complain("That bargain broke")
    office.configure(queues=queues())
    await office.restart()
    await office.slack.click(ANA, card, "Approve")
    [reply] = await office.sent(1)
    assert reply.sender == "support@example.com" and "Outlet" not in reply.body


async def test_every_address_of_ours_is_our_own_and_a_forwarder_is_one_mailboxs(office, account, outlet, mail):
    await account.open(email={"forwarders": ["kim@example.com"]}, queues=queues(outlet))
    await outlet.deliver(
        mail("From next door", sender="support@example.com"),
        mail(FORWARD, sender="kim@example.com", subject="Fwd: Torn rug"),
    )
    await account.deliver(
        mail("From next door", sender="help@outlet.example"),
        mail(FORWARD, sender="kim@example.com", subject="Fwd: Torn rug"),
    )
    cases = await office.server.engine.store.read(lambda tx: [tx.cases.get(number) for number in (1, 2, 3)])
    assert [case and case.customer for case in cases] == ["kim@example.com", "mia@example.org", None]


@pytest.mark.parametrize("for_the_model", [False, True])
async def test_only_the_mailbox_that_asks_for_it_has_its_files_uploaded(office, account, outlet, mail, for_the_model):
    await account.open(model={"attachments": for_the_model}, queues=queues(outlet, attachments=True))
    for inbox, name in ((account, "private"), (outlet, "wanted")):
        message = mail(f"See the {name} file")
        message.add_attachment(f"It is {name}.", filename=f"{name}.txt")
        await inbox.deliver(message)
        await office.card(f"See the {name} file")
    await office.until(lambda: any(file.name == "wanted.txt" for file in office.slack.files.values()))
    assert [file.name for file in office.slack.files.values()] == ["wanted.txt"]


async def test_two_inboxes_of_one_account_share_its_password_and_its_sent_folder(office, account, mail):
    sent = {"sent_folder": "Sent"}
    await account.open(email=sent, queues=queues(imap_url=account.url.replace("Support", "INBOX"), **sent))
    await account.deliver(first := mail(), folder="INBOX")
    card = await office.card(OUTLET)
    answer = mail("On its way.", answers=first, sender="help@outlet.example", to="dana@example.com", message_id=None)
    await account.deliver(answer, folder="Sent")

    await office.shows(card, "A colleague answered")
    assert len(await office.log("colleague_answer")) == 1


async def test_a_broken_or_silent_mailbox_is_named_and_holds_up_no_other(office, account, outlet, mail, monkeypatch):
    monkeypatch.setattr(door, "START_SECONDS", 0.5)
    monkeypatch.delenv("IMAP_PASSWORD_OUTLET")
    monkeypatch.setenv("IMAP_PASSWORD_SILENT", PASSWORD)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        email = {"sender": "a@silent.example", "imap_url": f"imap://a@127.0.0.1:{silent.getsockname()[1]}"}
        await account.open(queues={"silent": {"email": email}} | queues(outlet))
        await office.until(lambda: office.server.engine.store.read(lambda tx: tx.mailboxes._all("")))
        account.put(mail())
        await office.card("The kettle leaks")
        _, health = await office.health()
    assert "Queue outlet: IMAP_PASSWORD_OUTLET is not set." in [each["what"] for each in health["problems"]]


async def test_the_doctor_visits_every_mailbox(office, account, outlet):
    login = office.box.smtp_url.replace("//", "//help@")
    office.configure(email={"imap_url": account.url}, queues=queues(outlet, sent_folder="Gesendet", smtp_url=login))
    settings = load_settings(office.folder / "sayso.toml")
    found = {each.subject: each for each in await examine_senders(settings, 20) + await examine_inboxes(settings, 20)}

    assert {subject for subject, each in found.items() if each.ok} == {"Mail", "Mailbox", "Mailbox of outlet"}
    assert "SMTP_PASSWORD_OUTLET is not set" in found["Mail of outlet"].detail
    assert "Set queues.outlet.email.sent_folder to one of" in found["Sent folder of outlet"].remedy
