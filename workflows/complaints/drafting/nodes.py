"""The nodes that take a complaint and draft its reply."""

from typing import Any

from sayso.workflows.agents.models import Models
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.complaints.attachments import for_model
from sayso.workflows.complaints.conversation import done_in
from sayso.workflows.complaints.drafting.drafter import write_draft
from sayso.workflows.complaints.drafting.prompt import prompt_for, sought_for
from sayso.workflows.complaints.drafting.tool_turns import ToolTurns
from sayso.workflows.complaints.inputs import complaint_of, further_in
from sayso.workflows.complaints.look_ups import asked_for
from sayso.workflows.complaints.other_cases import other_cases_told
from sayso.workflows.complaints.setup import ComplaintSetup
from sayso.workflows.complaints.sources.given import SOURCES, precedents_in
from sayso.workflows.complaints.templates import best_template, fill
from sayso.workflows.graph.calling import call
from sayso.workflows.graph.events import Event
from sayso.workflows.graph.node import Turn
from sayso.workflows.graph.services import GIVEN, with_services


async def take_complaint(node_input: dict[str, Any]) -> Event:
    """Put the complaint where later nodes and instructions find it."""
    subject = node_input["subject"] or f"Your message (case {node_input['case']})"
    subject = subject if subject.lower().startswith("re:") else f"Re: {subject}"
    further = further_in(node_input)
    return Event(
        state={
            "case": node_input["case"],
            "complaint": node_input["text"],
            "customer": node_input["name"],
            "to": node_input["email"],
            "subject": further.get("subject", subject) if further else subject,
            "feedback": [],
        }
    )


@with_services
async def draft_reply(
    case: int,
    complaint: str,
    customer: str | None,
    feedback: list[str],
    previous: str | None = None,
    template: str | None = None,
    *,
    turn: Turn = GIVEN,
    setup: ComplaintSetup = GIVEN,
    models: Models = GIVEN,
    transactions: Transactions = GIVEN,
) -> Event:
    """Write the state key `draft`: by the model or, if none is set up, from a template or a colleague's words."""
    received = complaint_of(turn.run.input)
    subject, queue = received.get("subject"), await setup.queue_of(turn, transactions)
    further = further_in(turn.run.input)
    if models.default is None and further:
        return Event(state={"draft": further["instruction"], "template": None, "problem": None, "verbatim": True})
    if models.default is None:
        templates = await call(queue.templates)
        chosen = next((t for t in templates if t.name == template), None)
        chosen = chosen or best_template(templates, f"{subject or ''}\n{complaint}")
        return Event(state={"draft": fill(chosen, name=customer, case=case), "template": chosen.name, "problem": None})

    others = await _other_cases(transactions, turn, setup)
    tools = await ToolTurns.resumed(turn, queue, case, complaint, customer, feedback, previous)
    if (given := tools.memory.given if tools else None) is None:
        sought = sought_for(received, complaint, feedback)
        given = await setup.library.sources_for(transactions, queue, sought, turn.run.case_number)
    if tools:
        tools.memory.given = given
    prompt = prompt_for(
        received,
        guidelines=await call(queue.guidelines),
        name=customer,
        other_cases=others.values(),
        complaint=complaint,
        done=await already_done(transactions, turn),
        previous=previous,
        feedback=feedback,
        passages=given.get("passages", ()),
        precedents=await transactions.insist_on_reading(lambda tx: precedents_in(tx, given)) if given else (),
    )
    number = turn.run.case_number if setup.model_sees_attachments else None
    files = await transactions.insist_on_reading(lambda tx: for_model(tx, number)) if number else ()
    draft, problem = await write_draft(models, turn, prompt, files, tools)
    state: dict[str, Any] = {"draft": draft, "template": None, "problem": problem}
    if given or turn.state.get(SOURCES):
        state[SOURCES] = given
    # Whoever forges a sender and guesses a number can put themselves in Cc.
    numbers = [*others, *([case] if received.get("joined_by") == "subject" else [])]
    read = {to.lower(): numbers} if numbers and (to := turn.state.get("to")) else {}
    if own := turn.run.case_number:
        # What a server has said of one customer is no more for others to read than their cases are.
        for recipient in await transactions.insist_on_reading(lambda tx: asked_for(tx, own)):
            read[recipient] = [*read.get(recipient, ()), own]
    if draft and read:
        # What an earlier round has read may live on in this one, through the previous draft.
        before = turn.state.get("drawn_from", {})
        state["drawn_from"] = before | {who: sorted({*before.get(who, ()), *each}) for who, each in read.items()}
    return Event(state=state)


async def _other_cases(transactions: Transactions, turn: Turn, setup: ComplaintSetup) -> dict[int, str]:
    """Those of whoever the reply would go to now, provided that it would go to nobody else."""
    case, to, now = turn.run.case_number, turn.state.get("to"), transactions.clock.now()
    if not case or not isinstance(to, str) or setup.is_shared(to) or turn.state.get("kept_in_cc"):
        return {}
    return await transactions.insist_on_reading(lambda tx: other_cases_told(tx, case, to, now))


async def already_done(transactions: Transactions, turn: Turn) -> list[str]:
    """The effects that certainly happened in this case, such as a refund, one line each."""
    case = turn.run.case_number
    return await transactions.insist_on_reading(lambda tx: done_in(tx, case)) if case else []
