"""A plain function as a node."""

import inspect
from collections.abc import AsyncGenerator, Callable, Generator
from contextlib import aclosing, closing
from copy import deepcopy
from functools import cached_property
from typing import Any, overload

from sayso.storage.runs import EventKind
from sayso.workflows.base.errors import RequestExpired, RequestRejected, SaysoError
from sayso.workflows.base.values import WrongType, from_json, to_json
from sayso.workflows.graph.calling import call, parameters_of
from sayso.workflows.graph.context import Context
from sayso.workflows.graph.events import Event, RequestInput
from sayso.workflows.graph.node import Node, Turn
from sayso.workflows.graph.pausing import fingerprint, keep_interrupts_answer, question_for, silence
from sayso.workflows.graph.turn_ends import Finished, Later, Nested, Question, Stop, TurnEnd, Unanswered


class FunctionNode(Node):
    def __init__(self, function: Callable[..., Any], name: str | None = None, rerun_on_resume: bool = False) -> None:
        super().__init__(name or getattr(function, "__name__", type(function).__name__))
        self._function = function
        self._rerun_on_resume = rerun_on_resume

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self._function(*args, **kwargs)

    @cached_property
    def _parameters(self) -> list[inspect.Parameter]:
        return parameters_of(self._function, self.name)

    async def _run(self, turn: Turn) -> TurnEnd:
        reply = turn.reply
        if reply and not keep_interrupts_answer(turn):
            if route := silence(reply):
                return Unanswered(route)
            if not self._rerun_on_resume:
                return Finished(reply.answer, turn.memo.get("route"))
            turn.memo.setdefault("resume_inputs", {})[reply.interrupt_id or reply.id] = reply.answer

        yields = _Yields(turn)
        try:
            result = await call(self._function, **self._arguments(turn))
            if inspect.isasyncgen(result):
                await yields.take_all_async(result)
            elif inspect.isgenerator(result):
                await call(yields.take_all, result)
            else:
                yields.take(result)
        except RequestExpired:
            return Unanswered("expired")
        except RequestRejected:
            return Unanswered("rejected")
        except Stop:
            pass
        finally:
            if isinstance(turn.stopped, Question | Later | Nested):
                yields.prepare_replay()
        return turn.stopped or yields.end()

    def _arguments(self, turn: Turn) -> dict[str, Any]:
        available = {**turn.state, "node_input": turn.step.input}
        arguments: dict[str, Any] = {}
        for parameter in self._parameters:
            name = parameter.name
            if name == "ctx":
                arguments[name] = Context(turn)
            elif name in available:
                try:
                    arguments[name] = from_json(_own(available[name]), parameter.annotation)
                except WrongType as error:
                    raise WrongType(f"Its parameter {name!r} cannot be filled. {error}") from None
            elif parameter.default is parameter.empty:
                raise SaysoError(
                    f"The state has no key {name!r}. Set it in an earlier node with Event(state=…), "
                    "or give the parameter a default."
                )
        return arguments


def _own(value: Any) -> Any:
    """A copy that the node may change."""
    return value if isinstance(value, str) else deepcopy(value)


class _Yields:
    """Gathers what one call of the function returns or yields.

    After an `interrupt()` the function runs again from its top. It then sees the state as it first did, and the
    events that it repeats are not recorded twice. From the first one that differs, they are all new.
    """

    def __init__(self, turn: Turn) -> None:
        self._turn = turn
        self._output = self._route = None
        self._question: Question | None = None
        self._count = 0
        replay = turn.memo.pop("replay", {"events": [], "before": {}})
        self._recorded: list[str] = replay["events"]
        # For each key that it changed, a list of the value before, empty if there was none.
        self._before: dict[str, list[Any]] = replay["before"]
        for key, value in self._before.items():
            turn.state.pop(key, None)
            if value:
                turn.state[key] = value[0]

    def take_all(self, items: Generator[Any, None, Any]) -> None:
        with closing(items):
            while not self._question:
                try:
                    self.take(next(items))
                except StopIteration as end:
                    self.take(end.value)
                    return

    async def take_all_async(self, items: AsyncGenerator[Any, Any]) -> None:
        async with aclosing(items):
            async for item in items:
                self.take(item)
                if self._question:
                    return

    def take(self, item: Any) -> None:
        if self._turn.stopped:
            self._turn.stop(self._turn.stopped)
        if isinstance(item, RequestInput):
            self._question = question_for(item)
        elif isinstance(item, Question):
            self._question = item
        elif isinstance(item, Event):
            self._take_event(item)
        elif item is not None:
            self._output = to_json(item)

    def _take_event(self, event: Event) -> None:
        if not isinstance(event.message, str | None):
            raise SaysoError("An Event's message must be text. Put other values in its state or output.")
        state, route = to_json(dict(event.state or {})), to_json(event.route)
        if event.output is not None:
            self._output = to_json(event.output)
        if route is not None:
            self._route = route
        for key in state:
            self._before.setdefault(key, [self._turn.state[key]] if key in self._turn.state else [])
        digest = fingerprint(state, route, event.message)
        if self._recorded[self._count : self._count + 1] == [digest]:
            self._turn.state.update(state)
        else:
            self._recorded[self._count :] = [digest]
            self._turn.record(EventKind.EVENT, state=state or None, route=route, message=event.message)
        self._count += 1

    def prepare_replay(self) -> None:
        if self._recorded:
            self._turn.memo["replay"] = {"events": self._recorded, "before": self._before}

    def end(self) -> TurnEnd:
        if self._question is None:
            return Finished(self._output, self._route)
        memo = self._turn.memo
        memo["route"] = self._route
        memo.get("resume_inputs", {}).pop(self._question.interrupt_id, None)
        return self._question


@overload
def node(
    function: Callable[..., Any], /, *, name: str | None = None, rerun_on_resume: bool = False
) -> FunctionNode: ...
@overload
def node(*, name: str | None = None, rerun_on_resume: bool = False) -> Callable[[Callable[..., Any]], FunctionNode]: ...
def node(function: Any = None, /, *, name: str | None = None, rerun_on_resume: bool = False) -> Any:
    """Give a function another name as a node, or have it run again when its `RequestInput` is answered."""

    def decorate(function: Callable[..., Any]) -> FunctionNode:
        return FunctionNode(function, name, rerun_on_resume)

    return decorate if function is None else decorate(function)
