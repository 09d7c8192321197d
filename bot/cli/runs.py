"""The commands that list runs and requests, and show their history."""

import json
from functools import partial
from typing import Annotated

import typer

from sayso.bot.cli.shared import AsJson, Config, console, read, settings_from


def register(app: typer.Typer) -> None:
    app.command("list")(list_runs)
    app.command()(show)


def list_runs(
    requests: Annotated[
        bool, typer.Option("--requests", help="List only programs' requests, with those that rules decided.")
    ] = False,
    as_json: AsJson = False,
    config: Config = None,
) -> None:
    """List every case, run and program's request, with what it waits for."""
    from sayso.bot.cli.history import print_overview, print_requests, request_summaries, summaries

    settings = settings_from(config)
    if as_json:
        # Programs that read the plain list take each entry for a run.
        gather = partial(request_summaries, by_rules_too=True) if requests else summaries
        typer.echo(json.dumps(read(settings, gather), indent=2))
    elif requests:
        print_requests(console(), read(settings, partial(request_summaries, by_rules_too=True)))
    else:
        overview = read(
            settings,
            lambda tx: (
                summaries(tx),
                request_summaries(tx, by_rules_too=False),
                tx.requests.count_by_rule(),
                tx.posts.failures(),
            ),
        )
        print_overview(console(), *overview)


def show(
    which: Annotated[str, typer.Argument(metavar="CASE|RUN|REQUEST", help="A case's number, or an id.")],
    as_json: AsJson = False,
    config: Config = None,
) -> None:
    """Show the whole history of a case, a run or a request."""
    from sayso.bot.cli.history import history_of, print_history, print_request, request_history

    history = read(settings_from(config), lambda tx: request_history(tx, which) or history_of(tx, which))
    if as_json:
        typer.echo(json.dumps(history, indent=2))
    else:
        (print_history if "runs" in history else print_request)(console(), history)
