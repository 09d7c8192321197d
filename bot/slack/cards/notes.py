"""A case's internal notes, on its card."""

from collections.abc import Set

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
    shown, away, blocks = notes[-MOST_SHOWN:], tx.absences.away(facts.now), [divider()]
    is_whole = len(shown) == len(notes)
    for note in shown:
        text = without_gaps(note.text)
        start = clip(text, _ROOM // len(shown), escaped_length)
        is_whole &= start == text
        blocks += [context(_heading(note, away)), quoted(None, start)]
    return blocks if is_whole else [*blocks, context(f"`/sayso show {number}` has all notes, whole.")]


def note_blocks(note: NoteRow, *, away: Set[str] = frozenset()) -> list[Block]:
    asked = [each for each in note.asked if each not in away]
    heading = _heading(note, away) + (f"  ·  asks {mentions(asked)}" if asked else "")
    return [context(heading), quoted(None, without_gaps(note.text))]


def named(person: str, away: Set[str]) -> str:
    return "A colleague who is away" if person in away else mention(person)


def _heading(note: NoteRow, away: Set[str]) -> str:
    return f"*Internal note*  ·  {named(note.author, away)}  ·  {when(note.at)}"
