"""How a program's request stands, for one person who asks by its id."""

from typing import Any

from sayso.bot.slack.blocks import actions, button, context, header, message, pages, section
from sayso.bot.slack.cards.card import REVIEW
from sayso.bot.slack.cards.facts import load_facts
from sayso.bot.slack.cards.settled import settled
from sayso.bot.slack.cards.uses import about_the_caller
from sayso.bot.slack.cards.waiting import waiting_for
from sayso.bot.slack.kinds import VIEWS
from sayso.storage.requests import RequestRow, RequestStatus
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.base.errors import SaysoError
from sayso.workflows.external.requests import rounds_of

_ROOM = 4000


def draw_request(scope: Scope, person: str, request_id: str) -> dict[str, Any]:
    asked = scope.tx.requests.get(request_id)
    rounds = rounds_of(scope.tx, asked) if asked and not asked.run_id else []
    if not any(_may_see(scope, each, person) for each in rounds):
        raise SaysoError(
            f"No program's request that you may see has the id {request_id}. "
            "One is shown to its approvers, to the person for whom it was asked, and to admins."
        )
    request = rounds[-1]
    view, facts = VIEWS[request.kind], load_facts(scope, request)
    content = view.content(facts, compact=True)
    start, *more = pages(content.lines, _ROOM, first=2) or [content.subject]
    blocks = [header(content.title), context(" · ".join(content.byline)), *content.background, *start]
    blocks += [context(f"This is only the start. `sayso show {request_id}` prints it all.")] if more else []
    if request.status != RequestStatus.PENDING:
        return message(content.summary, [*blocks, *settled(view, facts)])
    blocks.append(section(" ".join([*waiting_for(facts), *about_the_caller(facts)])))
    if not scope.roster.refusal(request, person, scope.now):
        blocks.append(actions(button("Review", REVIEW, request.id)))
    return message(content.summary, blocks)


def _may_see(scope: Scope, request: RequestRow, person: str) -> bool:
    """What a rule decided was put before nobody."""
    roster = scope.roster
    approvers = roster.asked(request) if request.policy else []
    return person in (request.submitter, *roster.admins) or roster.includes(approvers, person, scope.now)
