"""The commands that list runs and show their history."""

import json
from typing import Annotated

import typer

from sayso.bot.cli.shared import AsJson, Config, console, read, settings_from


def register(app: typer.Typer) -> None:
    app.command("list")(list_runs)
    app.command()(show)


def list_runs(as_json: AsJson = False, config: Config = None) -> None:
    """List every case and run, with what it waits for."""
    from sayso.bot.cli.history import print_overview, summaries

    runs, failures = read(settings_from(config), lambda tx: (summaries(tx), tx.posts.failures()))
    if as_json:
        typer.echo(json.dumps(runs, indent=2))
    else:
        print_overview(console(), runs, failures)


def show(
    which: Annotated[str, typer.Argument(metavar="CASE|RUN", help="A case's number or a run's id.")],
    as_json: AsJson = False,
    config: Config = None,
) -> None:
    """Show the whole history of a case or a run."""
    from sayso.bot.cli.history import history_of, print_history

    history = read(settings_from(config), lambda tx: history_of(tx, which))
    if as_json:
        typer.echo(json.dumps(history, indent=2))
    else:
        print_history(console(), history)
