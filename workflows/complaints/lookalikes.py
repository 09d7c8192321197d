"""Numbers that can pass for a payment card's, and are known to be something else."""

import re
from itertools import pairwise

# The countries of SWIFT's IBAN registry, release 101, by the length of their IBANs.
_IBAN_COUNTRIES = {
    15: "NO",
    16: "BE",
    18: "DK|FI|FK|FO|GL|NL|SD",
    19: "MK|SI",
    20: "AT|BA|EE|KZ|LT|LU|MN|XK",
    21: "CH|HR|LI|LV",
    22: "BG|BH|CR|DE|GB|GE|IE|ME|RS|VA",
    23: "AE|GI|IL|IQ|OM|SO|TL",
    24: "AD|CZ|ES|MD|PK|RO|SA|SE|SK|TN|VG",
    25: "LY|PT|ST",
    26: "IS|TR",
    27: "BI|DJ|FR|GR|IT|MC|MR|SM",
    28: "AL|AZ|BY|CY|DO|GT|HN|HU|LB|NI|PL|SV",
    29: "BR|EG|PS|QA|UA",
    30: "JO|KW|MU|YE",
    31: "MT|SC",
    32: "LC",
    33: "RU",
}
_IBAN = re.compile(
    "|".join(
        rf"\b(?ai:{countries}) ?\d\d(?:[\s./_-]{{0,2}}[A-Za-z\d]){{{length - 4}}}\b"
        for length, countries in _IBAN_COUNTRIES.items()
    )
)
# A postal tracking number, or a marketplace's order number.
_REFERENCE = re.compile(r"\b9[1-5]\d\d(?: \d{4}){4}(?: \d{4})? \d\d\b|\b\d{3}-\d{7}-\d{7}\b")
_NAMED_LIST = re.compile(
    r"""\b(?:(?:order|invoice|ticket|receipt|reference|item)(?:s|\ numbers|\ nos|\ ids)|amounts)(?:\ are|\ were|\ of)?
    [\s.:\#]{1,3}\d{1,6}(?:[,;]\s?\#?\d{1,6})+\b(?![^\w,;]{1,3}\d)""",
    re.IGNORECASE | re.VERBOSE,
)


def without_lookalikes(text: str) -> str:
    """The text with letters in place of each IBAN, reference and named list. Everything else keeps its place."""
    text = _IBAN.sub(lambda found: _blank(found) if _has_right_check_digits(found[0]) else found[0], text)
    text = _NAMED_LIST.sub(_blank, text)
    return _REFERENCE.sub(_blank, text)


def is_list(groups: list[re.Match[str]]) -> bool:
    """Whether these are numbers in their own right: of two parts each, as "4021/2027, 4388/2027", or in a series."""
    marks = {before.string[before.end() : after.start()] for before, after in pairwise(groups)}
    if marks & {", ", "; "} and len({mark.strip() for mark in marks} - {""}) > 1:
        return True
    # The groups of about one card in 8,000 lie this close together.
    return all(0 < abs(int(a[0]) - int(b[0])) <= 10 ** len(a[0]) / 40 for a, b in pairwise(groups))


def _has_right_check_digits(iban: str) -> bool:
    values = [str(int(character, 36)) for character in iban if character.isalnum()]
    return int("".join(values[4:] + values[:4])) % 97 == 1


def _blank(found: re.Match[str]) -> str:
    return "x" * len(found[0])
