"""Having the sources ready that past cases may be given. What the server has indexed is not indexed again."""

from collections.abc import Sequence
from functools import partial

from sayso.storage.transaction import Tx
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.complaints.precedents.keeping import Precedents
from sayso.workflows.complaints.queues import Queue, Queues
from sayso.workflows.complaints.redrafting.past import PastCase
from sayso.workflows.complaints.sources.articles.folder import articles_in
from sayso.workflows.complaints.sources.finding import Finder
from sayso.workflows.complaints.sources.knowledge import Knowledge
from sayso.workflows.graph.calling import call

# Of a queue's replies that are no precedents yet. A server takes in all, but nobody waits for it.
MOST_NEW_PRECEDENTS = 2000


async def index_for(cases: Sequence[PastCase], transactions: Transactions, queues: Queues, finder: Finder) -> list[str]:
    """Returns the queues whose older replies were left out."""
    used = Queues(*(queues[past.queue] for past in cases))
    # A server drafts on without its folder, but here that would give a wrong verdict on the settings.
    for queue in used:
        await call(queue.guidelines)
        if queue.knowledge:
            await call(articles_in, queue.knowledge)
    knowledge = Knowledge()
    for queue in used:
        await knowledge.ready_for(transactions, queue)

    latest = max(past.arrived_at for past in cases)
    cut = [queue.name for queue in used if queue.precedents and await _skip_old_replies(transactions, queue)]
    while await transactions.store.read(partial(_lacks_precedents, used, latest)):
        await Precedents().keep_up(transactions, used)

    await finder.catch_up(transactions, used)
    return cut


async def _skip_old_replies(transactions: Transactions, queue: Queue) -> bool:
    unread = await transactions.store.read(lambda tx: tx.precedents.latest(queue.name, MOST_NEW_PRECEDENTS + 1))
    if has_more := len(unread) > MOST_NEW_PRECEDENTS:
        await transactions.write(lambda scope: scope.tx.precedents.read_to(queue.name, unread[0].id, scope.now))
    return has_more


def _lacks_precedents(queues: Queues, before: float, tx: Tx) -> bool:
    unread = (reply for queue in queues if queue.precedents for reply in tx.precedents.following(queue.name, 100))
    return any(reply.at < before for reply in unread)
