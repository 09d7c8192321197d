"""Finding what is held on a customer, to erase or export it.

Every piece of personal text belongs to a case, else a run, else a request, or it is a skipped mail or a learned
ticket.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from sayso.storage.erasure import Owner
from sayso.storage.transaction import Tx
from sayso.workflows.base.text import scrub
from sayso.workflows.complaints.addresses import NO_TEAM, Team, is_no_reply
from sayso.workflows.complaints.mail import is_address
from sayso.workflows.complaints.mentions import naming
from sayso.workflows.complaints.sources.learned import mentioning


@dataclass(frozen=True)
class Target:
    kind: Literal["case", "run", "request", "skipped mail", "learned ticket"]
    id: int | str

    def __str__(self) -> str:
        return f"{self.kind} {self.id}"


def targets_of(tx: Tx, which: str, team: Team = NO_TEAM) -> list[Target]:
    """What is an address's own, or what a case's number or the id of a run or a request stands for."""
    which = scrub(which).strip()
    if "@" in which:
        return _of_address(tx, which.lower(), team)
    if (number := which.lstrip("#")).isdecimal() and len(number) < 16:
        return [Target("case", int(number))] if tx.cases.get(int(number)) else []
    request = tx.requests.get(which)
    if request and request.run_id is None:
        return [Target("request", request.id)]
    run = tx.runs.get(request.run_id if request else which)
    if run is None:
        return []
    return [Target("case", run.case_number) if run.case_number else Target("run", run.id)]


def mentions_of(tx: Tx, address: str, own: Iterable[Target]) -> list[Target]:
    """Whatever else has the address anywhere in its text. This reads every table, so keep it out of a write."""
    if not is_address(address := address.strip()):
        return []
    own, names_it = set(own), naming(address)
    found = {Target("learned ticket", id) for id in mentioning(tx, address)} - own
    for owner, texts in tx.erasure.texts_like(address):
        target = _target_for(tx, owner)
        if target and target not in own and target not in found and any(map(names_it, texts)):
            found.add(target)
    # A case's skipped mail goes with it.
    found -= {Target("skipped mail", row.id) for case in cases_in(own | found) for row in tx.skipped.of_case(case)}
    return sorted(found, key=lambda target: (target.kind, target.id))


def may_have(tx: Tx, target: Target, address: str) -> bool:
    """Only a case's present recipient. Its drafts draw on their other cases, whoever opened it or got one before."""
    if target.kind != "case":
        return True
    number = int(target.id)
    holders = (tx.cases.recipient(number), tx.cases[number].customer, _opener(tx, number))
    return address.lower() == next((each for each in holders if each and not is_no_reply(each)), None)


def has_others(tx: Tx, target: Target) -> bool:
    """Whether it is a case with a forwarder, a colleague's note, or several addresses on the customer's side."""
    if target.kind != "case":
        return False
    number = int(target.id)
    if any(run.input and run.input.keys() & {"forwarder", "note"} for run in tx.runs.of_case(number)):
        return True
    others = {address for mail in tx.mails.of_case(number) for address in (mail.sender, *mail.cc)}
    return len((_recipients(tx, number) | others) - {None}) > 1


def cases_in(targets: Iterable[Target]) -> list[int]:
    return [int(target.id) for target in targets if target.kind == "case"]


def _of_address(tx: Tx, address: str, team: Team) -> list[Target]:
    # What a form or a forwarder sent is someone else's message.
    if is_no_reply(address):
        return []
    numbers = tx.cases.of_address(address)
    if team.is_forwarder(address):
        return [Target("case", number) for number in numbers if tx.cases.recipient(number) == address]
    own = [number for number in numbers if address in (_opener(tx, number), *_recipients(tx, number))]
    skipped = [row.id for row in tx.skipped.of_address(address) if row.case_number not in own]
    return [
        *(Target("case", number) for number in own),
        *(Target("skipped mail", id) for id in skipped),
        *(Target("learned ticket", id) for id in tx.precedents.learned_from(address)),
    ]


def _opener(tx: Tx, number: int) -> str:
    """Who wrote the case's first mail, if that asked for the reply to go elsewhere."""
    opening = tx.runs.of_case(number)[0].input or {}
    return "" if opening.get("forwarder") else str(opening.get("sender") or "").lower()


def _recipients(tx: Tx, number: int) -> set[str | None]:
    return {
        tx.cases[number].customer,
        *(mail.address for mail in tx.mails.of_case(number)),
        *(request.recipient for run in tx.runs.of_case(number) for request in tx.requests.of_run(run.id)),
    }


def _target_for(tx: Tx, owner: Owner) -> Target | None:
    if owner.skipped:
        return Target("skipped mail", owner.skipped)
    if owner.case:
        return Target("case", owner.case)
    id = owner.run or owner.request
    # A request and its edits are erased as one.
    while id and (edit := tx.requests.replacement(id)):
        id = edit.id
    return next(iter(targets_of(tx, id)), None) if id else None
