"""An internal note: whole in its card's thread, and as a pointer for a colleague whom it asks."""

from sayso.bot.slack.blocks import context, mention, message, section
from sayso.bot.slack.cards.away import without_mentions
from sayso.bot.slack.cards.facts import Link
from sayso.bot.slack.cards.notes import note_blocks
from sayso.bot.slack.outbox.news import Message
from sayso.storage.posts import PostRow
from sayso.workflows.approvals.scope import Scope


def draw_internal_note(scope: Scope, post: PostRow, link: Link) -> list[Message]:
    tx, note = scope.tx, scope.tx.notes[post.details["note"]]
    number, away = note.case_number, tx.absences.away(scope.now)
    if post.address not in note.asked:
        return [message(f"An internal note on case {number}", without_mentions(note_blocks(note), away))]
    # It holds no word of the case, so the channel decides whether they may read on.
    card = tx.posts.latest_card(tx.runs.of_case(number)[-1].id)
    url = link(card.channel, card.ts) if card and card.channel and card.ts else None
    where = f"<{url}|Open its card>." if url else f"It has no card yet. Its approvers can type `/sayso show {number}`."
    blocks = [
        section(f"{mention(note.author)} asks you about *case {number}*, in an internal note. {where}"),
        context(f"Answer in the card's thread, or with `/sayso note {number}` and your words."),
    ]
    return [message(f"You are asked about case {number}", blocks)]
