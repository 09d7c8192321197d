"""The commands that try, set up, check and run the server."""

from pathlib import Path
from typing import Annotated

import typer

from sayso.bot.cli.shared import Config, console, settings_from


def register(app: typer.Typer) -> None:
    for command in (demo, init, doctor, serve):
        app.command()(command)


def demo(
    app: Annotated[Path | None, typer.Option(metavar="FILE", help="Also serve this file's workflows.")] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="The page's port; 0 takes any free one.")] = 8765,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
    config: Config = None,
) -> None:
    """Try Sayso in a browser, with a local Slack and mailbox."""
    import asyncio

    from sayso.bot.demo.running import run_demo

    asyncio.run(run_demo(app=app, port=port, browser=browser, config=config))


def init(config: Config = None) -> None:
    """Write settings, guidelines and the Slack app's manifest."""
    from sayso.bot.setup.scaffold import write_starter

    typer.echo(write_starter(config.parent, config.name) if config else write_starter(Path()))


def doctor(config: Config = None) -> None:
    """Check Slack, the model, mail and the database, and say what to mend."""
    import asyncio

    from sayso.bot.setup.doctor import examine_file
    from sayso.workflows.base.text import visible

    findings = asyncio.run(examine_file(config))
    out = console()
    for finding in findings:
        out.print("ok  " if finding.ok else "FAIL", style="green" if finding.ok else "bold red", end=" ")
        out.print(visible(f"{finding.subject}: {finding.detail}"), soft_wrap=True)
        if finding.remedy:
            out.print(f"     {visible(finding.remedy)}", soft_wrap=True)
    raise typer.Exit(0 if all(finding.ok for finding in findings) else 1)


def serve(config: Config = None) -> None:
    """Run the server until it is stopped."""
    import asyncio

    from sayso.bot.server.logs import configure_logs
    from sayso.bot.server.serving import serve_until_stopped
    from sayso.storage.priority import PriorityLoop

    settings = settings_from(config)
    configure_logs()
    with asyncio.Runner(loop_factory=PriorityLoop) as runner:
        runner.run(serve_until_stopped(settings))
