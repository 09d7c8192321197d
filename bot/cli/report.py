"""The command that reports on a period."""

import json
import time
from typing import Annotated

import typer

from sayso.bot.cli.shared import AsJson, Config, console, read, settings_from
from sayso.storage.errors import SaysoError

_PERIOD = 'Such as 7d, "last month", 2026-11, "2026-11-01 to 2026-11-15" or all. By default, the last 30 days.'


def register(app: typer.Typer) -> None:
    app.command()(report)


def report(
    words: Annotated[list[str] | None, typer.Argument(metavar="[PERIOD]", help=_PERIOD)] = None,
    as_json: AsJson = False,
    as_html: Annotated[bool, typer.Option("--html", help="Print one self-contained page with charts.")] = False,
    config: Config = None,
) -> None:
    """Report volume, speed, outcomes and the backlog, with reviewers' recent feedback."""
    import asyncio

    from sayso.bot.reports import people_in, read_period, report_on
    from sayso.workflows.approvals.scope import Scope

    if as_json and as_html:
        raise SaysoError("Give --json or --html, not both.")
    if any(word.lower().endswith((".html", ".htm", ".json")) for word in words or ()):
        raise SaysoError(
            "The report is printed, and takes no file. Save it like this: sayso report --html > report.html"
        )
    period, settings = read_period(" ".join(words or ()), time.time()), settings_from(config)
    data = read(settings, lambda tx: report_on(Scope(tx, time.time(), settings.roster()), settings.desk(), period))

    names, rows = {}, people_in(data)
    if rows and (token := settings.secrets.slack_bot_token):
        from sayso.bot.cli.names import names_of

        people = list(dict(rows))
        names = asyncio.run(names_of(people, token.get_secret_value(), settings.slack.api_url))
    for person, row in rows:
        row["name"] = names.get(person)

    if as_json:
        typer.echo(json.dumps(data, indent=2))
    elif as_html:
        from sayso.bot.reports.page import render_page

        typer.echo(render_page(data))
    else:
        from sayso.bot.reports.terminal import print_report

        print_report(console(), data)
