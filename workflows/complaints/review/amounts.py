"""The amounts of money and the percentages that a text names. A number is money only beside a currency."""

import re
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from sayso.workflows.complaints.review.numerals import END, START, Numeral, numerals_in

_SIGN = "[$£¥֏৳฿\u20a0-\u20bf﷼\uff04\uffe1\uffe5\uffe6]"
# The second group are also words or names, so they count only in this spelling.
_CODE = (
    r"USD|EUR|GBP|CAD|AUD|NZD|CHF|JPY|CNY|INR|SEK|NOK|DKK|PLN|BRL|MXN|ZAR|CZK|HUF|HKD|SGD|KRW|AED|UAH|zł|Kč|euros?"
    r"|kr|Rs|sFr|Fr(?=\.)|人民币"
    r"|(?-i:TRY|TL|RUB|RON|RMB|ILS|SAR|THB|IDR|MYR|PHP|NGN|KES|EGP|ARS|CLP|COP|TWD|VND|ISK|BGN|PKR|QAR|KWD|Ft|Rp)"
)
_NAME = (
    r"dollars?|d[oó]lares|bucks|quid|pounds?|pfund|francs?|franken|rupees?|yen|yuan|reais|pesos?|kron(?:e[rn]?|or)"
    r"|z[lł]ot(?:ys?|ych)|forints?|lira|lei|dirhams?|riy?als?|shekels?|ro?ubles?|rand|baht"
    r"|dollari|sterling|sterline|livres|libras|francos|franchi|korun|dinars?|naira|ringgit|shillings?|ευρώ"
    "|[円元원]|ドル|ユーロ|[美欧歐日港]元|\u0440\u0443\u0431|грн|евро|доллар|ريال|درهم|دينار|جنيه|دولار|يورو|تومان|रुपय|रुपए|บาท"
)
_WHOSE = r"(?:US|U\.S\.|AU?|CA?|NZ|HK|Canadian|Australian|Swiss|Schweizer|British|Indian|Japanese|Mexican)[ -]?"
# Spaces, invisible marks, and Markdown's emphasis. A list may align its amounts in a column.
_WIDEST_GAP = 20
_GAP = rf"(?:[ \t]{{5,{_WIDEST_GAP}}}|[\s\u200b-\u200f\u2060\u061c*_]{{0,4}})"
_DASHES = "-\u2013\u2014\u2212"
_LONGEST_LEAD, _LONGEST_LABEL = 11, 24
# What makes the number after it a reference or a year.
_LABEL = (
    r"(?:[#№a-z]|\w[-/]|\b(?:order|invoice|case|ticket|ref|reference|number|no|nr|id|in|bestellung|rechnung|\w*nummer"
    r"|(?:jan|feb|m[aä]r|apr|ma[iy]|ju[nl]|aug|sep|o[ck]t|nov|de[cz])\w*(?: \d\d?,)?)[.:]? )\Z"
)


class Amount(NamedTuple):
    # As it is written.
    text: str
    # More than one if it can be read in several ways.
    readings: frozenset[Decimal]
    is_percentage: bool = False

    @property
    def value(self) -> Decimal:
        return max(self.readings)


class _Patterns(NamedTuple):
    before: re.Pattern[str]
    after: re.Pattern[str]
    label: re.Pattern[str]


def largest_amount(*texts: str) -> Amount | None:
    money = (amount for text in texts for amount in amounts_in(text) if not amount.is_percentage)
    return max(money, key=lambda amount: amount.value, default=None)


def amounts_in(text: str, *, bare_prices: bool = False) -> list[Amount]:
    """With `bare_prices`, a number with two decimals counts without a currency: "I paid 49.99", but not "20 days"."""
    patterns, amounts = _patterns(), list[Amount]()
    # Where the last amount stands.
    start = end = -1
    for numeral in numerals_in(text):
        written, readings = text[numeral.start : numeral.end], frozenset([numeral.value])
        before = _currency_before(text, numeral.start)
        after = patterns.after.match(text, numeral.end)
        is_percentage = bool(after and after["percent"])
        if before and is_percentage and (head := written.rpartition(" ")[0]):
            # "€450 100% refunded" is no percentage of 450,100.
            amounts += amounts_in(before[0] + head)
        # The currency of "20 EUR 300" may be either number's, and that of "€100-200" is both's.
        is_shared = before.start() < end if before else 0 < end == numeral.start - 1 and text[end] in _DASHES
        if before and not (is_shared or is_percentage):
            start, end = before.start(), numeral.end
            if re.search(r"\d \d", written):
                # A plain space groups digits in "€1 200", but ends the amount in "$20 100 days ago".
                readings |= {each.value for each in numerals_in(written.partition(" ")[0])}
        elif after and not _is_reference(text, numeral, after):
            start, end = numeral.start, after.end()
        elif is_shared and "\n" not in text[end : numeral.start]:
            last = amounts.pop()
            end = numeral.end if numeral.value > last.value else end
            readings, is_percentage = readings | last.readings, last.is_percentage
        elif bare_prices and re.search(r"[.,]\d\d\Z", written):
            amounts.append(Amount(written, readings))
            end = -1
            continue
        else:
            continue
        amounts.append(Amount(text[start:end], readings, is_percentage))
    return amounts


def _currency_before(text: str, place: int) -> re.Match[str] | None:
    near = text[max(0, place - _WIDEST_GAP) : place]
    spaces = len(near) - len(near.rstrip(" \t"))
    return _patterns().before.search(text, max(0, place - spaces - _LONGEST_LEAD), place)


def _is_reference(text: str, numeral: Numeral, after: re.Match[str]) -> bool:
    """Whether the currency after it is the next number's, as in "order 48213 EUR 20" and "in May 2026 € 20"."""
    return (
        not after["percent"]
        and text[numeral.start : numeral.end].isdecimal()
        and bool(re.match(r"[ \u00a0]?\d", text[after.end() : after.end() + 2]))
        and bool(_patterns().label.search(text, max(0, numeral.start - _LONGEST_LABEL), numeral.start))
    )


@cache
def _patterns() -> _Patterns:
    """Compiled when first needed, to keep start-up short."""
    # As in "EUR 500", "Amount (€): 500" and "€~500".
    before = rf"(?:{_SIGN}|{START}(?:{_CODE}|(?:kr|Rs|s?Fr)\.))\)?:?{_GAP}[{_DASHES}+~(]?\Z"
    # As in "500,- €", "5 Mio. Euro", "a 500-euro voucher" and "2 millions d'euros".
    between = rf"(?:[.,:][{_DASHES}]{{1,2}}|(?<=[^\W\d])[.)]|-)?{_GAP}(?:of |de |di |d['\u2019])?"
    currency = rf"(?:{_WHOSE})?(?:(?<=\d){_SIGN}|{_SIGN}(?!\d)|(?:{_CODE}|{_NAME}){END})"
    after = rf"\s?(?P<percent>[%\u066a\uff05]|(?:per ?cent|prozent){END})|{between}{currency}"
    return _Patterns(*(re.compile(pattern, re.IGNORECASE) for pattern in (before, after, _LABEL)))
