"""The capability that answers a pydantic-ai run's deferred approvals. Importing it loads pydantic-ai."""

import json
from contextlib import suppress
from dataclasses import dataclass, field, fields, is_dataclass, replace
from datetime import date, time, timedelta
from decimal import Decimal
from typing import Any
from uuid import UUID

from pydantic import BaseModel, ValidationError
from pydantic_ai import DeferredToolRequests, DeferredToolResults, ModelRetry, RunContext, ToolApproved, ToolDenied
from pydantic_ai.capabilities import AbstractCapability
from pydantic_ai.exceptions import ToolFailed
from pydantic_ai.messages import ModelResponse, ToolCallPart

from sayso.client.adapters.terms import Terms
from sayso.client.adapters.tool_calls import edit_notice, refusal
from sayso.client.adapters.turns import GatedCall, decide_turn
from sayso.client.clients import BaseClient
from sayso.client.errors import InvalidAnswer
from sayso.client.values import instance, invalid_answer, shown

# JSON has several ways to write one of these.
_SPELLED_VARIOUSLY = (Decimal, date, time, timedelta, UUID, set, frozenset)


@dataclass
class AskForApproval(AbstractCapability[Any]):
    client: BaseClient = field(repr=False)
    terms: Terms
    # Only a run that has stopped has messages that hold the results of the turn's other calls.
    stops_first: bool
    # By the run, its step and the id of the call, which a later turn may have again.
    _approved: dict[tuple[str | None, int, str], "_Call"] = field(default_factory=dict, repr=False)

    async def handle_deferred_tool_calls(
        self, ctx: RunContext[Any], *, requests: DeferredToolRequests
    ) -> DeferredToolResults | None:
        response = next(message for message in reversed(ctx.messages) if isinstance(message, ModelResponse))
        is_from_history = response.run_id != ctx.run_id
        if not requests.approvals or (self.stops_first and not is_from_history):
            return None
        calls = [_Call(ctx, part) for part in requests.approvals]
        gated = [await call.gated(requests.metadata.get(call.id)) for call in calls]
        name = f"The turn at {response.timestamp.isoformat()} of the run {response.run_id}"
        answers = await decide_turn(name, gated, self.client, self.terms, can_be_picked_up=is_from_history)
        results = DeferredToolResults()
        for call, answer in zip(calls, answers, strict=True):
            if answer["type"] == "reject":
                results.approvals[call.id] = ToolDenied(refusal(answer))
                continue
            if answer["type"] == "approve":
                call.edit = None
            results.approvals[call.id] = ToolApproved(override_args=call.edit.given if call.edit else None)
            self._approved[ctx.run_id, ctx.run_step, call.id] = call
        return results

    async def wrap_tool_execute(
        self, ctx: RunContext[Any], *, call: ToolCallPart, tool_def: Any, args: Any, handler: Any
    ) -> Any:
        approved = self._approved.pop((ctx.run_id, ctx.run_step, call.tool_call_id), None)
        if approved is None:
            return await handler(args)
        if approved.edit:
            ctx.enqueue(f"{call.tool_name}: {edit_notice(approved.by_field(approved.edit.values))}")
        # The very values that were shown: validating again may give others, such as a default that is random.
        return await handler(approved.edit.values if approved.edit else approved.values)


@dataclass(frozen=True)
class _Edit:
    # As the model would have written the arguments, and as the function gets them.
    given: dict[str, Any]
    values: dict[str, Any]


class _Call:
    def __init__(self, ctx: RunContext[Any], part: ToolCallPart) -> None:
        self._ctx, self._part, self.id = ctx, part, part.tool_call_id
        self._schema = ctx.tools[part.tool_name].parameters_json_schema
        self.values: dict[str, Any] = {}
        self.edit: _Edit | None = None

    async def gated(self, metadata: dict[str, Any] | None) -> GatedCall:
        self.values = await self._validated(self._part, approved=False)
        message = json.dumps(shown(metadata), ensure_ascii=False) if metadata else None
        args = self.by_field(self.values)
        return GatedCall(self.id, self._part.tool_name, args, message, self._schema, read_edit=self._read_edit)

    def by_field(self, values: dict[str, Any]) -> dict[str, Any]:
        """A function whose one parameter is a model has that model's fields as its arguments."""
        listed = self._schema.get("properties", {}).keys()
        if len(values) == 1 and not values.keys() & listed:
            inner = _fields(*values.values())
            if inner and inner.keys() & listed:
                return inner
        return values

    async def _read_edit(self, args: dict[str, Any]) -> dict[str, Any]:
        before = self.by_field(self.values)
        changes = {name: value for name, value in args.items() if shown(value) != shown(before[name])}
        # The model's own, since a validator may change a value each time that it sees it.
        given = self._part.args_as_dict() | changes
        try:
            values = await self._validated(replace(self._part, args=given), approved=True)
        except ValidationError as error:
            raise invalid_answer(error) from error
        except (ModelRetry, ToolFailed) as error:
            raise InvalidAnswer(error.message) from error
        if before is self.values:
            values = self.values | {name: values[name] for name in changes if name in values}
        for name, value in self.by_field(values).items():
            if not _is_same(value, args.get(name)):
                raise InvalidAnswer(f"{name}: The tool would change this value before using it.")
        self.edit = _Edit(given, values)
        return self.by_field(values)

    async def _validated(self, part: ToolCallPart, *, approved: bool) -> dict[str, Any]:
        assert self._ctx.tool_manager
        call = await self._ctx.tool_manager.validate_tool_call(part, approved=approved, wrap_validation_errors=False)
        return call.validated_args or {}


def _fields(value: Any) -> dict[str, Any] | None:
    """Under the names that the schema gives them."""
    if isinstance(value, BaseModel):
        aliases = {name: info.alias for name, info in type(value).model_fields.items()}
        return {aliases.get(name) or name: item for name, item in value}
    if is_dataclass(value):
        return {each.name: getattr(value, each.name) for each in fields(value)}
    return value if isinstance(value, dict) else None


def _is_same(value: Any, approved: Any) -> bool:
    if shown(value) == shown(approved):
        return True
    if isinstance(approved, dict) and (held := _fields(value)) is not None:
        # A field that the edit leaves out has its default.
        return all(name in held and _is_same(held[name], item) for name, item in approved.items())
    if isinstance(approved, list) and isinstance(value, list | tuple):
        return len(value) == len(approved) and all(map(_is_same, value, approved))
    with suppress(InvalidAnswer):
        return isinstance(value, _SPELLED_VARIOUSLY) and bool(instance(shown(approved), type(value)) == value)
    return False
