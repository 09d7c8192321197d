"""Finding a table's header, and which of its columns hold what."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from email.utils import getaddresses
from itertools import compress, count

from sayso.workflows.base.errors import SaysoError
from sayso.workflows.complaints.mail import is_address

# For each role, the usual names in groups. A name from an earlier group wins, and two from the same one are ambiguous.
USUAL = {
    "text": (
        "consumer complaint narrative, complaint what happened, complaint text, complaint narrative, "
        "complaint description, complaint details, customer complaint, description text",
        "complaint, narrative, description, ticket description, issue description, "
        "message, customer message, body, text",
        "details, comment, comments, feedback, content",
    ),
    "email": (
        "customer email, customer email address, requester email, requester email address, contact email, reply to",
        "email, email address, mail, from email, sender email, user email, client email",
    ),
    "name": ("customer name, requester name, contact name", "full name", "name, requester, customer"),
    "subject": ("subject, ticket subject", "title", "issue"),
    "id": ("complaint id, ticket id, ticket number, case id, case number", "id"),
}
MAX_LISTED = 60

Cells = Sequence[str]
# A role, and the column that a flag gives it. An empty name says that there is none.
Flags = Mapping[str, str]


class BadFile(SaysoError):
    """Nothing in the file can be imported."""


@dataclass(frozen=True)
class Header:
    # Its place among the rows that it was found in.
    index: int
    cells: Cells
    # Of the places where a header might be, the highest is it.
    score: tuple[int, ...]


def key(name: str) -> str:
    """Letter case, spaces and punctuation make no difference."""
    return re.sub(r"[\W_]+", "", name.casefold()) or name.strip()


_GROUPS = {role: [{key(name) for name in group.split(",")} for group in groups] for role, groups in USUAL.items()}


def address_in(cell: str) -> str:
    """A cell's address, also from "Dana <dana@example.com>". Anything else is left as it is, to be refused."""
    found = getaddresses([cell]) if "<" in cell else []
    return found[0][1] if len(found) == 1 and found[0][1] else cell.strip().removeprefix("mailto:")


def width(cells: Cells) -> int:
    # One cell in a sheet's last column comes with 16,383 empty ones.
    return sum(1 for cell in filter(None, cells) if cell.strip())


def find_header(rows: Sequence[Cells], flags: Flags) -> Header | None:
    """The row that names the complaint's column, below any title."""
    best, widest = None, 1
    for index, cells in enumerate(rows):
        roles = [role for role in USUAL if _matches(cells, role, flags)]
        # One name alone may be a value in a table whose header we do not know, or that table's title.
        is_doubtful = len(roles) == 1 and (1 < widest >= width(cells) or _is_title(cells, rows[index + 1 :]))
        if "text" in roles and not is_doubtful:
            too_wide = sum(width(row) > len(cells) for row in rows[index + 1 :])
            header = Header(index, cells, (len(roles), width(cells), -too_wide))
            best = header if best is None or header.score[:2] > best.score[:2] else best
        widest = max(widest, width(cells))
    return best


def _is_title(cells: Cells, below: Sequence[Cells]) -> bool:
    return width(cells) == 1 and len(below) > 1 and all(width(row) > 1 for row in below)


def choose_columns(header: Cells, below: Sequence[Cells], flags: Flags) -> dict[str, int]:
    """Each role's column. Raises `BadFile` where that is not certain."""
    columns: dict[str, int] = {}
    flagged = {key(name) for name in flags.values() if name}
    for role in USUAL:
        found = [at for at in _matches(header, role, flags) if role in flags or key(header[at]) not in flagged]
        if len(found) > 1:
            names = " and ".join(f'"{header[at].strip()}"' for at in found)
            remedy = "Rename one." if len({key(header[at]) for at in found}) == 1 else f"Choose with --{role}-column."
            raise BadFile(f"The columns {names} could each be the {_spoken(role)}. {remedy} {listing(header)}")
        if found:
            columns[role] = found[0]
        elif flags.get(role) or role == "text":
            raise no_column(role, header, flags)
    if "email" not in columns and "email" not in flags:
        # Importing without them would quietly leave every reply unsent.
        for at in (at for row in below for at, cell in enumerate(row[: len(header)]) if is_address(address_in(cell))):
            raise BadFile(
                f'The column "{header[at].strip()}" holds addresses. If they are the customers\', name it with '
                f'--email-column. If not, give --email-column "". {listing(header)}'
            )
    return columns


def no_column(role: str, header: Cells, flags: Flags) -> BadFile:
    if name := flags.get(role):
        return BadFile(f'No column is named "{name}". {listing(header)}')
    return BadFile(
        f"It is not clear which column is the {_spoken(role)}. Name it with --{role}-column. {listing(header)}"
    )


def listing(header: Cells) -> str:
    names = [f'"{cell.strip()[:60]}"' for cell in header if cell.strip()]
    return f"The columns are: {', '.join(names[:MAX_LISTED])}{' and more' * (len(names) > MAX_LISTED)}."


def _spoken(role: str) -> str:
    return {"text": "complaint", "email": "customer's address", "name": "customer's name"}.get(role, role)


def _matches(cells: Cells, role: str, flags: Flags) -> list[int]:
    groups = _GROUPS[role] if role not in flags else [{key(flags[role])}] if flags[role] else []
    keys = {at: key(cells[at]) for at in compress(count(), cells) if len(cells[at]) <= 200}
    return next(filter(None, ([at for at, name in keys.items() if name in group] for group in groups)), [])
