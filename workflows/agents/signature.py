"""A tool's arguments: their schema, their validation, and how they are shown."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import ConfigDict, Field, PydanticUserError, Secret, SecretBytes, SecretStr, ValidationError, create_model
from pydantic_core import to_json as serialise
from pydantic_core import to_jsonable_python

from sayso.workflows.errors import InvalidWorkflow
from sayso.workflows.graph.calling import parameters_of
from sayso.workflows.schemas import Problem
from sayso.workflows.values import NotJson, TooLarge, check_limits, to_json

MASK = "**********"


@dataclass(frozen=True)
class Arguments:
    """One valid set of arguments, with coercion and defaults applied."""

    # What the function gets.
    values: dict[str, Any]
    # The same as JSON, and that again with secrets masked.
    plain: dict[str, Any]
    shown: dict[str, Any]


class Signature:
    def __init__(self, function: Callable[..., Any], name: str) -> None:
        parameters = parameters_of(function, name)
        self.takes_ctx = any(parameter.name == "ctx" for parameter in parameters)
        # Numbered fields, since an argument may be called "json" or "schema", as a model's methods are.
        self._fields = {f"field{i}": parameter for i, parameter in enumerate(parameters) if parameter.name != "ctx"}
        self.names = [parameter.name for parameter in self._fields.values()]
        fields: dict[str, Any] = {key: _field(parameter) for key, parameter in self._fields.items()}
        try:
            self._model = create_model(name, __config__=ConfigDict(extra="forbid", allow_inf_nan=False), **fields)
            self.schema: dict[str, Any] = self._model.model_json_schema()
        except PydanticUserError as error:
            raise InvalidWorkflow(
                f"The tool {name!r} has an argument that a model cannot give as JSON. Use plain types or Pydantic "
                f"models, and name the context `ctx`. ({str(error).splitlines()[0]})"
            ) from None
        self.secret = [name for name in self.names if _is_secret(self.schema["properties"][name], self.schema, set())]

    def read(self, given: Any, *, strict: bool = False) -> Arguments | list[Problem]:
        """`given` is JSON text or data. A model may write "3" for 3; a person's edit is read strictly."""
        try:
            text = given if isinstance(given, str) else serialise(given)
            valid = self._model.model_validate_json(text, strict=strict)
            dumped = valid.model_dump(by_alias=True, round_trip=True, warnings=False)
            plain, shown = (to_json(to_jsonable_python(_secrets(dumped, mask))) for mask in (False, True))
            check_limits(plain, "The arguments")
        except ValidationError as error:
            return [Problem(each["loc"], each["msg"].removeprefix("Value error, ")) for each in error.errors()]
        except (NotJson, TooLarge, ValueError) as error:
            return [Problem((), str(error))]
        values = {parameter.name: getattr(valid, key) for key, parameter in self._fields.items()}
        return Arguments(values, plain, shown)


def _field(parameter: inspect.Parameter) -> tuple[Any, Any]:
    default = ... if parameter.default is parameter.empty else parameter.default
    return Annotated[parameter.annotation, Field(alias=parameter.name)], default


def _secrets(value: Any, mask: bool) -> Any:
    if isinstance(value, SecretStr | SecretBytes | Secret):
        return MASK if mask else value.get_secret_value()
    if isinstance(value, Mapping):
        return {key: _secrets(item, mask) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_secrets(item, mask) for item in value]
    if isinstance(value, set | frozenset):
        return sorted((_secrets(item, mask) for item in value), key=str)
    return value


def _is_secret(part: Any, root: dict[str, Any], seen: set[str]) -> bool:
    """Whether a value of this schema can hold a secret, at any depth."""
    if isinstance(part, list):
        return any(_is_secret(item, root, seen) for item in part)
    if not isinstance(part, dict):
        return False
    if isinstance(reference := part.get("$ref"), str) and reference not in seen:
        return _is_secret(root["$defs"][reference.rpartition("/")[2]], root, seen | {reference})
    return part.get("writeOnly") is True or _is_secret(list(part.values()), root, seen)
