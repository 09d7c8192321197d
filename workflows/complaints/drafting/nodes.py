"""The nodes that take a complaint and draft its reply."""

import logging
from typing import TYPE_CHECKING, Any

from sayso.workflows.agents.failures import ModelFailed
from sayso.workflows.agents.models import Models
from sayso.workflows.agents.responses import without_reasoning
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.base.text import scrub
from sayso.workflows.complaints.conversation import done_in, earlier_in
from sayso.workflows.complaints.drafting.prompt import INSTRUCTIONS, prompt_for, without_echoes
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

log = logging.getLogger(__name__)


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
    # Whatever went wrong, the reviewer can still try again or write the reply by hand.
    except ModelFailed as failure:
        return _drafted("", str(failure))
    except Exception:
        about = {"action": "draft_failed", "run": turn.run.id, "step": turn.step.label}
        log.exception("A draft could not be made", extra=about)
        return _drafted("", "The model could not be asked. An operator can find the cause in the log.")
    answer = without_reasoning(result.output).strip()
    draft = without_echoes(answer, scrub(prompt))
    if not draft:
        return _drafted("", "The model wrote no reply, only its reasoning or parts of its prompt. Try again.")
    if draft != answer:
        return _drafted(draft, "The model repeated parts of its prompt, which were taken out. Look for what is left.")
    if draft.startswith(("{", "```")):
        return _drafted(draft, "The model wrote data or code, and not a plain reply.")
    return _drafted(draft)


def _drafted(draft: str, problem: str | None = None) -> Event:
    return Event(state={"draft": mask_card_numbers(draft), "template": None, "problem": problem})


async def already_done(transactions: Transactions, turn: Turn) -> list[str]:
    """The effects that certainly happened in this case, such as a refund, one line each."""
    case = turn.run.case_number
    return await transactions.insist_on_reading(lambda tx: done_in(tx, case)) if case else []
