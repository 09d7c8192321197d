"""News from the desk: a case has changed hands, or its snooze is over. It holds none of the customer's words."""

from sayso.bot.slack.blocks import actions, button, mention, message, section
from sayso.bot.slack.cards.card import REVIEW
from sayso.bot.slack.cards.words import mentions
from sayso.bot.slack.outbox.news import Message
from sayso.storage.posts import PostKind, PostRow
from sayso.storage.requests import RequestStatus
from sayso.workflows.approvals.owners import reminded
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.snoozes import open_requests


def _handover(scope: Scope, post: PostRow) -> list[Message]:
    case = scope.tx.cases[scope.tx.runs[post.run_id].case_number]
    by, owner, name = post.details["by"], post.details["owner"], f"case {case.number}"
    if owner == post.address:
        blocks = [section(f"{mention(by)} assigned *{name}* to you.")]
        blocks += [actions(button("Review", REVIEW, request.id)) for request in open_requests(scope, case)[:1]]
        return [message(f"{name.capitalize()} was assigned to you.", blocks)]
    if owner is None:
        deed = f"handed your *{name}* back to its queue"
    else:
        deed = f"took your *{name}*" if owner == by else f"assigned your *{name}* to {mention(owner)}"
    return [message(f"{name.capitalize()} is no longer yours.", [section(f"{mention(by)} {deed}.")])]


def _woken(scope: Scope, post: PostRow) -> list[Message]:
    request = scope.tx.requests[post.request_id]
    if request.status != RequestStatus.PENDING:
        return []
    people = mentions(reminded(scope, request), "or") or "a decision"
    text = f"Case {request.case_number} is no longer snoozed."
    return [message(text, [section(f":bell: The snooze is over. This is waiting for {people}.")])]


NOTICES = {PostKind.HANDOVER: _handover, PostKind.WOKEN: _woken}
