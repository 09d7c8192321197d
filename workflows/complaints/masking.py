"""Hiding payment card numbers before a complaint is stored or shown to a model."""

import re
from collections.abc import Iterator
from itertools import chain

from sayso.workflows.complaints.lookalikes import is_list, without_lookalikes

Group = re.Match[str]

# Spaces, dots and dashes, of any width or none.
_SPACE = r"[\s.\-\u00ad\u200b-\u2015\u2060\u2212\u30fc\ufe63\ufeff\uff0d\uff0e\uff70]{1,3}"
# Any other punctuation too, except what marks an amount, and the mask itself.
_MARK = r"(?:[^\w$€£¥%•]|[_\u30fc\uff70]){1,5}"

_ENOUGH_DIGITS = re.compile(rf"\d(?:(?:{_MARK})?\d){{12}}")
_SPACED = re.compile(rf"\d+(?:{_SPACE}\d+)*")
# Punctuation also parts dates, amounts and lists, so it counts only in the groups that are printed on cards,
_PRINTED = re.compile(
    rf"(?<!\d)(?=(\d{{4}}{_MARK}(?:\d{{4}}{_MARK}\d{{4}}(?:{_MARK}\d{{1,4}}){{1,2}}|\d{{6}}{_MARK}\d{{4,5}}))(?!\d))"
)
# or when one mark stands between all the digits or pairs.
_DICTATED = re.compile(rf"(?<!\d)\d\d?({_MARK})\d\d?(?:\1\d\d?){{5,}}(?!\d)")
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
_PLAIN = bytes.maketrans(b"0123456789", bytes(range(10)))
_DOUBLED = bytes.maketrans(b"0123456789", bytes((0, 2, 4, 6, 8, 1, 3, 5, 7, 9)))


def mask_card_numbers(text: str) -> str:
    """Replace all but the last four digits of each card number with dots. The length stays the same."""
    if not _ENOUGH_DIGITS.search(text):
        return text
    characters, searched = list(text), without_lookalikes(text)
    for card in chain(_spaced_cards(searched), _punctuated_cards(searched)):
        for place in [place for group in card for place in range(*group.span())][:-4]:
            characters[place] = "•"
    return "".join(characters)


def _spaced_cards(text: str) -> Iterator[list[Group]]:
    """An expiry date or another card may stand right beside each."""
    for run in _SPACED.finditer(text):
        groups = list(_GROUP.finditer(text, *run.span()))
        if len(groups) <= 19 and all(len(group[0]) <= 2 for group in groups):
            yield from _cards_opening(groups, shortest=1)
        else:
            for first in range(len(groups)):
                yield from _cards_opening(groups[first : first + 5], shortest=4)


def _punctuated_cards(text: str) -> Iterator[list[Group]]:
    for run in _PRINTED.finditer(text):
        if not _SPACED.fullmatch(run[1]):
            cards = _cards_opening(list(_GROUP.finditer(text, *run.span(1))), shortest=4)
            yield from (card for card in cards if not is_list(card))
    for run in _DICTATED.finditer(text):
        groups = list(_GROUP.finditer(text, *run.span()))
        if text[run.start() - 1 : run.start()].isalpha():  # The end of a code, such as "BA24".
            groups = groups[1:]
        if len(groups) <= 19:
            yield from (card for card in _cards_opening(groups, shortest=1) if not is_list(card))


def _cards_opening(groups: list[Group], *, shortest: int) -> Iterator[list[Group]]:
    """The cards that start with the first group. Only a card's last group is short, unlike a date's or an amount's."""
    number = ""
    for count, group in enumerate(groups, 1):
        number += group[0]
        if 13 <= len(number) <= 19 and _is_card(number):
            yield groups[:count]
        if len(group[0]) < shortest:
            return


def _is_card(number: str) -> bool:
    digits = str(int(number)).zfill(len(number))  # From any script.
    luhn = sum(digits[-1::-2].encode().translate(_PLAIN)) + sum(digits[-2::-2].encode().translate(_DOUBLED))
    return luhn % 10 == 0 and _ISSUED.fullmatch(digits) is not None
