"""A tool's arguments: their schema, their validation, and how they are shown."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from types import NoneType
from typing import Annotated, Any, Protocol, get_args, get_origin

from pydantic import ConfigDict, Field, PydanticUserError, ValidationError, create_model
from pydantic_core import ErrorDetails, to_jsonable_python
from pydantic_core import to_json as serialise

from sayso.workflows.base.credentials import MASK, mask
from sayso.workflows.base.errors import InvalidWorkflow, describe_error
from sayso.workflows.base.schemas import Problem
from sayso.workflows.base.values import NotJson, TooLarge, check_limits, same, to_json
from sayso.workflows.graph.calling import parameters_of
from sayso.workflows.tools.secrets import can_hold_secret, swap_secrets

_CONFIG = ConfigDict(extra="forbid", allow_inf_nan=False, validate_default=True)


@dataclass(frozen=True)
class Arguments:
    """One valid set of arguments, with coercion and defaults applied."""

    # What the function gets.
    values: dict[str, Any]
    # The same as JSON, and that again with secrets and well-known credentials masked.
    plain: dict[str, Any]
    shown: dict[str, Any]
    # The text of each value that is typed as a secret.
    secrets: list[str]


class Reader(Protocol):
    """Checks one tool's arguments."""

    schema: dict[str, Any]
    # The arguments that are typed as secrets.
    secret: list[str]

    def read(self, given: Any) -> Arguments | list[Problem]: ...

    def reads_back(self, plain: dict[str, Any]) -> Arguments | None: ...


class Signature:
    def __init__(self, function: Callable[..., Any], name: str) -> None:
        parameters = parameters_of(function, name)
        self.takes_ctx = any(parameter.name == "ctx" for parameter in parameters)
        # Numbered fields, since an argument may be called "json" or "schema", as a model's methods are.
        self._fields = {f"field{i}": parameter for i, parameter in enumerate(parameters) if parameter.name != "ctx"}
        self.names = [parameter.name for parameter in self._fields.values()]
        fields: dict[str, Any] = {key: _field(parameter) for key, parameter in self._fields.items()}
        try:
            self._model = create_model(name, __config__=_CONFIG, **fields)
            self.schema: dict[str, Any] = self._model.model_json_schema()
        except PydanticUserError as error:
            raise InvalidWorkflow(
                f"The tool {name!r} has an argument that a model cannot give as JSON. Use plain types or Pydantic "
                f"models, and name the context `ctx`. ({str(error).splitlines()[0]})"
            ) from None
        self.secret = [parameter.name for parameter in self._fields.values() if can_hold_secret(parameter.annotation)]
        for secret in self.secret:
            self.schema["properties"][secret].pop("default", None)

    def read(self, given: Any, *, strict: bool = False) -> Arguments | list[Problem]:
        """`given` is JSON text or data. A model may write "3" for 3; a person's edit is read strictly."""
        secrets: list[str] = []

        def hidden(secret: Any) -> str:
            secrets.append(str(to_jsonable_python(secret)))
            return MASK

        try:
            text = given if isinstance(given, str) else serialise(given)
            valid = self._model.model_validate_json(text, strict=strict)
            dumped = valid.model_dump(by_alias=True, round_trip=True, warnings=False)
            plain, shown = (to_json(to_jsonable_python(swap_secrets(dumped, swap))) for swap in (lambda s: s, hidden))
            check_limits(plain, "The arguments")
        except ValidationError as error:
            return [self._problem(each) for each in error.errors()]
        except (NotJson, TooLarge) as error:
            return [Problem((), str(error))]
        except Exception as error:  # Validators are other people's code.
            cause = type(error).__name__ if self.secret else describe_error(error)
            return [Problem((), f"The arguments could not be checked ({cause}).")]
        values = {parameter.name: getattr(valid, key) for key, parameter in self._fields.items()}
        return Arguments(values, plain, mask(shown), secrets)

    def reads_back(self, plain: dict[str, Any]) -> Arguments | None:
        """The arguments that were stored as `plain`, unless reading them again refuses or changes them."""
        arguments = self.read(plain)
        return arguments if isinstance(arguments, Arguments) and same(arguments.plain, plain) else None

    def _problem(self, error: ErrorDetails) -> Problem:
        path = error["loc"]
        # Unlike Pydantic's own messages, a validator's may quote the value.
        is_validators = error["type"] in ("value_error", "assertion_error") or "url" not in error
        if is_validators and path and path[0] in self.secret:
            return Problem(path, "This value is not accepted")
        return Problem(path, error["msg"].removeprefix("Value error, "))


def _field(parameter: inspect.Parameter) -> tuple[Any, Any]:
    annotation = parameter.annotation
    bare = get_args(annotation)[0] if get_origin(annotation) is Annotated else annotation
    # `note: str = None` means an optional note.
    if parameter.default is None and bare is not Any and NoneType not in get_args(bare):
        annotation |= None
    default = ... if parameter.default is parameter.empty else parameter.default
    return Annotated[annotation, Field(alias=parameter.name)], default
