"""Finding cases by their names, addresses, subjects and texts.

The index follows the audit log, a little behind. So it slows no door, and takes in older cases by itself.
"""

import time
from collections.abc import Iterator

from sayso.storage.marks import Mark
from sayso.storage.requests import RequestKind, RequestStatus
from sayso.storage.search import Term
from sayso.storage.transaction import Tx
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.base.errors import NotAllowed, SaysoError
from sayso.workflows.base.scripts import is_unspaced
from sayso.workflows.complaints.inputs import complaint_of, facts_in
from sayso.workflows.complaints.queues import Queues
from sayso.workflows.complaints.rights import queues_of
from sayso.workflows.complaints.search_words import address_words_in, without_addresses, words_in

MAX_QUERY = 200
# Of one case's different words. PostgreSQL indexes a megabyte at most.
MAX_INDEXED = 150_000
# A shorter word, or one with a digit, must match whole.
_LEAST_PREFIX = 4
# What one transaction may take, so that a click never waits long behind it.
_SECONDS, _ENTRIES = 0.02, 2000


def find_cases(scope: Scope, queues: Queues, person: str, text: str, *, below: int, most: int) -> list[int]:
    """The newest that have every word, of those that the person may see."""
    if not (theirs := queues_of(scope, queues, person)):
        raise NotAllowed("Only approvers of complaints, and admins, may look a case up.")
    # A case whose queue has left the settings counts as in the first.
    inside = queues.names[0] not in theirs
    named = theirs if inside else [name for name in queues.names if name not in theirs]
    return scope.tx.search.find(terms_in(text), named, inside=inside, below=below, most=most)


def terms_in(text: str) -> list[Term]:
    if len(text) > MAX_QUERY:
        raise SaysoError(f"A search takes up to {MAX_QUERY} characters. Keep the rarest words.")
    terms = [Term(word, is_prefix=False) for word in address_words_in(text)]
    for word in words_in(without_addresses(text)):
        is_prefix = len(word) == 1 if is_unspaced(word) else len(word) >= _LEAST_PREFIX and word.isalpha()
        terms.append(Term(word, is_prefix))
    if not terms:
        raise SaysoError("Give a name, an address or some words, like `/sayso find heater`.")
    return list(dict.fromkeys(terms))


def texts_of(tx: Tx, number: int) -> Iterator[str]:
    """All that a case is found by. A draft counts once it is approved."""
    for run in tx.runs.of_case(number):
        complaint = complaint_of(run.input)
        yield from (complaint.get(key, "") for key in ("name", "email", "sender", "subject", "text", "note"))
        yield from (*complaint.get("cc", ()), *facts_in(complaint), *complaint.get("attachments", ()))
        for draft in tx.requests.of_kind(run.id, RequestKind.DRAFT):
            if draft.status == RequestStatus.APPROVED and draft.payload:
                yield from (draft.payload["to"] or "", draft.payload["text"])
    yield from (mail.original or "" for mail in tx.mails.of_case(number) if mail.by_colleague)
    yield from (note.text for note in tx.notes.of_case(number))


def is_behind(scope: Scope) -> bool:
    changes = scope.tx.search.changes(_read_to(scope.tx), _ENTRIES)
    return len(changes) == _ENTRIES or any(number for _, number in changes)


def catch_up(scope: Scope) -> None:
    """Take in the next of the cases that have changed."""
    tx, until, done = scope.tx, time.monotonic() + _SECONDS, set[int]()
    last = _read_to(tx)
    for seq, number in tx.search.changes(last, _ENTRIES):
        if time.monotonic() > until and done:
            break
        if number and number not in done:
            done.add(number)
            if words := _words_of(tx, number):
                tx.search.put(number, words)
        last = seq
    tx.marks.set(Mark.INDEXED, scope.now, last)


async def keep_index(transactions: Transactions) -> None:
    await transactions.work_off(
        (is_behind, catch_up), (lambda scope: scope.tx.search.needs_filling(), lambda scope: scope.tx.search.fill())
    )


def _read_to(tx: Tx) -> int:
    return mark.number if (mark := tx.marks.get(Mark.INDEXED)) else 0


def _words_of(tx: Tx, number: int) -> str:
    text = "\n".join(texts_of(tx, number))
    return " ".join(dict.fromkeys([*address_words_in(text), *words_in(text)]))[:MAX_INDEXED].strip()
