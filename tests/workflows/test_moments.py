"""A day or a length of time is read as it was meant, or refused with the cause."""

import time as clock
from datetime import datetime, time
from zoneinfo import ZoneInfo

import pytest

from sayso.workflows.base.errors import SaysoError
from sayso.workflows.base.moments import moment_in_words, read_moment

BERLIN = ZoneInfo("Europe/Berlin")
# A Wednesday. The clocks go forward on Sunday.
NOW = datetime(2027, 3, 24, 15, 0, tzinfo=BERLIN).timestamp()

MEANT = {
    "2027-03-29 09:00": [
        *("until Monday", "MONDAY.", "till mon", "back on Monday", "next Monday", "next week", "until “Monday”"),
        *("2027-03-29", "29.3.2027", "29.03.", "29. 3. 27", "29/3", "3/29", "03/29/2027", "29 March", "Mar 29th, 2027"),
        *("the 29th of March", "29. March", "the 29th", "Monday, 29 March", "Mon 3/29", "29-Mar-2027", "Monday 9am"),
    ],
    "2027-03-25 09:00": ["tomorrow", "until thurs", "this Thursday", "9:00", "until 9 a.m."],
    "2027-03-25 14:30": ["tomorrow at 2:30pm", "Thursday 14:30", "25 Mar, 2.30 PM"],
    "2027-03-25 12:00": ["noon", "tomorrow 12pm"],
    "2027-03-25 00:00": ["12am"],
    "2027-03-24 17:00": ["5pm", "today 17:00", "Wednesday 5pm", "2h", "for two hours", "in 120 min"],
    "2027-03-26 15:00": ["2d", "for 2 days", "48h"],
    "2027-03-31 09:00": ["Wednesday", "next Wednesday"],
    "2027-04-04 09:00": ["4/4", "the 4th", "4.4"],
    "2028-01-04 09:00": ["4 Jan", "January 4", "4.1."],
    "2028-02-29 09:00": ["29 Feb"],
}


@pytest.mark.parametrize("meant", MEANT)
def test_a_moment_is_read_as_people_type_it(meant):
    read = {text: datetime.fromtimestamp(read_moment(text, NOW, BERLIN, time(9)), BERLIN) for text in MEANT[meant]}
    assert {text: f"{moment:%Y-%m-%d %H:%M}" for text, moment in read.items()} == dict.fromkeys(read, meant)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("4/5", "could be Monday 5 April 2027 or Tuesday 4 May 2027"),
        ("next Friday", "could be Friday 26 March 2027 or Friday 2 April 2027"),
        ("Friday 29 March", "Monday 29 March 2027, not a Friday"),
        ("31 April", "There is no date"),
        ("13/13", "There is no date"),
        ("tomorrow 25:00", "There is no time"),
        ("13pm", "There is no time"),
        ("2027-03-01", "not in the future"),
        ("0001-01-01", "not in the future"),
        ("today", "not in the future"),
        ("24 March", "not in the future"),
        ("0d", "not in the future"),
        ("2 years", "more than a year"),
        ("9999-12-31 23:59", "more than a year"),
        ("until", "Say until when"),
        ("5", "not understood"),
        ("-2d", "not understood"),
        ("from Monday until Friday", "cannot begin later"),
        ("Monday to Friday", "cannot begin later"),
        ("Monday 29", "not understood"),
    ],
)
def test_what_is_unclear_is_refused_with_its_cause(text, cause):
    with pytest.raises(SaysoError, match=cause):
        read_moment(text, NOW, BERLIN, time(9))


def test_a_long_text_is_refused_quickly():
    started = clock.process_time()
    with pytest.raises(SaysoError, match="too long"):
        read_moment("1 " * 1_000_000, NOW, BERLIN, time(9))
    assert clock.process_time() - started < 0.1


def test_a_moment_is_named_in_full():
    assert moment_in_words(NOW, BERLIN) == "Wednesday 24 March 2027 at 15:00 (Europe/Berlin)"
