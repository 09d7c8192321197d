"""The commands that erase, back up and move the database."""

import sys
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from sayso.bot.cli.shared import Config, read, settings_from, with_store
from sayso.storage.errors import SaysoError


def register(app: typer.Typer) -> None:
    app.command()(erase)
    app.command()(backup)
    app.command()(copy)


def erase(
    which: Annotated[str, typer.Argument(metavar="EMAIL", help="Or a case's number, or a run's or a request's id.")],
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    config: Config = None,
) -> None:
    """Remove a customer's text for good, and blank their cards."""
    import time

    from sayso.storage.store import Store
    from sayso.workflows.approvals.scope import Scope
    from sayso.workflows.complaints import erasure

    settings = settings_from(config)
    targets = read(settings, partial(erasure.targets_of, which=which))
    if not targets:
        raise SaysoError(f"Nothing is stored under {which!r}, so nothing was erased.")
    what = ", ".join(map(str, targets))
    for effect in read(settings, partial(erasure.unknown_effects, targets=targets)):
        warning = f"Nobody knows yet whether {effect.name!r} happened in {effect.run_id} (idempotency key {effect.id})."
        typer.echo(f"{warning} Once it is erased, no admin is asked.", err=True)
    if not yes and not sys.stdin.isatty():
        raise SaysoError(f"This would erase {what} for good. Add --yes to go ahead.")
    if not yes:
        typer.confirm(f"Erase {what} for good, and cancel what is still open?", abort=True, err=True)

    async def erase_in(store: Store) -> None:
        await store.write(lambda tx: erasure.erase(Scope(tx, time.time(), settings.roster()), *targets))
        await store.scrub()

    with_store(settings, erase_in)
    typer.echo(f"Erased {what}. The server blanks the messages in Slack, now or when it next runs.")


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Where to write.")], config: Config = None
) -> None:
    """Copy the database, also while the server runs."""
    from sayso.storage.copying import back_up

    back_up(settings_from(config).database, file)
    typer.echo(f"Wrote {file}. A server that is started on it holds all effects and decisions until `/sayso resume`.")


def copy(
    url: Annotated[str, typer.Argument(metavar="URL", help="An empty database, such as postgresql://user@host/sayso.")],
    config: Config = None,
) -> None:
    """Copy the database into an empty one, to move to PostgreSQL."""
    from sayso.storage.copying import copy_database

    count = copy_database(settings_from(config).database, url)
    typer.echo(f"Copied {count:,} rows. Set `database` to the new URL, and do not serve the old one again.")
