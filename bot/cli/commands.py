"""Typer's commands. Each imports what it needs when it runs, so that `--help` is quick."""

import io
import sys

import typer

from sayso.bot.cli import (
    DOORS,
    audit,
    customers,
    imports,
    open_door,
    redrafts,
    report,
    rules,
    running,
    runs,
    tokens,
    upkeep,
)
from sayso.storage.errors import SaysoError

app = typer.Typer(
    help="A person's sign-off between AI work and its consequences, in Slack.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for group in (running, runs, imports, report, redrafts, rules, audit, customers, upkeep, tokens):
    group.register(app)


def _door(context: typer.Context) -> None:
    raise typer.Exit(open_door(str(context.info_name), context.args))


# For `--help` to list. Each reads its own arguments.
_UNREAD = {"allow_extra_args": True, "ignore_unknown_options": True}
for name, purpose in DOORS.items():
    app.command(name, help=purpose, add_help_option=False, context_settings=_UNREAD)(_door)


def run() -> None:
    # Customers write in more scripts than a terminal's encoding may have.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app()
    except SystemExit as exit:
        # Every failure exits 1, a mistyped option included.
        raise SystemExit(1 if exit.code == 2 else exit.code) from None
    except SaysoError as error:
        from sayso.workflows.base.text import visible

        raise SystemExit(visible(str(error))) from None
