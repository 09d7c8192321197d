"""The flag on a case that is about to miss its time to reply."""

from sayso.bot.slack.blocks import message, section, when
from sayso.bot.slack.cards.words import mentions
from sayso.bot.slack.outbox.news import Message
from sayso.storage.posts import PostRow
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.complaints.flagging import LAST_FLAG

_MORE = "Other cases may be due soon too, with no message of their own. `/sayso report` lists them."


def draw_flag(scope: Scope, post: PostRow) -> list[Message]:
    run = scope.tx.runs[post.run_id]
    case = scope.tx.cases[run.case_number]
    if case.reply_by is None or scope.tx.runs.of_case(case.number)[-1].ended_at is not None:
        return []
    is_late = case.reply_by <= scope.now
    gist = f"Case {case.number} {'has missed' if is_late else 'is about to miss'} its time to reply."
    sentences = [
        f":alarm_clock: {mentions(post.details['to'])}",
        gist,
        f"The reply {'was' if is_late else 'is'} due {when(case.reply_by)}.",
        *(["It has no card yet."] if post.parent_id is None else []),
        *(["It is snoozed."] if case.snoozed_until else []),
        *([_MORE] if post.details.get("reason") == LAST_FLAG else []),
    ]
    return [message(gist, [section(" ".join(sentences))])]
