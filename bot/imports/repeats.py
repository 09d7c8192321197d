"""Telling a row that has a case already from one that only looks alike.

A case that was stored without a column, such as the order number, does not say which row it came from. So it stands
for every row that it may have come from, and no sorting of the file opens one of them twice.
"""

from sayso.bot.imports.rows import TableRow
from sayso.storage.transaction import Tx
from sayso.workflows.base.ids import digest_of
from sayso.workflows.complaints.intake.intake import Importable


class ReadSoFar:
    """What one import has met. Digests are kept as numbers, which take the least memory."""

    def __init__(self) -> None:
        # Each with a hash of its facts.
        self._read: dict[int, int] = {}

    def repeated_by(self, item: Importable) -> str | None:
        """Why it is skipped, if it repeats something that was read just now."""
        digest, facts = int(item.digest, 16), hash(item.complaint.facts) if isinstance(item, TableRow) else 0
        if digest not in self._read:
            self._read[digest] = facts
            return None
        if self._read[digest] == facts:
            return "Skipped, since it repeats an earlier one."
        return (
            "Skipped, since only its facts differ from an earlier row. "
            "If one of them is an order number, name it with --order-column before you import."
        )


class Repeats:
    """The stored cases that one import's rows have matched."""

    def __init__(self) -> None:
        self._cases: set[int] = set()

    def among_stored(self, tx: Tx, row: Importable) -> str | None:
        """None if it is new. Otherwise what the person needs to know, which is usually nothing."""
        if not isinstance(row, TableRow):
            return "" if tx.mails.was_seen(row.digest) else None
        for origin in (row.origin, *row.vaguer):
            if case := tx.cases.from_origin(digest_of(origin)):
                if case.number in self._cases:
                    return (
                        f"Skipped, since case {case.number} has the same text, and may be this row or an earlier one. "
                        "If this is another complaint, change its text."
                    )
                self._cases.add(case.number)
                return ""
        _, id, _, _, *order = row.origin
        # The export has lost its order numbers, or one was corrected under the same id.
        return "" if (id or not order) and tx.mails.was_seen(_without_order(row)) else None


def remember(tx: Tx, item: Importable) -> None:
    """For a later export without the order number."""
    if isinstance(item, TableRow) and (digest := _without_order(item)) != item.digest:
        tx.mails.see(digest)


def _without_order(row: TableRow) -> str:
    return digest_of(row.origin[:4])
