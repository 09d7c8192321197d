"""The arguments of a server's tool: what the model gave, and over that what is fixed."""

import json
from typing import Any

from sayso.workflows.agents.signature import Arguments
from sayso.workflows.base.credentials import mask
from sayso.workflows.base.schemas import Problem, problems, untrusted
from sayso.workflows.base.schemas.problem import UNEXPECTED
from sayso.workflows.base.values import NotJson, TooLarge, check_limits, same, to_json
from sayso.workflows.graph.pausing import fingerprint
from sayso.workflows.tools.calls import without_credentials


class ServerSignature:
    def __init__(self, schema: dict[str, Any], fixed: dict[str, Any]) -> None:
        self.schema, self.fixed = schema, fixed
        self.secret: list[str] = []

    def read(self, given: str) -> Arguments | list[Problem]:
        try:
            args = to_json(json.loads(given)) | self.fixed
            check_limits(args, "The arguments")
        except (NotJson, TooLarge) as error:
            return [Problem((), str(error))]
        # A server may ignore one, so that the same refund looks new, or take "Email" for the fixed "email".
        stray = [name for name in args if name not in self.schema.get("properties", {})]
        if stray and (self.fixed or not any(map(self.schema.get, ("additionalProperties", "patternProperties")))):
            return [Problem((stray[0],), UNEXPECTED)]
        return [self._problem(each, args) for each in problems(args, self.schema, untrusted.UNTRUSTED)] or as_is(args)

    def reads_back(self, plain: dict[str, Any]) -> Arguments:
        """Nothing is coerced, and an edit was checked when it was made."""
        return as_is(plain)

    def _problem(self, problem: Problem, args: dict[str, Any]) -> Problem:
        if problem.path and problem.path[0] in self.fixed:
            return Problem((), "The tool does not take a value that the settings fix.")
        return Problem(problem.path, without_credentials(problem.message, args))


def as_is(args: dict[str, Any]) -> Arguments:
    return Arguments(args, args, mask(args), [])


def digest_of(node: str, args: dict[str, Any], schema: dict[str, Any]) -> str:
    """The same for one call however it is spelt: in any order, with 80 or 80.0, and with or without its defaults."""
    fields = schema.get("properties", {})
    defaults = {name: field.get("default") for name, field in fields.items() if isinstance(field, dict)}
    said = {name: value for name, value in args.items() if not same(value, defaults.get(name))}
    return fingerprint(node, json.loads(json.dumps(said), parse_float=_number))


def _number(text: str) -> float | int:
    return int(number) if (number := float(text)).is_integer() else number
