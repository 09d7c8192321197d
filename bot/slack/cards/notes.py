"""A case's internal notes, on its card."""

from sayso.bot.slack.blocks import Block, clip, context, divider, mention, quoted, when, without_gaps
from sayso.bot.slack.blocks.measure import escaped_length
from sayso.bot.slack.cards.facts import Facts
from sayso.bot.slack.cards.words import mentions
from sayso.storage.notes import NoteRow
from sayso.storage.requests import RequestStatus

MOST_SHOWN, _ROOM = 2, 500


def notes_on(facts: Facts) -> list[Block]:
    """The last few. Only an open card has them, since a settled one is not kept up to date."""
    number, tx = facts.request.case_number, facts.tx
    if not (number and facts.request.status == RequestStatus.PENDING and (notes := tx.notes.of_case(number))):
        return []
    # Without the line, they would read as part of the reply above.
    shown, blocks = notes[-MOST_SHOWN:], [divider()]
    is_whole = len(shown) == len(notes)
    for note in shown:
        text = without_gaps(note.text)
        start = clip(text, _ROOM // len(shown), escaped_length)
        is_whole &= start == text
        blocks += [context(_heading(note)), quoted(None, start)]
    return blocks if is_whole else [*blocks, context(f"`/sayso show {number}` has all notes, whole.")]


def note_blocks(note: NoteRow) -> list[Block]:
    heading = _heading(note) + (f"  ·  asks {mentions(note.asked)}" if note.asked else "")
    return [context(heading), quoted(None, without_gaps(note.text))]


def _heading(note: NoteRow) -> str:
    return f"*Internal note*  ·  {mention(note.author)}  ·  {when(note.at)}"
