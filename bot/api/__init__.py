"""The HTTP door: other programs ask here, under /v1."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext

from aiohttp import web
from aiohttp.typedefs import Handler

from sayso.bot.api.callers import Callers
from sayso.bot.api.long_polls import LongPolls
from sayso.bot.api.openapi import document
from sayso.bot.api.problems import as_problems
from sayso.bot.api.routes import Route, Routes
from sayso.bot.api.webhooks import Webhooks
from sayso.bot.settings.schema import Settings
from sayso.workflows.complaints.intake.intake import Intake
from sayso.workflows.engine.engine import Engine


@asynccontextmanager
async def http_door(app: web.Application, settings: Settings, engine: Engine, intake: Intake) -> AsyncIterator[None]:
    callers, polls = Callers(engine, settings.http.calls_per_minute), LongPolls(engine.store)
    routes = Routes(settings, engine, intake, polls).table

    def guarded(route: Route) -> Handler:
        async def handle(call: web.Request) -> web.Response:
            status, reply = await route.handle(await callers.authenticate(call))
            return web.json_response(reply.model_dump(), status=status)

        return handle

    async def describe(_: web.Request) -> web.Response:
        return web.json_response(document(routes))

    async def end_polls(_: web.Application) -> None:
        polls.end()

    api = web.Application(middlewares=[as_problems])
    api.add_routes([web.get("/openapi.json", describe), *(web.route(r.method, r.path, guarded(r)) for r in routes)])
    app.add_subapp("/v1", api)
    app.on_shutdown.append(end_polls)
    async with Webhooks(settings, engine).sent() if settings.http.webhook_prefixes else nullcontext():
        yield
