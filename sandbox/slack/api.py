"""The Web API over HTTP: arguments, tokens, scopes, faults and the log of calls."""

import asyncio
import json
import time
from collections.abc import Callable
from dataclasses import replace

from aiohttp import web

from sayso.sandbox import cast
from sayso.sandbox.slack.chat import Chat
from sayso.sandbox.slack.directory import Directory
from sayso.sandbox.slack.faults import LOST_REPLY, Fault
from sayso.sandbox.slack.files import Files
from sayso.sandbox.slack.link import Link
from sayso.sandbox.slack.reading import Json
from sayso.sandbox.slack.records import Call
from sayso.sandbox.slack.validation import validate
from sayso.sandbox.slack.views import Views
from sayso.sandbox.slack.workspace import Refusal, Workspace


class WebApi:
    def __init__(self, slack: Workspace, chat: Chat, files: Files, views: Views, link: Link) -> None:
        self._slack = slack
        self._chat = chat
        self._files = files
        directory = Directory(slack)
        # Each method with its scope. A look-up in a channel checks its own, which depends on the channel.
        self._methods: dict[str, tuple[Callable[[Json], Json], str | None]] = {
            "auth.test": (directory.auth_test, None),
            "apps.connections.open": (link.open_connection, None),
            "blocks.validate": (validate, None),
            "chat.postMessage": (chat.post_message, "chat:write"),
            "chat.postEphemeral": (chat.post_ephemeral, "chat:write"),
            "chat.update": (chat.update, "chat:write"),
            "chat.delete": (chat.delete, "chat:write"),
            "chat.getPermalink": (chat.get_permalink, None),
            "conversations.history": (directory.history, None),
            "conversations.replies": (directory.replies, None),
            "conversations.info": (directory.channel_info, None),
            "conversations.list": (directory.list_channels, "channels:read"),
            "conversations.members": (directory.channel_members, None),
            "conversations.open": (directory.open_conversation, "im:write"),
            "files.getUploadURLExternal": (files.get_upload_url, "files:write"),
            "files.completeUploadExternal": (files.complete_upload, "files:write"),
            "files.delete": (files.delete, "files:write"),
            "users.info": (directory.user_info, "users:read"),
            "users.list": (directory.list_people, "users:read"),
            "users.lookupByEmail": (directory.person_by_email, "users:read.email"),
            "usergroups.list": (directory.list_groups, "usergroups:read"),
            "usergroups.users.list": (directory.group_members, "usergroups:read"),
            "views.open": (views.open, None),
            "views.push": (views.push, None),
            "views.update": (views.update, None),
            "views.publish": (views.publish, None),
        }

    async def serve_method(self, request: web.Request) -> web.Response:
        method = request.match_info["method"]
        try:
            args = await _arguments(request)
        except (ValueError, TypeError):
            return web.json_response({"ok": False, "error": "invalid_json"})
        token = request.headers.get("Authorization", "").removeprefix("Bearer ") or args.get("token")
        call = Call(method, args, time.monotonic())
        self._slack.calls.append(call)
        channel = args.get("channel") or args.get("channel_id")
        fault = self._slack.rate_limits.strike(method, channel) or self._slack.faults.strike(method, channel)
        result = self._run(method, token, args) if not fault or fault.takes_effect else {}
        call.error = fault.error if fault else result.get("error")
        await self._linger()
        if fault:
            return _failure(request, fault)
        headers = {"x-oauth-scopes": ",".join(sorted(self._slack.scopes))} if token == cast.BOT_TOKEN else {}
        return web.json_response(result, headers=headers)

    async def serve_response_url(self, request: web.Request) -> web.Response:
        call = Call("response_url", await request.json(), time.monotonic())
        self._slack.calls.append(call)
        fault = self._slack.faults.strike(call.method, None)
        try:
            if not fault or fault.takes_effect:
                self._chat.respond(request.match_info["key"], call.args)
        except Refusal as refusal:
            fault = Fault(refusal.code, 404 if refusal.code.endswith("_url") else 400)
        call.error = fault.error if fault else None
        await self._linger()
        return _failure(request, fault) if fault else web.json_response({"ok": True})

    async def serve_upload_url(self, request: web.Request) -> web.Response:
        """Takes raw bytes. Its faults and calls go by the name `upload_url`."""
        content = await request.read()
        call = Call("upload_url", {"length": len(content)}, time.monotonic())
        self._slack.calls.append(call)
        if "Authorization" in request.headers:
            self._slack.breach(call.method, "token_sent", ["the URL itself is the permission"])
        fault = self._slack.faults.strike(call.method, None)
        try:
            if not fault or fault.takes_effect:
                self._files.receive(request.match_info["ticket"], content)
        except Refusal as refusal:
            fault = Fault(refusal.code)
        call.error = fault.error if fault else None
        await self._linger()
        if fault:
            # Here only the status tells of a failure.
            return _failure(request, replace(fault, status=max(fault.status, 400)))
        return web.Response(text=f"OK - {len(content)}")

    def _run(self, method: str, token: str | None, args: Json) -> Json:
        try:
            if method not in self._methods:
                raise Refusal("unknown_method")
            handler, scope = self._methods[method]
            self._check_token(token, cast.APP_TOKEN if method == "apps.connections.open" else cast.BOT_TOKEN)
            if scope:
                self._slack.require(scope)
            return {"ok": True, **handler(args)}
        except Refusal as refusal:
            return {"ok": False, "error": refusal.code, **refusal.details}

    def _check_token(self, token: str | None, expected: str) -> None:
        if not token:
            raise Refusal("not_authed")
        if token != expected:
            raise Refusal("not_allowed_token_type" if token in (cast.BOT_TOKEN, cast.APP_TOKEN) else "invalid_auth")
        if token == cast.BOT_TOKEN and self._slack.token_revoked:
            raise Refusal("token_revoked")

    async def _linger(self) -> None:
        self._slack.changes.announce()
        if self._slack.faults.delay:
            await asyncio.sleep(self._slack.faults.delay)


async def _arguments(request: web.Request) -> Json:
    args: Json = dict(request.query)
    if request.content_type == "application/json":
        args |= json.loads(await request.read() or "{}")
    else:
        args.update(await request.post())
    for key in ("blocks", "view", "metadata", "files"):
        if isinstance(args.get(key), str):
            args[key] = json.loads(args[key])
    return args


def _failure(request: web.Request, fault: Fault) -> web.Response:
    if fault.error == LOST_REPLY and request.transport:
        request.transport.abort()
    if fault.status >= 500:
        return web.Response(status=fault.status, text="Server Error")
    headers = {} if fault.retry_after is None else {"Retry-After": str(fault.retry_after)}
    return web.json_response({"ok": False, "error": fault.error, **fault.details}, status=fault.status, headers=headers)
