"""Working through a mailbox."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from functools import partial

import structlog

from sayso.bot.mail.imap import Folder, Head, MailboxError
from sayso.bot.mail.reading import MAX_BYTES, history_digest, read_mail
from sayso.bot.settings.mail import EmailSettings
from sayso.storage.errors import StorageError
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.complaints.intake.bookmarks import Bookmark
from sayso.workflows.complaints.intake.incoming import CustomerMail, MachineMail
from sayso.workflows.complaints.intake.intake import Intake, Taken
from sayso.workflows.engine.engine import Engine

log = structlog.get_logger()

HISTORY_BATCH = 200


class Poll(ABC):
    """One pass over an open folder."""

    def __init__(self, engine: Engine, intake: Intake, email: EmailSettings, folder: Folder) -> None:
        self._engine, self._intake, self._email, self._folder = engine, intake, email, folder
        self._bookmark = Bookmark(folder.id, folder.uid_validity)

    async def find_place(self) -> None:
        if not (place := await self._engine.read(self._bookmark.place)):
            # Left to the next poll, this would take all that arrives meanwhile for history.
            place = await self._engine.insist(partial(self._bookmark.start_over, newest_uid=self._folder.newest_uid))
            log.info("mailbox_numbered", messages=self._folder.count, as_history=bool(place.history_uid))
        self._place = place

    async def run(self, after_each: Callable[[], Awaitable[None]] | None = None) -> None:
        """A message that fails is put aside for the next pass, where it comes last, so it blocks no other."""
        last, end = self._place.last_uid, self._place.history_uid
        uids = await self._folder.uids(after=last)
        # The history's end is passed even if that message has been removed.
        old = [*(uid for uid in uids if uid < end), end] if last < end else []
        new = [uid for uid in uids if uid > end]
        groups = [old[first : first + HISTORY_BATCH] for first in range(0, len(old), HISTORY_BATCH)]
        for group in (*groups, *([uid] for uid in (*new, *self._place.retry))):
            await self._take_or_put_aside(group)
            if after_each:
                await after_each()

    async def _take_or_put_aside(self, uids: list[int]) -> None:
        try:
            await self._take(uids)
        except StorageError:
            raise
        except Exception as error:
            log.exception("mail_put_aside", uid=uids[0])
            await self._engine.write(partial(self._bookmark.move_past, uids=uids, failed=True))
            which = f"The message with the UID {uids[0]} in {self._folder.name}"
            reason = error.what if isinstance(error, MailboxError) else f"({type(error).__name__})"
            remedy = "Sayso keeps trying, and takes other mail meanwhile. If it lasts, move it out of the folder."
            raise MailboxError(f"{which} was not taken. {reason}", remedy) from error

    async def _take(self, uids: list[int]) -> None:
        heads = await self._folder.heads(uids)
        digests = await asyncio.to_thread(lambda: [self._digest(head) for head in heads])
        if not heads or uids[0] <= self._place.history_uid:
            await self._engine.write(partial(self._bookmark.pass_history, uids=uids, digests=digests))
        elif await self._engine.read(partial(self._bookmark.is_done_with, uid=uids[0], digest=digests[0])):
            await self._engine.write(partial(self._bookmark.move_past, uids=uids))
        else:
            await self._take_new(heads[0], digests[0])

    def _digest(self, head: Head) -> str:
        return history_digest(head.data, head.size)

    @abstractmethod
    async def _take_new(self, head: Head, digest: str) -> None:
        """Store what the message means, and the place after it, in one transaction."""


class InboxPoll(Poll):
    async def _take_new(self, head: Head, digest: str) -> None:
        taken = await self._engine.write(partial(self._store, uid=head.uid, mail=await self._read(head)))
        log.info(f"mail_{taken.fate}", uid=head.uid, case=taken.case, reason=taken.reason)

    async def _read(self, head: Head) -> CustomerMail | MachineMail:
        too_large = head.size > MAX_BYTES
        data = head.data if too_large else await self._folder.whole(head.uid)
        return await asyncio.to_thread(read_mail, data, self._email, too_large=too_large)

    def _store(self, scope: Scope, uid: int, mail: CustomerMail | MachineMail) -> Taken:
        self._bookmark.move_past(scope, [uid])
        return self._intake.take_mail(scope, mail, uid=uid, mailbox=self._email.queue)
