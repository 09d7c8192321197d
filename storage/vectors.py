"""The sources' vectors, for search by meaning.

A shelf gets them from its lowest id up and loses them from its highest down, so the last one says how far it is.
"""

from collections.abc import Mapping, Sequence

from sqlalchemy import Index
from sqlmodel import Field

from sayso.storage.table import Row, Table


class VectorRow(Row):
    # Its source's.
    id: int = Field(primary_key=True, sa_column_kwargs={"autoincrement": False})
    shelf: str
    model: str
    # A signed byte for each dimension. Empty if the service refused the text.
    vector: bytes


class VectorTable(VectorRow, table=True):
    __tablename__ = "source_vectors"
    __table_args__ = (Index("ix_source_vectors_model_shelf_id", "model", "shelf", "id"),)


class Vectors(Table[VectorRow]):
    name = "source_vectors"
    row = VectorRow

    def last(self, model: str, shelf: str) -> int:
        sql = "SELECT COALESCE(MAX(id), 0) FROM source_vectors WHERE model = ? AND shelf = ?"
        return int(self._execute(sql, [model, shelf]).fetchall()[0][0])

    def put(self, model: str, vectors: Mapping[int, bytes]) -> None:
        """Unless the source was removed meanwhile, or another replica was quicker."""
        self._connection.executemany(
            """INSERT INTO source_vectors (id, shelf, model, vector) SELECT id, shelf, ?, ? FROM sources WHERE id = ?
            ON CONFLICT (id) DO UPDATE SET model = excluded.model, vector = excluded.vector
            WHERE source_vectors.model != excluded.model""",
            [(model, vector, id) for id, vector in vectors.items()],
        )

    def after(self, model: str, shelf: str, id: int, most: int) -> list[tuple[int, float | None, bytes]]:
        """Each with its source's id and time."""
        sql = """SELECT id, (SELECT at FROM sources WHERE sources.id = source_vectors.id), vector FROM source_vectors
            WHERE model = ? AND shelf = ? AND id > ? ORDER BY id LIMIT ?"""
        return list(self._execute(sql, [model, shelf, id, most]))

    def among(self, model: str, ids: Sequence[int]) -> dict[int, bytes]:
        sql = f"SELECT id, model, vector FROM source_vectors WHERE id IN ({', '.join('?' * len(ids))})"
        return {id: vector for id, its, vector in self._execute(sql, ids) if its == model and vector} if ids else {}

    def of_other_models(self, model: str, most: int) -> list[int]:
        for sign in "<>":
            sql = f"SELECT id FROM source_vectors WHERE model {sign} ? ORDER BY model DESC, shelf DESC, id DESC LIMIT ?"
            if ids := [id for (id,) in self._execute(sql, [model, most])]:
                return ids
        return []

    def remove(self, ids: Sequence[int]) -> None:
        self._connection.executemany("DELETE FROM source_vectors WHERE id = ?", [(id,) for id in ids])
