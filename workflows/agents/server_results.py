"""Handing a call to its server, and making what comes back fit to be stored, shown and quoted."""

from collections.abc import Callable
from typing import Any

from sayso.workflows.agents.offers import unanswered, why_withheld
from sayso.workflows.agents.servers import NoAnswer, Result, ToolServer
from sayso.workflows.base.errors import NotPerformed, SaysoError
from sayso.workflows.base.text import scrub
from sayso.workflows.graph.calling import call
from sayso.workflows.tools.calls import without_credentials

MAX_RESULT = 8000
_CUT = f"\n[Cut: the result is longer than {MAX_RESULT:,} characters.]"


class NoResult(SaysoError):
    """The call was sent, so it may have happened."""


async def result_of(server: ToolServer, tool: str, args: dict[str, Any], mask: Callable[[str], str]) -> Result:
    """Raises `NotPerformed` if the call was certainly not sent, and otherwise `NoResult`."""
    try:
        # On a connection that has died in silence, the call's outcome would be unknown. This finds out first.
        listed = next((each for each in await server.connection.tools() if each.name == tool), None)
    except NoAnswer as error:
        raise NotPerformed(unanswered(server, error)) from None
    if listed is None or await call(why_withheld, server, listed):
        raise NotPerformed(f"The server “{server.name}” no longer has the tool {tool} as it was.")
    try:
        text, is_error = await server.connection.call(tool, args)
    except NoAnswer as error:
        raise NoResult(unanswered(server, error)) from None
    text = await call(_fitted, text, args, mask)
    return Result(f"The tool reports an error: {text}" if is_error else text, is_error)


def _fitted(text: str, args: dict[str, Any], mask: Callable[[str], str]) -> str:
    """Masked before it is cut, since half a secret passes for none."""
    masked = mask(without_credentials(scrub(text[: 2 * MAX_RESULT]), args))
    return masked if max(len(text), len(masked)) <= MAX_RESULT else masked[:MAX_RESULT] + _CUT
