"""The one place where an error becomes an `application/problem+json` reply."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

import structlog
from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from sayso.bot.api.bodies import FieldError, Problem
from sayso.storage.errors import SaysoError, StorageError
from sayso.workflows.base.errors import InvalidField
from sayso.workflows.base.values import dotted
from sayso.workflows.external.uses import Code

log = structlog.get_logger()

PROBLEM = "application/problem+json"
_MOST_ERRORS, _MOST_CHARACTERS = 10, 500


class Refusal(SaysoError):
    def __init__(
        self, status: int, detail: str, headers: dict[str, str] | None = None, *, code: Code | None = None
    ) -> None:
        super().__init__(detail)
        self.status, self.headers, self.code = status, headers, code


class InvalidFields(SaysoError):
    def __init__(self, found: list[tuple[str, str]]) -> None:
        """Each is a field and what is wrong with it."""
        super().__init__(found)
        self.found = found


@contextmanager
def explained(shape: type[BaseModel]) -> Iterator[None]:
    """What does not fit the shape raises `InvalidFields`, in words that let a caller who guessed try again."""
    try:
        yield
    except ValidationError as error:
        found = error.errors(include_url=False, include_input=False)[:_MOST_ERRORS]
        raise InvalidFields([(dotted(each["loc"]) or "body", _words(each, shape)) for each in found]) from None


def _words(error: ErrorDetails, shape: type[BaseModel]) -> str:
    said, fields = error["msg"].removeprefix("Value error, "), ", ".join(shape.model_fields)
    match error["type"]:
        case "extra_forbidden":
            return f"There is no such field. Choose from: {fields}."
        case "json_invalid" | "model_type" | "missing":
            return f"{said}. Send a JSON object, whose fields may be: {fields}."
        case "float_type":
            return f"{said}. {shape.model_fields[str(error['loc'][0])].description}"
    return said


@web.middleware
async def as_problems(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except Refusal as refusal:
        return _reply(refusal.status, str(refusal), refusal.headers, code=refusal.code)
    except InvalidField as error:
        return _invalid([(error.field, str(error))])
    except InvalidFields as error:
        return _invalid(error.found[:_MOST_ERRORS])
    except web.HTTPException as error:
        allow = {"Allow": error.headers["Allow"]} if "Allow" in error.headers else None
        return _reply(error.status, "There is no such route. They are listed in /v1/openapi.json.", allow)
    except StorageError:
        log.exception("call_failed")
        return _reply(503, "The database cannot be used just now. Nothing was stored.", {"Retry-After": "1"})
    except Exception:
        reference = secrets.token_hex(4)
        log.exception("call_failed", reference=reference)
        return _reply(500, f"Something unexpected went wrong. The server's log has it under {reference}.")


def _invalid(found: list[tuple[str, str]]) -> web.Response:
    errors = [FieldError(field=field[:_MOST_CHARACTERS], message=text[:_MOST_CHARACTERS]) for field, text in found]
    return _reply(422, "; ".join(f"{error.field}: {error.message}" for error in errors), errors=errors)


def _reply(
    status: int,
    detail: str,
    headers: dict[str, str] | None = None,
    errors: list[FieldError] | None = None,
    code: Code | None = None,
) -> web.Response:
    problem = Problem(title=HTTPStatus(status).phrase, status=status, detail=detail, errors=errors or [], code=code)
    body = problem.model_dump(exclude_defaults=True)
    return web.json_response(body, status=status, headers=headers, content_type=PROBLEM)
