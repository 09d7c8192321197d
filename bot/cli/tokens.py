"""The commands that manage the HTTP API's tokens."""

import json
import time
from collections.abc import Collection
from typing import Annotated

import typer

from sayso.bot.cli.shared import AsJson, Config, console, read, settings_from, write
from sayso.storage.errors import SaysoError

Name = Annotated[str, typer.Argument(metavar="NAME", help="What cards and the log call the program that holds it.")]
Policies = Annotated[
    list[str] | None,
    typer.Option("--policy", metavar="NAME", help="A policy to allow in place of default. Repeatable."),
]
Workflows = Annotated[
    list[str] | None, typer.Option("--workflow", metavar="NAME", help="A workflow that it may start. Repeatable.")
]


def register(app: typer.Typer) -> None:
    token = typer.Typer(help="Let other programs ask over HTTP.", no_args_is_help=True, rich_markup_mode=None)
    token.command()(create)
    token.command("list")(list_tokens)
    token.command()(revoke)
    token.command()(enable)
    app.add_typer(token, name="token")


def create(name: Name, policies: Policies = None, workflows: Workflows = None, config: Config = None) -> None:
    """Print a new token. It is shown only this once."""
    from sayso.workflows.external.tokens import create_token

    settings = settings_from(config)
    allowed = _known("policy", policies or ["default"], settings.policies)
    startable = []
    if workflows:
        from sayso.bot.settings.app_file import served_workflows

        startable = _known("workflow", workflows, {workflow.name: None for workflow in served_workflows(settings)})
    typer.echo(write(settings, lambda tx: create_token(tx, name, allowed, startable, time.time())))


def list_tokens(as_json: AsJson = False, config: Config = None) -> None:
    """List the tokens, and what each may do."""
    from rich.table import Table

    from sayso.bot.cli.history.log import iso

    tokens = read(settings_from(config), lambda tx: tx.tokens.by_name())
    rows = [
        {
            "name": token.name,
            "policies": token.policies,
            "workflows": token.workflows,
            "created_at": iso(token.created_at),
            "revoked_at": token.revoked_at and iso(token.revoked_at),
            "suspended_at": token.suspended_at and iso(token.suspended_at),
        }
        for token in tokens
    ]
    if as_json:
        typer.echo(json.dumps(rows, indent=2))
        return
    table = Table("Name", "Policies", "Workflows", "Created", "Revoked", "Suspended", box=None, pad_edge=False)
    for row in rows:
        table.add_row(*(", ".join(cell) if isinstance(cell, list) else str(cell or "") for cell in row.values()))
    console().print(table)


def revoke(name: Name, config: Config = None) -> None:
    """Stop a token from working, at once. Its open requests stay open."""
    from sayso.workflows.external.tokens import revoke_token

    write(settings_from(config), lambda tx: revoke_token(tx, name, time.time()))
    typer.echo(f"The token {name} is revoked.", err=True)


def enable(name: Name, config: Config = None) -> None:
    """Let a token work again after a restore, which suspends them all."""
    from sayso.workflows.external.tokens import enable_token

    write(settings_from(config), lambda tx: enable_token(tx, name, time.time()))
    typer.echo(f"The token {name} is enabled.", err=True)


def _known(what: str, names: list[str], known: Collection[str]) -> list[str]:
    if unknown := [name for name in names if name not in known]:
        raise SaysoError(f"No {what} is named {unknown[0]!r}. With --{what}, choose from: {', '.join(known)}.")
    return list(dict.fromkeys(names))
