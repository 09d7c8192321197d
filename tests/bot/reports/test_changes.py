"""How much of each draft its reviewers changed."""

import json
import random
import time
from datetime import date

import pytest

from sayso.bot.reports import read_period, report_on
from sayso.sandbox import ADMIN, ANA, LEAD
from sayso.workflows.base.diff import Mark, side_by_side, words_changed
from sayso.workflows.complaints.erasure import Target, erase

TEN = "one two three four five six seven eight nine ten"
WITH_LEGAL = {
    "policy": {"approvers": [ANA]},
    "policies": {"seniors": {"approvers": [LEAD]}},
    "queues": {"legal": {"policy": "seniors", "words": ["lawyer"]}},
}


async def drafts(office):
    await office.quiet()
    queues = office.server.intake.queues
    return (await office.server.engine.read(lambda s: report_on(s, queues, read_period("all", s.now))))["drafts"]


def counts(its):
    return its["replies"], its["words"], its["changed"]["count"]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (TEN, TEN.replace(" ", "\n\n"), (10, 0)),
        (TEN, TEN.replace("two", "2").replace("four", "4"), (10, 2)),
        (TEN, TEN.removeprefix("one two "), (10, 2)),
        (TEN, f"{TEN} and more", (12, 2)),
        (TEN, "Something else", (10, 10)),
        ("", "", (0, 0)),
        ("我们明天退款", "我们今天退款", (6, 1)),
        ("เราจะคืนเงิน", "เราจะโอนเงิน", (11, 2)),
    ],
)
def test_adding_removing_and_replacing_a_word_count_alike(old, new, expected):
    assert words_changed(old, new) == words_changed(new, old) == expected


def test_the_count_is_the_least_that_explains_the_change_and_both_sides_stay_whole():
    chance = random.Random(1)
    for _ in range(200):
        old, new = (chance.choices("abcd", k=chance.randrange(15)) for _ in "on")
        row = [0] * (len(new) + 1)
        for word in old:
            above, row = row, [0]
            for at, other in enumerate(new):
                row.append(above[at] + 1 if word == other else max(above[at + 1], row[at]))
        words, changed = words_changed(" ".join(old), " ".join(new))
        assert words - changed == row[-1]

        left, right = side_by_side(" ".join(old), " ".join(new))
        assert ["".join(text for text, _ in side).split() for side in (left, right)] == [old, new]
        kept = ["".join(text for text, mark in side if mark is Mark.KEPT).split() for side in (left, right)]
        assert kept[0] == kept[1]


def test_the_longest_replies_are_counted_exactly_and_quickly():
    old = random.Random(1).choices("我们明天退款", k=30_000)
    new = ["改" if at % 50 == 0 else each for at, each in enumerate(old)]
    began = time.process_time()
    assert words_changed("".join(old), "".join(new)) == (30_000, 600)
    assert time.process_time() - began < 2


async def test_revisions_and_edits_count_from_the_first_draft_and_outlast_an_erasure(office):
    await office.open()
    office.model.script(TEN, TEN.replace("two", "2"))
    await office.fill(ANA, await office.complain(), "Revise", {"Feedback": "Use a digit"})
    edited = TEN.replace("two", "2").replace("nine", "9")
    await office.fill(ANA, await office.card("Round 2"), "Edit", {"Reply": edited})
    await office.sent(1)
    found = await drafts(office)
    assert counts(found) == (1, 10, 2) and found["changed"]["share"] == 0.2

    await office.server.engine.write(lambda scope: erase(scope, Target("case", 1)))
    assert await drafts(office) == found


async def test_a_reply_by_hand_is_left_out_and_a_second_try_is_the_first_draft(office):
    await office.open(email=None)
    office.model.script(400, 400, TEN)
    await office.fill(ANA, await office.complain("First", button="Try again"), "Write by hand", {"Reply": "Mine"})
    assert counts(await drafts(office)) == (0, 0, 0)
    assert "Words changed" not in await office.sayso(ANA, "report")

    await office.slack.click(ANA, await office.complain("Second", button="Try again"), "Try again")
    await office.slack.click(ANA, await office.card("Second"), "Approve")
    assert counts(await drafts(office)) == (1, 10, 0)


async def test_each_report_shows_the_weeks_and_the_queues_that_its_reader_may_see(office):
    await office.open(**WITH_LEGAL)
    office.model.script(TEN, TEN, TEN)
    await office.fill(ANA, await office.complain("Late"), "Edit", {"Reply": "one two three four five"})
    await office.sent(1)
    # The commands read the real clock, so the reply moves instead.
    await office.server.engine.write(lambda s: s.tx.replies.update(s.tx.replies[1], at=s.now - 14 * 86400))
    await office.slack.click(ANA, await office.complain("Broken"), "Approve")
    await office.fill(LEAD, await office.complain("My lawyer"), "Edit", {"Reply": TEN.replace("six", "6")})
    await office.sent(3)

    found = json.loads(await office.cli("report", "--json"))["drafts"]
    assert list(map(counts, found["weeks"])) == [(1, 10, 5), (0, 0, 0), (2, 20, 1)]
    assert {date.fromisoformat(week["date"]).weekday() for week in found["weeks"]} == {0}
    assert [(row["queue"], counts(row), counts(row["weeks"][2])) for row in found["queues"]] == [
        ("legal", (1, 10, 1), (1, 10, 1)),
        ("default", (2, 20, 5), (1, 10, 0)),
    ]

    table = (await office.cli("report")).partition("Words changed by week\n")[2].splitlines()
    assert [line.split()[-4:] for line in table[:4]] == [
        ["Replies", "Changed", "legal", "default"],
        ["1", "50%", "\N{EN DASH}", "50%"],
        ["2", "5%", "10%", "0%"],
        ["3", "20%", "10%", "25%"],
    ]
    page = await office.cli("report", "--html")
    assert page.count('<rect class="changed"') == 2 and "changed: 5% in 2 replies" in page

    everything, anas = await office.sayso(ADMIN, "report"), await office.sayso(ANA, "report")
    assert "5% in 2 replies" in everything and "legal: 10% in 1 reply" in everything
    assert "25% (in 2 replies)" in anas and "legal" not in anas
