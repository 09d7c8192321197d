"""News of a run: that it is open, what it has to say, and how it ended."""

from typing import Any

from sayso.bot.slack.blocks import Block, clip, context, escape, mention, message, pages, payload_lines, section
from sayso.bot.slack.cards.card import COMPACT_ROOM, ROOM
from sayso.bot.slack.cards.words import name_of
from sayso.storage.audit import SYSTEM
from sayso.storage.posts import PostKind, PostRow
from sayso.storage.runs import RunRow, RunStatus
from sayso.workflows.approvals.scope import Scope

Message = dict[str, Any]


def _opened(scope: Scope, post: PostRow) -> list[Message]:
    return of_run(post, scope.tx.runs[post.run_id], "It is open. You will hear how it ends.", [])


def _event_message(scope: Scope, post: PostRow) -> list[Message]:
    text = scope.tx.events[post.event_id].data["message"]
    return of_run(post, scope.tx.runs[post.run_id], None, [("", text)])


def _ending(scope: Scope, post: PostRow) -> list[Message]:
    run = scope.tx.runs[post.run_id]
    match post.details["status"]:
        case RunStatus.DONE:
            lines = [("", run.output)] if isinstance(run.output, str) else payload_lines(run.output)
            return of_run(post, run, "It is done.", [] if run.output in (None, "") else lines)
        case RunStatus.CANCELLED:
            by = post.details.get("by", SYSTEM)
            lead = "It has ended." if by == SYSTEM else f"It was ended by {mention(by)}."
            return of_run(post, run, lead, [("", run.error or "It was cancelled.")])
        case _:
            return of_run(
                post, run, "It failed, and the admins have been told.", [("", run.error)] if run.error else []
            )


def _stuck(scope: Scope, post: PostRow) -> list[Message]:
    run = scope.tx.runs[post.run_id]
    text = (
        f"It needs the node {post.details['node']} of {run.workflow} version {run.version}, which is not being served. "
        "Every decision is kept, and it carries on once that code is back and Sayso restarts."
    )
    return of_run(post, run, "It is stuck.", [("", text)])


def of_run(post: PostRow, run: RunRow, lead: str | None, lines: list[tuple[str, str]]) -> list[Message]:
    """News of a run. Our own words go in `lead`, and anyone else's in `lines`."""
    name = name_of(run).capitalize() if run.case_number else f"The run of {run.workflow}"
    head: list[Block] = [section(f"*{escape(name)}*  {lead or ''}".strip())]
    foot = (
        [] if run.case_number else [context(f"`{run.id}`" + (f" · {mention(run.submitter)}" if run.submitter else ""))]
    )
    first, *rest = pages(lines, COMPACT_ROOM if post.compact else ROOM) or [[]]
    summary = clip(" ".join([f"{name}:", lead or "", *(text for _, text in lines[:5])]).replace("  ", " "), 300)
    return [message(summary, [*head, *first, *foot]), *(message(f"{name}, continued", page) for page in rest)]


NOTICES = {
    PostKind.OPENED: _opened,
    PostKind.MESSAGE: _event_message,
    PostKind.ENDING: _ending,
    PostKind.STUCK: _stuck,
}
