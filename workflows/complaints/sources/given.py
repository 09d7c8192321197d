"""The sources that one draft is given.

A case keeps only the ids of its precedents, so erasing one leaves no copy behind.
"""

from collections.abc import Iterable
from typing import NamedTuple, NotRequired, TypedDict

from sayso.storage.transaction import Tx

# The state key of the latest draft's `Given`. A team's own workflow may well use "sources".
SOURCES = "draft_sources"


class Passage(TypedDict):
    """As it was when the draft was written, since its file may change."""

    file: str
    heading: str | None
    text: str


class Precedent(NamedTuple):
    # None if it was learned.
    case: int | None
    complaint: str
    reply: str
    shelf: str = ""


class Given(TypedDict):
    """The best come first. A list is there if the queue looks for that kind of source."""

    passages: NotRequired[list[Passage]]
    precedents: NotRequired[list[int]]
    # Whether search by meaning is set up and could not be used.
    by_words_only: NotRequired[bool]


def precedents_in(tx: Tx, given: Given) -> list[Precedent]:
    """Those that have not been erased since."""
    rows = filter(None, map(tx.sources.get, given.get("precedents", ())))
    return [Precedent(row.case_number, row.text, row.reply or "", row.shelf) for row in rows]


def titled(passages: Iterable[Passage]) -> list[str]:
    return ["\n\n".join(filter(None, (passage["heading"], passage["text"]))) for passage in passages]
