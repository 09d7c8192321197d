"""What a team has set up for its complaints."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from sayso.storage.cases import DEFAULT_QUEUE
from sayso.storage.requests import RequestRow
from sayso.storage.transaction import Tx
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.complaints.addresses import Team
from sayso.workflows.complaints.mail import Mailer
from sayso.workflows.complaints.queues import Queue, Queues
from sayso.workflows.complaints.sources.library import Library
from sayso.workflows.graph.node import Turn


@dataclass(frozen=True, kw_only=True)
class Mailbox:
    """How replies go out."""

    # That of the queue that has it.
    name: str = DEFAULT_QUEUE
    mailer: Mailer | None = None
    sender: str | None = None
    signature: str | None = None
    redirect_to: str | None = None
    # Whether sent replies are filed in its sent folder.
    files_replies: bool = False


def mailbox_in(draft: RequestRow) -> str:
    """The one that its card was made for. Earlier releases had only one."""
    return str(draft.details.get("mailbox", DEFAULT_QUEUE))


@dataclass(frozen=True, kw_only=True)
class ComplaintSetup:
    queues: Queues = field(default_factory=Queues)
    mailboxes: Mapping[str, Mailbox] = field(default_factory=dict)
    model_sees_attachments: bool = False
    team: Team = field(default_factory=Team)
    library: Library = field(default_factory=Library)

    async def queue_of(self, turn: Turn, transactions: Transactions) -> Queue:
        return await transactions.insist_on_reading(lambda tx: self.queues.of_case(tx, turn.run.case_number))

    async def mailbox_of(self, turn: Turn, transactions: Transactions) -> Mailbox:
        """The one that the case came to or was answered from, else its queue's. Among several it has a `sender`."""
        name = await transactions.insist_on_reading(lambda tx: self._mailbox_name(tx, turn.run.case_number))
        return self.mailbox(name) if len(self.mailboxes) > 1 else replace(self.mailbox(name), sender=None)

    def mailbox(self, name: str) -> Mailbox:
        return self.mailboxes.get(name) or Mailbox(name=name)

    def is_shared(self, address: str | None) -> bool:
        """Whether many customers' mail comes from this address, so that it stands for none of them."""
        return self.team.is_forwarder(address) or self.team.is_own(address)

    def _mailbox_name(self, tx: Tx, number: int | None) -> str:
        if not number:
            return DEFAULT_QUEUE
        case = tx.cases[number]
        return case.mailbox or (case.queue if case.queue in self.mailboxes else DEFAULT_QUEUE)
