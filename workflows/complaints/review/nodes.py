"""The node that puts a draft before a person."""

from sayso.storage.requests import Receipt, RequestKind, RequestRow, RequestStatus
from sayso.storage.transaction import Tx
from sayso.workflows.agents.models import Models
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.base.text import scrub
from sayso.workflows.complaints.conversation import done_in
from sayso.workflows.complaints.inputs import complaint_of, headed
from sayso.workflows.complaints.look_ups import looked_up_in
from sayso.workflows.complaints.queues import Queue
from sayso.workflows.complaints.review.claims import check_claims
from sayso.workflows.complaints.review.drafts import MAX_REPLY, DraftDetails, draft_details
from sayso.workflows.complaints.review.envelopes import (
    candidates_for,
    is_dead_end,
    may_be_copied,
    recipient_of,
    with_copies,
)
from sayso.workflows.complaints.review.grounds import Grounds, doubts_about
from sayso.workflows.complaints.review.thresholds import asked_after, passed_on, terms_of
from sayso.workflows.complaints.review.translation import translate
from sayso.workflows.complaints.setup import ComplaintSetup
from sayso.workflows.complaints.sources.given import SOURCES, precedents_in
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
    models: Models = GIVEN,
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
    received, given = complaint_of(turn.run.input), turn.state.get(SOURCES, {})
    guidelines = await call(queue.guidelines)

    def look(tx: Tx) -> tuple[Grounds, DraftDetails | None]:
        case, before = turn.run.case_number, _last_round(tx, turn) if given or queue.translate_to else None
        grounds = Grounds(
            received=received,
            complaint=complaint,
            guidelines=guidelines,
            feedback=feedback,
            done=done_in(tx, case) if case else (),
            looked_up=looked_up_in(tx, case) if case else (),
            passages=given.get("passages", ()),
            precedents=precedents_in(tx, given),
            borrowed_before=before.get("borrowed", ()) if before else (),
        )
        return grounds, before

    grounds, before = await transactions.insist_on_reading(look)
    doubts = await call(doubts_about, draft, grounds, is_template=bool(template))
    mail = {"to": to, "subject": subject, "text": draft, "signature": mailbox.signature}
    cc = may_be_copied(received)
    details = DraftDetails(
        round=len(feedback) + 1,
        feedback=feedback[-1] if feedback else None,
        previous=previous,
        cc=cc,
        candidates=await call(candidates_for, received, setup.team) if not to or is_dead_end(to) else [],
        shared=recipient_of(to) if setup.is_shared(to) else None,
        drawn_from=turn.state.get("drawn_from", {}),
        warnings=doubts.warnings,
        unfounded=doubts.unfounded,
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
    if given and draft:
        details.update({"sources": given, "borrowed": doubts.borrowed})
    # The team wrote a template, and a colleague the words that go out verbatim.
    if queue.check_claims and draft and not (template or verbatim):
        details["claims"] = await check_claims(models, turn, draft, grounds)
    if queue.translate_to:
        said, earlier = headed(received.get("subject"), complaint), before and before.get("translation")
        details["translation"] = await translate(models, turn, queue.translate_to, said, draft, earlier or None)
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


def _last_round(tx: Tx, turn: Turn) -> DraftDetails | None:
    drafts = [each for each in tx.requests.of_run(turn.run.id) if each.kind == RequestKind.DRAFT]
    return draft_details(drafts[-1]) if drafts else None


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
