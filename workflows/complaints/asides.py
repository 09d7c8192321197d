"""A model call that only helps the reviewer. It gets one try, and a card never waits for its failure to pass."""

import logging
from typing import TYPE_CHECKING

from sayso.workflows.agents.failures import ModelFailed
from sayso.workflows.agents.models import Models
from sayso.workflows.agents.responses import without_reasoning
from sayso.workflows.base.text import scrub
from sayso.workflows.graph.node import Turn

if TYPE_CHECKING:
    from pydantic_ai import AgentRunResult
    from pydantic_ai.models import Model

log = logging.getLogger(__name__)


async def ask_aside(models: Models, turn: Turn, name: str, instructions: str, prompt: str) -> str:
    """The answer, which is never empty. Whatever goes wrong is logged, and raised as `ModelFailed`."""

    async def ask(model: "Model") -> "AgentRunResult[str]":
        from pydantic_ai import Agent

        return await Agent(model, name=name, instructions=instructions, retries=0).run(scrub(prompt))

    if models.default is None:
        raise ModelFailed("No model is set up.", "An operator can add [model] to the settings.")
    try:
        result = await models.consult(turn, None, ask, retries=False)
    except ModelFailed:
        raise
    except Exception as error:
        log.exception("The model could not be asked", extra={"action": f"{name}_failed", "run": turn.run.id})
        raise ModelFailed("The model could not be asked.", "An operator can find the cause in the log.") from error
    if not (answer := scrub(without_reasoning(result.output)).strip()):
        raise ModelFailed("The model's answer was empty.", "Try again.")
    return answer
