"""The draft that a reply began as, and how much of it reviewers changed."""

from sayso.storage.requests import RequestKind, RequestRow
from sayso.storage.transaction import Tx
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.base.diff import Changed, words_changed
from sayso.workflows.graph.calling import call


def first_draft(tx: Tx, reply: RequestRow) -> RequestRow | None:
    """The first text that the reply's run put up for review. None if a person wrote that, or it is erased."""
    run = tx.runs[reply.run_id]
    drafts = (each for each in tx.requests.of_run(run.id) if each.kind == RequestKind.DRAFT)
    first = next((each for each in drafts if each.payload and each.payload["text"]), None)
    return None if not first or first.replaces or run.state.get("verbatim") else first


async def changed_by_review(transactions: Transactions, reply: RequestRow) -> Changed | None:
    """By edits and revisions alike. The texts are compared outside any transaction."""
    first = await transactions.insist_on_reading(lambda tx: first_draft(tx, reply))
    return await call(words_changed, first.payload["text"], reply.payload["text"]) if first else None
