"""The one intake. Every door opens cases through it, and it starts each run of a case."""

from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from sayso.storage.cases import DEFAULT_QUEUE, CaseRow
from sayso.storage.mails import MailRow
from sayso.storage.posts import PostKind
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.base.ids import digest_of
from sayso.workflows.complaints.addresses import Team, is_no_reply
from sayso.workflows.complaints.conversation import answers_held, texts_held
from sayso.workflows.complaints.endings import is_dropped
from sayso.workflows.complaints.intake import admission, attachments, follow_ups
from sayso.workflows.complaints.intake.bounces import note_bounce
from sayso.workflows.complaints.intake.complaint import Complaint
from sayso.workflows.complaints.intake.customers import Arrival, arrival_of
from sayso.workflows.complaints.intake.held import Held
from sayso.workflows.complaints.intake.incoming import OUR_OWN, CustomerMail, MachineMail
from sayso.workflows.complaints.intake.joining import join_of
from sayso.workflows.complaints.intake.limits import Limits
from sayso.workflows.complaints.intake.notes import add_note
from sayso.workflows.complaints.intake.reopening import reopen_case
from sayso.workflows.complaints.intake.routing import NO_DOOR, Door, queue_of_skipped, route
from sayso.workflows.complaints.intake.skipped import skip
from sayso.workflows.complaints.intake.spam import SPAM, block_on, is_spam
from sayso.workflows.complaints.intake.starting import Starter
from sayso.workflows.complaints.other_cases import refresh_other_cases
from sayso.workflows.complaints.queues import Queues
from sayso.workflows.engine.catalog import Catalog


@dataclass(frozen=True)
class ImportedRow:
    complaint: Complaint
    # What makes it this row in any later export, however that is sorted or saved.
    origin: tuple[str, ...]
    # The queue that it names.
    queue: str | None = field(default=None, kw_only=True, compare=False)

    @property
    def digest(self) -> str:
        return digest_of(self.origin)


Importable = ImportedRow | CustomerMail | MachineMail
_MAIN_MAILBOX = Door(mailbox=DEFAULT_QUEUE)


@dataclass(frozen=True)
class Taken:
    fate: Literal["opened", "joined", "repeat", "skipped"]
    case: int | None = None
    reason: str | None = None


@dataclass(frozen=True)
class Intake:
    catalog: Catalog
    queues: Queues = field(default_factory=Queues)
    limits: Limits = field(default_factory=Limits)
    team: Team = field(default_factory=Team)
    keeps_attachments: bool = False

    @property
    def starter(self) -> Starter:
        return Starter(self.catalog, self.queues, self.limits)

    @property
    def workflow_names(self) -> set[str]:
        return {queue.workflow for queue in self.queues}

    def open(
        self,
        scope: Scope,
        complaint: Complaint,
        *,
        submitter: str | None = None,
        origin: object = None,
        within: float | None = None,
        imported: bool = False,
        confirm: bool = False,
        door: Door = NO_DOOR,
    ) -> tuple[CaseRow, bool]:
        """The case, and whether it is new. The same `origin`, ever or `within` these seconds, opens no second one.

        A repeat `within` the time is meant, and opens a case, if the first was dropped, as by a rejection.
        An imported case is drafted once there is room. With `confirm`, the submitter is sent its number.
        """
        digest = None if origin is None else digest_of(origin)
        earlier = scope.tx.cases.from_origin(digest, since=scope.now - within if within else 0) if digest else None
        if earlier and not (within and is_dropped(scope.tx, earlier.number)):
            return earlier, False
        customer = complaint.email.lower() if complaint.email and not is_no_reply(complaint.email) else None
        queue, why = route(self.queues, complaint, door)
        case = CaseRow(
            origin=digest,
            submitter=submitter,
            customer=customer,
            created_at=scope.now,
            queue=queue,
            routed=why,
            mailbox=self._mailbox_behind(door),
        )
        scope.tx.cases.add(case)
        run = self.starter.start(scope, case.number, complaint.as_input(case.number), imported=imported)
        refresh_other_cases(scope, case.number)
        if confirm and submitter:
            scope.post(PostKind.OPENED, submitter, run_id=run.id)
        return case, True

    def take_mail(
        self,
        scope: Scope,
        mail: CustomerMail | MachineMail,
        *,
        uid: int | None = None,
        mailbox: str = DEFAULT_QUEUE,
        imported: bool = False,
    ) -> Taken:
        """A mail opens a case, joins one, tells of a bounce or is skipped, and only ever once."""
        return self._take_once(scope, mail, NO_DOOR if imported else Door(mailbox=mailbox), uid)

    def take_customer_mail(self, scope: Scope, mail: CustomerMail, *, door: Door = _MAIN_MAILBOX) -> Taken:
        """Open a case for a person's mail, or have it join one, even if it was seen before."""
        return self._take(scope, arrival_of(mail, self.team), door)

    def _take_once(self, scope: Scope, mail: CustomerMail | MachineMail, door: Door, uid: int | None = None) -> Taken:
        tx, mails = scope.tx, scope.tx.mails
        if not mails.see(mail.digest):
            return Taken("repeat")
        if isinstance(mail, MachineMail):
            note_bounce(scope, mail)
            return self._skip(scope, mail, mail.reason, door, uid)
        if mail.message_id and any(row.request_id or row.by_colleague for row in mails.named([mail.message_id])):
            return self._skip(scope, mail, OUR_OWN, door, uid)
        arrival = arrival_of(mail, self.team)
        if block_on(tx, arrival, self.team):
            case = join.case if (join := join_of(tx, arrival)) else None
            queue = queue_of_skipped(tx, self.queues, self.team, mail, door, case)
            if is_spam(tx, arrival, self.team, self.queues, queue):
                return self._skip(scope, mail, SPAM, door, uid, case)
        return self._take(scope, arrival, door)

    def _take(self, scope: Scope, arrival: Arrival, door: Door) -> Taken:
        tx, mail, imported = scope.tx, arrival.mail, door.mailbox is None
        door = replace(door, recipients=mail.recipients)
        join = join_of(tx, arrival)
        held = Held(texts_held(tx, join.case), answers_held(tx, join.case)) if join else Held()
        if join is None:
            complaint = arrival.beside(held)
            case = self.open(scope, complaint, imported=imported, door=door)[0].number
            self._keep(scope, mail, case, **_customer_side(complaint))
            return Taken("opened", case)

        if join.by == "note":
            self._keep(scope, mail, join.case, joined_by=join.by)
            add_note(scope, join.case, arrival.colleague, arrival.remark_beside(held), mail.complaint.attachments)
        else:
            complaint = replace((arrival.as_customer() if arrival.is_own else arrival).beside(held), joined_by=join.by)
            if door.mailbox and tx.cases[join.case].mailbox is None:
                tx.cases.update(tx.cases[join.case], mailbox=door.mailbox)
            waiting = follow_ups.as_waiting(scope, self.queues, join.case, complaint, door)
            row = self._keep(scope, mail, join.case, joined_by=join.by, waiting=waiting, **_customer_side(complaint))
            follow_ups.follow_up(scope, self.starter, row, imported=imported)
        return Taken("joined", join.case)

    def take_imported(self, scope: Scope, item: Importable, queue: str | None = None) -> Taken:
        """`queue` is named for whatever names none itself."""
        if not isinstance(item, ImportedRow):
            return self._take_once(scope, item, Door(named=queue))
        door = Door(named=item.queue or queue)
        case, is_new = self.open(scope, item.complaint, origin=item.origin, imported=True, door=door)
        return Taken("opened" if is_new else "repeat", case.number)

    def reopen(self, scope: Scope, number: int, by: str) -> str | None:
        """Returns the reason if it is refused."""
        return reopen_case(scope, self.starter, number, by)

    async def sweep(self, transactions: Transactions) -> None:
        """Start the follow-ups and the cases in line that may go ahead now."""
        if await transactions.read(follow_ups.ready_follow_ups):
            await transactions.write(lambda scope: follow_ups.take_up_follow_ups(scope, self.starter))
        await admission.sweep(transactions, self.catalog, self.queues, self.limits)

    def admitting(self, transactions: Transactions) -> AbstractContextManager[None]:
        return admission.admitting(transactions, self.catalog, self.queues, self.limits)

    def _skip(
        self,
        scope: Scope,
        mail: CustomerMail | MachineMail,
        reason: str,
        door: Door,
        uid: int | None,
        case: int | None = None,
    ) -> Taken:
        queue = queue_of_skipped(scope.tx, self.queues, self.team, mail, door, case).name
        mailbox = self._mailbox_behind(door) or DEFAULT_QUEUE
        keeps = self.keeps_attachments
        skip(scope, mail, reason, uid=uid, keeps_attachments=keeps, case=case, mailbox=mailbox, queue=queue)
        return Taken("skipped", reason=reason)

    def _mailbox_behind(self, door: Door) -> str | None:
        """To name a queue that has a mailbox is to name its brand, wherever the case then goes."""
        return door.mailbox or (door.named if door.named and self.queues[door.named].has_mailbox else None)

    def _keep(self, scope: Scope, mail: CustomerMail, case: int, **more: Any) -> MailRow:
        row = MailRow(
            case_number=case,
            at=scope.now,
            message_id=mail.message_id,
            ancestors=list(mail.ancestors),
            original=mail.original,
            cc=[each.lower() for each in mail.complaint.cc],
            **more,
        )
        scope.tx.mails.add(row)
        if self.keeps_attachments:
            attachments.keep(scope, mail.attachments, case=case, mail_id=row.id)
        return row


def _customer_side(complaint: Complaint) -> dict[str, str | None]:
    """A forwarder is on neither, so that their address leads to no customer's case."""
    sender, address = (text and text.lower() for text in (complaint.sender or complaint.email, complaint.email))
    return {"sender": sender, "address": None if complaint.joined_by == "cc" else address}
