"""Working hours: the time that a policy's deadlines count."""

import re
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from itertools import count
from typing import Annotated
from zoneinfo import ZoneInfo, available_timezones

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict

_DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


def _weekday(name: str) -> int:
    name = name.strip().lower()
    for number, day in enumerate(_DAYS):
        if len(name) >= 2 and day.startswith(name):
            return number
    raise ValueError('name days in English, such as "mon-fri" or ["mon", "wed", "sat"]')


def _parse_days(value: object) -> frozenset[int]:
    text = ",".join(map(str, value)) if isinstance(value, list) else str(value)
    days: set[int] = set()
    for stretch in text.split(","):
        ends = [_weekday(name) for name in re.split(r"[-\N{EN DASH}]| to ", stretch, maxsplit=1)]
        days.update((ends[0] + step) % 7 for step in range((ends[-1] - ends[0]) % 7 + 1))
    return frozenset(days)


def _parse_time(value: object) -> time:
    if isinstance(value, time) and value.tzinfo is None:
        return value
    if match := re.fullmatch(r"([01]?\d|2[0-3]):([0-5]\d)|24:00", str(value).strip()):
        return time(int(match[1] or 0), int(match[2] or 0))
    raise ValueError('write a time on the 24-hour clock, such as "09:00" or "17:30"')


def _parse_date(value: object) -> date:
    try:
        return date.fromisoformat(str(value).strip())
    except ValueError:
        raise ValueError('write each date as year-month-day, such as "2027-12-24"') from None


def _known_zone(name: str) -> str:
    spelling = name.strip().replace(" ", "_").lower()
    for zone in available_timezones():
        if zone.lower() == spelling:
            return zone
    raise ValueError('name a time zone by its region and city, such as "Europe/Berlin"')


class Hours(BaseModel):
    """A day whose `end` is not after its `start` runs past midnight."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    timezone: Annotated[str, AfterValidator(_known_zone)]
    days: Annotated[frozenset[int], BeforeValidator(_parse_days)] = frozenset(range(5))
    start: Annotated[time, BeforeValidator(_parse_time)] = time(9)
    end: Annotated[time, BeforeValidator(_parse_time)] = time(17)
    holidays: frozenset[Annotated[date, BeforeValidator(_parse_date)]] = frozenset()

    def after(self, moment: float, wait: timedelta) -> float:
        """The moment at which this much working time has passed. It always lies within working hours."""
        left = wait.total_seconds()
        shifts = self._shifts(moment)
        while True:
            opens, closes = next(shifts)
            start = max(opens, moment)
            if start + left < closes:
                return start + left
            left -= max(0, closes - start)

    def _shifts(self, moment: float) -> Iterator[tuple[float, float]]:
        today = datetime.fromtimestamp(moment, ZoneInfo(self.timezone)).date()
        for day in map(date.fromordinal, count(today.toordinal() - 1)):
            if day.weekday() in self.days and day not in self.holidays:
                yield _shift(day, self.start, self.end, self.timezone)


# A report asks about the same days for each of many replies.
@lru_cache(maxsize=1024)
def _shift(day: date, start: time, end: time, timezone: str) -> tuple[float, float]:
    """As epoch seconds, in which a day that changes its clocks has its true length."""
    zone, last = ZoneInfo(timezone), day + timedelta(days=end <= start)
    return datetime.combine(day, start, zone).timestamp(), datetime.combine(last, end, zone).timestamp()
