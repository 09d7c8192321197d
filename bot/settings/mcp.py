"""The servers that `[mcp]` names."""

import math
import os
import re
from collections.abc import Callable, Collection, Iterator
from datetime import timedelta
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, PrivateAttr, ValidationInfo, model_validator

from sayso.bot.settings.fields import Section, WebUrl, from_folder, in_variable
from sayso.bot.settings.mcp_connections import McpConnection, over_http, over_stdio
from sayso.bot.settings.problems import SettingsError, quote, suggest
from sayso.workflows.agents.servers import CUSTOMER, ToolServer
from sayso.workflows.approvals.policies import Duration


def _check_fixed(value: Any) -> Any:
    if not (isinstance(value, str | int) or (isinstance(value, float) and math.isfinite(value))):
        raise ValueError("write text, a number, or true or false")
    # Sent as it stands, a misspelt one would tie no call to the customer.
    if isinstance(value, str) and {"{", "}"} & set(value.replace(CUSTOMER, "")):
        raise ValueError(f"only {CUSTOMER} can stand in braces")
    return value


class McpSettings(Section):
    url: WebUrl | None = None
    command: list[Annotated[str, Field(min_length=1)]] | None = Field(default=None, min_length=1)
    # The variables that the command is given, beside its token and the few that any program needs.
    env: list[str] = Field(default=[])
    fixed: dict[str, Annotated[Any, AfterValidator(_check_fixed)]] = Field(default={})
    timeout: Duration = timedelta(seconds=30)
    _folder: Path = PrivateAttr()

    @model_validator(mode="after")
    def _say_where(self, info: ValidationInfo) -> Self:
        if (self.url is None) == (self.command is None):
            raise ValueError('give either a url, or a command such as ["python", "shop.py"]')
        if self.env and self.url:
            raise ValueError("env is for a command. Remove it")
        self._folder = from_folder(Path(), info)
        return self

    def server(self, name: str, token: str | None) -> ToolServer:
        """It connects only when it is first asked."""
        if not find_spec("mcp"):
            raise SettingsError(f"mcp.{name} needs a package that is missing. Run: pip install 'sayso[mcp]'")
        variables = {each: os.environ[each] for each in self.env if each in os.environ}
        secrets = [token] if token else []
        if self.command:
            way = over_stdio(self.command, self._folder, variables | ({token_variable(name): token} if token else {}))
        else:
            way = over_http(self.url or "", token)
        return ToolServer(name, McpConnection(way, self.timeout.total_seconds(), secrets), self.fixed)


def token_variable(server: str) -> str:
    return f"MCP_TOKEN_{in_variable(server)}"


def server_misfits(servers: dict[str, McpSettings], is_secret: Callable[[str], bool]) -> Iterator[str]:
    taken: dict[str, str] = {}
    for name, server in servers.items():
        if not re.fullmatch(r"[A-Za-z0-9_-]{1,40}", name):
            yield f"mcp: {quote(name)} cannot name a server. Use up to 40 letters, digits, hyphens and underscores."
        elif (first := taken.setdefault(in_variable(name), name)) != name:
            yield f"mcp.{name}: variables cannot tell it from mcp.{first}. Rename one of them."
        for variable in server.env:
            if not re.fullmatch(r"\w+", variable):
                yield f'mcp.{name}.env: list only the names of variables, such as ["SHOP_KEY"], and set them in .env.'
            elif is_secret(variable.lower()) or variable.upper().startswith("SAYSO_"):
                yield f"mcp.{name}.env: {variable} is Sayso's own. The command is given {token_variable(name)}."


def missing_servers(section: str, tools: list[str], servers: Collection[str]) -> Iterator[str]:
    for wanted in tools:
        if wanted not in servers:
            remedy = suggest(wanted, servers) or 'Add an [mcp.NAME] section of that name, with "url" or "command".'
            yield f"{section}.tools: there is no server {quote(wanted)}. {remedy}"
