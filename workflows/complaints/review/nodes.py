"""The node that puts a draft before a person."""

from typing import Any

from sayso.storage.requests import Receipt, RequestKind, RequestRow, RequestStatus
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.base.text import scrub
from sayso.workflows.complaints.conversation import earlier_in
from sayso.workflows.complaints.drafting.nodes import already_done
from sayso.workflows.complaints.inputs import complaint_of, facts_in, further_in, headed
from sayso.workflows.complaints.queues import Queue
from sayso.workflows.complaints.review.drafts import MAX_REPLY, DraftDetails
from sayso.workflows.complaints.review.envelopes import (
    candidates_for,
    is_dead_end,
    may_be_copied,
    recipient_of,
    with_copies,
)
from sayso.workflows.complaints.review.thresholds import asked_after, passed_on, terms_of
from sayso.workflows.complaints.review.warnings import unfounded_in, warnings_about
from sayso.workflows.complaints.setup import ComplaintSetup
from sayso.workflows.graph.calling import call
from sayso.workflows.graph.events import Event
from sayso.workflows.graph.functions import node
from sayso.workflows.graph.node import Turn
from sayso.workflows.graph.services import GIVEN, with_services
from sayso.workflows.graph.turn_ends import Question


@node(rerun_on_resume=True)
@with_services
async def review_reply(
    draft: str,
    complaint: str,
    to: str | None,
    subject: str,
    feedback: list[str],
    previous: str | None = None,
    template: str | None = None,
    problem: str | None = None,
    verbatim: bool = False,
    *,
    turn: Turn = GIVEN,
    setup: ComplaintSetup = GIVEN,
    transactions: Transactions = GIVEN,
) -> Event | Question:
    """Ask about the state key `draft`, then take the route `approve`, `revise` or `reject`.

    It takes `approve` only once every policy that the reply needs has approved the same text.
    """
    queue = await setup.queue_of(turn, transactions)
    if turn.reply:
        return await call(_next_approval, turn, turn.reply, queue) or _follow(turn.reply, feedback)

    if len(draft) > MAX_REPLY:
        draft, problem = "", f"The draft had {len(draft):,} characters, and the limit is {MAX_REPLY:,}."
    draft = scrub(draft.strip())
    mailbox = await setup.mailbox_of(turn, transactions)
    others = [t.name for t in await call(queue.templates) if t.name != template] if template else None
    may_revise = len(feedback) < queue.max_revisions and others != [] and not verbatim
    decisions = ["approve", "edit", *(["revise"] * may_revise), "reject"] if draft else ["retry", "edit", "reject"]
    if is_dead_end(to):
        decisions = [decision for decision in decisions if decision != "approve"]
    received, done = complaint_of(turn.run.input), await already_done(transactions, turn)
    # A template's own amounts and links are the team's.
    sources = [*_said(complaint, received), await call(queue.guidelines), *feedback, *done, draft if template else ""]
    if further := further_in(turn.run.input):
        sources.append(further["instruction"])
    mail = {"to": to, "subject": subject, "text": draft, "signature": mailbox.signature}
    cc = may_be_copied(received)
    unfounded = await call(unfounded_in, draft, sources)
    details = DraftDetails(
        round=len(feedback) + 1,
        feedback=feedback[-1] if feedback else None,
        previous=previous,
        cc=cc,
        candidates=await call(candidates_for, received, setup.team) if not to or is_dead_end(to) else [],
        shared=recipient_of(to) if setup.is_shared(to) else None,
        drawn_from=turn.state.get("drawn_from", {}),
        warnings=await call(warnings_about, draft, unfounded),
        unfounded=unfounded,
        problem=problem,
        template=template,
        templates=others,
        can_mail=mailbox.mailer is not None,
        redirect_to=mailbox.redirect_to,
        mailbox=mailbox.name,
        sender=mailbox.sender,
    )
    if queue.policy_over:
        details["terms"] = terms_of(queue)
    return Question(
        kind=RequestKind.DRAFT,
        decisions=decisions,
        payload=with_copies(mail, turn.state.get("kept_in_cc", []), cc),
        interrupt_id="review",
        policy=queue.policy,
        recipient=recipient_of(to),
        details=details,
    )


def _next_approval(turn: Turn, reply: RequestRow, queue: Queue) -> Question | None:
    """The same mail for another policy, if it is approved and needs one."""
    terms = terms_of(queue)
    if reply.status != RequestStatus.APPROVED or not (ask := asked_after(reply, terms)):
        return None
    turn.receipt = (reply.id, Receipt.PASSED_ON)
    return Question(
        kind=reply.kind,
        decisions=reply.decisions,
        payload=reply.payload,
        interrupt_id=reply.interrupt_id,
        policy=ask.policy,
        recipient=reply.recipient,
        details=passed_on(reply, ask, terms),
    )


def _said(complaint: str, received: dict[str, Any]) -> list[str]:
    """What a colleague wrote, or may have, vouches for nothing. Nor do the customer's other cases."""
    messages = [{**received, "text": complaint}, *map(dict, earlier_in(received))]
    texts = (headed(each.get("subject"), each["text"]) for each in messages if not each.get("mixed"))
    return [*texts, *facts_in(received)]


def _follow(reply: RequestRow, feedback: list[str]) -> Event:
    """What the reviewer chose is typed data, so no wording of feedback can approve."""
    answer, mail = reply.answer, reply.payload
    state = {"to": mail["to"], "subject": mail["subject"], "kept_in_cc": mail.get("cc", []), "problem": None}
    match answer["type"]:
        case "approve":
            return Event(route="approve", state={**state, "draft": mail["text"], "approval": reply.id})
        case "reject":
            return Event(route="reject", state={"reason": answer["reason"]})
        case "revise":
            state |= {"previous": mail["text"], "feedback": [*feedback, answer["feedback"]]}
            return Event(route="revise", state={**state, "template": answer.get("template")})
        case _:
            return Event(route="revise", state=state)
