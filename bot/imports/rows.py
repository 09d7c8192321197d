"""One row of a table as a complaint, and what it is known by."""

import re
from dataclasses import dataclass, field
from itertools import product

from sayso.bot.imports.cells import Cells, address_in
from sayso.bot.imports.columns import Columns
from sayso.bot.imports.markup import as_text
from sayso.workflows.base.errors import InvalidField
from sayso.workflows.base.ids import digest_of
from sayso.workflows.base.text import scrub
from sayso.workflows.complaints.intake.complaint import Complaint, fit_line, read_complaint
from sayso.workflows.complaints.intake.intake import ImportedRow
from sayso.workflows.complaints.masking import mask_card_numbers

MAX_HTML = 1_000_000
_FORMULA_ERRORS = {"#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!", "#ERROR!"}
# What a spreadsheet adds to a whole number and to a date. A short number may be a version, such as 2.0.
_PADDED = re.compile(r"(\d{3,})[.,]0|(\d{4}-\d\d-\d\d) 00:00:00")
_PADDED_ORDER = re.compile(r"(\d+)[.,]00?")
# A long number that has lost its last digits tells no order from another.
_ROUNDED = re.compile(r"\d[.,]\d+[eE]\+\d+")
# A spreadsheet may write 1001 with a mark between the thousands.
_GROUPED = re.compile(r"\d{1,3}(?:[ .,']\d{3})+")
# What Zendesk, Freshdesk and people write for an empty field.
_EMPTY = {"", "-", "n/a", "N/A"}
_BLANKS = {*_EMPTY, "No Product", *_FORMULA_ERRORS}


@dataclass(frozen=True)
class Bad:
    reason: str


@dataclass(frozen=True)
class TableRow(ImportedRow):
    """Its origin is "row", its id, its customer, a digest of its words and, if it has one, its order number."""

    # Its origins in imports that went without some of its columns.
    vaguer: tuple[tuple[str, ...], ...] = field(default=(), compare=False)


def read_row(row: Cells, header: Cells, columns: Columns) -> TableRow | Bad:
    cells = {role: row[at].strip() for role, at in columns.roles.items() if at < len(row)}
    for role in ("text", "name", "subject"):
        if role != "text" and role in columns.later:
            cells[role] = "" if (cell := cells.get(role, "")) in _FORMULA_ERRORS else fit_line(cell)
        elif cells.get(role) in _FORMULA_ERRORS:
            at = columns.roles[role]
            column = f'"{header[at].strip()}"' if header[at].strip() else at + 1
            return Bad(f"The column {column} holds {cells[role]}, a formula's error. Mend the cell.")
    raw, address = _with_newlines(cells.get("text", "")), address_in(cells.get("email", ""))
    text, facts = _as_text(raw), _facts(row, columns)
    try:
        complaint = read_complaint(text, address, cells.get("name"), cells.get("subject"), facts=[*facts.values()])
    except InvalidField as error:
        return Bad(f'"{address[:100]}": {error}' if error.field == "email" else str(error))
    # A row is known by its HTML, since the way to make text of that may change.
    words = complaint.text if text == raw else mask_card_numbers(scrub(raw))
    origins = _origins(complaint, words, _plain_number(cells.get("id", "")), columns.later)
    # The order is the first fact.
    if columns.roles.get("order") in facts and not _ROUNDED.fullmatch(order := complaint.facts[0][1]):
        order = re.sub(r"\D", "", order) if _GROUPED.fullmatch(order) else order.casefold()
        origins.insert(0, (*origins[0], _plain_number(order)))
    queue = cells.get("queue", "")
    return TableRow(complaint, origins[0], tuple(origins[1:]), queue=None if queue in _EMPTY else queue)


def reply_in(cell: str) -> str:
    """Empty if the cell stands for nothing."""
    cell = cell.strip()
    return "" if cell in _BLANKS else scrub(_as_text(_with_newlines(cell))).strip()


def _with_newlines(cell: str) -> str:
    return cell.replace("\r\n", "\n").replace("\r", "\n")


def _as_text(raw: str) -> str:
    return as_text(raw) if len(raw) <= MAX_HTML else raw


def _plain_number(text: str) -> str:
    """A spreadsheet drops leading zeros, and may add a decimal point."""
    return text.removesuffix(".0").lstrip("#0")


def _facts(row: Cells, columns: Columns) -> dict[int, tuple[str, str]]:
    facts = {}
    for at, label in columns.facts.items():
        value = row[at].strip() if at < len(row) else ""
        if value not in _BLANKS:
            padded = (_PADDED_ORDER if at == columns.roles.get("order") else _PADDED).fullmatch(value)
            facts[at] = (label, padded[padded.lastindex or 0] if padded else value)
    return facts


def _origins(complaint: Complaint, words: str, id: str, later: frozenset[str]) -> list[tuple[str, ...]]:
    """With every column first, and then without each choice of the `later` ones."""
    words = " ".join(words.split())
    who = (complaint.email or complaint.name or "").lower()
    ids, whos, contents = [id], [who], [digest_of((complaint.subject, words))]
    if "id" in later and id:
        ids.append("")
    if "email" in later and complaint.email:
        whos.append((complaint.name or "").lower())
    if "name" in later and complaint.name and ("email" in later or not complaint.email):
        whos.append("")
    if "subject" in later and complaint.subject:
        contents.append(digest_of((None, words)))
    return [*product(["row"], ids, whos, contents)]
