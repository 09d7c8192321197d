"""The nodes that take a complaint and draft its reply."""

from typing import TYPE_CHECKING, Any

from sayso.workflows.agents.models import Models
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.base.errors import describe_error
from sayso.workflows.base.text import scrub
from sayso.workflows.complaints.conversation import done_in, earlier_in
from sayso.workflows.complaints.drafting.prompt import INSTRUCTIONS, prompt_for
from sayso.workflows.complaints.masking import mask_card_numbers
from sayso.workflows.complaints.setup import ComplaintSetup
from sayso.workflows.complaints.templates import best_template, fill
from sayso.workflows.graph.calling import call
from sayso.workflows.graph.events import Event
from sayso.workflows.graph.node import Turn
from sayso.workflows.graph.services import GIVEN, with_services

if TYPE_CHECKING:
    from pydantic_ai import AgentRunResult
    from pydantic_ai.models import Model


async def take_complaint(node_input: dict[str, Any]) -> Event:
    """Put the complaint where later nodes and instructions find it."""
    subject = node_input["subject"] or f"Your message (case {node_input['case']})"
    return Event(
        state={
            "case": node_input["case"],
            "complaint": node_input["text"],
            "customer": node_input["name"],
            "to": node_input["email"],
            "subject": subject if subject.lower().startswith("re:") else f"Re: {subject}",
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
    """Write the state key `draft`: by the model or, if none is set up, from a template."""
    if models.default is None:
        templates = await call(setup.templates)
        chosen = next((t for t in templates if t.name == template), None) or best_template(templates, complaint)
        return Event(state={"draft": fill(chosen, name=customer, case=case), "template": chosen.name, "problem": None})

    prompt = prompt_for(
        guidelines=await call(setup.guidelines),
        name=customer,
        earlier=earlier_in(turn.run.input),
        complaint=complaint,
        attachments=turn.run.input.get("attachments", ()) if turn.run.case_number else (),
        done=await already_done(transactions, turn),
        previous=previous,
        feedback=feedback,
    )

    async def ask(model: "Model") -> "AgentRunResult[str]":
        from pydantic_ai import Agent

        return await Agent(model, name="drafter", instructions=INSTRUCTIONS).run(scrub(prompt))

    try:
        result = await models.consult(turn, None, ask)
    except Exception as error:
        # Whatever went wrong, the reviewer can still try again or write the reply by hand.
        return Event(state={"draft": "", "template": None, "problem": describe_error(error)})
    problem = "The model stopped before the end of this draft." if result.response.finish_reason == "length" else None
    return Event(state={"draft": mask_card_numbers(result.output.strip()), "template": None, "problem": problem})


async def already_done(transactions: Transactions, turn: Turn) -> list[str]:
    """The effects that certainly happened in this case, such as a refund, one line each."""
    case = turn.run.case_number
    return await transactions.insist_on_reading(lambda tx: done_in(tx, case)) if case else []
