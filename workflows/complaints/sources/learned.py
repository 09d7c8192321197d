"""Precedents that are learned from a help desk's past tickets, and so have no case.

Such a one's origin is a digest of its ticket, one of its reply, and one of each address that its texts named.
"""

from collections.abc import Iterable, Sequence

from sayso.storage.sources import SourceRow
from sayso.storage.transaction import Tx
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.base.ids import digest_of

# Of one ticket. The database indexes an origin, which must therefore be short.
_MOST_ADDRESSES = 100


def origin_for(ticket: object, reply: str, addresses: Sequence[str]) -> str:
    """`ticket` is what makes it this ticket in any later export."""
    named = sorted({_trace_of(address) for address in addresses[:_MOST_ADDRESSES]})
    return " ".join([digest_of(("learned", ticket)), digest_of(" ".join(reply.split())), *named])


def was_erased(tx: Tx, origin: str) -> bool:
    return tx.mails.was_seen(_ticket_in(origin))


def mentioning(tx: Tx, address: str) -> list[int]:
    """Cleaning has taken the address out of their texts, but not what those say about its owner."""
    return tx.precedents.learned_with(_trace_of(address))


def erase_learned(scope: Scope, ids: Iterable[int]) -> None:
    """Their tickets count as seen, so that learning the same file again does not bring them back."""
    tx = scope.tx
    rows: list[SourceRow] = list(filter(None, map(tx.sources.get, ids)))
    if not rows:
        return
    for row in rows:
        tx.mails.see(_ticket_in(row.origin))
    tx.sources.remove([row.id for row in rows])
    tx.audit.append("erase", at=scope.now, detail={"precedents": len(rows)})


def _ticket_in(origin: str) -> str:
    return origin.partition(" ")[0]


def _trace_of(address: str) -> str:
    return f"@{digest_of(address.lower())[:16]}"
