from datetime import timedelta

import pytest
from pydantic import ValidationError

from sayso.workflows.approvals.policies import Policy


@pytest.mark.parametrize(
    ("spellings", "length"),
    [
        (["2h", "2 H", " 2 hours ", "2hrs", "two hours", "120 minutes", "7200s"], timedelta(hours=2)),
        (["90m", "1.5h", "1h30m", "1 hour and 30 minutes", "an hour, 30 min"], timedelta(minutes=90)),
        (["half an hour", "30 mins"], timedelta(minutes=30)),
        (["2w", "2 weeks", "14 days"], timedelta(days=14)),
        (["6 months", "6mo", "six months"], timedelta(days=180)),
        (["1y", "a year"], timedelta(days=365)),
    ],
)
def test_every_spelling_of_a_duration_means_the_same(spellings, length):
    assert {Policy(approvers=["ana"], remind_every=text).remind_every for text in spellings} == {length}


@pytest.mark.parametrize("text", ["", "2", "hours", "0 days", "-2h", "5ms", "2h 3h", "1,5h", "1h 30", "2 hours ago", 2])
def test_an_unclear_duration_is_refused(text):
    with pytest.raises(ValidationError, match="with its unit"):
        Policy(approvers=["ana"], remind_every=text)


def test_a_duration_past_the_calendar_is_refused():
    with pytest.raises(ValidationError, match="too long"):
        Policy(approvers=["ana"], expire_after="999999 years")
