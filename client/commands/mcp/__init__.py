"""`sayso mcp`: stand between a host and an MCP server, and put each tool call to the rules."""

import argparse
import asyncio
import os
import re
from string import Template

from sayso.client.commands.mcp.gate import Gate, Terms, connected
from sayso.client.commands.mcp.names import name_of_command, name_of_url
from sayso.client.commands.options import Parser, duration
from sayso.client.commands.printing import say
from sayso.client.connection import is_usable
from sayso.client.errors import SaysoError


def main(arguments: list[str]) -> int:
    try:
        asyncio.run(_serve(_options(arguments)))
    except SaysoError as error:
        say(f"sayso mcp: {error}")
        return 1
    return 0


async def _serve(options: argparse.Namespace) -> None:
    try:
        from sayso.client.commands.mcp import relay, servers
    except ImportError as error:
        raise SaysoError(f"It needs the MCP SDK ({error}). Install it with `pip install 'sayso[mcp]'`.") from error

    headers = dict(map(_header, options.header))
    async with connected() as connection:
        server: servers.Server
        if options.command:
            server, name = servers.started(options.command), name_of_command(options.command, connection.token)
        else:
            server, name = servers.reached(options.url, headers), name_of_url(options.url, headers, connection.token)
        terms = Terms(options.name or name, options.timeout, options.wait, options.policy, options.requester)
        say(f"sayso mcp: Rules know this server as {terms.server}.")
        await relay.serve(server, Gate(connection, terms))


def _options(arguments: list[str]) -> argparse.Namespace:
    parser = Parser(
        "mcp",
        "Stand in front of an MCP server, and put each tool call to the rules. It speaks stdio to the host.",
        "sayso mcp [OPTIONS] (-- COMMAND... | --url URL)",
    )
    add = parser.add_argument
    add("--url", help="The MCP server's address, in place of a command.")
    add("--header", action="append", default=[], help="For --url, such as 'Authorization: Bearer $MY_TOKEN'.")
    add("--name", help="What rules and cards call the server. By default, its program or host and a digest.")
    add("--timeout", type=duration, default="30m", metavar="30m", help="How long people have to decide.")
    add("--wait", type=duration, metavar="50s", help="Tell the model to call again after this long. By default, never.")
    parser.add_who()
    end = arguments.index("--") if "--" in arguments else len(arguments)
    options, stray = parser.parse_known_args(arguments[:end])
    options.command = arguments[end + 1 :]
    # Hosts keep a log of what is printed, so no mistake quotes a value that may be a credential.
    if stray:
        parser.error(f"{stray[0].partition('=')[0]!r} is no option. Put the server's command after `--`")
    if bool(options.command) == (options.url is not None):
        parser.error("give either the server's command after `--`, or its --url")
    if options.command and options.header:
        parser.error("--header goes only with --url. A command gets the environment")
    if options.url is not None and not is_usable(options.url):
        parser.error("write --url like https://example.com/mcp, and give any credential with --header")
    if options.name is not None and not re.fullmatch(r"[\w.-]{1,100}", options.name):
        parser.error("write --name with up to 100 letters, digits, dots, dashes and underscores")
    return options


def _header(text: str) -> tuple[str, str]:
    name, _, template = (part.strip() for part in text.partition(":"))
    if not re.fullmatch(r"[\w-]+", name, re.ASCII) or not template:
        raise SaysoError("Write --header like 'Authorization: Bearer $MY_TOKEN'.")
    try:
        value = Template(template).substitute({key: each for key, each in os.environ.items() if each}).strip()
    except KeyError as error:
        raise SaysoError(f"The header {name} needs {error.args[0]}. Set it in the host's settings.") from None
    except ValueError:
        raise SaysoError(f"The header {name} has a $ that names no variable. Write $$ for the sign itself.") from None
    if not (value.isascii() and value.isprintable()):
        raise SaysoError(f"The header {name} holds a line break, or something else that is not plain ASCII. Remove it.")
    return name, value
