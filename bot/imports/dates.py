"""The dates in one file's cells. Without a zone, a time counts as UTC."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta

_MONTHS = (
    "jan|ene feb|fév|fev mar|mär|mrz|maa|mrt apr|avr|abr may|mai|mei jun|juin jul|juil aug|aoû|aou|ago sep oct|okt "
    "nov dec|dez|déc|dic"
)
_MONTH = re.compile(r"\b(?:" + "|".join(f"({each})" for each in _MONTHS.split()) + r")[^\W\d]*", re.IGNORECASE)
_CLOCK = re.compile(r"(\d\d?):(\d\d)(?::\d\d)?[\d.]*\s?(?:([ap])\.?m\b)?.*", re.IGNORECASE)
_NUMBER = re.compile(r"\d+")
# A spreadsheet's days, and seconds or milliseconds since 1970.
_SERIAL, _EPOCH = re.compile(r"[3-6]\d{4}(?:[.,]\d+)?"), re.compile(r"([12]\d{9})(?:\d{3}|\.\d+)?")
_LONGEST = 60


class Dates:
    """Whether the day or the month comes first is told by the dates that can be read in only one way."""

    def __init__(self, sample: Iterable[str]) -> None:
        self._orders: set[str] = set()
        for cell in sample:
            self.readings(cell)

    def readings(self, cell: str) -> list[float]:
        """None if it is no date, and two if it is ambiguous."""
        found = _readings(cell.strip()) if len(cell) <= _LONGEST else {}
        if len(found) == 1:
            self._orders.update(found.keys() - {"only"})
        elif found and len(self._orders) == 1:
            found = {order: found[order] for order in self._orders}
        return sorted({moment.timestamp() for moment in found.values()})


def _readings(cell: str) -> dict[str, datetime]:
    if epoch := _EPOCH.fullmatch(cell):
        return {"only": datetime.fromtimestamp(int(epoch[1]), UTC)}
    if _SERIAL.fullmatch(cell):
        return {"only": datetime(1899, 12, 30, tzinfo=UTC) + timedelta(float(cell.replace(",", ".")))}
    with suppress(ValueError):
        moment = datetime.fromisoformat(cell)
        return {"only": moment.replace(tzinfo=moment.tzinfo or UTC)}
    hour = minute = 0
    if clock := _CLOCK.search(cell):
        hour, minute, cell = int(clock[1]), int(clock[2]), cell[: clock.start()]
        hour = hour % 12 + 12 * (clock[3].lower() == "p") if clock[3] else hour
    found = {}
    for order, (year, month, day) in _days_in(cell).items():
        with suppress(ValueError, OverflowError):
            found[order] = datetime(year + 2000 * (year < 100), month, day, hour, minute, tzinfo=UTC)
    return found


def _days_in(text: str) -> dict[str, tuple[int, int, int]]:
    # The last, since "mardi" and "martes" are days of the week.
    month = next((each.lastindex for each in reversed([*_MONTH.finditer(text)])), None)
    match [int(number) for number in _NUMBER.findall(text)]:
        case [first, second] if month:
            return {"only": (first, month, second) if first > 31 else (second, month, first)}
        case [year, second, third] if year > 31:
            return {"only": (year, second, third)}
        # Nobody puts the month first between full stops.
        case [first, second, year] if "." in text:
            return {"only": (year, second, first)}
        case [first, second, year]:
            return {"day first": (year, second, first), "month first": (year, first, second)}
    return {}
