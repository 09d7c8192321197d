"""What a tool call's card says of the rules: which one asked, and which other policy must approve it too."""

from typing import cast

from sayso.bot.slack.blocks import Block, context, escape
from sayso.bot.slack.cards.facts import Facts
from sayso.bot.slack.cards.words import mentions
from sayso.storage.requests import RequestRow, RequestStatus
from sayso.workflows.approvals.kinds import next_policy, predecessor_of
from sayso.workflows.external.tool_calls import call_details


def why_asked(facts: Facts) -> list[Block]:
    request, said = facts.request, []
    details = call_details(request)
    if rule := details.get("rule"):
        if policy := details.get("rule_policy"):
            said.append(f"The rule “{escape(rule)}” calls for the policy “{escape(policy)}”.")
        else:
            said.append(f"Asked under the rule “{escape(rule)}”.")
    if spent := request.details.get("spent_rule"):
        said.append(f"The rule “{escape(str(spent))}” allows one call in a case, and this case has had it.")
    if fixed := cast(list[str], request.details.get("fixed")):
        said.append(f"Set by Sayso, and not by the model: {escape(', '.join(fixed))}.")
    if first := facts.tx.requests.get(predecessor_of(request)):
        said.append(f"First approval: {mentions(first.voters)}, under the policy “{escape(first.policy or '')}”.")
    if request.status == RequestStatus.PENDING and (following := next_policy(request)):
        said.append(f"Approving runs nothing yet: “{escape(following)}” is asked next, on a card of its own.")
    return [context(" ".join(said))] if said else []


def what_follows(request: RequestRow) -> str | None:
    policy = next_policy(request)
    return policy and f"Nothing runs yet: the policy “{escape(policy)}” is asked next, on a card of its own."
