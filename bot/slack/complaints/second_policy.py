"""What a draft's cards say of `policy_over`: that another policy will be asked, why one is, and how it stands."""

from sayso.bot.slack.blocks import Block, clip, escape, prose, quoted, section
from sayso.bot.slack.cards.facts import Facts
from sayso.bot.slack.cards.view import View
from sayso.bot.slack.cards.words import mentions
from sayso.storage.requests import Receipt, RequestRow, RequestStatus
from sayso.workflows.approvals.kinds import predecessor_of
from sayso.workflows.complaints.review.drafts import draft_details
from sayso.workflows.complaints.review.thresholds import asked_after, excess_in


def policy_after(request: RequestRow) -> str | None:
    """The policy that is asked once this one has approved, by the settings of when the card was made."""
    terms = draft_details(request).get("terms")
    ask = asked_after(request, terms) if terms else None
    return ask.policy if ask else None


def approvals_needed(request: RequestRow) -> list[Block]:
    details = draft_details(request)
    if not (terms := details.get("terms")):
        return []
    said, following = [], policy_after(request)
    excess = excess_in(request.payload, terms)
    if excess and excess.policy in (following, details.get("for_amount") and request.policy):
        amount = clip(" ".join(prose(excess.amount).split()), 60)
        said.append(
            f"The reply names {amount}. That is over {excess.threshold}, so it needs the policy “{excess.policy}” too."
        )
    elif details.get("cleared"):
        said.append("The reply was edited on its second card, so it needs the queue's approval again.")
    if following and request.status == RequestStatus.PENDING:
        said.append(f"Approving sends nothing yet: “{following}” is asked next, on a card of its own.")
    approved = [
        f"First approval: {mentions(each['by'])}, under {_named(each['policy'])}."
        for each in details.get("cleared", ())
    ]
    return [
        *([quoted("Two approvals", " ".join(said))] if said else []),
        *([section(" ".join(approved))] if approved else []),
    ]


def next_approval(view: View, facts: Facts) -> list[Block]:
    """For an approved card, how the one after it stands."""
    request = facts.request
    if request.receipt != Receipt.PASSED_ON:
        return []
    if not request.run_id:
        following = facts.tx.requests.replacement(request.id)
        return [section(_standing(view, following))] if following else []
    return [
        section(_standing(view, later))
        for later in facts.tx.requests.of_run(request.run_id)
        if predecessor_of(later) == request.id
    ]


def edit_warning(request: RequestRow) -> str:
    """For the Edit form, what a changed text may set off."""
    details = draft_details(request)
    if details.get("cleared"):
        return " A change undoes the approval that the reply has had."
    if not (terms := details.get("terms")):
        return ""
    others = [threshold for threshold, policy in terms["over"].items() if policy != request.policy]
    return f" A reply that names more money than {min(others, key=float)} may need a second approval." if others else ""


def _standing(view: View, later: RequestRow) -> str:
    if later.status == RequestStatus.PENDING:
        return f":hourglass: *Waiting for {_named(later.policy)}*, on a card of its own."
    if later.status == RequestStatus.REPLACED:
        outcome = "So the approval here no longer counts."
    else:
        outcome = view.receipts.get(later.receipt, "") if later.receipt else ""
    return f"Under {_named(later.policy)}: {view.who_decided(later)} {outcome}".strip()


def _named(policy: str | None) -> str:
    return f"the policy “{escape(policy or '')}”"
