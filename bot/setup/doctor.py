"""Trying everything that the settings name, before a customer depends on it."""

import asyncio
import time
from pathlib import Path

from sayso.bot.api.webhooks import signing_key
from sayso.bot.settings.app_file import served_workflows
from sayso.bot.settings.file import load_settings
from sayso.bot.settings.model import build_model
from sayso.bot.settings.schema import Settings, SettingsError
from sayso.bot.setup.embeddings import examine_embeddings
from sayso.bot.setup.finding import Finding
from sayso.bot.setup.knowledge import examine_knowledge, without_model
from sayso.bot.setup.mailboxes import examine_inboxes, examine_senders
from sayso.bot.setup.names import find_ids
from sayso.bot.setup.queues import examine_queues
from sayso.bot.setup.tool_servers import examine_tool_servers
from sayso.bot.setup.workspace import examine_workspace
from sayso.bot.slack.connection.remedies import describe_failure
from sayso.storage.store import Store
from sayso.workflows.agents.failures import explain
from sayso.workflows.base.errors import SaysoError
from sayso.workflows.engine.catalog import Catalog
from sayso.workflows.tools.rules import unreachable


async def examine_file(config: Path | None, *, seconds: float = 10) -> list[Finding]:
    """Settings that cannot be used raise, with the id for each name that stands in the place of one."""
    try:
        settings = load_settings(config)
    except SettingsError as error:
        if lines := await find_ids(config, seconds):
            raise SettingsError("\n  ".join([f"{error}\nIds:", *lines])) from None
        raise
    return await examine(settings, seconds=seconds)


async def examine(settings: Settings, *, seconds: float = 10) -> list[Finding]:
    """Ask every service at once. Nothing is posted, no tool is called and no mail is sent.

    Each Slack call and each mail server get `seconds` to answer, and the others their own timeouts.
    """
    slack, model, embeddings, servers, senders, inboxes = await asyncio.gather(
        examine_workspace(settings, seconds),
        _examine_model(settings),
        examine_embeddings(settings),
        examine_tool_servers(settings),
        examine_senders(settings, seconds),
        examine_inboxes(settings, seconds),
    )
    # Parsing takes the processor, which must not count against the time that the others have to answer.
    knowledge = await asyncio.to_thread(examine_knowledge, settings)
    files = [*examine_queues(settings), *knowledge, _examine_workflows(settings), *_examine_rules(settings)]
    services = [model, *embeddings, *servers, *senders, *inboxes]
    return [*slack, *files, *services, *_examine_webhooks(settings), *await _examine_database(settings)]


async def _examine_database(settings: Settings) -> list[Finding]:
    try:
        async with Store(settings.database) as store:
            await store.write(lambda tx: tx.holds.try_writing())
            failures, failing = await store.read(lambda tx: (tx.posts.failures(), tx.posts.failing()))
    except SaysoError as error:
        return [Finding("Database", False, str(error), "Check the setting `database`, the disk and its permissions.")]
    reasons = {(post.error, post.address): post.details.get("refusal") for post in failing}
    undelivered = []
    for code, address, count in failures:
        what, remedy = describe_failure(code, address, count)
        said = f" Slack said: {'; '.join(each)}." if (each := reasons[code, address]) else ""
        undelivered.append(Finding("Outbox", False, what + said, remedy))
    return [Finding("Database", True, f"{store.database.name} can be written."), *undelivered]


def _examine_webhooks(settings: Settings) -> list[Finding]:
    if not settings.http.webhook_prefixes:
        return []
    try:
        signing_key(settings)
    except SaysoError as error:
        detail, _, remedy = str(error).partition(". ")
        return [Finding("Webhooks", False, f"{detail}.", remedy)]
    return [Finding("Webhooks", True, "WEBHOOK_SECRET can sign them.")]


def _examine_rules(settings: Settings) -> list[Finding]:
    return [
        Finding(
            f"Rule {name}",
            True,
            f"It never decides, since the rule {earlier} comes first and fits all its calls.",
            f"Move it above {earlier}, or remove it.",
        )
        for name, earlier in unreachable(settings.rules).items()
    ]


def _examine_workflows(settings: Settings) -> Finding:
    try:
        catalog = Catalog(served_workflows(settings))
        catalog.check_policies(settings.policies)
        settings.intake(catalog)
    except SaysoError as error:
        return Finding("Workflows", False, str(error), "Mend the app file, or change the settings that name it.")
    return Finding("Workflows", True, f"{', '.join(catalog.newest)}.")


async def _examine_model(settings: Settings) -> Finding:
    if settings.model is None:
        return Finding("Model", True, "None is set, so drafts come from templates.", without_model(settings))
    name, limit = settings.model.name, settings.model.timeout.total_seconds()
    try:
        # Loading a provider takes seconds, which must not count against the other checks.
        model = await asyncio.to_thread(build_model, settings)
    except SaysoError as error:
        return Finding("Model", False, str(error), "Correct [model], or leave it out to draft from templates.")
    from pydantic_ai import Agent

    started = time.monotonic()
    try:
        async with model, asyncio.timeout(limit):
            await Agent(model).run("Answer with the one word: ready")
    except TimeoutError:
        return Finding("Model", False, f"{name} took over {limit:g} s.", "Check its server, or raise model.timeout.")
    except Exception as error:  # Each provider has its own errors, and their messages may quote the key.
        if getattr(error, "status_code", None) and (failure := explain(error)):
            return Finding("Model", False, f"{name}: {failure.what}", failure.remedy)
        detail = f"{name} gave no usable answer ({type(error).__name__})."
        return Finding("Model", False, detail, "Check the network and model.base_url, and that the server is running.")
    return Finding("Model", True, f"{name} answered in {time.monotonic() - started:.1f} s.")
