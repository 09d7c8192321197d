"""What the commands have in common."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

if TYPE_CHECKING:
    from rich.console import Console

    from sayso.bot.settings.schema import Settings
    from sayso.storage.store import Store
    from sayso.storage.transaction import Tx

T = TypeVar("T")

Config = Annotated[Path | None, typer.Option("--config", metavar="FILE", help="The settings, if not ./sayso.toml.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def settings_from(config: Path | None) -> Settings:
    from sayso.bot.settings.file import load_settings

    return load_settings(config)


def read(settings: Settings, work: Callable[[Tx], T]) -> T:
    """Read one snapshot of the database, beside a running server if there is one."""
    return with_store(settings, lambda store: store.read(work))


def write(settings: Settings, work: Callable[[Tx], T]) -> T:
    return with_store(settings, lambda store: store.write(work))


def with_store(settings: Settings, use: Callable[[Store], Awaitable[T]]) -> T:
    import asyncio

    from sayso.storage.store import Store

    async def opened() -> T:
        async with Store(settings.database) as store:
            return await use(store)

    return asyncio.run(opened())


def console() -> Console:
    """Prints text as it is: users' text is never taken for markup."""
    from rich.console import Console

    terminal = Console(markup=False, highlight=False, emoji=False)
    if not terminal.is_terminal:
        terminal.width = 10_000
    return terminal
