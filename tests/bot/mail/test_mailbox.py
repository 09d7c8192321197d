"""Polling a real IMAP server."""

import asyncio
import socket

import pytest

from sayso.bot.mail import door
from sayso.bot.settings.file import load_settings
from sayso.bot.setup.mailboxes import examine_inboxes
from sayso.sandbox import ANA
from sayso.storage.errors import StorageError
from sayso.workflows.complaints.erasure import Target, erase
from sayso.workflows.complaints.intake.bookmarks import Bookmark


async def test_a_mail_is_answered_in_its_thread_and_left_untouched(office, account, mail):
    await account.open()
    await account.deliver(first := mail(references="<older@example.com>"))
    await office.slack.click(ANA, await office.card("The kettle leaks"), "Approve")

    [reply] = await office.sent(1)
    assert (reply.recipients, reply.subject) == (["dana@example.com"], "Re: My kettle")
    assert reply.message["In-Reply-To"] == first["Message-ID"]
    assert reply.message["References"].split() == ["<older@example.com>", first["Message-ID"]]
    assert [flags for _, flags in account.contents()] == [set()]


async def test_each_mail_opens_one_case_across_restarts_and_renumbering(office, account, mail):
    account.put(mail("Old"), mail("Older", message_id=None))
    await account.open()
    await account.deliver(one := mail("One"), one, mail("Two", message_id=None, date=None))
    await office.stop()
    account.put(mail("Three", message_id=one["Message-ID"], date=one["Date"]))
    await office.start()
    await account.deliver()
    assert await account.cases() == [(1, "One"), (2, "Two"), (3, "Three")]

    await office.stop()
    account.put(mail("Four", message_id=None, date=None))
    account.renumber()
    await office.start()
    await account.deliver(mail("Five"))
    assert (await account.cases())[3:] == [(4, "Four"), (5, "Five")]


async def test_an_erased_mail_is_gone_and_opens_nothing_again(office, account, mail):
    await account.open()
    await account.deliver(mail("Hello\n\nOn 1 May, Kim wrote:\n> a zebra", reply_to="Other@example.org"))
    store = office.server.engine.store
    [stored] = await store.read(lambda tx: tx.mails.of_case(1))
    assert "a zebra" in stored.original
    assert await store.read(lambda tx: [tx.cases.of_address(a) for a in ("DANA@example.com", "other@example.org")]) == [
        [1],
        [1],
    ]

    await office.server.engine.write(lambda scope: erase(scope, Target("case", 1)))
    await store.scrub()
    await office.stop()
    assert b"zebra" not in office.stored()
    account.renumber()
    await office.start()
    await account.deliver()
    assert await office.server.engine.store.read(lambda tx: (tx.mails.of_case(1), tx.cases.get(2))) == ([], None)


async def test_an_outage_shows_in_health_and_loses_no_mail(office, account, mail):
    await account.open()
    await office.stop()
    account.put(mail())
    account.server.stop()
    try:
        await office.start()
        status, health = await office.health()
    finally:
        account.server.start()
    assert (status, health["status"]) == (200, "degraded")
    assert "mailbox cannot be read" in health["problems"][0]["what"]

    await account.deliver()
    assert await account.cases() == [(1, "The kettle leaks")]
    assert (await office.health())[1]["status"] == "ok"


async def test_a_message_that_the_server_cannot_read_blocks_no_other_and_is_not_lost(office, account, mail):
    await account.open()
    await office.stop()
    account.put(mail("Locked"), mail("Free"))
    files = (account.server.root / "homes" / account.user).glob("Maildir/.Support/[cn]*/*")
    [locked] = (file for file in files if b"Locked" in file.read_bytes())
    locked.chmod(0)
    await office.start()
    await account.deliver()
    assert await account.cases() == [(1, "Free")]
    assert "UID 1" in (await office.health())[1]["problems"][0]["what"]

    locked.chmod(0o600)
    await account.deliver()
    assert await account.cases() == [(1, "Free"), (2, "Locked")]
    assert office.server.mail.troubles == []


async def test_odd_and_oversized_mail_blocks_no_other(office, account, mail):
    await account.open()
    huge = bytes(mail("Photos")) + (b"x" * 998 + b"\n") * 27_000
    await account.deliver(b"\xff\xfe no headers at all", huge, mail("Plain"))
    [(_, first), second] = await account.cases()
    assert "limit of 25 MB" in first and second == (2, "Plain")


async def test_machine_mail_is_logged_with_its_reason_and_nothing_personal(office, account, mail, bounce):
    await account.open()
    away, news = mail(auto_submitted="auto-replied"), mail(list_id="<news.example.com>")
    await account.deliver(away, news, mail(sender="support@example.com"), bounce(bytes(mail())))
    entries = await office.server.engine.store.read(lambda tx: list(tx.audit.entries()))
    reasons = ["an automatic reply", "list mail", "our own mail", "a bounce"]
    assert [(entry.action, detail["reason"]) for entry, detail in entries] == [("skip_mail", r) for r in reasons]
    assert await account.cases() == []
    assert "dana" not in repr(entries).lower() and "kettle" not in repr(entries)


async def test_a_card_names_attachments_and_a_different_reply_to(office, account, mail):
    message = mail(
        "My card is 4111 1111 1111 1111\n\nOn 1 May, I wrote:\n> 5555555555554444", reply_to="kim@example.org"
    )
    message.add_attachment(b"%PDF", maintype="application", subtype="pdf", filename="<!here> 4111111111111111.pdf")
    await account.open()
    await account.deliver(message)
    card = await office.card()
    assert "Customer: Dana Ruiz · dana@example.com" in card.text
    assert "Reply-To: kim@example.org, which is not the sender's address" in card.text
    assert "Attachments: <!here> ••••••••••••1111.pdf" in card.text
    await office.slack.click(ANA, card, "Approve")
    assert (await office.sent(1))[0].recipients == ["kim@example.org"]
    assert not any(digits in office.stored() for digits in (b"4111 1111", b"41111111", b"55555555"))


@pytest.mark.parametrize(
    ("change", "variables", "found"),
    [
        ({}, {}, "Support can be read, and holds 0 messages"),
        ({"imap:": "imap+starttls:"}, {}, "can be read"),
        ({"imap:": "imaps:"}, {}, "can be read"),
        ({"/Support": ""}, {}, "INBOX can be read"),
        ({"/Support": "/Suport"}, {}, "one of: INBOX, Sent, Support"),
        ({}, {"IMAP_PASSWORD": "wröng"}, "app password"),
        ({}, {"IMAP_PASSWORD": ""}, "IMAP_PASSWORD is not set"),
        ({}, {"SSL_CERT_FILE": "missing.pem"}, "certificate is not trusted"),
        ({"imap:": "imaps:"}, {"SSL_CERT_FILE": "missing.pem"}, "certificate is not trusted"),
    ],
)
async def test_the_doctor_says_what_to_mend(office, account, monkeypatch, change, variables, found):
    url = account.url
    for old, new in change.items():
        url = url.replace(old, new)
    if url.startswith("imaps"):
        url = url.replace(f":{account.server.port}", f":{account.server.tls_port}")
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    office.configure(email={"imap_url": url})
    [finding] = await examine_inboxes(load_settings(office.folder / "sayso.toml"), 20)
    assert found in f"{finding.detail} {finding.remedy}"
    assert finding.ok == ("can be read" in found)


async def test_a_silent_mailbox_holds_up_neither_slack_nor_a_shutdown(office, monkeypatch):
    monkeypatch.setenv("IMAP_PASSWORD", "sesame")
    monkeypatch.setattr(door, "START_SECONDS", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        await office.open(email={"imap_url": f"imap://support@127.0.0.1:{silent.getsockname()[1]}"})
        await office.complain()
        [finding] = await examine_inboxes(load_settings(office.folder / "sayso.toml"), 0.1)
        assert not finding.ok
        # Less than the wait for a greeting.
        async with asyncio.timeout(8):
            await office.stop()


async def test_mail_is_not_taken_for_history_because_the_first_look_found_the_database_locked(
    office, account, mail, monkeypatch
):
    start_over = Bookmark.start_over

    def locked_once(*_, **__):
        raise StorageError("The database is locked.")

    attempts = iter([locked_once])
    monkeypatch.setattr(Bookmark, "start_over", lambda *args, **kwargs: next(attempts, start_over)(*args, **kwargs))
    await account.open(email={"poll_every": "1h"})
    await account.deliver(mail("New"), after=3600)
    assert await account.cases() == [(1, "New")]
