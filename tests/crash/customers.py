"""Customers who write to a real mailbox, and then write again at a bad moment."""

import asyncio
import random
import tempfile
from contextlib import contextmanager, suppress
from email.message import EmailMessage
from pathlib import Path

from crash.teams import complaint_for
from imap import DOVECOT, Account, Dovecot
from library import execute


@contextmanager
def mailbox():
    """An account, or None on a machine without Dovecot."""
    if DOVECOT is None:
        yield None
        return
    with tempfile.TemporaryDirectory(prefix="dovecot", ignore_cleanup_errors=True) as root:
        server = Dovecot(Path(root))
        server.start()
        try:
            yield Account(server, None)
        finally:
            server.stop()


class Customers:
    """The first mail is the job NAME-1, and the follow-up NAME-2."""

    def __init__(self, world, account, database, seed):
        self.names = []
        self._world, self._account, self._database, self._seed = world, account, database, seed
        self._is_read = asyncio.Event()

    def write_about(self, name):
        return self._account is not None and name.startswith("case") and int(name.partition("-")[2]) % 5 == 0

    async def write_twice(self, name, has_card):
        await self._until_the_mailbox_is_read()
        self.names.append(name)
        dice = random.Random(f"{self._seed} {name} follow-up")
        await self._put(name, 1)
        # While the draft is made, is in review, is being sent, or after it has gone.
        moment = dice.choice([lambda: True, has_card, has_card, lambda: f"{name}-1" in self._world.deeds])
        with suppress(TimeoutError):
            await self._world.box.until(moment, timeout=10)
        await self._put(name, 2)

    async def _until_the_mailbox_is_read(self):
        """What is there before the first poll counts as history."""
        while not self._is_read.is_set():
            if await asyncio.to_thread(execute, self._database, "SELECT 1 FROM mailboxes"):
                self._is_read.set()
            await asyncio.sleep(0.1)

    async def _put(self, name, number):
        mail = EmailMessage()
        mail["From"], mail["Subject"] = f"customer{name.partition('-')[2]}@example.com", f"Order {name}-{number}"
        mail["Message-ID"] = f"<{name}.{number}@example.com>"
        if number > 1:
            mail["In-Reply-To"] = mail["References"] = f"<{name}.1@example.com>"
        mail.set_content(complaint_for(f"{name}-{number}"))
        await asyncio.to_thread(self._account.put, mail)
