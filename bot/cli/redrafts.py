"""The command that drafts past cases again. `sayso rules` has the replay of tool calls."""

import json
from pathlib import Path
from typing import Annotated

import typer

from sayso.bot.cli.shared import AsJson, Config, console
from sayso.storage.errors import SaysoError

MAX_CASES = 1000


def register(app: typer.Typer) -> None:
    app.command()(replay)


def replay(
    last: Annotated[int, typer.Option(metavar="N", min=1, max=MAX_CASES, help="How many of the latest cases.")] = 20,
    other: Annotated[
        Path | None, typer.Option("--with", metavar="FILE", help="The settings to try, if not the current ones.")
    ] = None,
    queue: Annotated[str | None, typer.Option(metavar="NAME", help="Only this queue's cases.")] = None,
    as_json: AsJson = False,
    as_html: Annotated[bool, typer.Option("--html", help="Print one self-contained page.")] = False,
    config: Config = None,
) -> None:
    """Draft past cases again, and compare with what was sent.

    Each case costs a model call. No tool is called, and nothing is posted, sent or stored.
    """
    from sayso.bot.cli.redrafting import redraft_cases

    if as_json and as_html:
        raise SaysoError("Give --json or --html, not both.")
    found, stopped = redraft_cases(config, other, last, queue)
    if as_json:
        typer.echo(json.dumps(found, indent=2))
    elif as_html:
        from sayso.bot.reports.redrafts.page import render_redrafts

        typer.echo(render_redrafts(found))
    else:
        from sayso.bot.reports.redrafts.terminal import print_redrafts

        print_redrafts(console(), found)
    if found["not_tried"]:
        raise SaysoError(f"Stopped with {found['not_tried']:,} of the cases left. {stopped}")
