"""The direct message that holds what someone wrote in a form that was not recorded."""

from typing import Any

from sayso.bot.slack.blocks import escape, fields, message, pages, section
from sayso.bot.slack.cards.card import COMPACT_ROOM, ROOM
from sayso.bot.slack.cards.facts import load_facts
from sayso.bot.slack.cards.words import ERASED
from sayso.storage.posts import PostRow
from sayso.workflows.approvals.returning import written_for
from sayso.workflows.approvals.scope import Scope


def draw_returned(scope: Scope, post: PostRow) -> list[dict[str, Any]]:
    source = load_facts(scope, scope.tx.requests[post.request_id]).source
    first, *rest = pages(written_for(scope, post), COMPACT_ROOM if post.compact else ROOM) or [[fields([("", ERASED)])]]
    lead = "Your form was not recorded. This is what you wrote" + (", and the thread has the rest." if rest else ".")
    return [
        message(f"{source}: {lead}", [section(f"*{escape(source)}*  {lead}"), *first]),
        *(message(f"{source}: what you wrote, continued", page) for page in rest),
    ]
