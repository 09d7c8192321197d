"""The one place where an error becomes an `application/problem+json` reply."""

import secrets
from http import HTTPStatus

import structlog
from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import ValidationError

from sayso.bot.api.bodies import FieldError, Problem
from sayso.storage.errors import SaysoError, StorageError
from sayso.workflows.base.errors import InvalidField
from sayso.workflows.base.values import dotted

log = structlog.get_logger()

PROBLEM = "application/problem+json"
_MOST_ERRORS, _MOST_CHARACTERS = 10, 500


class Refusal(SaysoError):
    def __init__(self, status: int, detail: str, headers: dict[str, str] | None = None) -> None:
        super().__init__(detail)
        self.status, self.headers = status, headers


class InvalidFields(SaysoError):
    def __init__(self, found: list[tuple[str, str]]) -> None:
        """Each is a field and what is wrong with it."""
        super().__init__(found)
        self.found = found


@web.middleware
async def as_problems(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except Refusal as refusal:
        return _reply(refusal.status, str(refusal), refusal.headers)
    except InvalidField as error:
        return _invalid([(error.field, str(error))])
    except InvalidFields as error:
        return _invalid(error.found[:_MOST_ERRORS])
    except ValidationError as error:
        found = error.errors(include_url=False, include_input=False)[:_MOST_ERRORS]
        return _invalid([(dotted(e["loc"]) or "body", e["msg"].removeprefix("Value error, ")) for e in found])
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
    status: int, detail: str, headers: dict[str, str] | None = None, errors: list[FieldError] | None = None
) -> web.Response:
    problem = Problem(title=HTTPStatus(status).phrase, status=status, detail=detail, errors=errors or [])
    body = problem.model_dump(exclude_defaults=True)
    return web.json_response(body, status=status, headers=headers, content_type=PROBLEM)
