"""The interrupts of LangChain's human-in-the-loop middleware, which DeepAgents uses too, as tool calls."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from sayso.client.adapters.driving import Question
from sayso.client.adapters.tool_calls import Answer, tool_question

# A call that was asked about, and the arguments that ran instead.
Edit = tuple[dict[str, Any], dict[str, Any]]


def is_batch(value: Any) -> bool:
    return isinstance(value, dict) and value.keys() >= {"action_requests", "review_configs"}


def is_single_call(value: Any, schema: dict[str, Any] | None) -> bool:
    return isinstance(value, dict) and value.get("type") == "tool_approval" and schema is not None


def edits_in(value: Any, resumed_with: Any) -> list[Edit]:
    if is_batch(value) and isinstance(resumed_with, dict):
        pairs = list(zip(value["action_requests"], resumed_with.get("decisions", []), strict=False))
    else:
        pairs = [(value, resumed_with)] if isinstance(value, dict) and value.get("type") == "tool_approval" else []
    return [
        (action, decision["edited_action"]["args"])
        for action, decision in pairs
        if isinstance(decision, dict) and "edited_action" in decision
    ]


def saved_edits(saved: Any) -> list[Edit]:
    """A checkpoint keeps each task's last interrupt, and its answers."""
    writes = {(task, channel): value for task, channel, value in saved.pending_writes or []}
    return [
        edit
        for (task, channel), interrupts in writes.items()
        if channel == "__interrupt__" and interrupts and (answers := writes.get((task, "__resume__")))
        for edit in edits_in(interrupts[0].value, answers[-1])
    ]


def batch_questions(value: dict[str, Any], edits: list[Edit]) -> list[Question]:
    return [
        _question(action, config["allowed_decisions"], config.get("args_schema"), edits)
        for action, config in zip(value["action_requests"], value["review_configs"], strict=True)
    ]


def single_question(value: dict[str, Any], schema: dict[str, Any], edits: list[Edit]) -> Question:
    """Here the schema of the answer says what is allowed, and what the tool takes."""
    definitions = schema.get("$defs", {})

    def followed(node: dict[str, Any]) -> Any:
        return definitions[node["$ref"].rpartition("/")[2]] if "$ref" in node else node

    # With only one decision allowed, there is no `oneOf`.
    forms = [followed(branch)["properties"] for branch in schema.get("oneOf", [schema])]
    allowed = {form["type"]["const"]: form for form in forms}
    args_schema = None
    if "edit" in allowed:
        args = followed(followed(allowed["edit"]["edited_action"])["properties"]["args"])
        args_schema = {**args, "$defs": definitions | args.get("$defs", {})}
    return _question(value, list(allowed), args_schema, edits)


def _question(action: dict[str, Any], allowed: Sequence[str], schema: Any, edits: list[Edit]) -> Question:
    tool, args = action["name"], action["args"]
    return tool_question(
        tool,
        args,
        partial(_decision, tool),
        # The usual description only repeats the tool and its arguments.
        message=action.get("description", "").removesuffix(f"\n\nTool: {tool}\nArgs: {args}"),
        schema=schema,
        decisions=allowed,
        earlier_edits=[edited for asked, edited in edits if (asked["name"], asked["args"]) == (tool, args)],
    )


def _decision(tool: str, answer: Answer) -> dict[str, Any]:
    if answer["type"] != "edit":
        return answer
    # The name comes from the interrupt, so no edit can change which tool runs.
    return {"type": "edit", "edited_action": {"name": tool, "args": answer["args"]}}
