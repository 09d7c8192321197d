from datetime import date, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sayso.bot.reports import read_period
from sayso.workflows.base.errors import SaysoError

NOW = datetime(2026, 3, 18, 15).timestamp()  # a Wednesday


@pytest.mark.parametrize(
    ("spellings", "first", "last"),
    [
        (["", "30d", "Last 30 days", "the past 30 days"], "2026-02-17", "2026-03-18"),
        (["7d", "7 D", "1w", "week", "past week"], "2026-03-12", "2026-03-18"),
        (["3mo", "last 3 months", "quarter"], "2025-12-19", "2026-03-18"),
        (["today", "1d"], "2026-03-18", "2026-03-18"),
        (
            ["Yesterday", "17 March", "Mar 17th, 2026", "17.3.2026", "3/17/2026", "2026/03/17"],
            "2026-03-17",
            "2026-03-17",
        ),
        (["this week"], "2026-03-16", "2026-03-18"),
        (["last week", "“previous week”"], "2026-03-09", "2026-03-15"),
        (["last month", "FEBRUARY", "feb 2026", "2026-02", "2/2026"], "2026-02-01", "2026-02-28"),
        (["Sept", "september", "Sep. 2025"], "2025-09-01", "2025-09-30"),
        (["last quarter", "Q4", "q4 2025", "2025-Q4"], "2025-10-01", "2025-12-31"),
        (["last year", "2025"], "2025-01-01", "2025-12-31"),
        (["this year", "2026", "since January", "from 1 Jan to today"], "2026-01-01", "2026-03-18"),
        (["2024-11-01..2024-11-15", "1 Nov - 15 Nov 2024", "from Nov 1 until 15-Nov-2024"], "2024-11-01", "2024-11-15"),
        (
            ["1 Mar to 31 Mar", "`1 March` - \u201831 March\u2019", "Mar to Apr", "1 Mar to Dec"],
            "2026-03-01",
            "2026-03-18",
        ),
        (["1 Dec to 31 Mar", "Dec to May"], "2025-12-01", "2026-03-18"),
        (["20 Mar to 31 Mar"], "2025-03-20", "2025-03-31"),
        (["6 months", "last six months", "half a year", "2 quarters"], "2025-09-19", "2026-03-18"),
        (["2 hours", "the last hour", "90 minutes", "a day"], "2026-03-18", "2026-03-18"),
        (["24 hours", "16h", "two days"], "2026-03-17", "2026-03-18"),
        (["Dec to Feb", "December to February 2026"], "2025-12-01", "2026-02-28"),
    ],
)
def test_every_spelling_of_a_period_means_the_same_days(spellings, first, last):
    for text in spellings:
        period = read_period(text, NOW)
        assert (period.first, period.last) == (date.fromisoformat(first), date.fromisoformat(last)), text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("02/03/2026", "could be 2026-02-03 or 2026-03-02"),
        ("2026-03-10 to 2026-03-01", "ends before it starts"),
        ("10 Mar to 1 Mar", "ends before it starts"),
        ("2027", "still to come"),
        *((text, "Cannot read") for text in ("soonish", "2026-02-30", "0d", "30m", "11/12", "9" * 20 + "y", "0001")),
    ],
)
def test_an_unclear_period_is_refused_with_its_cause(text, cause):
    with pytest.raises(SaysoError, match=cause):
        read_period(text, NOW)


WORDS = ["last", "since", "to", "..", "month", "d", "q4", "feb", "29", "0", "2024", "9999", "1969", "-", "/", " ", "²"]


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(st.lists(st.sampled_from(WORDS), max_size=6), st.sampled_from(["", " "]))
def test_any_text_gives_days_that_have_begun_or_a_clear_error(words, joint):
    try:
        period = read_period(joint.join(words), NOW)
    except SaysoError:
        return
    assert date(1971, 1, 1) <= period.first <= period.last <= date(2026, 3, 18)
