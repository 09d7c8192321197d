"""The commands that answer a customer who asks for their data, or for its erasure."""

from __future__ import annotations

import sys
import time
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from sayso.bot.cli.shared import Config, read, settings_from, with_store, write
from sayso.storage.errors import SaysoError

if TYPE_CHECKING:
    from sayso.bot.settings.schema import Settings
    from sayso.storage.store import Store
    from sayso.storage.transaction import Tx
    from sayso.workflows.complaints.targets import Target


def register(app: typer.Typer) -> None:
    app.command()(erase)
    app.command()(export)


def erase(
    which: Annotated[str, typer.Argument(metavar="EMAIL", help="Or a case's number, or a run's or a request's id.")],
    mentions: Annotated[
        bool, typer.Option("--mentions", help="Also erase, whole, whatever only mentions the address.")
    ] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    config: Config = None,
) -> None:
    """Remove a customer's text for good, and blank their cards."""
    from sayso.workflows.complaints import erasure

    if mentions and "@" not in which:
        raise SaysoError("--mentions looks for an email address. Give one, or leave the option out.")
    settings = settings_from(config)
    own, mentioning = _find(settings, which)
    # A learned ticket is only a copy, so nobody loses anything with it.
    own += [target for target in mentioning if target.kind == "learned ticket"]
    mentioning = [target for target in mentioning if target.kind != "learned ticket"]
    targets = own + mentioning if mentions else own
    left = f"{_mentioned(mentioning)} Look first, then add --mentions to erase all that too, whole."
    if not targets:
        nothing = f"Nothing is stored under {which!r}, so nothing was erased."
        raise SaysoError(
            f"Nothing was erased, since {which!r} has no case of its own. {left}" if mentioning else nothing
        )
    if mentioning:
        typer.echo(f"{_mentioned(mentioning)} Other people's text in there goes too." if mentions else left, err=True)
    for effect in read(settings, partial(erasure.unknown_effects, targets=targets)):
        warning = f"Nobody knows yet whether {effect.name!r} happened in {effect.run_id} (idempotency key {effect.id})."
        typer.echo(f"{warning} Once it is erased, no admin is asked.", err=True)
    what = _listed(targets, read(settings, partial(erasure.count_precedents, targets=targets)))
    if not yes and not sys.stdin.isatty():
        raise SaysoError(f"This would erase {what} for good. Add --yes to go ahead.")
    if not yes:
        typer.confirm(f"Erase {what} for good, and cancel what is still open?", abort=True, err=True)
    with_store(settings, partial(_erase_in, settings=settings, targets=targets))
    in_slack = any(target.kind != "learned ticket" for target in targets)
    typer.echo(f"Erased {what}." + " The server blanks the messages in Slack, now or when it next runs." * in_slack)


def export(
    email: Annotated[str, typer.Argument(metavar="EMAIL", help="The customer's address.")], config: Config = None
) -> None:
    """Print all that is held on a customer, as JSON."""
    from sayso.bot.cli.history.export import write_export
    from sayso.workflows.complaints.mail import NOT_AN_ADDRESS, is_address
    from sayso.workflows.complaints.targets import cases_in, has_others, may_have

    if not is_address(email := email.strip()):
        raise SaysoError(NOT_AN_ADDRESS)
    settings = settings_from(config)
    theirs, mentioning = _find(settings, email)
    own = read(settings, lambda tx: [target for target in theirs if may_have(tx, target, email)])
    mentioning = [target for target in theirs if target not in own] + mentioning
    left = f"{_mentioned(mentioning)} That may be someone else's, so it is left out. Look at it yourself."
    if not own:
        nothing = f"Nothing is stored under {email!r}, so nothing was exported."
        raise SaysoError(
            f"Nothing was exported, since {email!r} has no case of its own. {left}" if mentioning else nothing
        )
    now, cases = time.time(), cases_in(own)
    detail = {"cases": cases, "skipped_mail": sum(target.kind == "skipped mail" for target in own)}
    if learned := _learned(own):
        detail["learned_tickets"] = learned
    write(settings, lambda tx: tx.audit.append("export", at=now, detail=detail))
    read(settings, partial(write_export, out=sys.stdout.buffer, address=email.lower(), targets=own, now=now))
    if shared := read(settings, lambda tx: [target for target in own if has_others(tx, target)]):
        typer.echo(f"Other people took part in {_listed(shared)}. Read that before you hand it over.", err=True)
    if mentioning:
        typer.echo(left, err=True)


def _find(settings: Settings, which: str) -> tuple[list[Target], list[Target]]:
    """What is the customer's own, and what only mentions them."""
    from sayso.workflows.complaints.targets import mentions_of, targets_of

    def find(tx: Tx) -> tuple[list[Target], list[Target]]:
        own = targets_of(tx, which, settings.team())
        return own, mentions_of(tx, which, own)

    return read(settings, find)


async def _erase_in(store: Store, settings: Settings, targets: list[Target]) -> None:
    """A few at a time, and with rests, so that a running server gets its turns to write."""
    import asyncio

    from sayso.workflows.approvals.scope import Scope
    from sayso.workflows.complaints import erasure

    def erase_more(tx: Tx) -> int:
        return erasure.erase_some(Scope(tx, time.time(), settings.roster()), targets[done:])

    done = 0
    while done < len(targets):
        began = time.monotonic()
        try:
            done += await store.write(erase_more)
        except SaysoError as error:
            raise SaysoError(f"{error} {done:,} of {len(targets):,} are erased. Run the same command again.") from error
        await asyncio.sleep(min(time.monotonic() - began, 1))
    await store.scrub()


def _mentioned(targets: list[Target]) -> str:
    return f"The address is mentioned in {_listed(targets, _learned(targets))}."


def _learned(targets: list[Target]) -> int:
    return sum(target.kind == "learned ticket" for target in targets)


def _listed(targets: list[Target], precedents: int = 0) -> str:
    """Precedents are counted, since no command takes one's number."""
    named = ", ".join(str(target) for target in targets if target.kind != "learned ticket")
    counted = f"{precedents:,} precedent{'s' * (precedents > 1)}" if precedents else ""
    return " and ".join(filter(None, (named, counted)))
