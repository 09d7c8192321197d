"""A token's own requests, a page at a time."""

from typing import NamedTuple

from sayso.storage.requests import RequestRow, RequestStatus
from sayso.storage.transaction import Tx
from sayso.workflows.external.outcomes import latest

_AT_ONCE = 200


class Asked(NamedTuple):
    # As the program asked it, and as it stands after any edits.
    first: RequestRow
    latest: RequestRow


def requests_of(tx: Tx, token: str, status: RequestStatus | None, *, before: str | None, most: int) -> list[Asked]:
    """Newest first, from the one that follows the id `before`."""
    found: list[Asked] = []
    while ids := tx.submissions.request_ids(token, status, before=before, most=_AT_ONCE):
        for id in ids:
            asked = Asked(tx.requests[id], latest(tx, id))
            if status in (None, asked.latest.status):
                found.append(asked)
            if len(found) == most:
                return found
        before = ids[-1]
    return found
