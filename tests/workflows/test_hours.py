from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from sayso.workflows.approvals.hours import Hours

BERLIN = ZoneInfo("Europe/Berlin")


def after(start, wait, /, **hours):
    moment = datetime.fromisoformat(start).replace(tzinfo=BERLIN).timestamp()
    end = Hours(timezone="Europe/Berlin", **hours).after(moment, timedelta(hours=wait))
    return f"{datetime.fromtimestamp(end, BERLIN):%Y-%m-%d %H:%M}"


@pytest.mark.parametrize(
    ("start", "wait", "hours", "end"),
    [
        ("2027-01-04 10:00", 2, {}, "2027-01-04 12:00"),
        ("2027-01-04 03:00", 0, {}, "2027-01-04 09:00"),
        ("2027-01-08 16:00", 2, {}, "2027-01-11 10:00"),
        ("2027-01-08 16:00", 2, {"holidays": ["2027-01-11"]}, "2027-01-12 10:00"),
        ("2027-01-04 15:00", 2, {}, "2027-01-05 09:00"),
        ("2027-01-09 05:00", 2, {"start": "22:00", "end": "6:00"}, "2027-01-11 23:00"),
        # The night shifts in which the clocks go forward and back last seven and nine hours.
        ("2027-03-27 22:00", 7.5, {"days": "sat", "start": "22:00", "end": "06:00"}, "2027-04-03 22:30"),
        ("2027-10-30 22:00", 8.5, {"days": "sat", "start": "22:00", "end": "06:00"}, "2027-10-31 05:30"),
        ("2027-03-26 16:00", 2, {}, "2027-03-29 10:00"),
    ],
)
def test_a_wait_counts_only_working_time(start, wait, hours, end):
    assert after(start, wait, **hours) == end


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.integers(1_800_000_000, 1_830_000_000), st.integers(0, 10**7))
def test_round_the_clock_hours_change_nothing(moment, seconds):
    hours = Hours(timezone="Europe/Berlin", days="mon-sun", start="00:00", end="24:00")
    assert hours.after(moment, timedelta(seconds=seconds)) == moment + seconds


@pytest.mark.parametrize("days", ["Sun-Thu", "sunday to thursday", ["sun", "MON", "tue-thu"], "sun, mon \u2013 thu"])
def test_days_are_read_as_people_write_them(days):
    assert Hours(timezone="asia/jerusalem", days=days).days == {6, 0, 1, 2, 3}


@pytest.mark.parametrize(
    ("mistake", "remedy"),
    [
        ({"timezone": "Berlin"}, "region and city"),
        ({"days": []}, "mon-fri"),
        ({"start": "9am"}, "24-hour"),
        ({"holidays": ["03/04/2027"]}, "year-month-day"),
        ({"holidays": [datetime(2027, 1, 1, tzinfo=UTC)]}, "year-month-day"),
    ],
)
def test_a_mistake_names_its_remedy(mistake, remedy):
    with pytest.raises(ValidationError, match=remedy):
        Hours(**{"timezone": "UTC", **mistake})
