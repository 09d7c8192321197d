"""A request's `response_schema`: how it is stored, and how answers are checked against it."""

from typing import Any

from sayso.workflows.base.errors import InvalidWorkflow
from sayso.workflows.base.schemas import json_schema, python_types, untrusted
from sayso.workflows.base.schemas.json_schema import resolve
from sayso.workflows.base.schemas.problem import Problem
from sayso.workflows.base.values import NotJson, TooLarge, check_limits, from_json, to_json

__all__ = ["Problem", "describe", "instance", "is_confirmation", "problems", "resolve"]


def describe(response_schema: Any) -> tuple[dict[str, Any], str | None]:
    """Return the JSON Schema and, for a type, the name that finds it again. Raises `InvalidWorkflow`."""
    if not isinstance(response_schema, dict):
        return python_types.remember(response_schema)
    try:
        schema = to_json(response_schema)
        check_limits(schema, "It")
    except (NotJson, TooLarge) as error:
        raise InvalidWorkflow(f"The response_schema is not a usable JSON Schema. {error}") from error
    json_schema.check(schema)
    return schema, None


def problems(answer: Any, schema: dict[str, Any], type_name: str | None) -> list[Problem]:
    """Everything that is wrong with an answer. The type decides if it can be found, else the JSON Schema does."""
    try:
        if type_name == untrusted.UNTRUSTED:
            return untrusted.problems(answer, schema)
        adapter = python_types.find(type_name, schema) if type_name else None
        if adapter is None:
            return json_schema.problems(answer, schema)
        return python_types.problems(answer, adapter, schema)
    except Exception as error:  # Validators are other people's code. Whatever they raise, the answer is refused.
        return [Problem((), f"The answer could not be checked ({type(error).__name__}: {error})")]


def instance(answer: Any, response_schema: Any) -> Any:
    """A valid answer as an instance of the type that asked for it. Under a JSON Schema it stays as it is."""
    return answer if isinstance(response_schema, dict) else from_json(answer, response_schema)


def is_confirmation(schema: dict[str, Any] | None) -> bool:
    """Whether Approve and Reject can answer: a boolean, or an object with a required boolean named `approved`."""
    if schema is None:
        return False
    node = resolve(schema, schema)
    if node.get("type", "object") == "object" and "approved" in node.get("required", ()):
        node = resolve(node.get("properties", {}).get("approved"), schema)
    return node.get("type") == "boolean" and "const" not in node and len(node.get("enum", (True, False))) == 2
