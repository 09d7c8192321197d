"""Tells the admins of approvals that were used, and whose outcome nobody knows."""

from sayso.bot.slack.blocks import context, escape, message, section, when
from sayso.bot.slack.cards.facts import Link
from sayso.bot.slack.outbox.news import Message
from sayso.storage.posts import PostRow
from sayso.storage.uses import UseRow
from sayso.workflows.approvals.scope import Scope


def draw_unreported(scope: Scope, post: PostRow, link: Link) -> list[Message]:
    """It has none of a request's text, so an erasure need not find it."""
    uses, left = [scope.tx.uses[id] for id in post.details["requests"]], post.details["left"]
    count = len(uses) + left
    text = f"{count:,} approvals were used" if count > 1 else "An approval was used"
    text += ", and the outcome is not known."
    blocks = [
        section(f":warning: *{text}* A report did not come, or its sender could not tell. Check what happened."),
        *(section(_line(scope, use, link)) for use in uses),
        *([section(f"And {left:,} more. The audit log has each as `miss_report` or `report`.")] if left else []),
        context("`sayso show ID` says what was approved. Sayso repeats nothing."),
    ]
    return [message(text, blocks)]


def _line(scope: Scope, use: UseRow, link: Link) -> str:
    card = scope.tx.posts.card(use.request_id)
    address = link(card.channel, card.ts) if card and card.channel and card.ts else None
    line = f"`{use.request_id}`"
    if use.token and use.used_at:
        line += f", used by the API token “{escape(use.token)}”, {when(use.used_at)}"
    return f"{line} · <{address}|its card>" if address else line
