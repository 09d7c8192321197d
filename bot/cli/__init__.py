"""The `sayso` command."""

import gc
import os
import signal
import sys
from importlib import import_module

# They run on a caller's machine, which may have none of our dependencies, so they start before Typer is loaded.
DOORS = {
    "ask": "Ask a person, and go on only if they approve.",
    "hook": "Gate Claude Code's tool calls, as its PreToolUse hook.",
    "mcp": "Gate an MCP server's tool calls.",
}


def main() -> None:
    if len(sys.argv) > 1 and sys.argv[1] in DOORS:
        raise SystemExit(open_door(sys.argv[1], sys.argv[2:]))
    try:
        from sayso.bot.cli.commands import run
    except ModuleNotFoundError as error:
        raise SystemExit(
            f"Only `sayso ask` and `sayso hook` work without {error.name}. Install Sayso with its dependencies."
        ) from None
    run()


def open_door(name: str, arguments: list[str]) -> int:
    return _hook(arguments) if name == "hook" else _run(name, arguments)


def _run(name: str, arguments: list[str]) -> int:
    # What is loaded lives until the end, and looking for garbage in it would take a tenth of a short run.
    gc.disable()
    door = import_module(f"sayso.client.commands.{name}")
    gc.freeze()
    gc.enable()
    status: int = door.main(arguments)
    return status


def _hook(arguments: list[str]) -> int:
    """Its host runs the tool after any failure but an exit with 2, also while the hook is still being loaded."""
    for number in (signal.SIGINT, signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
        signal.signal(number, lambda *_: os._exit(2))
    try:
        return _run("hook", arguments)
    except Exception:
        sys.excepthook(*sys.exc_info())
        return 2
