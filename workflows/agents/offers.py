"""Which of the servers' tools a model is offered."""

import asyncio
import logging
import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypedDict

from sayso.workflows.agents.responses import Definition
from sayso.workflows.agents.servers import Listed, NoAnswer, Standing, ToolServer
from sayso.workflows.base.errors import InvalidWorkflow
from sayso.workflows.base.schemas import resolve, untrusted
from sayso.workflows.base.text import scrub
from sayso.workflows.base.values import NotJson, TooLarge, check_limits, to_json
from sayso.workflows.graph.calling import call
from sayso.workflows.tools.secrets import map_text

log = logging.getLogger(__name__)

# What MCP allows in a tool's name, and what every provider of models does.
_TOOL_NAME = re.compile(r"[A-Za-z0-9_.-]{1,128}")
_LONGEST_FOR_MODELS = 64


class Offer(TypedDict):
    # "shop.refund", as its steps, gates and effects are named.
    node: str
    description: str | None
    # The tool's own, with the fixed arguments in it.
    schema: dict[str, Any]
    hidden: list[str]


class Offered(NamedTuple):
    # By the name that the model is given.
    tools: dict[str, Offer]
    # A sentence for each server that did not answer, and for each that may not be asked.
    failures: list[str]
    refusals: list[str]


async def offered_by(servers: Sequence[ToolServer], standing: Standing, taken: Collection[str] = ()) -> Offered:
    """`taken` has the names of the model's other tools."""
    failures: list[str] = []

    async def offers_of(server: ToolServer) -> list[Offer]:
        try:
            listed = await server.connection.tools()
        except NoAnswer as error:
            failures.append(unanswered(server, error))
            return []
        offers: list[Offer] = await call(_offers, server, listed)
        return offers

    barred = [server for server in servers if server.fixed_for(standing.customer) is None]
    found = await asyncio.gather(*(offers_of(server) for server in servers if server not in barred))
    refusals = [f"The server “{server.name}” was not asked, because {standing.why_nobody}." for server in barred]
    return Offered(_named([offer for offers in found for offer in offers], taken), sorted(failures), refusals)


def unanswered(server: ToolServer, error: NoAnswer) -> str:
    said = f"The server “{server.name}” {error}."
    log.warning(said, extra={"action": "mcp_failed", "server": server.name})
    return said


def why_withheld(server: ToolServer, tool: Listed) -> str | None:
    if not _TOOL_NAME.fullmatch(tool.name):
        return "its name has characters that MCP does not allow"
    try:
        check_limits(to_json(tool.schema), "It")
        untrusted.check(tool.schema)
    except (InvalidWorkflow, NotJson, TooLarge):
        return "its schema cannot be used to check a call"
    described = resolve(tool.schema, tool.schema).get("properties", {})
    lacking = [name for name in server.fixed if name not in described]
    return f"it has no argument {' or '.join(lacking)}" if lacking else None


def definitions_of(offers: Mapping[str, Offer]) -> list[Definition]:
    return [Definition(name, offer["description"], _without_hidden(offer)) for name, offer in offers.items()]


def _without_hidden(offer: Offer) -> dict[str, Any]:
    schema, hidden = offer["schema"], offer["hidden"]
    shown = {**schema, "properties": {k: v for k, v in schema.get("properties", {}).items() if k not in hidden}}
    if "required" in schema:
        shown["required"] = [name for name in schema["required"] if name not in hidden]
    return shown


def _offers(server: ToolServer, listed: Iterable[Listed]) -> list[Offer]:
    return [
        Offer(
            node=f"{server.name}.{tool.name}",
            description=tool.description and scrub(tool.description),
            schema=map_text(resolve(tool.schema, tool.schema), scrub),
            hidden=list(server.fixed),
        )
        for tool in listed
        if not why_withheld(server, tool)
    ]


def _named(offers: list[Offer], taken: Collection[str]) -> dict[str, Offer]:
    """A tool keeps its own name, unless another has the same. Then its server's goes before it."""
    own = [offer["node"].partition(".")[2] for offer in offers]
    uses, named = Counter([*own, *taken]), dict[str, Offer]()
    for number, (offer, name) in enumerate(zip(offers, own, strict=True)):
        name = (name if uses[name] == 1 else offer["node"]).replace(".", "_")[:_LONGEST_FOR_MODELS]
        while name in named or name in taken:
            name = f"t{number}_{name}"[:_LONGEST_FOR_MODELS]
        named[name] = offer
    return named
