"""That an external program has taken an approval, and what it reported afterwards. An approval has at most one row."""

from enum import StrEnum

from sqlmodel import Field

from sayso.storage.table import Row, Table, enum_field, json_field, sparse_index


class UseStatus(StrEnum):
    # It is from before a restore or before format 0006, so nobody knows whether it was acted on.
    PRESUMED = "presumed"
    # A person took the approval back before it was used.
    WITHDRAWN = "withdrawn"
    USED = "used"
    # A promised report did not come in time, or the program could not tell.
    UNKNOWN = "unknown"
    SUCCEEDED = "succeeded"
    FAILED = "failed"


class UseRow(Row):
    # The request that was approved, which after an edit is not the one that the program asked.
    request_id: str = Field(primary_key=True)
    status: UseStatus = enum_field(UseStatus, UseStatus.USED)
    # Both are empty if it is presumed or withdrawn.
    token: str | None = None
    used_at: float | None = None
    key_digest: str | None = None
    # When the promised report is due. It stays until that comes, or the admins are told.
    report_by: float | None = None
    reported_at: float | None = None
    message: str | None = json_field()


class UseTable(UseRow, table=True):
    __tablename__ = "uses"
    __table_args__ = (sparse_index("uses", "status", "report_by", where="report_by IS NOT NULL"),)


class Uses(Table[UseRow]):
    name = "uses"
    row = UseRow

    def overdue(self, now: float, most: int) -> list[UseRow]:
        return self._all("WHERE status = 'used' AND report_by <= ? ORDER BY report_by LIMIT ?", now, most)

    def untold(self, most: int) -> list[UseRow]:
        """Those whose outcome is unknown, and of which the admins have not heard."""
        return self._all("WHERE status = 'unknown' AND report_by IS NOT NULL ORDER BY report_by LIMIT ?", most)

    def first_refusal(self, request_id: str, approved_at: float) -> float | None:
        """When its caller first came for the approval in vain."""
        entry = "run_id IS NULL AND request_id = ? AND action = 'use' AND outcome = 'not_allowed' AND at > ?"
        sql = f"SELECT at FROM audit WHERE {entry} ORDER BY seq LIMIT 1"
        rows = self._execute(sql, [request_id, approved_at]).fetchall()
        return rows[0][0] if rows else None

    def mark_all_told(self) -> int:
        return int(
            self._execute(
                "UPDATE uses SET report_by = NULL WHERE status = 'unknown' AND report_by IS NOT NULL"
            ).rowcount
        )

    def presume_all(self) -> None:
        """Count every approval so far as used, and let no use be repeated."""
        self._execute("UPDATE uses SET key_digest = NULL WHERE key_digest IS NOT NULL")
        self._execute(
            "INSERT INTO uses (request_id, status) SELECT id, 'presumed' FROM requests "
            "WHERE run_id IS NULL AND status = 'approved' AND NOT EXISTS (SELECT 1 FROM uses WHERE request_id = id)"
        )
