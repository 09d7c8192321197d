"""The one path by which every door opens a case."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sayso.storage.cases import CaseRow
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.base.errors import SaysoError
from sayso.workflows.base.text import scrub
from sayso.workflows.complaints.intake.admission import defer_run
from sayso.workflows.complaints.mail import NOT_AN_ADDRESS, is_address
from sayso.workflows.complaints.masking import mask_card_numbers
from sayso.workflows.engine.runs import start_run
from sayso.workflows.graph.workflow import Workflow

MAX_CHARACTERS = 100_000
MAX_LINE = 200
MAX_ATTACHMENTS = 20


class InvalidComplaint(SaysoError):
    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field


@dataclass(frozen=True)
class Complaint:
    """With the case's number, this is the input of its run."""

    text: str
    email: str | None = None
    name: str | None = None
    subject: str | None = None
    # Who wrote the mail, if it asks for the reply to go elsewhere.
    sender: str | None = None
    # Only their names. The files stay in the mailbox.
    attachments: tuple[str, ...] = ()

    def as_input(self, case: int) -> dict[str, Any]:
        of_mail = {"sender": self.sender, "attachments": list(self.attachments)}
        always = {"case": case, "text": self.text, "email": self.email, "name": self.name, "subject": self.subject}
        return always | {key: value for key, value in of_mail.items() if value}


def read_complaint(
    text: str,
    email: str | None = None,
    name: str | None = None,
    subject: str | None = None,
    *,
    sender: str | None = None,
    attachments: Sequence[str] = (),
) -> Complaint:
    """Check what a door received, and mask payment card numbers before anything keeps it."""
    if len(text) > MAX_CHARACTERS:
        raise InvalidComplaint(
            "text", f"The complaint has {len(text):,} characters, and the limit is {MAX_CHARACTERS:,}. Shorten it."
        )
    if not text.strip():
        raise InvalidComplaint("text", "The complaint is empty. Write what the customer said.")
    email = (email or "").strip() or None
    if email and not is_address(email):
        raise InvalidComplaint("email", NOT_AN_ADDRESS)
    files = [fit_line(file) for file in attachments[:MAX_ATTACHMENTS]]
    if len(attachments) > MAX_ATTACHMENTS:
        files.append(f"and {len(attachments) - MAX_ATTACHMENTS:,} more")
    text = mask_card_numbers(scrub(text.strip()))
    return Complaint(text, email, _line("name", name), _line("subject", subject), sender, tuple(files))


def fit_line(text: str) -> str:
    """Cut a line that nobody can be asked to shorten. It is masked first, since half a card number passes for none."""
    line = mask_card_numbers(" ".join(scrub(text[: 10 * MAX_LINE]).split()))
    return line if len(line) <= MAX_LINE else f"{line[: MAX_LINE - 1]}…"


def _line(field: str, text: str | None) -> str | None:
    line = " ".join(scrub(text or "").split())
    if len(line) > MAX_LINE:
        raise InvalidComplaint(field, f"The {field} has {len(line):,} characters, and the limit is {MAX_LINE}.")
    return mask_card_numbers(line) or None


def digest_of(origin: object) -> str:
    return hashlib.sha256(ascii(origin).encode()).hexdigest()[:32]


def open_case(
    scope: Scope,
    workflow: Workflow,
    complaint: Complaint,
    *,
    submitter: str | None = None,
    origin: object = None,
    within: float | None = None,
    imported: bool = False,
) -> tuple[CaseRow, bool]:
    """The case, and whether it is new. The same `origin`, ever or `within` these seconds, opens no second one.

    An imported case is queued, and drafted once there is room.
    """
    digest = None if origin is None else digest_of(origin)
    if digest and (earlier := scope.tx.cases.from_origin(digest, since=scope.now - within if within else 0)):
        return earlier, False
    customer = complaint.email and complaint.email.lower()
    case = scope.tx.cases.add(CaseRow(origin=digest, submitter=submitter, customer=customer, created_at=scope.now))
    begin = defer_run if imported else start_run
    begin(scope, workflow, complaint.as_input(case.number), submitter=submitter, case_number=case.number)
    return case, True
