"""The queues that a team has set up, strictest first."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from decimal import Decimal
from itertools import takewhile
from pathlib import Path
from typing import Any

from sayso.storage.cases import DEFAULT_QUEUE, CaseRow
from sayso.storage.transaction import Tx
from sayso.workflows.base.errors import InvalidField
from sayso.workflows.base.lengths import clip
from sayso.workflows.complaints.templates import Template, load_templates


@dataclass(frozen=True, kw_only=True)
class Queue:
    name: str = DEFAULT_QUEUE
    policy: str | None = None
    # By amount, the policy that a reply naming more than that needs as well.
    policy_over: Mapping[Decimal, str] = field(default_factory=dict)
    workflow: str = "complaint"
    max_revisions: int = 5
    max_open_imports: int = 25
    # Read for each draft, so that a lead's changes need no restart.
    guidelines: Callable[[], str] = str
    templates: Callable[[], list[Template]] = lambda: load_templates(None)
    urgent: bool = False
    reply_within: timedelta | None = None
    # What a draft is given to read: a folder, and how many past cases.
    knowledge: Path | None = None
    precedents: int = 0
    # The names of the servers whose tools the drafter may call.
    tools: tuple[str, ...] = ()
    check_claims: bool = False
    translate_to: str | None = None
    # What brings a case here.
    words: tuple[str, ...] = ()
    senders: tuple[str, ...] = ()
    recipients: tuple[str, ...] = ()
    about: str | None = None
    has_mailbox: bool = False


class Queues:
    """The default queue is the last."""

    def __init__(self, *queues: Queue) -> None:
        self._queues = {queue.name: queue for queue in queues or [Queue()]}

    def __iter__(self) -> Iterator[Queue]:
        return iter(self._queues.values())

    def __len__(self) -> int:
        return len(self._queues)

    @property
    def names(self) -> list[str]:
        return list(self._queues)

    def __getitem__(self, name: str) -> Queue:
        """A queue that has left the settings counts as the strictest, so that its cases are shown to nobody new."""
        return self._queues.get(name) or next(iter(self))

    def named(self, name: str) -> Queue:
        """The queue whose name a person or a program gave, in any letter case."""
        found = self._queues.get(name) or next((q for q in self if q.name.casefold() == name.strip().casefold()), None)
        if found is None:
            raise InvalidField("queue", f"No queue is named {clip(name, 80)!r}. Choose from: {', '.join(self.names)}.")
        return found

    def of_case(self, tx: Tx, number: int | None) -> Queue:
        """A program may run the complaint nodes without a case."""
        return self[tx.cases[number].queue if number else DEFAULT_QUEUE]

    def is_above(self, queue: Queue, other: Queue) -> bool:
        return self.names.index(queue.name) < self.names.index(other.name)

    def strictest(self, names: Iterable[str]) -> Queue:
        return min((self[name] for name in names), key=lambda queue: self.names.index(queue.name))

    def described_above(self, queue: Queue) -> list[Queue]:
        """Those that the model may move a case up to."""
        return [each for each in takewhile(lambda each: each.name != queue.name, self) if each.about]


def unsorted_in(case: CaseRow) -> int:
    """How many of its latest messages the model has yet to sort. A person's move replaces `routed`: then none."""
    return int((case.routed or {}).get("unsorted", 0))


def with_unsorted(routed: dict[str, Any] | None, count: int) -> dict[str, Any]:
    why = {key: value for key, value in (routed or {"by": "default"}).items() if key != "unsorted"}
    return why | {"unsorted": count} if count else why
