"""The doctor's visits to the mail servers. No mail is sent or read."""

import asyncio

from sayso.bot.mail.imap import Folder, MailboxError
from sayso.bot.mail.microsoft import microsoft_app
from sayso.bot.mail.smtp import AppRefused, mailer_in
from sayso.bot.mail.watch import folders_of
from sayso.bot.settings.mail import EmailSettings
from sayso.bot.settings.schema import Settings
from sayso.bot.setup.finding import Finding
from sayso.bot.setup.queues import subject_for
from sayso.workflows.complaints.mail import MailRefused


async def examine_senders(settings: Settings, seconds: float) -> list[Finding]:
    found = await asyncio.gather(*(_examine_sender(settings, each, seconds) for each in settings.mailboxes().values()))
    if settings.email:
        return found
    if found:
        return [*found, Finding("Mail", True, "There is no [email], so other replies are handed back in Slack.")]
    return [Finding("Mail", True, "No server is set, so approved replies are handed back in Slack.")]


async def examine_inboxes(settings: Settings, seconds: float) -> list[Finding]:
    found = await asyncio.gather(*(_examine_inbox(settings, each, seconds) for each in settings.mailboxes().values()))
    return [finding for findings in found for finding in findings]


async def _examine_sender(settings: Settings, email: EmailSettings, seconds: float) -> Finding:
    subject, variable = subject_for("Mail", email.queue), email.variable("smtp")
    mailer = mailer_in(settings, email.queue)
    assert mailer
    remedy = (
        f"Check {variable}, and the user, host and port in {email.section}.smtp_url: "
        "port 465 takes smtps://, and port 587 smtp+starttls://."
    )
    try:
        async with asyncio.timeout(seconds):
            await mailer.check()
    except TimeoutError:
        detail = f"The mail server did not answer within {seconds:g} s."
        return Finding(subject, False, detail, remedy + _or_token(settings))
    except AppRefused as refusal:
        return Finding(subject, False, str(refusal), refusal.remedy)
    except MailRefused as refusal:
        if "certificate" in str(refusal):
            remedy = "Use the host name on the server's certificate, or name your own authority in SSL_CERT_FILE."
        elif "the login" in str(refusal):
            remedy += f" Microsoft 365 wants [microsoft] in the settings, and no {variable}."
        return Finding(subject, False, str(refusal), remedy)
    login = " and logged in" if "@" in email.smtp_url else ""
    trial = f" Every reply goes to {email.redirect_to}, not the customer." if email.redirect_to else ""
    return Finding(subject, True, f"Connected{login}.{trial}")


async def _examine_inbox(settings: Settings, email: EmailSettings, seconds: float) -> list[Finding]:
    """A wrong password is tried only once."""
    findings, folders = [], folders_of(settings, email, microsoft_app(settings))
    remedy = f"Check {email.section}.imap_url and the network." + _or_token(settings)
    for name, folder in zip(("Mailbox", "Sent folder"), folders, strict=False):
        findings.append(await _examine_folder(subject_for(name, email.queue), folder, seconds, remedy))
        if not findings[-1].ok:
            break
    return findings


async def _examine_folder(subject: str, folder: Folder, seconds: float, if_silent: str) -> Finding:
    try:
        async with asyncio.timeout(seconds), folder.opened():
            return Finding(subject, True, f"{folder.name} can be read, and holds {folder.count:,} messages.")
    except MailboxError as error:
        return Finding(subject, False, error.what, error.remedy)
    except TimeoutError:
        return Finding(subject, False, f"No answer in {seconds:g} seconds.", if_silent)


def _or_token(settings: Settings) -> str:
    return f" It may also be {settings.microsoft.login_url} that is silent." if settings.microsoft else ""
