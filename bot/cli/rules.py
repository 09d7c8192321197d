"""The command that tries the rules on the calls in the log."""

from __future__ import annotations

import json
import time
from collections.abc import Collection, Iterable, Mapping
from typing import TYPE_CHECKING, Annotated, Any, get_args

import typer

from sayso.bot.cli.shared import AsJson, Config, console, read, settings_from

if TYPE_CHECKING:
    from sayso.workflows.external.replay import Replay, Tool
    from sayso.workflows.tools.rules import Rules

_PERIOD = 'Such as 7d, "last month" or "2026-11-01 to 2026-11-15". By default, all.'
_MOST_ROWS = 50


def register(app: typer.Typer) -> None:
    app.command()(rules)


def rules(
    words: Annotated[list[str] | None, typer.Argument(metavar="[PERIOD]", help=_PERIOD)] = None,
    as_json: AsJson = False,
    config: Config = None,
) -> None:
    """Play the logged tool calls against the rules, and show what would change."""
    from sayso.bot.reports.periods import DAY, midnight, read_period
    from sayso.workflows.external.replay import replay

    period, settings = read_period(" ".join(words or ["all"]), time.time()), settings_from(config)
    start, end = midnight(period.first), midnight(period.last + DAY)
    data = _as_data(
        read(settings, lambda tx: replay(tx, settings.rules, settings.roster(), start, end)),
        settings.rules,
        settings.mcp,
    )
    if as_json:
        typer.echo(json.dumps(data, indent=2))
    else:
        _print(data)
        if settings.mcp:
            typer.echo(
                "\nCalls to the servers under [mcp] are not played. `sayso doctor` says what the rules make of them."
            )


def _as_data(found: Replay, rules: Rules, servers: Collection[str]) -> dict[str, Any]:
    from sayso.workflows.external.replay import Said
    from sayso.workflows.tools.rules import unreachable

    def named(tool: Tool) -> dict[str, Any]:
        return {"token": tool.token, "server": tool.server, "tool": tool.name}

    hidden = unreachable(rules, servers)
    # What would run unseen, though people have stopped it, matters most.
    changes = sorted(
        found.changes.values(),
        key=lambda each: (
            not (each.after.action == "allow" and each.said.keys() & {"edited", "rejected"}),
            -each.calls,
        ),
    )
    return {
        "played": found.played,
        "changed": sum(change.calls for change in changes),
        "erased": found.erased,
        "assumed_no_policy": found.assumed,
        "changes": [
            named(change.tool)
            | {"calls": change.calls, "before": change.before._asdict(), "after": change.after._asdict()}
            | {"people": {said: change.said[said] for said in get_args(Said)}, "example": change.example}
            for change in changes
        ],
        "rules": [{"rule": name, "calls": found.taken[name], "hidden_by": hidden.get(name)} for name in rules],
        "without_rule": found.taken[None],
        "always_approved": [
            named(tool)
            | {"approved": found.said[tool]["approved"], "unanswered": found.said[tool]["unanswered"]}
            | {"still_asked": found.still_asked[tool]}
            for tool in found.always_approved()
        ],
    }


def _print(data: dict[str, Any]) -> None:
    if data["played"]:
        typer.echo(f"Played {_calls(data['played'])}. Of those, {data['changed']:,} would change.")
    else:
        typer.echo("There are no tool calls to play. Only those that arrive over HTTP are played.")
    if data["erased"]:
        typer.echo(f"Could not play {_calls(data['erased'])} that had been erased.")
    if data["assumed_no_policy"]:
        typer.echo(f"For {_calls(data['assumed_no_policy'])}, the log does not say if a policy was named. Assumed not.")

    changes = data["changes"]
    _table(
        "What would change",
        ("Calls", "Token", "Tool", "Was", "Would be", "People"),
        [
            (c["calls"], c["token"], _tool(c), _fate(c["before"]), _fate(c["after"]), _people(c["people"]))
            for c in changes
        ],
    )
    for why in filter(None, dict.fromkeys(c["after"]["why"] for c in changes[:_MOST_ROWS])):
        typer.echo(_inert(why, 400))

    taken = [(r["calls"], r["rule"], f"Hidden by {r['hidden_by']}" if r["hidden_by"] else "") for r in data["rules"]]
    if taken:
        _table("What each rule would take", ("Calls", "Rule", ""), [*taken, (data["without_rule"], "(no rule)", "")])
    _table(
        "What people always approve",
        ("Approved", "Token", "Tool", "Unanswered", "Would still be asked"),
        [(t["approved"], t["token"], _tool(t), t["unanswered"], t["still_asked"]) for t in data["always_approved"]],
    )


def _table(title: str, heads: Iterable[str], rows: list[tuple[Any, ...]]) -> None:
    from rich.table import Column, Table

    if not rows:
        return
    columns = (
        Column(head, justify="right" if isinstance(cell, int) else "left", overflow="fold")
        for head, cell in zip(heads, rows[0], strict=True)
    )
    table, out = Table(*columns, box=None, pad_edge=False), console()
    for row in rows[:_MOST_ROWS]:
        table.add_row(*(f"{cell:,}" if isinstance(cell, int) else _inert(cell) for cell in row))
    out.print(f"\n{title}", style="bold")
    out.print(table)
    if len(rows) > _MOST_ROWS:
        out.print(f"And {len(rows) - _MOST_ROWS:,} more, which --json lists.")


def _inert(text: str, most: int = 120) -> str:
    """On one line, so that a tool's name cannot pass for another row."""
    from sayso.workflows.base.text import visible

    text = visible(text).replace("\n", r"\n")
    return text if len(text) <= most else f"{text[:most]}…"


def _calls(count: int) -> str:
    return f"{count:,} tool call{'s' * (count != 1)}"


def _tool(row: Mapping[str, Any]) -> str:
    return f"{row['tool']} on {row['server']}" if row["server"] else str(row["tool"])


def _fate(fate: Mapping[str, Any]) -> str:
    words = f"{fate['action']} {' + '.join(fate['policies'])}".strip()
    return f"{words} (rule {fate['rule']})" if fate["rule"] else words


def _people(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{count:,} {said}" for said, count in counts.items() if count)
