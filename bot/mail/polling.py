"""Working through a mailbox. A mail and the position after it are one commit, so each is taken once."""

import asyncio
from functools import partial

import structlog

from sayso.bot.mail.imap import Folder, Head, MailboxError
from sayso.bot.mail.reading import MAX_BYTES, history_digest, read_mail
from sayso.bot.settings.schema import EmailSettings
from sayso.storage.errors import StorageError
from sayso.storage.mails import MailboxRow
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.complaints.intake.mails import CustomerMail, MachineMail, Taken, take_mail
from sayso.workflows.engine.engine import Engine
from sayso.workflows.graph.workflow import Workflow

log = structlog.get_logger()

HISTORY_BATCH = 200


class Poll:
    """One pass over an open folder."""

    def __init__(self, engine: Engine, workflow: Workflow, email: EmailSettings, folder: Folder) -> None:
        self._engine, self._workflow, self._email, self._folder = engine, workflow, email, folder

    async def find_place(self) -> None:
        place = await self._engine.read(lambda scope: scope.tx.mailboxes.get(self._folder.id))
        if place is None or place.uid_validity != self._folder.uid_validity:
            # Left to the next poll, this would take all that arrives meanwhile for history.
            place = await self._engine.insist(self._start_over)
            log.info("mailbox_numbered", messages=self._folder.count, as_history=bool(place.history_uid))
        self._place = place

    async def run(self) -> None:
        """A message that fails is put aside for the next pass, where it comes last, so it blocks no other."""
        last, end = self._place.last_uid, self._place.history_uid
        uids = await self._folder.uids(after=last)
        # The history's end is passed even if that message has been removed.
        old = [*(uid for uid in uids if uid < end), end] if last < end else []
        new = [uid for uid in uids if uid > end]
        groups = [old[first : first + HISTORY_BATCH] for first in range(0, len(old), HISTORY_BATCH)]
        for group in (*groups, *([uid] for uid in (*new, *self._place.retry))):
            try:
                await self._take(group)
            except StorageError:
                raise
            except Exception as error:
                log.exception("mail_put_aside", uid=group[0])
                await self._engine.write(partial(self._pass, uids=group, failed=True))
                reason = error.what if isinstance(error, MailboxError) else f"({type(error).__name__})"
                remedy = "Sayso keeps trying, and takes other mail meanwhile. If it lasts, move it out of the folder."
                raise MailboxError(f"The message with the UID {group[0]} was not taken. {reason}", remedy) from error

    def _start_over(self, scope: Scope) -> MailboxRow:
        """On a first start, all that is there is history. After a renumbering, digests tell what is new."""
        mailboxes, folder = scope.tx.mailboxes, self._folder
        if before := mailboxes.get(folder.id):
            # Another server on this database may have been first.
            if before.uid_validity == folder.uid_validity:
                return before
            mailboxes.delete(before)
        knows_history = before is not None and before.last_uid >= before.history_uid
        history_uid = 0 if knows_history else folder.newest_uid
        return mailboxes.add(MailboxRow(id=folder.id, uid_validity=folder.uid_validity, history_uid=history_uid))

    async def _take(self, uids: list[int]) -> None:
        heads = await self._folder.heads(uids)
        digests = await asyncio.to_thread(lambda: [history_digest(head.data, head.size) for head in heads])
        if not heads or uids[0] <= self._place.history_uid:
            await self._engine.write(partial(self._remember, uids=uids, digests=digests))
        elif await self._engine.read(lambda scope: scope.tx.mails.was_seen(digests[0])):
            await self._engine.write(partial(self._pass, uids=uids))
        else:
            taken = await self._engine.write(partial(self._store, uid=uids[0], mail=await self._read(heads[0])))
            log.info(f"mail_{taken.fate}", uid=uids[0], case=taken.case, reason=taken.reason)

    async def _read(self, head: Head) -> CustomerMail | MachineMail:
        too_large = head.size > MAX_BYTES
        data = head.data if too_large else await self._folder.whole(head.uid)
        return await asyncio.to_thread(read_mail, data, self._email, too_large=too_large)

    def _remember(self, scope: Scope, uids: list[int], digests: list[str]) -> None:
        for digest in digests:
            scope.tx.mails.see(digest)
        self._pass(scope, uids)

    def _store(self, scope: Scope, uid: int, mail: CustomerMail | MachineMail) -> Taken:
        self._pass(scope, [uid])
        return take_mail(scope, self._workflow, mail, uid=uid)

    def _pass(self, scope: Scope, uids: list[int], failed: bool = False) -> None:
        mailboxes = scope.tx.mailboxes
        place = mailboxes[self._folder.id]
        retry = [uid for uid in place.retry if uid not in uids] + (uids if failed else [])
        if place.uid_validity == self._folder.uid_validity:
            mailboxes.update(place, last_uid=max(place.last_uid, *uids), retry=retry)
