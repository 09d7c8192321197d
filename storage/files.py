"""The files that a run's agents share."""

from sqlalchemy import Index
from sqlmodel import Field

from sayso.storage.table import Row, Table, json_field


class FileRow(Row):
    id: int = Field(default=0, primary_key=True)
    run_id: str
    # "shared", or the path of the agent whose own it is.
    folder: str
    name: str
    version: int
    # The step that wrote this version.
    step_id: str
    content: str = json_field("")


class FileTable(FileRow, table=True):
    __tablename__ = "files"
    __table_args__ = (Index("ix_files_path", "run_id", "folder", "name", unique=True),)


class Files(Table[FileRow]):
    name = "files"
    row = FileRow

    def at(self, run_id: str, folder: str, name: str) -> FileRow | None:
        return self._first("WHERE run_id = ? AND folder = ? AND name = ?", run_id, folder, name)

    def names(self, run_id: str, folder: str) -> list[str]:
        sql = "SELECT name FROM files WHERE run_id = ? AND folder = ? ORDER BY name"
        return [name for (name,) in self._execute(sql, [run_id, folder])]
