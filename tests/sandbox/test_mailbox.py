import asyncio
from email.message import EmailMessage
from urllib.parse import urlsplit

import aiosmtplib
import pytest


async def send(box, *recipients):
    mail = EmailMessage()
    mail["From"], mail["To"], mail["Subject"] = "support@example.com", "dana@example.com", "Grüße"
    mail.set_content("Schön.\n.\nBye")
    port = urlsplit(box.smtp_url).port
    to = recipients or ["dana@example.com"]
    return await aiosmtplib.send(mail, recipients=to, hostname="127.0.0.1", port=port, local_hostname="test")


async def test_a_mail_is_kept_with_its_envelope(box):
    await send(box, "dana@example.com", "archive@example.com")
    [mail] = box.mailbox.mails
    assert mail.recipients == ["dana@example.com", "archive@example.com"]
    assert (mail.sender, mail.subject, mail.body) == ("support@example.com", "Grüße", "Schön.\n.\nBye\n")


async def test_a_refused_mail_is_not_kept(box):
    box.mailbox.refuse_temporarily()
    box.mailbox.refuse_permanently(at="data")
    with pytest.raises(aiosmtplib.SMTPRecipientsRefused, match="451"):
        await send(box)
    with pytest.raises(aiosmtplib.SMTPDataError, match="554"):
        await send(box)
    assert box.mailbox.mails == [] and len(box.mailbox.refused) == 2


async def test_one_recipient_of_two_can_be_refused(box):
    box.mailbox.refuse_permanently(address="archive@example.com")
    refused, _ = await send(box, "dana@example.com", "archive@example.com")
    assert list(refused) == ["archive@example.com"] and box.mailbox.mails[0].recipients == ["dana@example.com"]


async def test_a_mail_can_arrive_without_the_sender_ever_knowing(box):
    box.mailbox.drop_after_data()
    with pytest.raises(aiosmtplib.SMTPServerDisconnected):
        await send(box)
    await send(box)
    assert len(box.mailbox.mails) == 2


async def test_a_held_mail_is_confirmed_on_release(box):
    box.mailbox.hold()
    sending = asyncio.create_task(send(box))
    await box.until(lambda: box.mailbox.mails)
    assert not (await asyncio.wait([sending], timeout=0.05))[0]
    box.mailbox.release()
    assert await sending == ({}, "OK")
