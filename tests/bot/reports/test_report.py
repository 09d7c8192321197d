"""The report's figures, from cases that went through the real server."""

import json
import math
from datetime import datetime
from unittest.mock import ANY

import pytest
from browser import page, widen_text  # noqa: F401

from sayso.bot.reports import read_period, report_on
from sayso.bot.reports.page import render_page
from sayso.bot.reports.wording import duration
from sayso.sandbox import ADMIN, ANA, LEAD
from sayso.workflows import RequestInput, Workflow
from sayso.workflows.complaints.erasure import Target, erase

# ruff: noqa: F811

NASTY = "<script>alert(1)</script> [red]&amp; {{ 7*7 }} \x1b[2J\u202e café"


async def report(office, period="all"):
    queues = office.server.intake.queues
    return await office.server.engine.read(lambda scope: report_on(scope, queues, read_period(period, scope.now)))


def counts(row):
    return {name: part["count"] for name, part in row.items() if isinstance(part, dict) and part.get("count")}


async def a_days_work(office):
    """Five reviews, which take 1, 2, 3, 4 and 7 hours."""
    await office.open()
    office.model.script(*["We are sorry that it broke."] * 5)

    async def after(hours, person, text, button, values=None):
        card = await office.card(text)
        for _ in range(hours):
            await office.advance(hours=1)
        await (office.fill(person, card, button, values) if values else office.slack.click(person, card, button))
        await office.quiet()

    for hours, person, button, values in [
        (1, ANA, "Approve", None),
        (2, ANA, "Edit", {"Reply": "We are sorry that it leaks."}),
        (3, LEAD, "Reject", {"Reason": "Spam"}),
        (4, LEAD, "Revise", {"Feedback": "Be warmer"}),
    ]:
        await office.complain(f"Trouble {hours}")
        await after(hours, person, f"Trouble {hours}", button, values)
    await after(7, ADMIN, "Round 2", "Approve")


async def test_the_figures_are_those_of_the_work_that_was_done(office):
    await a_days_work(office)
    await office.complain("Still waiting")
    found = await report(office)

    assert (found["cases"], found["reviews"], found["first_drafts"]) == (5, 5, 4)
    shares = {"approved": 2, "edited": 1, "revised": 1, "rejected": 1, "escalated": 1, "approved_first_draft": 1}
    assert counts(found) == counts(found["policies"][0]) == shares
    assert (found["approved_first_draft"]["share"], found["approved"]["share"]) == (0.25, 0.4)
    assert [found["median_seconds"], found["p90_seconds"]] == pytest.approx([3 * 3600, 7 * 3600], abs=60)
    assert {row["reviewer"]: counts(row) for row in found["reviewers"]} == {
        ANA: {"approved": 1, "edited": 1},
        LEAD: {"rejected": 1, "revised": 1},
        ADMIN: {"approved": 1},
    }
    assert [sum(step[key] for step in found["timeline"]["steps"]) for key in ("cases", "reviews")] == [5, 5]
    assert [remark.get("note") or remark["after"] for remark in found["remarks"]] == [
        "Be warmer",
        "Spam",
        "We are sorry that it leaks.",
    ]

    def model_events(tx):
        return [e.data for run in tx.runs.oldest_first() for e in tx.events.of_run(run.id) if e.kind == "model"]

    events = await office.server.engine.store.read(model_events)
    tokens = {way: sum(event[way] for event in events) for way in ("tokens_in", "tokens_out")}
    assert found["models"] == [{"model": "scripted", "calls": 6, **tokens}] and all(tokens.values())

    for number in range(1, 6):
        await office.server.engine.write(lambda scope, number=number: erase(scope, Target("case", number)))
    # The case that still waited has left the backlog.
    assert await report(office) == found | {"remarks": []} | dict.fromkeys(("backlog", "queues", "people"), ANY)


async def test_each_voter_has_their_own_time_and_an_edit_is_no_second_vote(office):
    await office.open(policy={"quorum": 2})
    await office.fill(ANA, await office.complain(), "Edit", {"Reply": "A new parcel is coming."})
    await office.advance(hours=1)
    await office.slack.click(LEAD, await office.card("A new parcel"), "Approve")

    reviewers = {row["reviewer"]: (counts(row), row["median_seconds"]) for row in (await report(office))["reviewers"]}
    assert reviewers == {
        ANA: ({"edited": 1}, pytest.approx(0, abs=60)),
        LEAD: ({"approved": 1}, pytest.approx(3600, abs=60)),
    }


async def test_expiry_is_no_decision_and_faults_are_no_reviews(office):
    def ask():
        return RequestInput(message="New chairs?", policy="hasty")

    def crash():
        raise ValueError("no")

    hasty = {"approvers": [ANA], "remind_every": "1m", "max_reminders": 0, "expire_after": "2m"}
    await office.open(
        *(Workflow(name=f.__name__, edges=[("START", f)]) for f in (ask, crash)), policies={"hasty": hasty}
    )
    await office.run("ask")
    await office.run("crash")
    await office.slack.click(ADMIN, await office.card(to=ADMIN, button="Give up"), "Give up")
    office.model.responder = lambda _: 400
    await office.slack.command(ANA, "/complaint", "The kettle leaks")
    await office.advance(seconds=1)
    while not (cards := [card for card in office.slack.messages() if "Try again" in card.buttons]):
        await office.advance(seconds=60)
    office.model.responder = None
    await office.slack.click(ANA, cards[0], "Try again")
    for _ in range(3):
        await office.advance(seconds=61)

    found = await report(office)
    assert [(row["policy"], counts(row)) for row in found["policies"]] == [("hasty", {"expired": 1, "escalated": 1})]
    assert (found["median_seconds"], found["reviewers"]) == (None, [])


async def test_a_day_runs_from_local_midnight_to_midnight_when_the_clocks_change(set_zone, office):
    set_zone("CET-1CEST,M3.5.0,M10.5.0/3")
    office.clock.skip(datetime(2027, 3, 28, 23, 50).timestamp() - office.clock.now())
    await office.open()
    card = await office.complain()
    await office.advance(seconds=1200)
    await office.slack.click(ANA, card, "Approve")

    before, after = await report(office, "yesterday"), await report(office, "today")
    assert (before["period"]["start"], before["period"]["end"]) == (
        "2027-03-28T00:00:00+01:00",
        "2027-03-29T00:00:00+02:00",
    )
    assert [(day["cases"], day["reviews"]) for day in (before, after)] == [(1, 0), (0, 1)]


async def test_reviewers_text_stays_text_in_the_terminal_and_on_the_page(office, page):
    await office.open()
    office.model.script("We are sorry that it broke.", "Second draft")
    await office.fill(ANA, await office.complain(), "Revise", {"Feedback": NASTY})
    await office.fill(LEAD, await office.card("Round 2"), "Edit", {"Reply": "<img src=x> draft"})
    await office.sent(1)
    shown = NASTY.replace("\x1b", "\\u001b").replace("\u202e", "\\u202e")

    table = await office.cli("report", "last", "7", "days")
    assert shown in table and "[-Second-] [+<img src=x>+] draft" in table and "\x1b" not in table
    assert any(line.split()[:2] == ["Ana", "1"] for line in table.splitlines())

    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    await page.set_content(await office.cli("report", "--html"))
    assert shown in await page.inner_text("main") and await page.inner_text("ins") == "<img src=x> "
    assert await page.locator("script, img, link").count() == 0 and fetched == []
    assert await page.locator("svg rect.edited").count() == 2
    await page.set_viewport_size({"width": 380, "height": 700})
    await widen_text(page)
    assert await page.evaluate("document.documentElement.scrollWidth") == 380


async def test_the_report_does_without_slack(office):
    await office.open()
    await office.slack.click(ANA, await office.complain(), "Approve")
    office.slack.faults.server_error("users.info", times=math.inf)
    [row] = json.loads(await office.cli("report", "--json"))["reviewers"]
    assert (row["reviewer"], row["name"], row["approved"]) == (ANA, None, {"count": 1, "share": 1})


async def test_an_empty_period_has_no_shares_and_still_makes_a_page(office):
    await office.open()
    for period in ("all", "30d", "20y"):
        found = await report(office, period)
        assert (found["cases"], found["approved"]["share"], found["p90_seconds"]) == (0, None, None)
        assert len(found["timeline"]["steps"]) <= 62 and "Cases opened" in render_page(found)


async def test_a_mistaken_command_says_what_to_type(office):
    office.configure()
    assert "--html > report.html" in await office.cli("report", "--html", "out.html", status=1)
    assert "not both" in await office.cli("report", "--html", "--json", status=1)


def test_durations_are_rounded_to_two_units():
    seconds = [0.4, 59.6, 3599, 5400, 86399, 100_000]
    assert list(map(duration, seconds)) == ["0 s", "1 min", "1 h", "1 h 30 min", "1 d", "1 d 4 h"]
