"""Asking the model for a draft. Whatever goes wrong, the reviewer can still try again or write the reply by hand."""

import logging
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from sayso.workflows.agents.failures import ModelFailed
from sayso.workflows.agents.models import Models
from sayso.workflows.agents.responses import without_reasoning
from sayso.workflows.base.text import scrub
from sayso.workflows.complaints.drafting.prompt import INSTRUCTIONS, heading_for, without_echoes
from sayso.workflows.complaints.drafting.tool_turns import ToolTurns
from sayso.workflows.complaints.intake.complaint import fit_line
from sayso.workflows.complaints.intake.incoming import Attachment
from sayso.workflows.complaints.masking import mask_card_numbers
from sayso.workflows.graph.node import Turn

if TYPE_CHECKING:
    from pydantic_ai import AgentRunResult
    from pydantic_ai.models import Model

log = logging.getLogger(__name__)

WITHOUT_FILES = "The model did not take the attachments, so this draft was written without them."
NOT_SHOWN = "The model did not see these, because of their size, type or number:"


class Drafted(NamedTuple):
    text: str
    # Why there is no text, or what the reviewer should know of it.
    problem: str | None = None


async def write_draft(
    models: Models, turn: Turn, prompt: str, files: Sequence[Attachment], tools: ToolTurns | None = None
) -> Drafted:
    """Providers refuse a file in many ways, a server error among them, so any failure is tried again without.

    If the model calls `tools`, the turn ends here.
    """
    if tools and tools.memory.drafted:
        return Drafted(*tools.memory.drafted)
    shown = [file for file in files if file.content]
    unseen = fit_line(", ".join(file.name for file in files if not file.content))
    caveat = unseen and f"{NOT_SHOWN} {unseen}"
    attempt = partial(_attempt, models, turn, scrub(prompt), tools if tools and tools.has_tools else None)
    text, problem = await attempt(shown)
    if shown and not text:
        text, problem = await attempt(())
        caveat = WITHOUT_FILES
    said = [problem, text and caveat, *(tools.notes if tools else ())]
    drafted = Drafted(text, " ".join(filter(None, said)) or None)
    if tools and text:
        tools.memory.drafted = list(drafted)
    return drafted


async def _attempt(
    models: Models, turn: Turn, prompt: str, tools: ToolTurns | None, files: Sequence[Attachment]
) -> Drafted:
    ask = partial(ask_for_draft, prompt=prompt, files=files, tools=tools)
    try:
        result = await models.consult(turn, None, ask)
        while tools and not isinstance(result.output, str):
            if not tools.follow(result):
                return Drafted("", "The model kept calling tools, and wrote no reply.")
            result = await models.consult(turn, None, ask)
    except ModelFailed as failure:
        return Drafted("", str(failure))
    except Exception as error:
        about = {"action": "draft_failed", "run": turn.run.id, "step": turn.step.label, "error": type(error).__name__}
        # An error's own words may quote a file.
        log.error("A draft could not be made", extra=about, exc_info=not files)
        return Drafted("", "The model could not be asked. An operator can find the cause in the log.")
    return read_draft(result.output, "\n".join([prompt, *(tools.quotations if tools else ())]), files)


async def ask_for_draft(
    model: "Model", *, prompt: str, files: Sequence[Attachment], tools: ToolTurns | None = None
) -> "AgentRunResult[Any]":
    from pydantic_ai import Agent, BinaryContent

    contents = (BinaryContent(file.content, media_type=file.content_type) for file in files)
    shown = [part for pair in zip(_headings(files), contents, strict=True) for part in pair]
    if tools:
        return await tools.ask(model, shown, prompt)
    return await Agent(model, name="drafter", instructions=INSTRUCTIONS).run([*shown, prompt] if shown else prompt)


def read_draft(output: str, prompt: str, files: Sequence[Attachment]) -> Drafted:
    answer = without_reasoning(output).strip()
    draft = without_echoes(answer, "\n".join([*_headings(files), prompt]))
    return Drafted(mask_card_numbers(draft), _problem_with(draft, answer))


def _headings(files: Sequence[Attachment]) -> list[str]:
    return [heading_for(file.name or "no name") for file in files]


def _problem_with(draft: str, answer: str) -> str | None:
    if not draft:
        return "The model wrote no reply, only its reasoning or parts of its prompt. Try again."
    if draft != answer:
        return "The model repeated parts of its prompt, which were taken out. Look for what is left."
    return "The model wrote data or code, and not a plain reply." if draft.startswith(("{", "```")) else None
