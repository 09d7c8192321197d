"""The commands that read exported files: to open their cases, show where those would go, or learn from them."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from sayso.bot.cli.shared import Config, settings_from

if TYPE_CHECKING:
    from sayso.bot.imports.tables import Options


def register(app: typer.Typer) -> None:
    app.command("import")(import_files)
    app.command("route")(route_files)
    app.command("learn")(learn_files)


def _column(holds: str) -> Any:
    return typer.Option(metavar="COLUMN", help=f"The column with {holds}, if it has no usual name.")


Files = Annotated[list[Path], typer.Argument(metavar="FILE...", help="CSV, XLSX or .eml files.")]
TextColumn = Annotated[str | None, _column("the complaint")]
EmailColumn = Annotated[str | None, _column("the customer's address")]
NameColumn = Annotated[str | None, _column("the customer's name")]
SubjectColumn = Annotated[str | None, _column("the subject")]
IdColumn = Annotated[str | None, _column("the row's own id")]
OrderColumn = Annotated[str | None, _column("the order number")]
StatusColumn = Annotated[str | None, _column("the ticket's status")]
FactColumns = Annotated[
    list[str] | None, typer.Option(metavar="COLUMN", help="Another column for the card and the model. Repeatable.")
]
QueueColumn = Annotated[str | None, typer.Option(metavar="COLUMN", help="A column that names each row's queue.")]
QueueName = Annotated[str | None, typer.Option(metavar="NAME", help="The queue for all that fit no earlier one.")]
IncludeClosed = Annotated[bool, typer.Option("--include-closed", help="Take closed tickets too.")]
Sheet = Annotated[str | None, typer.Option(metavar="NAME", help="The workbook's sheet, if several fit.")]
Encoding = Annotated[str, typer.Option(metavar="NAME", help="A CSV file's encoding, such as cp1252.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Check and count, and store nothing.")]
Yes = Annotated[bool, typer.Option("--yes", help="Do not ask first.")]


def import_files(
    context: typer.Context,
    files: Files,
    text_column: TextColumn = None,
    email_column: EmailColumn = None,
    name_column: NameColumn = None,
    subject_column: SubjectColumn = None,
    id_column: IdColumn = None,
    order_column: OrderColumn = None,
    status_column: StatusColumn = None,
    fact_column: FactColumns = None,
    queue_column: QueueColumn = None,
    queue: QueueName = None,
    include_closed: IncludeClosed = False,
    sheet: Sheet = None,
    encoding: Encoding = "utf-8",
    dry_run: DryRun = False,
    yes: Yes = False,
    config: Config = None,
) -> None:
    """Open a case for each row or mail. Importing a file again opens nothing twice.

    A COLUMN is a name, or a position such as 3 or C.
    """
    import asyncio

    from sayso.bot.imports.terminal import run_import

    asyncio.run(run_import(settings_from(config), files, _options_in(context), dry_run=dry_run, yes=yes))


def route_files(
    context: typer.Context,
    files: Files,
    text_column: TextColumn = None,
    email_column: EmailColumn = None,
    name_column: NameColumn = None,
    subject_column: SubjectColumn = None,
    id_column: IdColumn = None,
    order_column: OrderColumn = None,
    status_column: StatusColumn = None,
    fact_column: FactColumns = None,
    queue_column: QueueColumn = None,
    queue: QueueName = None,
    include_closed: IncludeClosed = False,
    sheet: Sheet = None,
    encoding: Encoding = "utf-8",
    config: Config = None,
) -> None:
    """Show which queue each row or mail would go to, and why. Nothing is stored.

    The files are read as by import. A COLUMN is a name, or a position such as 3 or C.
    """
    from sayso.bot.imports.routes import show_routes

    show_routes(settings_from(config), files, _options_in(context))


def learn_files(
    context: typer.Context,
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="CSV or XLSX files.")],
    reply_column: Annotated[str | None, _column("the reply that was sent")] = None,
    date_column: Annotated[str | None, _column("the ticket's date")] = None,
    text_column: TextColumn = None,
    email_column: EmailColumn = None,
    name_column: NameColumn = None,
    subject_column: SubjectColumn = None,
    id_column: IdColumn = None,
    order_column: OrderColumn = None,
    status_column: StatusColumn = None,
    # These two change nothing here. They are taken so that an import's options can be used as they are.
    fact_column: Annotated[list[str] | None, typer.Option(hidden=True)] = None,
    include_closed: Annotated[bool, typer.Option("--include-closed", hidden=True)] = False,
    queue_column: QueueColumn = None,
    queue: QueueName = None,
    sheet: Sheet = None,
    encoding: Encoding = "utf-8",
    undo: Annotated[bool, typer.Option("--undo", help="Remove what these files and options taught.")] = False,
    dry_run: DryRun = False,
    yes: Yes = False,
    config: Config = None,
) -> None:
    """Take a help desk's past tickets as precedents. It opens no case and sends nothing.

    The files are read as by import. A COLUMN is a name, or a position such as 3 or C.
    """
    import asyncio

    from sayso.bot.imports.learning import run_learn

    asyncio.run(run_learn(settings_from(config), files, _options_in(context), undo=undo, dry_run=dry_run, yes=yes))


def _options_in(context: typer.Context) -> Options:
    from sayso.bot.imports.tables import Options

    given = context.params
    roles = ("text", "email", "name", "subject", "id", "order", "status", "queue", "reply", "date")
    columns = {role: name for role in roles if (name := given.get(f"{role}_column")) is not None}
    others = {key: given[key] for key in ("include_closed", "encoding", "sheet", "queue")}
    return Options(columns=columns, facts=given["fact_column"] or (), **others)
