"""The doctor's look at the servers under `[mcp]`. It lists their tools, and calls none."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable, Iterator

from sayso.bot.settings.mcp import token_variable
from sayso.bot.settings.schema import Settings, SettingsError
from sayso.bot.setup.finding import Finding
from sayso.workflows.agents.offers import why_withheld
from sayso.workflows.agents.servers import CUSTOMER, Listed, NoAnswer, ToolServer
from sayso.workflows.base.lengths import clip
from sayso.workflows.base.text import visible
from sayso.workflows.tools.rules import Rule, Rules


async def examine_tool_servers(settings: Settings) -> list[Finding]:
    try:
        servers = settings.tool_servers()
    except SettingsError as error:
        detail, _, remedy = str(error).partition(". ")
        return [Finding("MCP servers", False, f"{detail}.", remedy)]
    found = await asyncio.gather(*(_examine(settings, server) for server in servers.values()))
    return [finding for findings in found for finding in findings]


async def _examine(settings: Settings, server: ToolServer) -> list[Finding]:
    subject, key = f"Server {server.name}", f"mcp.{server.name}"
    try:
        listed = await server.connection.tools()
    except NoAnswer as error:
        way = "url" if settings.mcp[server.name].url else "command"
        return [
            Finding(
                subject, False, f"It {error}.", f"Check {key}.{way}, {key}.timeout and {token_variable(server.name)}."
            )
        ]
    finally:
        await server.connection.close()
    withheld = await asyncio.to_thread(_withheld, server, listed)
    offered = [tool.name for tool in listed if not any(tool.name in names for names in withheld.values())]
    fates = ", ".join(f"{name} ({_fate(settings.rules, server.name, name)})" for name in offered)
    return [
        Finding(subject, True, f"It offers {fates}.")
        if offered
        else Finding(subject, False, "It has no tool that can be offered.", f"Check the server, and {key}.fixed."),
        *(Finding(subject, True, f"Not offered: {_listed(names)}, since {why}.") for why, names in withheld.items()),
        *_examine_ties(settings, server, subject),
        *_examine_rules(settings.rules, server.name, offered),
    ]


def _withheld(server: ToolServer, listed: list[Listed]) -> dict[str, list[str]]:
    """The tools' names, by the reason."""
    names = defaultdict(list)
    for tool in listed:
        if why := why_withheld(server, tool):
            names[why].append(tool.name)
    return names


def _fate(rules: Rules, server: str, tool: str) -> str:
    """Of the first call in a case."""
    fates = []
    for name, rule in rules.items():
        if rule.counts_for(server) and rule.covers("", server, tool):
            fates.append(f"{_verb(rule)} by the rule {name}{' if its condition holds' if rule.when else ''}")
            if not rule.when:
                return ", else ".join(fates)
    return ", else ".join([*fates, "asked"])


def _verb(rule: Rule) -> str:
    if rule.action == "allow":
        return "allowed" if rule.read_only else "allowed once in a case"
    return "denied" if rule.action == "deny" else "asked"


def _examine_ties(settings: Settings, server: ToolServer, subject: str) -> Iterator[Finding]:
    is_the_drafters = any(server.name in queue.tools for queue in settings.every_queue().values())
    is_redirected = any(email.redirect_to for email in settings.mailboxes().values())
    if not is_the_drafters and not settings.app:
        yield Finding(subject, True, "No queue uses it.", f'Add tools = ["{server.name}"] under [complaints].')
    if is_the_drafters and not server.needs_customer:
        detail = "Nothing ties it to the customer, so a stranger's mail can ask about anyone's order."
        remedy = f'Add fixed = {{ email = "{CUSTOMER}" }} under [mcp.{server.name}], with the name that its tools use.'
        yield Finding(subject, True, detail, remedy)
    if is_redirected and server.needs_customer:
        yield Finding(subject, True, "It is not asked where redirect_to is set, since no reply goes to the customer.")
    elif is_redirected:
        yield Finding(subject, True, "redirect_to holds back only mail. Its calls are real.", "Use a test server.")


def _examine_rules(rules: Rules, server: str, tools: list[str]) -> Iterator[Finding]:
    prefixed = [f"{server}{mark}{tool}" for tool in tools for mark in (".", "_", "__")]
    for name, rule in rules.items():
        subject = f"Rule {name}"
        if not any(rule.covers("", server, tool) for tool in tools):
            if any(rule.covers("", server, tool) for tool in prefixed):
                remedy = f'Write the tool\'s name without a prefix, and server = "{server}".'
                yield Finding(subject, True, f"It fits no call to {server}, since its tool has a prefix.", remedy)
            elif server in (rule.server or ()):
                remedy = "remove its token" if rule.token else f"choose its tool from: {_listed(tools)}"
                detail = f"It fits none of the drafter's calls to {server}."
                yield Finding(subject, True, detail, f"If it is meant for them, {remedy}.")
        elif not rule.counts_for(server):
            detail = f"It allows none of the drafter's calls to {server}, since it does not name that server."
            yield Finding(subject, True, detail, f'If it is meant for them, write server = "{server}".')


def _listed(names: Iterable[str]) -> str:
    return ", ".join(visible(clip(" ".join(name.split()), 128)) for name in names)
