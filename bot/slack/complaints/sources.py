"""The sources of a draft: their names on its card, and their text on request.

A precedent's text is never posted, so that erasing it leaves nothing in Slack.
"""

from collections.abc import Collection
from typing import Any

from sayso.bot.slack.blocks import Block, button, clip, context, divider, modal, plain, prose, quoted, without_gaps
from sayso.bot.slack.blocks.measure import escaped_length
from sayso.storage.requests import RequestRow
from sayso.storage.transaction import Tx
from sayso.workflows.complaints.review.drafts import draft_details
from sayso.workflows.complaints.sources.given import Given, Passage, Precedent, precedents_in

# Buttons on posted cards carry it, so it never changes.
SHOW_SOURCES = "show_sources"
# For all precedents. A view holds 250 kB, and a character can take six bytes of that.
_ROOM = 30_000


def sources_line(tx: Tx, request: RequestRow) -> list[Block]:
    if not (given := draft_details(request).get("sources")):
        return []
    files = [prose(clip(passage["file"], 80)) for passage in given.get("passages", ())]
    precedents = precedents_in(tx, given)
    names = [*dict.fromkeys([*files, *(f"case {each.case}" for each in precedents if each.case)])]
    learned = sum(each.case is None for each in precedents)
    erased = len(given.get("precedents", ())) - len(precedents)
    names += [_counted(*each) for each in ((learned, "past ticket"), (erased, "removed precedent")) if each[0]]
    said = [f"Sources: {', '.join(names)}." if names else "Sources:", _what_did_not_fit(given)]
    if given.get("by_words_only"):
        said.append("Search by meaning was down, so only words were compared.")
    line: Block = {"type": "section", "text": plain(" ".join(filter(None, said)))}
    return [line | {"accessory": button("Show sources", SHOW_SOURCES, request.id)} if names else line]


def draw_sources(tx: Tx, request: RequestRow, shelves: Collection[str]) -> dict[str, Any]:
    """`shelves` are those whose precedents the reader may see."""
    given = draft_details(request).get("sources", Given())
    precedents = precedents_in(tx, given)
    shown = [each for each in precedents if each.shelf in shelves]
    most = _ROOM // max(4, 2 * len(shown))
    blocks = [context("The model was given these to read. It may not have used them all.")]
    for passage in given.get("passages", ()):
        blocks += [divider(), quoted(_title(passage), without_gaps(passage["text"]))]
    for precedent in shown:
        blocks += [divider(), *_precedent(precedent, most)]
    for count, why in (
        (len(precedents) - len(shown), "only approvers of that queue may read"),
        (len(given.get("precedents", ())) - len(precedents), "can no longer be shown, after an erasure or a move"),
    ):
        if count:
            blocks += [divider(), context(f"The draft was also given {_counted(count, 'precedent')} that {why}.")]
    return modal(f"Sources: case {request.case_number}" if request.case_number else "Sources", blocks, close="Close")


def _what_did_not_fit(given: Given) -> str | None:
    kinds = {"help article": given.get("passages"), "precedent": given.get("precedents")}
    lacking = [kind for kind, found in kinds.items() if found == []]
    return f"No {' or '.join(lacking)} fitted." if lacking else None


def _title(passage: Passage) -> str:
    return prose(" · ".join(filter(None, (passage["file"], passage["heading"]))))


def _precedent(precedent: Precedent, most: int) -> list[Block]:
    texts = (precedent.complaint, precedent.reply)
    complaint, reply = (clip(without_gaps(text), most, escaped_length) for text in texts)
    origin = f"Case {precedent.case}" if precedent.case else "A past ticket"
    return [quoted(f"{origin}: the customer wrote", complaint), quoted("We answered", reply)]


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count > 1)}"
