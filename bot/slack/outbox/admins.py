"""What the admins are told about the installation as a whole."""

from sayso.bot.slack.blocks import mention, message, section
from sayso.bot.slack.outbox.news import Message
from sayso.storage.posts import PostKind, PostRow
from sayso.workflows.approvals.scope import Scope


def _hold(_: Scope, post: PostRow) -> list[Message]:
    did = "paused all sending and gated tools" if post.details["paused"] else "resumed sending and gated tools"
    return [message(f"An admin has {did}.", [section(f"{mention(post.details['by'])} has {did}.")])]


NOTICES = {PostKind.HOLD: _hold}
