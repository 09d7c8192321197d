"""Tools by which a run's agents pass each other files. The files are rows, so no path leads out of them."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from sayso.storage.files import FileRow
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.base.errors import NotPerformed
from sayso.workflows.graph.node import Turn
from sayso.workflows.graph.services import GIVEN, with_services

MAX_CHARACTERS = 200_000
FOLDERS = ("shared", "private")


def _check_path(path: str) -> str:
    # One spelling per file, so that a gate on a path cannot be walked around.
    if len(path) > 200 or not re.fullmatch(r"(shared|private)(/[a-z0-9_][a-z0-9_.-]*)+", path):
        raise ValueError("start with shared/ or private/, and use only a-z, 0-9, _, - and dots inside a name")
    return path


Path = Annotated[str, AfterValidator(_check_path), Field(description="Such as shared/orders.csv or private/notes.md")]


def _place(turn: Turn, path: str) -> tuple[str, str, str]:
    folder, _, name = path.partition("/")
    agent = turn.step.node.rpartition("/")[0]
    return turn.run.id, folder if folder == "shared" else f"private:{agent}", name


@with_services
async def list_files(*, turn: Turn = GIVEN, transactions: Transactions = GIVEN) -> list[str]:
    """List the shared files, and your private ones."""
    return await transactions.insist_on_reading(
        lambda tx: [f"{folder}/{name}" for folder in FOLDERS for name in tx.files.names(*_place(turn, folder)[:2])]
    )


@with_services
async def read_file(path: Path, *, turn: Turn = GIVEN, transactions: Transactions = GIVEN) -> dict[str, Any]:
    """Read a file, and learn its version."""
    file = await transactions.insist_on_reading(lambda tx: tx.files.at(*_place(turn, path)))
    if file is None:
        raise NotPerformed(f"There is no file {path}.")
    return {"version": file.version, "content": file.content}


@with_services
async def write_file(
    path: Path,
    content: Annotated[str, Field(max_length=MAX_CHARACTERS)],
    replaces: int = 0,
    *,
    turn: Turn = GIVEN,
    transactions: Transactions = GIVEN,
) -> str:
    """Write a file. To overwrite one, read it first and pass its version as `replaces`."""

    def write(scope: Scope) -> int:
        run_id, folder, name = _place(turn, path)
        file = scope.tx.files.at(run_id, folder, name)
        if file and (file.step_id, file.content) == (turn.step.id, content):
            return file.version
        if replaces != (found := file.version if file else 0):
            raise NotPerformed(f"{path} is at version {found}, not {replaces}. Read it, or choose another name.")
        written: dict[str, Any] = {"version": found + 1, "step_id": turn.step.id, "content": content}
        if file:
            scope.tx.files.update(file, **written)
        else:
            scope.tx.files.add(FileRow(run_id=run_id, folder=folder, name=name, **written))
        return found + 1

    return f"Wrote {path}, version {await transactions.insist(write)}."


workspace_tools = (list_files, read_file, write_file)
