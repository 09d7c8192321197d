"""The mail door: it polls the mailbox, and hands each mail to the intake."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import structlog

from sayso.bot.mail.imap import Folder, LoginRefused, MailboxError
from sayso.bot.settings.schema import Settings
from sayso.storage.tasks import end_tasks
from sayso.workflows.complaints.intake.intake import Intake
from sayso.workflows.engine.engine import Engine

log = structlog.get_logger()

# How long start-up waits to learn where the mailbox's history ends.
START_SECONDS = 5
# Providers lock an account that keeps trying a wrong password.
REFUSED_LOGIN_SECONDS = 300


class MailDoor:
    def __init__(self, settings: Settings, engine: Engine, intake: Intake) -> None:
        self._settings, self._engine, self._intake = settings, engine, intake
        self._polling: asyncio.Task[None] | None = None
        self._has_looked = asyncio.Event()
        self._next_poll = float("inf")
        # Why the mailbox cannot be read just now, and the remedy.
        self.trouble: tuple[str, str] | None = None

    @asynccontextmanager
    async def opened(self) -> AsyncIterator[None]:
        """A mailbox that cannot be read does not stop start-up: its mail waits there."""
        if not folder_in(self._settings):
            yield
            return
        duty = asyncio.create_task(self._engine.dispatch.alone("mailbox", self._keep_polling))
        try:
            # Among replicas the mailbox may be another's to read, and then this wait runs out.
            with suppress(TimeoutError):
                async with asyncio.timeout(START_SECONDS):
                    await self._has_looked.wait()
            yield
        finally:
            await end_tasks(duty)

    def poll_if_due(self) -> None:
        if self._engine.clock.steady() >= self._next_poll:
            self._begin_poll()

    async def polled(self) -> None:
        """Wait for the poll that is under way, if one is."""
        if self._polling:
            await asyncio.wait([self._polling])

    async def _keep_polling(self) -> None:
        """Make the first poll. For as long as this lasts, `poll_if_due` starts each next one."""
        try:
            self._begin_poll()
            await asyncio.Future()
        finally:
            if self._polling:
                await end_tasks(self._polling)
            self._next_poll, self.trouble = float("inf"), None

    def _begin_poll(self) -> None:
        self._next_poll = float("inf")
        self._polling = asyncio.create_task(self._poll())
        self._polling.add_done_callback(lambda _: self._has_looked.set())

    async def _poll(self) -> None:
        email, folder = self._settings.email, folder_in(self._settings)
        if not (email and folder):
            return
        # Its parsers are slow to load, and most commands never need them.
        from sayso.bot.mail.polling import Poll

        wait = email.poll_every.total_seconds()
        try:
            async with folder.opened():
                poll = Poll(self._engine, self._intake, email, folder)
                await poll.find_place()
                self._has_looked.set()
                await poll.run()
            self.trouble = None
        except MailboxError as error:
            if self.trouble != (error.what, error.remedy):
                log.warning("mailbox_unreadable", problem=error.what, remedy=error.remedy)
            self.trouble = (error.what, error.remedy)
            wait = max(wait, REFUSED_LOGIN_SECONDS if isinstance(error, LoginRefused) else 0)
        except Exception as error:
            log.exception("poll_failed")
            self.trouble = (f"Reading the mailbox failed ({type(error).__name__}).", "Sayso tries again. See its log.")
        self._next_poll = self._engine.clock.steady() + wait


def folder_in(settings: Settings) -> Folder | None:
    email, password = settings.email, settings.secrets.imap_password
    return (
        Folder(email.imap_url, password.get_secret_value() if password else None) if email and email.imap_url else None
    )
