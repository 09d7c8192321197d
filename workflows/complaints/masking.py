"""Hiding payment card numbers before a complaint is stored or shown to a model."""

import re
from collections.abc import Iterator

_RUN = re.compile(
    # Part of an IBAN, a postal tracking number or a marketplace's order number can pass for a card.
    r"(?P<other>\b[A-Z]{2}\d\d(?: [A-Z\d]{4}){3,7}\b|\b9[1-5]\d\d(?: \d{4}){4}(?: \d{4})? \d\d\b|\b\d{3}-\d{7}-\d{7}\b)"
    r"|\d+(?:[\s.\-\u2010-\u2015]{1,3}\d+)*"
)
_ENOUGH_DIGITS = re.compile(r"\d(?:[\s.\-\u2010-\u2015]{0,3}\d){12}")
_GROUP = re.compile(r"\d+")
# One number in ten passes the Luhn check by chance, so it must also start and end as some network's cards do.
_ISSUED = re.compile(
    r"""(2[2-7]|[3-6]\d|8[1268]|9[78])\d{14}  # every network with 16 digits
    | 4\d{12} | 4\d{18}                       # Visa's other lengths
    | 3[47]\d{13}                             # American Express
    | 3[0689]\d{12}                           # Diners Club
    | (220\d|3[56]\d\d|81\d\d)\d{13,15}       # Mir, JCB, Diners Club, UnionPay
    | (5[0678]|6\d)\d{11,17}                  # Maestro, Discover, UnionPay
    """,
    re.VERBOSE,
)
_DOUBLED = (0, 2, 4, 6, 8, 1, 3, 5, 7, 9)


def mask_card_numbers(text: str) -> str:
    """Replace all but the last four digits of each card number with dots. The length stays the same."""
    if not _ENOUGH_DIGITS.search(text):
        return text
    return _RUN.sub(lambda run: run[0] if run["other"] or len(run[0]) < 13 else _mask_run(run[0]), text)


def _mask_run(run: str) -> str:
    characters = list(run)
    for places in _cards([range(*group.span()) for group in _GROUP.finditer(run)], run):
        for place in places[:-4]:
            characters[place] = "•"
    return "".join(characters)


def _cards(groups: list[range], run: str) -> Iterator[list[int]]:
    """Yield the places of each card's digits. An expiry date or another card may stand right beside it."""
    dictated = len(groups) <= 19 and all(len(group) <= 2 for group in groups)
    for first, opening in enumerate(groups):
        # No card opens with a short group, as a date or a decimal fraction does.
        if len(opening) < 4 and not (dictated and first == 0):
            continue
        places: list[int] = []
        for group in groups[first : first + 19]:
            if len(places) + len(group) > 19:
                break
            places += group
            if len(places) >= 13 and _is_card([int(run[place]) for place in places]):
                yield places.copy()
            if len(group) < 4 and not dictated:  # Only a card's last group is short.
                break


def _is_card(digits: list[int]) -> bool:
    luhn = sum(digits[-1::-2]) + sum(_DOUBLED[digit] for digit in digits[-2::-2])
    return luhn % 10 == 0 and _ISSUED.fullmatch("".join(map(str, digits))) is not None
