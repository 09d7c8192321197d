"""The one facade over the tables."""

from collections.abc import Hashable
from functools import cached_property
from typing import NamedTuple

from sayso.storage.absences import Absences
from sayso.storage.admissions import Admissions
from sayso.storage.attachments import Attachments
from sayso.storage.audit import Audit
from sayso.storage.cases import Cases
from sayso.storage.closings import Closings
from sayso.storage.database import Connection
from sayso.storage.effects import Effects
from sayso.storage.erasure import Erasure
from sayso.storage.external import Submissions, Tokens, Webhooks
from sayso.storage.files import Files
from sayso.storage.gauges import Gauges
from sayso.storage.holds import Holds
from sayso.storage.inbox import Inbox
from sayso.storage.mails import Mailboxes, Mails
from sayso.storage.marks import Marks
from sayso.storage.notes import Notes
from sayso.storage.open_forms import OpenForms
from sayso.storage.passages import Passages
from sayso.storage.posts import Posts
from sayso.storage.precedents import Precedents
from sayso.storage.replies import Replies
from sayso.storage.report import Report
from sayso.storage.requests import RequestRow, Requests, Votes
from sayso.storage.restoring import Restoring
from sayso.storage.runs import Events, RunRow, Runs
from sayso.storage.search import Search, search_on
from sayso.storage.skipped import Skipped
from sayso.storage.source_index import SourceIndex, index_on
from sayso.storage.sources import Sources
from sayso.storage.spam import Spam
from sayso.storage.steps import StepRow, Steps
from sayso.storage.timing import Timing
from sayso.storage.tool_calls import ToolCalls
from sayso.storage.uses import Uses
from sayso.storage.vectors import Vectors


class Ready(NamedTuple):
    """What a step's turn starts from."""

    run: RunRow
    step: StepRow
    # The settled request that woke the step, if one did.
    reply: RequestRow | None = None


class Tx:
    """The tables, as one transaction sees them."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        # What listeners hear after the commit: the ids of changed runs and requests, and which queues have work.
        self.signals: set[Hashable] = set()
        # By step, the rows with which a commit's last write queued it. That spares reading them back.
        self.ready: dict[str, Ready] = {}
        self.absences = Absences(connection, self.signals)
        self.admissions = Admissions(connection, self.signals)
        self.attachments = Attachments(connection, self.signals)
        self.audit = Audit(connection, self.signals)
        self.cases = Cases(connection, self.signals)
        self.closings = Closings(connection, self.signals)
        self.effects = Effects(connection, self.signals)
        self.erasure = Erasure(connection, self.signals)
        self.events = Events(connection, self.signals)
        self.files = Files(connection, self.signals)
        self.gauges = Gauges(connection, self.signals)
        self.holds = Holds(connection, self.signals)
        self.inbox = Inbox(connection, self.signals)
        self.mailboxes = Mailboxes(connection, self.signals)
        self.mails = Mails(connection, self.signals)
        self.marks = Marks(connection, self.signals)
        self.notes = Notes(connection, self.signals)
        self.open_forms = OpenForms(connection, self.signals)
        self.passages = Passages(connection, self.signals)
        self.posts = Posts(connection, self.signals)
        self.precedents = Precedents(connection, self.signals)
        self.replies = Replies(connection, self.signals)
        self.report = Report(connection, self.signals)
        self.requests = Requests(connection, self.signals)
        self.restoring = Restoring(connection, self.signals)
        self.runs = Runs(connection, self.signals)
        self.skipped = Skipped(connection, self.signals)
        self.sources = Sources(connection, self.signals)
        self.spam = Spam(connection, self.signals)
        self.steps = Steps(connection, self.signals)
        self.submissions = Submissions(connection, self.signals)
        self.timing = Timing(connection, self.signals)
        self.tokens = Tokens(connection, self.signals)
        self.tool_calls = ToolCalls(connection, self.signals)
        self.uses = Uses(connection, self.signals)
        self.vectors = Vectors(connection, self.signals)
        self.votes = Votes(connection, self.signals)
        self.webhooks = Webhooks(connection, self.signals)

    @cached_property
    def search(self) -> Search:
        return search_on(self.connection, self.signals)

    @cached_property
    def source_index(self) -> SourceIndex:
        return index_on(self.connection)
