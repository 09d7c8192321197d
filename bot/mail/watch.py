"""Polling one mailbox, at its own pace and with its own troubles."""

import asyncio
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager
from dataclasses import replace
from functools import partial

import structlog

from sayso.bot.mail.imap import Folder, LoginRefused, MailboxError
from sayso.bot.mail.logins import credentials
from sayso.bot.mail.microsoft import MicrosoftApp
from sayso.bot.settings.mail import EmailSettings
from sayso.bot.settings.schema import Settings
from sayso.storage.cases import DEFAULT_QUEUE
from sayso.storage.tasks import end_tasks
from sayso.workflows.complaints.intake.intake import Intake
from sayso.workflows.engine.engine import Engine

log = structlog.get_logger()

# Providers lock an account that keeps trying a wrong password.
REFUSED_LOGIN_SECONDS = 300


class Watch:
    def __init__(
        self, settings: Settings, email: EmailSettings, app: MicrosoftApp | None, engine: Engine, intake: Intake
    ) -> None:
        self._email, self._engine = email, engine
        keeps_attachments = email.attachments or bool(settings.model and settings.model.attachments)
        self._intake = replace(intake, team=email.team(), keeps_attachments=keeps_attachments)
        self._folders = partial(folders_of, settings, email, app)
        self._polling: asyncio.Task[None] | None = None
        self._next_poll = float("inf")
        self.has_looked = asyncio.Event()
        self.trouble: tuple[str, str] | None = None

    async def keep_polling(self) -> None:
        """Make the first poll. For as long as this lasts, `poll_if_due` starts each next one."""
        try:
            self._begin_poll()
            await asyncio.Future()
        finally:
            if self._polling:
                await end_tasks(self._polling)
            self._next_poll, self.trouble = float("inf"), None

    def poll_if_due(self) -> None:
        if self._engine.clock.steady() >= self._next_poll:
            self._begin_poll()

    async def polled(self) -> None:
        if self._polling:
            await asyncio.wait([self._polling])

    def _begin_poll(self) -> None:
        self._next_poll = float("inf")
        self._polling = asyncio.create_task(self._poll())
        self._polling.add_done_callback(lambda _: self.has_looked.set())

    async def _poll(self) -> None:
        email = self._email
        structlog.contextvars.bind_contextvars(mailbox=email.queue)
        troubles: list[Exception] = []
        with _noted_in(troubles):
            await self._visit(email, troubles)
        wait = email.poll_every.total_seconds()
        if any(isinstance(error, LoginRefused) for error in troubles):
            wait = max(wait, REFUSED_LOGIN_SECONDS)
        # The inbox's is the last, and matters most.
        trouble = _in_words(troubles[-1], email) if troubles else None
        if trouble and trouble != self.trouble:
            log.warning("mailbox_unreadable", problem=trouble[0], remedy=trouble[1])
        self.trouble, self._next_poll = trouble, self._engine.clock.steady() + wait

    async def _visit(self, email: EmailSettings, troubles: list[Exception]) -> None:
        """The sent folder comes first, so that a draft knows of a colleague's answer. Its troubles hold up no mail."""
        # Their parsers are slow to load, and most commands never need them.
        from sayso.bot.mail.polling import InboxPoll
        from sayso.bot.mail.sent import SentPoll

        inbox_folder, *sent_folders = self._folders()
        sent: SentPoll | None = None

        async def catch_up() -> None:
            if sent:
                with _noted_in(troubles):
                    await sent.catch_up()

        async with AsyncExitStack() as stack:
            await stack.enter_async_context(inbox_folder.opened())
            inbox = InboxPoll(self._engine, self._intake, email, inbox_folder)
            await inbox.find_place()
            with _noted_in(troubles):
                if sent_folders:
                    looked_at = self._engine.clock.now()
                    await stack.enter_async_context(sent_folders[0].opened())
                    poll = SentPoll(self._engine, self._intake, email, sent_folders[0])
                    await poll.find_place()
                    sent = poll
            self.has_looked.set()
            if sent:
                for step in (sent.run, sent.catch_up, partial(sent.file_replies, looked_at)):
                    with _noted_in(troubles):
                        await step()
            await inbox.run(catch_up)


def folders_of(settings: Settings, email: EmailSettings, app: MicrosoftApp | None) -> list[Folder]:
    """The one whose mail opens cases, and then the sent folder, as far as they are set."""
    if not email.imap_url:
        return []
    names = (None, email.sent_folder) if email.sent_folder else (None,)
    return [Folder(email, *credentials(settings, email, "imap", app), sent_folder=name) for name in names]


@contextmanager
def _noted_in(troubles: list[Exception]) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if not isinstance(error, MailboxError):
            log.exception("poll_failed")
        troubles.append(error)


def _in_words(error: Exception, email: EmailSettings) -> tuple[str, str]:
    whose = "" if email.queue == DEFAULT_QUEUE else f"Queue {email.queue}: "
    if isinstance(error, MailboxError):
        return whose + error.what, error.remedy
    return f"{whose}Reading the mailbox failed ({type(error).__name__}).", "Sayso tries again. See its log."
