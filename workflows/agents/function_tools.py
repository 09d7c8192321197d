"""A plain function as a tool."""

import inspect
import json
from collections.abc import Callable
from typing import Any

from pydantic_core import to_jsonable_python

from sayso.workflows.agents.signature import Arguments, Signature
from sayso.workflows.agents.tools import Tool
from sayso.workflows.base.errors import (
    InvalidWorkflow,
    NotPerformed,
    RequestExpired,
    RequestRejected,
    SaysoError,
    describe_error,
)
from sayso.workflows.base.text import scrub
from sayso.workflows.graph.calling import call
from sayso.workflows.graph.context import Context
from sayso.workflows.graph.node import Turn
from sayso.workflows.tools.calls import without_credentials
from sayso.workflows.tools.secrets import hide, map_text


class FunctionTool(Tool[Signature]):
    def __init__(self, function: Callable[..., Any]) -> None:
        if not callable(function) or not getattr(function, "__name__", "").isidentifier():
            raise InvalidWorkflow(f"{function!r} cannot be a tool. Use a function with a name, defined with def.")
        if inspect.isgeneratorfunction(function) or inspect.isasyncgenfunction(function):
            raise InvalidWorkflow(f"The tool {function.__name__!r} yields. Return its result instead.")
        super().__init__(function.__name__, Signature(function, function.__name__))
        self._function = function
        self.description = inspect.getdoc(function)

    async def _call(self, turn: Turn, arguments: Arguments) -> Any:
        context = {"ctx": Context(turn)} if self.signature.takes_ctx else {}
        try:
            result = await call(self._function, **arguments.values, **context)
        except (NotPerformed, RequestExpired, RequestRejected) as error:
            raise NotPerformed(hide(str(error), arguments.secrets)) from None
        except Exception as error:
            said = without_credentials(hide(describe_error(error), arguments.secrets), arguments.plain)
            if arguments.secrets or said != describe_error(error):
                raise SaysoError(said) from None
            raise
        if turn.stopped:
            turn.stop(turn.stopped)
        # The tool has acted, so no odd value, not even NaN, may fail the call now. The model reads text in any case.
        result = to_jsonable_python(result, serialize_unknown=True, bytes_mode="base64")
        result = json.loads(json.dumps(result), parse_constant=str)
        return map_text(hide(result, arguments.secrets), scrub)
