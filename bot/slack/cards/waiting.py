"""Whom an open card waits for, who owns its case, and whether that is snoozed."""

from sayso.bot.slack.blocks import mention, when
from sayso.bot.slack.cards.facts import Facts
from sayso.bot.slack.cards.words import mentions
from sayso.workflows.approvals.roster import ADMINS


def waiting_for(facts: Facts) -> list[str]:
    request = facts.request
    needs_all = len(facts.awaited) <= request.quorum - len(facts.votes)
    sentences = [f"Waiting for {mentions(facts.awaited, 'and' if needs_all else 'or') or 'someone who may decide'}."]
    if not request.case_number or request.policy == ADMINS:
        return sentences
    case = facts.tx.cases[request.case_number]
    if case.owner and facts.awaited == [case.owner]:
        sentences = [f"Waiting for its owner, {mention(case.owner)}."]
    elif case.owner:
        sentences.append(f"Owner: {mention(case.owner)}.")
    if case.snoozed_until is not None:
        sentences.append(f"*Snoozed* until {when(case.snoozed_until)}, or until the customer writes.")
    return sentences
