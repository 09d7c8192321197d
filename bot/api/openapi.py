"""The OpenAPI document, made from the table of routes and the models that they use."""

from http import HTTPStatus
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from sayso.bot.api.bodies import Headers, Problem
from sayso.bot.api.problems import PROBLEM
from sayso.bot.api.routes import Route

_SCHEMAS = "#/components/schemas/"


def document(routes: list[Route]) -> dict[str, Any]:
    models = dict.fromkeys(model for route in routes for model in (route.body, route.reply, Problem) if model)
    _, schemas = models_json_schema([(model, "validation") for model in models], ref_template=_SCHEMAS + "{model}")
    paths: dict[str, dict[str, Any]] = {}
    for route in routes:
        paths.setdefault(f"/v1{route.path}", {})[route.method.lower()] = _operation(route)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Sayso", "version": "1", "summary": "Ask people in Slack for a sign-off."},
        "paths": paths,
        "components": {"schemas": schemas["$defs"], "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}}},
        "security": [{"token": []}],
    }


def _operation(route: Route) -> dict[str, Any]:
    operation: dict[str, Any] = {"operationId": route.handle.__name__, "summary": route.handle.__doc__}
    successes, refusals = [200], [401, 429, 503, *route.refusals]
    has_id = "{id}" in route.path
    parameters = [{"name": "id", "in": "path", "required": True, "schema": {"type": "string"}}] if has_id else []
    if route.query:
        parameters += _parameters(route.query, "query")
        refusals.append(422)
    if route.body:
        content = _content("application/json", route.body)
        operation["requestBody"] = {"required": not route.body.is_optional, "content": content}
        parameters += _parameters(Headers, "header")
        successes, refusals = [200] if has_id else [200, 201], [*refusals, 409, 413, 422]
    operation["parameters"] = parameters
    contents = dict.fromkeys(successes, _content("application/json", route.reply))
    contents |= dict.fromkeys(sorted(refusals), _content(PROBLEM, Problem))
    operation["responses"] = {
        str(status): {"description": HTTPStatus(status).phrase, "content": content}
        for status, content in contents.items()
    }
    return operation


def _content(media_type: str, model: type[BaseModel]) -> dict[str, Any]:
    return {media_type: {"schema": {"$ref": _SCHEMAS + model.__name__}}}


def _parameters(model: type[BaseModel], place: str) -> list[dict[str, Any]]:
    # A parameter can be absent, but never null.
    return [
        {"name": name, "in": place, "description": field["description"], "schema": field.get("anyOf", [field])[0]}
        for name, field in model.model_json_schema()["properties"].items()
    ]
