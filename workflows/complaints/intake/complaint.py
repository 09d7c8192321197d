"""A complaint as a door hands it in: checked, and with payment card numbers masked."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sayso.workflows.base.errors import InvalidField
from sayso.workflows.base.text import scrub
from sayso.workflows.complaints.mail import NOT_AN_ADDRESS, is_address
from sayso.workflows.complaints.masking import mask_card_numbers

MAX_CHARACTERS = 100_000
MAX_LINE = 200
MAX_ATTACHMENTS = 20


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
        raise InvalidField(
            "text", f"The complaint has {len(text):,} characters, and the limit is {MAX_CHARACTERS:,}. Shorten it."
        )
    if not text.strip():
        raise InvalidField("text", "The complaint is empty. Write what the customer said.")
    email = (email or "").strip() or None
    if email and not is_address(email):
        raise InvalidField("email", NOT_AN_ADDRESS)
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
        raise InvalidField(field, f"The {field} has {len(line):,} characters, and the limit is {MAX_LINE}.")
    return mask_card_numbers(line) or None
