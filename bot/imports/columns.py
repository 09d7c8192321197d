"""Which of a table's columns hold what."""

from collections.abc import Sequence
from dataclasses import dataclass

from sayso.bot.imports.cells import Cells, among, holds_address, named, position, values
from sayso.bot.imports.headers import Flags, matches
from sayso.bot.imports.names import DATE_GROUPS, FIRST, ORDERS, PRODUCTS, REPLY_GROUPS, field_name, key
from sayso.bot.imports.statuses import Statuses, find_statuses
from sayso.workflows.base.errors import SaysoError

MAX_LISTED = 60
MAX_NAMED_FACTS = 10


class BadFile(SaysoError):
    """Nothing in the file can be imported."""


@dataclass(frozen=True, kw_only=True)
class Columns:
    # For text, email, name, subject, id, order and queue.
    roles: dict[str, int]
    # The roles that only a later name fills. An earlier import of the file may have gone without them.
    later: frozenset[str]
    # Each column that goes to the card, and its label. The order comes first.
    facts: dict[int, str]
    statuses: Statuses


def choose_columns(header: Cells, below: Sequence[Cells], flags: Flags, facts: Sequence[str] = ()) -> Columns:
    """Raises `BadFile` with all that is not certain. A table without a header has empty names."""
    choice = _Choice(header, below, flags)
    roles = {role: at for role in FIRST if (at := choice.of_role(role)) is not None}
    if "email" not in flags and not any(at in choice.disputed for at in matches(header, "email", flags)):
        choice.check_for_addresses(roles)
    orders = choice.flagged(flags["order"]) if "order" in flags else among(header, ORDERS)
    shown = [*orders, *(at for at in among(header, PRODUCTS) if at not in roles.values())]
    shown += [at for name in facts for at in choice.flagged(name)]
    statuses = Statuses(choice.flagged(flags["status"])) if "status" in flags else find_statuses(header, below)
    # Only by its flag: help desks export a Queue column with queues of their own.
    queue = choice.flagged(flags.get("queue", ""))
    if len(queue) > 1:
        choice.problems.append(f'Several columns are named "{flags["queue"]}". Give --queue-column its number.')
    if choice.problems:
        raise BadFile(" ".join([*choice.problems, listing(header)]).strip())

    later = {role for role in roles if not matches(header, role, flags, later=False) and role not in flags}
    if "email" in later and holds_address(values(below, roles["email"])):
        # Then the import was refused until the column was named.
        later.remove("email")
    labels = {at: field_name(header[at]) or ("Order number" if at in orders else f"Column {at + 1}") for at in shown}
    if orders:
        roles["order"] = orders[0]
    if queue:
        roles["queue"] = queue[0]
    return Columns(roles=roles, later=frozenset(later), facts=labels, statuses=statuses)


def choose_answers(header: Cells, flags: Flags, taken: Columns) -> tuple[int, list[int]]:
    """For `sayso learn`: the reply's column, and those that may have the date, best first."""
    choice = _Choice(header, (), flags)
    dates = choice.flagged(flags["date"]) if "date" in flags else [at for g in DATE_GROUPS for at in among(header, g)]
    usual = ([at for at in among(header, group) if at not in taken.roles.values()] for group in REPLY_GROUPS)
    found = choice.flagged(flags["reply"]) if "reply" in flags else next(filter(None, usual), [])
    choice.check_for_one("reply", found)
    if not found and not flags.get("reply"):
        choice.problems.append("No column is named Reply, Answer, Response or Resolution. Name it with --reply-column.")
    elif found == [taken.roles["text"]]:
        choice.problems.append("The complaint and the reply are the same column. Give each its own.")
    if choice.problems:
        raise BadFile(" ".join([*choice.problems, listing(header)]).strip())
    return found[0], dates


def no_header(guess: Cells, below: Sequence[Cells], flags: Flags, facts: Sequence[str]) -> BadFile:
    """`guess` is the row that looks most like one."""
    if holds_address(guess):
        cells = ", ".join(f'{at} is "{cell.strip()[:60]}"' for at, cell in enumerate(guess[:MAX_LISTED], 1))
        return BadFile(
            "It seems to have no header. Give --text-column and --email-column a number each, and --status-column "
            f"too if there is a status. In the first row, {cells}."
        )
    try:
        choose_columns(guess, below, flags, facts)
    except BadFile as error:
        if not matches(guess, "text", flags):
            return error
    return BadFile(f"{_NO_TEXT} {listing(guess)}")


_NO_TEXT = (
    "It is not clear which column is the complaint. Name it with --text-column, "
    "or give its number if there is no header."
)


class _Choice:
    def __init__(self, header: Cells, below: Sequence[Cells], flags: Flags) -> None:
        self._header, self._below, self._flags = header, below, flags
        self.problems: list[str] = []
        self.disputed: set[int] = set()
        self._taken = {at for role in (*FIRST, "reply") for at in self._find(flags.get(role, ""))}

    def flagged(self, name: str) -> list[int]:
        found = self._find(name)
        if name and not found:
            count = f", and there are only {len(self._header)}" if position(name) is not None else ""
            self.problems.append(f'No column is named "{name}"{count}.')
        return found

    def of_role(self, role: str) -> int | None:
        header, flags = self._header, self._flags
        if role in flags:
            found = self.flagged(flags[role])
        else:
            found = [at for at in matches(header, role, flags) if at not in self._taken]
            # A table that needs none of the later names is not refused over them.
            is_spare = role != "text" and not matches(header, role, flags, later=False)
            if is_spare and role == "email":
                found = [at for at in found if _may_hold_addresses(values(self._below, at))]
            if is_spare and len(found) > 1:
                return None
        self.check_for_one(role, found)
        if not found and role == "text" and not flags.get(role):
            self.problems.append(_NO_TEXT)
        return found[0] if found else None

    def check_for_one(self, role: str, found: list[int]) -> None:
        header = self._header
        if len(found) > 1:
            names = " and ".join(f'"{header[at].strip()}"' for at in found)
            by_number = f"Rename one, or give --{role}-column its number."
            remedy = by_number if len({key(header[at]) for at in found}) == 1 else f"Choose with --{role}-column."
            self.problems.append(f"The columns {names} could each be the {_spoken(role)}. {remedy}")
            self.disputed.update(found)

    def check_for_addresses(self, roles: dict[str, int]) -> None:
        """Importing without them would quietly leave every reply unsent."""
        longest = min(len(self._header), max(map(len, self._below), default=0))
        places = () if "email" in roles else range(longest)
        if found := [at for at in places if holds_address(values(self._below, at))]:
            names = " and ".join(f'"{name}"' if (name := self._header[at].strip()) else str(at + 1) for at in found[:5])
            subject = f"The columns {names} hold" if len(found) > 1 else f"The column {names} holds"
            self.problems.append(
                f"{subject} addresses. Name the column with the customers' own with --email-column. "
                'If there is none, give --email-column "".'
            )

    def _find(self, name: str) -> list[int]:
        at = position(name)
        return named(self._header, name) or ([at] if at is not None and at < len(self._header) else [])


def _may_hold_addresses(cells: Cells) -> bool:
    """In Spanish, "Correo" is also the post."""
    return not cells or any("@" in cell for cell in cells)


def listing(header: Cells) -> str:
    names = [f'"{cell.strip()[:60]}"' for cell in header if cell.strip()]
    more = " and more" * (len(names) > MAX_LISTED)
    return f"The columns are: {', '.join(names[:MAX_LISTED])}{more}." if names else ""


def _spoken(role: str) -> str:
    return {"text": "complaint", "email": "customer's address", "name": "customer's name"}.get(role, role)
