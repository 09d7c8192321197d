"""Numbers as people write them: in digits of any script, with a word of scale, or in words."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import cache
from typing import NamedTuple

# Where a word may start and end. `\b` would not do, since some scripts set no space before a Latin word.
START, END = r"(?<![a-zà-öø-ž])", r"(?![a-zà-öø-ž²³])"

_UP_TO_19 = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen",
    "ein zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn "
    "achtzehn neunzehn",
    "一 二 三 四 五 六 七 八 九",
)
_TENS = (
    "twenty thirty forty fifty sixty seventy eighty ninety",
    "zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig",
)
_WORDS = {
    **{word: Decimal(n) for words in _UP_TO_19 for n, word in enumerate(words.split(), 1)},
    **{word: Decimal(n * 10) for words in _TENS for n, word in enumerate(words.split(), 2)},
    **{"eine": Decimal(1), "dreissig": Decimal(30), "两": Decimal(2), "anderthalb": Decimal("1.5")},
    **dict.fromkeys(("half", "eine halbe", "einhalb"), Decimal("0.5")),
}


def _by_power(words: dict[int, str]) -> dict[str, int]:
    return {word: 10**power for power, each in words.items() for word in each.split()}


_SCALES = _by_power(
    {
        1: "十",
        2: "hundred hundert 百",
        3: "thousand tausend mille mila mil duizend тысяч ألف آلاف 千 천",
        4: "万 萬 만",
        5: "lakh lakhs लाख",
        6: "million millions millionen millón millones milione milioni miljoen milhão milhões مليون",
        7: "crore crores करोड़",
        8: "億 亿 억",
        9: "billion billions milliard milliards milliarde milliarden",
        12: "trillion",
    }
)
# These are scales only after digits.
_SHORT_SCALES = _by_power({3: "k tsd тыс", 5: "lac lacs", 6: "m mm mn mio mill mln млн", 7: "cr", 9: "b bn mrd"})
_EVERY_SCALE = _SCALES | _SHORT_SCALES

_POINT = "[.,\u066b\uff0e]"
_COMMA = "[.,'\u2019\u066c\uff0c\u00a0\u2009\u202f]"
_GROUP = r"\d{3}(?!\d)"
# Three digits after a point are thousands, which is the larger reading, unless only a zero stands before it.
_WHOLE = (
    rf"0(?={_POINT})|\d{{1,2}}(?:,\d\d){{1,4}},{_GROUP}|\d{{1,3}}(?:(?:{_COMMA}| ){_GROUP})+|\d+(?:{_COMMA}{_GROUP})*"
)
_DIGITS = rf"(?:(?P<whole>{_WHOLE})|(?<=[$€£])(?=\.\d))(?:{_POINT}(?P<fraction>\d+))?"
_DATE = r"(?:\d{4}[./-]\d\d?[./-]\d\d?|\d\d?[./]\d\d?[./](?:\d{4}|\d\d)|\d\d?-\d\d?-\d{4}|\d\d?:\d\d)(?!\d)"


class Numeral(NamedTuple):
    start: int
    end: int
    value: Decimal


def numerals_in(text: str) -> Iterator[Numeral]:
    """Dates and times of day are left out."""
    for match in _numeral().finditer(text):
        if not match["date"]:
            yield Numeral(match.start(), match.end(), _value_of(match[0]))


def _value_of(numeral: str) -> Decimal:
    # Each part with its scale. A scale multiplies the parts before it that have a smaller one.
    parts: list[tuple[Decimal, int]] = []
    for match in _part().finditer(numeral):
        word = match[0].lower()
        if scale := _EVERY_SCALE.get(word):
            smaller = []
            while parts and parts[-1][1] < scale:
                smaller.append(parts.pop()[0])
            parts.append((Decimal(sum(smaller) if smaller else 1) * scale, scale))
        elif match["word"]:
            parts.append((_WORDS.get(word, Decimal()), 1))
        else:
            whole = re.sub(r"\D", "", match["whole"] or "0")
            parts.append((Decimal(f"{whole}.{match['fraction'] or 0}"), 1))
    return Decimal(sum(value for value, _ in parts))


def _one_of(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(sorted(words, key=len, reverse=True))})"


@cache
def _numeral() -> re.Pattern[str]:
    digits = re.sub(r"\?P<\w+>", "?:", _DIGITS)
    word, scale = _one_of([*_WORDS, *_SCALES]), rf"\s?(?!(?<=\s)b{END}){_one_of(_EVERY_SCALE)}{END}"
    # As in "2 million 500 thousand" and "1万2000".
    more = rf"{scale}(?: {digits}(?={scale})|(?<=[^\0-\u2e7f]){digits})?"
    in_words = rf"{START}{word}(?:(?:[\s-]|und|,? and | and a | a |(?<=[dn]), )?{word}){{0,20}}{END}"
    return re.compile(rf"(?P<date>{_DATE})|{digits}(?:{more}){{0,5}}|{in_words}", re.IGNORECASE)


@cache
def _part() -> re.Pattern[str]:
    digits = _DIGITS.replace("(?<=[$€£])", "")
    return re.compile(rf"{digits}|(?P<word>{_one_of([*_WORDS, *_EVERY_SCALE])})", re.IGNORECASE)
