"""`sayso demo`: the real server, against the sandbox, on a database that is thrown away."""

import asyncio
import errno
import logging
import os
import re
import sys
import webbrowser
from collections.abc import Iterable
from contextlib import AsyncExitStack
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sayso import sandbox
from sayso.bot.demo import business, doors
from sayso.bot.demo.script import responder_for
from sayso.bot.server.logs import configure_logs
from sayso.bot.server.serving import Server, serving
from sayso.bot.server.stopping import stop_signal
from sayso.bot.settings.app_file import load_app
from sayso.bot.settings.file import load_model_settings
from sayso.bot.settings.schema import ModelOnly, Settings, SettingsError
from sayso.bot.setup.manifest import MANIFEST
from sayso.bot.setup.scaffold import STARTER
from sayso.sandbox import SAMPLES, Sandbox, ToolCall, clerk
from sayso.sandbox.customers import SUPPORT
from sayso.sandbox.drafter import draft
from sayso.workflows.approvals.policies import Policy
from sayso.workflows.complaints.loop import complaint_loop
from sayso.workflows.graph.workflow import Workflow

SUGGESTIONS = (
    "/complaint kim@example.com My teapot arrived with a cracked lid. (Sample)",
    "/complaint lee@example.com I cancelled last month and you billed me again. (Sample)",
    "/complaint",
    "/sayso help",
)
COMMANDS = [each["command"] for each in MANIFEST["features"]["slash_commands"]]
SHORTCUTS = {each["callback_id"]: each["name"] for each in MANIFEST["features"]["shortcuts"]}
APPROVERS = [sandbox.ANA, sandbox.LEADS]
LEGAL = "C0LEGAL"


class _AnyPolicy(dict[str, Policy]):
    """Someone's own app names policies that the demo cannot know. Each is taken for the default one."""

    def get(self, name: str, default: object = None, /) -> Policy:
        return self[name if name in self else "default"]


async def run_demo(*, app: Path | None, port: int, browser: bool, config: Path | None) -> None:
    configured = load_model_settings(config)
    module = load_app(app.absolute()) if app else None
    workflows: list[Workflow] = list(module.workflows) if module else []
    commands = re.findall(r"^\s*(/(?:sayso|complaint) .+)$", module.__doc__ or "", re.MULTILINE) if module else []
    configure_logs()
    logging.getLogger().setLevel(logging.ERROR)
    stop = stop_signal()
    server: Server

    async def skip(seconds: float) -> None:
        await server.skip(seconds)

    suggestions = commands or [f"/sayso run {w.name} " for w in workflows if isinstance(w, Workflow)] or SUGGESTIONS
    label = configured.model.name if configured.model else None
    box = Sandbox(
        port=port, on_skip=skip, model_label=label, suggestions=suggestions, commands=COMMANDS, shortcuts=SHORTCUTS
    )
    box.slack.rate_limits.enforced = True
    async with AsyncExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory(prefix="sayso-demo-"))
        try:
            await stack.enter_async_context(box)
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
            raise SettingsError(f"Cannot use the port {port}. Choose another with --port.") from None
        if script := getattr(module, "demo_script", None):
            box.model.responder = responder_for(script, tool_call=ToolCall, draft=draft)
        elif not module:
            box.model.responder = clerk.answer
        settings = _settings(box, folder, doors.api_port(port), configured, workflows, commands)
        if settings.queues:
            box.slack.add_channel(LEGAL, "legal")
        server = await stack.enter_async_context(serving(settings, workflows=workflows))
        server.engine.roster.policies = _AnyPolicy(settings.policies)
        await server.engine.write(doors.add_token)

        await box.until(lambda: box.slack.sockets, timeout=30)
        for command in commands[:1] if module else [f"/complaint {sample.command}" for sample in SAMPLES]:
            await box.slack.command(sandbox.SAM, *command.split(" ", 1))
        print(f"The demo is at {box.url}", flush=True)
        print("It keeps nothing, and sends no real mail. Stop it with Ctrl-C.", file=sys.stderr)
        print(doors.how_to_try(server.url), flush=True)
        if browser and (sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ)):
            await asyncio.to_thread(webbrowser.open, box.url)
        await stop.wait()


def _settings(
    box: Sandbox, folder: str, port: int, configured: ModelOnly, workflows: Iterable[Workflow], commands: list[str]
) -> Settings:
    workflows = [workflow for workflow in workflows if isinstance(workflow, Workflow)]
    policies: dict[str, Any] = {
        **{name: {"approvers": APPROVERS} for workflow in workflows for name in workflow._policies()},
        "default": {"approvers": APPROVERS, "max_reminders": 1},
        "finance": {"approvers": APPROVERS, "max_reminders": 1, "quorum": 2},
    }
    queues, servers, sources, rules = {}, {}, {}, doors.RULES
    # Someone's own app is shown by itself.
    if not workflows:
        policies["seniors"] = {"approvers": [sandbox.LEAD], "max_reminders": 1, "channel": LEGAL}
        queues["legal"] = {"policy": "seniors", "words": ["lawyer", "small claims"], "urgent": True}
        servers, sources = business.servers(), business.sources()
        rules = business.SHOP_RULES | rules if servers else rules
    takes_complaints = any(command.startswith("/complaint") for command in commands)
    return Settings.model_validate(
        {
            "database": f"sqlite:///{folder}/demo.db",
            "http": {"port": port},
            "slack": {"channel": sandbox.REVIEW, "admins": [sandbox.ADMIN], "api_url": box.api_url},
            "model": configured.model or {"name": "scripted", "base_url": box.model_url},
            "email": {
                "sender": SUPPORT,
                "smtp_url": box.smtp_url,
                "imap_url": box.imap_url,
                # Whoever has just written a mail is watching for its card.
                "poll_every": timedelta(seconds=0.25),
                "attachments": True,
                "signature": "Kind regards,\nThe support team",
            },
            "complaints": {
                "guidelines": STARTER / "guidelines.md",
                "workflow": (workflows[0] if takes_complaints else complaint_loop).name,
                **sources,
            },
            "mcp": servers,
            "queues": queues,
            "policies": policies,
            "rules": rules,
            "secrets": {
                "slack_bot_token": sandbox.BOT_TOKEN,
                "slack_app_token": sandbox.APP_TOKEN,
                "imap_password": box.imap_password,
                "model_api_key": configured.secrets.model_api_key if configured.model else None,
            },
        }
    )
