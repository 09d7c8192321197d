"""The interrupts of LangChain's human-in-the-loop middleware, which DeepAgents uses too, as tool calls."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from sayso.client.asking import tool_answer
from sayso.client.decision import Decision
from sayso.client.driving import UNANSWERED, Question
from sayso.client.errors import NotApproved
from sayso.client.values import fingerprint, shown


def is_batch(value: Any) -> bool:
    return isinstance(value, dict) and value.keys() >= {"action_requests", "review_configs"}


def is_single_call(value: Any, schema: dict[str, Any] | None) -> bool:
    return isinstance(value, dict) and value.get("type") == "tool_approval" and schema is not None


def batch_questions(value: dict[str, Any]) -> list[Question]:
    return [
        _question(action, config["allowed_decisions"], config.get("args_schema"))
        for action, config in zip(value["action_requests"], value["review_configs"], strict=True)
    ]


def single_question(value: dict[str, Any], schema: dict[str, Any]) -> Question:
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
    return _question(value, list(allowed), args_schema)


def _question(action: dict[str, Any], allowed: Sequence[str], args_schema: dict[str, Any] | None) -> Question:
    # The usual description only repeats the tool and its arguments.
    message = action.get("description", "").removesuffix(f"\n\nTool: {action['name']}\nArgs: {action['args']}")
    body = {
        "tool": action["name"],
        "args": shown(action["args"]),
        "decisions": list(allowed),
        "message": message or None,
        "response_schema": args_schema,
    }
    return Question(body, partial(_read, action))


def _read(action: dict[str, Any], decision: Decision[Any]) -> dict[str, Any]:
    if decision.status in UNANSWERED:
        raise NotApproved(decision)
    answer = tool_answer(decision)
    if answer["type"] != "edit":
        return answer
    args = {
        name: value if fingerprint(shown(value)) == fingerprint(answer["args"][name]) else answer["args"][name]
        for name, value in action["args"].items()
    }
    # The name comes from the interrupt, so no edit can change which tool runs.
    return {"type": "edit", "edited_action": {"name": action["name"], "args": args}}
