"""`policy_over`: a reply that names more money than a threshold needs that threshold's policy as well as its queue's.

Each policy is asked on a card of its own, in one step. A card's details list the approvals that its very text has had.
"""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any, NamedTuple, NotRequired, TypedDict, cast

from sayso.storage.requests import RequestKind, RequestRow
from sayso.workflows.approvals.kinds import Details
from sayso.workflows.approvals.roster import DEFAULT
from sayso.workflows.complaints.queues import Queue
from sayso.workflows.complaints.review.amounts import largest_amount


class Terms(TypedDict):
    """A queue's `policy` and `policy_over`, as a request can keep them."""

    policy: str
    over: dict[str, str]


class Approval(TypedDict):
    policy: str
    by: list[str]
    for_amount: bool


class ThresholdDetails(Details):
    # As the settings were when it was asked, if they had any threshold.
    terms: NotRequired[Terms]
    cleared: NotRequired[list[Approval]]
    # Whether it is asked for its amount, and so is not the queue's card.
    for_amount: NotRequired[bool]


class Excess(NamedTuple):
    # As the reply writes it.
    amount: str
    threshold: str
    policy: str


class Ask(NamedTuple):
    policy: str
    for_amount: bool


def terms_of(queue: Queue) -> Terms:
    over = {f"{threshold:f}": policy for threshold, policy in queue.policy_over.items()}
    return Terms(policy=queue.policy or DEFAULT, over=over)


def excess_in(mail: Mapping[str, Any], terms: Terms) -> Excess | None:
    """Its largest amount, and the highest threshold below that."""
    if not terms["over"] or not (amount := largest_amount(mail["subject"] or "", mail["text"])):
        return None
    passed = [threshold for threshold in terms["over"] if amount.value > Decimal(threshold)]
    highest = max(passed, key=Decimal, default=None)
    return None if highest is None else Excess(amount.text, highest, terms["over"][highest])


def second_policy(queue: Queue, request: RequestRow) -> str | None:
    """The policy that a draft's amounts need besides the queue's, whether or not either has approved yet."""
    terms = terms_of(queue)
    excess = excess_in(request.payload, terms) if request.kind == RequestKind.DRAFT and request.payload else None
    return excess.policy if excess and excess.policy != terms["policy"] else None


def asked_after(request: RequestRow, terms: Terms) -> Ask | None:
    """Who must still approve this draft once its own policy has. No policy is asked twice about one text."""
    approvals = _approvals(request)
    policies = {approval["policy"] for approval in approvals}
    if all(approval["for_amount"] for approval in approvals) and terms["policy"] not in policies:
        return Ask(terms["policy"], for_amount=False)
    excess = excess_in(request.payload, terms)
    return Ask(excess.policy, for_amount=True) if excess and excess.policy not in policies else None


def approval_lacking(queue: Queue, request: RequestRow) -> str | None:
    """A sentence, if this approved draft may not go out under the queue's settings as they are now."""
    ask = asked_after(request, terms_of(queue))
    return ask and f"It needs the approval of the policy “{ask.policy}” too."


def passed_on(request: RequestRow, ask: Ask, terms: Terms) -> dict[str, object]:
    """The details of the card that follows this approved one."""
    added = ThresholdDetails(terms=terms, cleared=_approvals(request), for_amount=ask.for_amount, follows=request.id)
    return {**request.details, **added}


def start_afresh(details: ThresholdDetails, policy: str | None, edited: Mapping[str, Any]) -> str | None:
    """Drop the approvals of the text before an edit from its details, and return the policy that is asked first.

    An editor's own vote counts under their policy, as long as the new text needs that policy.
    """
    details.pop("cleared", None)
    details.pop("follows", None)
    if details.get("for_amount"):
        excess = excess_in(edited, details["terms"])
        if not excess or excess.policy != policy:
            details["for_amount"] = False
            return details["terms"]["policy"]
    return policy


def _approvals(request: RequestRow) -> list[Approval]:
    details = cast(ThresholdDetails, request.details)
    own = Approval(policy=request.policy or DEFAULT, by=request.voters, for_amount=details.get("for_amount", False))
    return [*details.get("cleared", []), own]
