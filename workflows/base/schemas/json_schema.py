"""Checks JSON Schemas, and answers against them, without ever using the network.

jsonschema is imported only when it is needed, because it would slow every start.
"""

import functools
import graphlib
import json
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime, time
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote

from sayso.workflows.base.errors import InvalidWorkflow
from sayso.workflows.base.schemas.problem import REQUIRED, UNEXPECTED, Problem
from sayso.workflows.base.values import dotted

if TYPE_CHECKING:
    from jsonschema import FormatChecker, ValidationError

_NOUNS = {
    "array": "a list",
    "boolean": "true or false",
    "integer": "a whole number",
    "null": "empty",
    "number": "a number",
    "object": "an object",
    "string": "text",
    "date": "a date, such as 2030-01-31",
    "date-time": "a date and time with its zone, such as 2030-01-31T09:30:00Z",
    "email": "an email address",
    "time": "a time, such as 09:30:00",
    "uri": "a full address, such as https://example.com",
}
_MESSAGES = {
    "const": "Must be {}",
    "enum": "Must be one of {}",
    "exclusiveMaximum": "Must be less than {}",
    "exclusiveMinimum": "Must be greater than {}",
    "maximum": "Must be less than or equal to {}",
    "minimum": "Must be greater than or equal to {}",
    "multipleOf": "Must be a multiple of {}",
    "maxItems": "Must have at most {} item(s)",
    "minItems": "Must have at least {} item(s)",
    "maxLength": "Must have at most {} character(s)",
    "minLength": "Must have at least {} character(s)",
    "maxProperties": "Must have at most {} field(s)",
    "minProperties": "Must have at least {} field(s)",
    "pattern": "Must match pattern {}",
    "uniqueItems": "Must not repeat an item",
    "anyOf": "Must fit one of the allowed forms",
    "oneOf": "Must fit exactly one of the allowed forms",
    "not": "This value is not allowed",
}
# Without extra packages, jsonschema passes these formats unchecked or nearly so.
_FORMATS: dict[str, Callable[[str], object]] = {
    "date-time": lambda text: datetime.fromisoformat(text.upper()).tzinfo,
    "time": lambda text: ":" in text and time.fromisoformat(text.upper()),
    "email": re.compile(r"[^@\s]+@[^@\s.]+(\.[^@\s.]+)+").fullmatch,
    "uri": re.compile(r"[A-Za-z][A-Za-z0-9+.-]*:\S+").fullmatch,
}


def resolve(node: Any, root: dict[str, Any]) -> dict[str, Any]:
    """A subschema with its `$ref` followed. Its own keywords win, and a `$ref` that cannot be followed stays."""
    merged = dict(node) if isinstance(node, dict) else {}
    followed = set()
    while isinstance(ref := merged.get("$ref"), str) and ref not in followed:
        followed.add(ref)
        start, *steps = unquote(ref).split("/")
        target: Any = root if start == "#" else None
        for step in steps:
            target = target.get(step.replace("~1", "/").replace("~0", "~")) if isinstance(target, dict) else None
        if not isinstance(target, dict):
            break
        del merged["$ref"]
        merged = {**target, **merged}
    return merged


def simplify(node: Any, root: dict[str, Any]) -> tuple[dict[str, Any], bool]:
    """A subschema without its wrappers, and whether null is allowed."""
    schema, nullable = resolve(node, root), False
    for keyword in ("allOf", "anyOf", "oneOf"):
        if keyword not in schema:
            continue
        branches = [resolve(branch, root) for branch in schema.pop(keyword)]
        others = [branch for branch in branches if branch.get("type") != "null"]
        nullable |= len(others) < len(branches)
        only = len(others) == 1 and not ("properties" in schema and "properties" in others[0])
        schema = {**others[0], **schema} if only else {**schema, keyword: others}
    if isinstance(kinds := schema.get("type"), list):
        nullable |= "null" in kinds
        kinds = [kind for kind in kinds if kind != "null"]
        schema["type"] = kinds[0] if len(kinds) == 1 else kinds
    if "enum" in schema:
        nullable |= None in schema["enum"]
        schema["enum"] = [value for value in schema["enum"] if value is not None]
    return schema, nullable


def check(schema: dict[str, Any]) -> None:
    """Raise `InvalidWorkflow` unless the schema is valid and complete in itself."""
    if "draft-03" in str(schema.get("$schema")):
        raise InvalidWorkflow("The response_schema is written in JSON Schema draft 3. Use draft 4 or later.")
    _check_keywords(schema, schema)
    _check_references(schema)


def _check_keywords(node: Any, root: dict[str, Any]) -> None:
    from jsonschema import SchemaError

    try:
        _validator_class(root).check_schema(node)
    except SchemaError as error:
        where = f" at {dotted(error.absolute_path)}" if error.absolute_path else ""
        raise InvalidWorkflow(f"The response_schema is not a valid JSON Schema{where}: {error.message}.") from error


def _check_references(schema: dict[str, Any]) -> None:
    from referencing import Registry
    from referencing.exceptions import Unresolvable
    from referencing.jsonschema import DRAFT202012, specification_with

    draft = specification_with(schema.get("$schema", ""), default=DRAFT202012)
    waiting = deque([(schema, Registry[Any]().resolver_with_root(draft.create_resource(schema)), True)])
    # For each subschema, those that apply to the very same value. A circle among them would never end.
    same_value: dict[int, list[int]] = {}
    while waiting:
        node, resolver, checked = waiting.pop()
        if id(node) in same_value:
            continue
        if not checked:  # A $ref may lead outside the keywords that the metaschema covers, so those come last.
            _check_keywords(node, schema)
        if not isinstance(node, dict):
            continue
        branches = [branch for key in ("allOf", "anyOf", "oneOf") for branch in node.get(key, ())]
        branches += [node[key] for key in ("not", "if", "then", "else") if key in node]
        branches += node.get("dependentSchemas", {}).values()
        for ref in (node[key] for key in ("$ref", "$dynamicRef") if key in node):
            try:
                target = resolver.lookup(ref)
            except (Unresolvable, ValueError) as error:
                raise InvalidWorkflow(
                    f"The response_schema refers to {ref!r}, which is not inside it, and nothing is ever fetched. "
                    "Put the definition under $defs and refer to it as '#/$defs/NAME'."
                ) from error
            branches.append(target.contents)
            waiting.appendleft((target.contents, target.resolver, False))
        same_value[id(node)] = [id(branch) for branch in branches]
        for child in draft.subresources_of(node):
            waiting.append((child, resolver.in_subresource(draft.create_resource(child)), True))
    try:
        graphlib.TopologicalSorter(same_value).prepare()
    except graphlib.CycleError as error:
        raise InvalidWorkflow(
            "The response_schema has a $ref that leads straight back to itself. "
            "Refer back only from inside `properties` or `items`."
        ) from error


def problems(answer: Any, schema: dict[str, Any]) -> list[Problem]:
    """What the JSON Schema finds wrong with an answer."""
    errors = _errors(answer, schema, _validator_class(schema))
    return list(dict.fromkeys(problem for error in errors for problem in _explain(error)))


def has_right_types(answer: Any, schema: dict[str, Any]) -> bool:
    """Whether every value is of the JSON type that a Pydantic schema asks for, whatever else may be wrong."""
    errors = _errors(answer, schema, _without_patterns())
    return not any(error.validator in ("type", "format", "enum", "const", "anyOf") for error in errors)


def lookalikes(answer: Any, schema: dict[str, Any]) -> list[Problem]:
    """What even strict Pydantic lets through: `true` for a listed 1, 1 for a listed `true`, and "0" for a date."""
    return [
        problem
        for error in _errors(answer, schema, _without_patterns())
        if (error.validator in ("enum", "const") and error.instance in (0, 1))
        or (error.validator == "format" and re.fullmatch(r"[-+.0-9][.0-9]*", str(error.instance)))
        for problem in _explain(error)
    ]


@functools.cache
def _without_patterns() -> Any:
    """Pydantic's regular expressions are its own to check. Python cannot compile them all."""
    from jsonschema.validators import Draft202012Validator, extend

    skipped = dict.fromkeys(("pattern", "patternProperties"), lambda *_: ())
    return extend(Draft202012Validator, skipped)  # type: ignore[no-untyped-call]


def _validator_class(schema: dict[str, Any]) -> Any:
    from jsonschema.validators import Draft202012Validator, validator_for

    names_a_draft = isinstance(schema.get("$schema"), str)
    return validator_for(schema, default=Draft202012Validator) if names_a_draft else Draft202012Validator


@functools.cache
def _format_checker() -> "FormatChecker":
    from jsonschema import FormatChecker

    def fits(test: Callable[[str], object], value: object) -> bool:
        return not isinstance(value, str) or bool(test(value))

    checker = FormatChecker()
    for name, test in _FORMATS.items():
        checker.checks(name, raises=ValueError)(functools.partial(fits, test))
    return checker


def _errors(answer: Any, schema: dict[str, Any], validator_class: Any) -> Iterator["ValidationError"]:
    from referencing import Registry

    # The default registry would fetch a remote $ref. An empty one cannot.
    validator = validator_class(schema, registry=Registry(), format_checker=_format_checker())
    return _narrow(validator.iter_errors(answer))


def _narrow(errors: Iterable["ValidationError"]) -> Iterator["ValidationError"]:
    """Replace "fits no alternative" with the faults of the alternative that was evidently meant."""
    for error in errors:
        branches: dict[str | int, list[ValidationError]] = {}
        for inner in error.context or ():
            if inner.relative_schema_path:
                branches.setdefault(inner.relative_schema_path[0], []).append(inner)
        meant = [
            branch
            for branch in branches.values()
            if not any(inner.validator == "type" and not inner.relative_path for inner in branch)
        ] or [branch for branch in branches.values() if branch[0].validator_value != "null"]
        yield from _narrow(meant[0]) if len(meant) == 1 else [error]


def _explain(error: "ValidationError") -> list[Problem]:
    path, keyword = tuple(error.absolute_path), str(error.validator)
    rule: Any = error.validator_value
    value: Any = error.instance
    if keyword == "required":
        return [Problem((*path, name), REQUIRED) for name in rule if name not in value]
    if keyword == "additionalProperties" and isinstance(error.schema, dict) and "patternProperties" not in error.schema:
        return [Problem((*path, name), UNEXPECTED) for name in value if name not in error.schema.get("properties", {})]
    if keyword in ("type", "format"):
        names = rule if isinstance(rule, list) else [rule]
        return [Problem(path, "Must be " + " or ".join(_NOUNS.get(name, f"a valid {name}") for name in names))]
    if keyword in _MESSAGES:
        shown = f"'{rule}'" if keyword == "pattern" else json.dumps(rule, ensure_ascii=False)
        return [Problem(path, _MESSAGES[keyword].format(shown[1:-1] if keyword == "enum" else shown))]
    return [Problem(path, error.message)]
