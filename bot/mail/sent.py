"""Working through the sent folder: taking colleagues' answers from it, and filing our replies in it."""

import asyncio
from functools import partial

import structlog

from sayso.bot.mail.compose import compose_copy
from sayso.bot.mail.imap import Head
from sayso.bot.mail.polling import Poll
from sayso.bot.mail.reading import MAX_BYTES, read_sent_mail
from sayso.storage.mails import MailRow
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.base.ids import digest_of
from sayso.workflows.complaints import filing
from sayso.workflows.complaints.intake.colleagues import take_answer, whom_it_answers
from sayso.workflows.complaints.intake.incoming import SentMail
from sayso.workflows.complaints.mail import OutgoingMail
from sayso.workflows.complaints.review.drafts import body_of, draft_details

log = structlog.get_logger()


class SentPoll(Poll):
    async def catch_up(self) -> None:
        """Read again the answers that came before the mail that they answer, if that is in by now."""
        for uid in await self._engine.read(self._bookmark.no_longer_early):
            await self._take_or_put_aside([uid])

    async def file_replies(self, looked_at: float) -> None:
        """`looked_at` is when the folder was opened. Until all of it is read, any reply may be in it already."""
        place = await self._engine.read(self._bookmark.place)
        if not place or place.last_uid < self._folder.newest_uid:
            return
        if not await self._engine.read(lambda scope: filing.unfiled(scope.tx, self._email.queue)):
            return
        while due := await self._engine.write(partial(self._next_copy, looked_at=looked_at)):
            row, copy = due
            # It may be among the history, whose mail is not read.
            if not await self._folder.holds(row.message_id or ""):
                await self._folder.file(copy)
                log.info("reply_filed", case=row.case_number)
            await self._engine.write(partial(filing.note_filed, row=row))

    def _next_copy(self, scope: Scope, looked_at: float) -> tuple[MailRow, bytes] | None:
        if not (row := filing.next_to_file(scope, self._email.queue, looked_at)):
            return None
        request, thread = scope.tx.requests[row.request_id], tuple(row.ancestors)
        to, subject, body = request.payload["to"], request.payload["subject"], body_of(request.payload)
        mail = OutgoingMail(to, subject, body, thread[-1] if thread else None, thread, tuple(row.cc))
        details = draft_details(request)
        as_sent = {"redirect_to": details["redirect_to"], "sender": details.get("sender") or self._email.sender}
        email = self._email.model_copy(update=as_sent)
        return row, compose_copy(mail, email, row.message_id or "", row.at)

    def _digest(self, head: Head) -> str:
        # A mail to ourselves is in both folders, and must still be new to the other.
        return digest_of(("sent", super()._digest(head)))

    async def _take_new(self, head: Head, digest: str) -> None:
        mail = await asyncio.to_thread(read_sent_mail, head.data, too_large=True)
        # Of mail that has nothing to do with a case, only the headers are fetched.
        matters = bool(mail and await self._engine.read(partial(_matters, mail=mail)))
        if matters and head.size <= MAX_BYTES:
            mail = await asyncio.to_thread(read_sent_mail, await self._folder.whole(head.uid))
        store = partial(self._store_sent, uid=head.uid, digest=digest, mail=mail, matters=matters)
        if case := await self._engine.write(store):
            log.info("colleague_answered", uid=head.uid, case=case)

    def _store_sent(self, scope: Scope, uid: int, digest: str, mail: SentMail | None, matters: bool) -> int | None:
        if mail and matters and filing.is_too_soon_to_tell(scope.tx, mail):
            self._bookmark.move_past(scope, [uid], failed=True)
            return None
        # Two queues' inboxes in one account share a sent folder, and the other's poll may have been first.
        is_taken = self._bookmark.is_done_with(scope, uid, digest)
        scope.tx.mails.see(digest)
        self._bookmark.move_past(scope, [uid])
        if is_taken or mail is None or (matters and filing.note_copy(scope, mail)):
            return None
        if mail.message_id and mail.ancestors and not scope.tx.mails.named(mail.ancestors[-1:]):
            self._bookmark.note_early(scope, uid, mail.ancestors[-1])
        return take_answer(scope, mail, self._intake.queues) if matters else None


def _matters(scope: Scope, mail: SentMail) -> bool:
    return bool(filing.replies_like(scope.tx, mail) or whom_it_answers(scope.tx, mail))
