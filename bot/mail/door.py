"""The mail door: it polls every mailbox, and hands each mail to the intake."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from sayso.bot.mail.microsoft import microsoft_app
from sayso.bot.mail.watch import Watch
from sayso.bot.settings.schema import Settings
from sayso.storage.tasks import end_tasks
from sayso.workflows.complaints.intake.colleagues import ready_answers, void_answered
from sayso.workflows.complaints.intake.intake import Intake
from sayso.workflows.engine.engine import Engine

# How long start-up waits to learn where the mailboxes' history ends.
START_SECONDS = 5


class MailDoor:
    def __init__(self, settings: Settings, engine: Engine, intake: Intake) -> None:
        self._engine, app, mailboxes = engine, microsoft_app(settings), settings.mailboxes().values()
        self._watches = [Watch(settings, email, app, engine, intake) for email in mailboxes if email.imap_url]
        self._reads_answers = any(email.sent_folder for email in mailboxes)

    @property
    def troubles(self) -> list[tuple[str, str]]:
        """Why a mailbox cannot be read just now, and the remedy."""
        return [watch.trouble for watch in self._watches if watch.trouble]

    @asynccontextmanager
    async def opened(self) -> AsyncIterator[None]:
        """A mailbox that cannot be read does not stop start-up: its mail waits there."""
        if not self._watches:
            yield
            return
        duty = asyncio.create_task(self._engine.dispatch.alone("mailbox", self._keep_polling))
        try:
            # Among replicas the mailboxes may be another's to read, and then this wait runs out.
            with suppress(TimeoutError):
                async with asyncio.timeout(START_SECONDS):
                    for watch in self._watches:
                        await watch.has_looked.wait()
            yield
        finally:
            await end_tasks(duty)

    def poll_if_due(self) -> None:
        for watch in self._watches:
            watch.poll_if_due()

    async def sweep(self) -> None:
        """Act on the colleagues' answers that had to wait for an effect."""
        if not self._reads_answers:
            return
        if await self._engine.read(ready_answers):
            await self._engine.write(void_answered)

    async def polled(self) -> None:
        """Wait for the polls that are under way."""
        for watch in self._watches:
            await watch.polled()

    async def _keep_polling(self) -> None:
        async with asyncio.TaskGroup() as group:
            for watch in self._watches:
                group.create_task(watch.keep_polling())
