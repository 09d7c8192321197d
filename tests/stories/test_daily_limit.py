"""`[model] max_calls_per_day`."""

import asyncio

import pydantic_ai
import pytest
from harness import Office

from sayso.bot.settings.file import load_settings
from sayso.bot.settings.model import models_from
from sayso.sandbox import ADMIN, ANA, SAM
from sayso.storage.marks import Mark
from sayso.workflows import Agent, Workflow

DAY = 86400


@pytest.fixture(autouse=True)
def _at_noon(office: Office):
    office.clock.skip((DAY / 2 - office.clock.now()) % DAY)


def warnings(office):
    return [each for each in office.slack.dms(ADMIN) if "daily limit" in each.text]


async def test_past_the_limit_cards_offer_writing_by_hand_until_the_next_day(office):
    await office.open(model={"max_calls_per_day": 1})
    await office.complain("The parcel is late")
    await office.restart()

    card = await office.complain("The rug is torn", to="eli@example.com", button="Write by hand")
    second = await office.complain("The lamp is dim", to="kim@example.com", button="Write by hand")
    await office.quiet()

    assert "Today's limit of 1 model call is reached." in card.text
    assert len(office.model.requests) == 1
    [warning] = warnings(office)
    assert "max_calls_per_day" in warning.text
    status, health = await office.health()
    assert (status, health["status"]) == (200, "degraded") and "limit of 1" in health["problems"][0]["what"]
    await office.fill(ANA, card, "Write by hand", {"Reply": "A new rug is on its way."})
    await office.sent(1)

    office.clock.skip(DAY / 2 + 60)
    assert (await office.health())[1]["status"] == "ok"
    await office.slack.click(ANA, second, "Try again")
    await office.card("The lamp is dim")
    await office.complain("The vase is chipped", to="lee@example.com", button="Write by hand")
    await office.quiet()
    assert (len(office.model.requests), len(warnings(office))) == (2, 2)


async def test_cases_that_come_at_once_do_not_overshoot(office):
    await office.open(model={"max_calls_per_day": 3})
    await asyncio.gather(*(office.slack.command(SAM, "/complaint", f"c{n}@example.com Late {n}") for n in range(8)))
    await office.until(lambda: len(office.slack.messages()) == 8)
    await office.quiet()

    assert len(office.model.requests) == 3
    assert sum("Write by hand" in card.buttons for card in office.slack.messages()) == 5
    assert len(warnings(office)) == 1


async def test_a_failed_attempt_counts_and_the_limit_ends_the_retries(office):
    await office.open(model={"max_calls_per_day": 1})
    office.model.script(503)
    card = await office.complain(button="Write by hand")
    assert "limit of 1" in card.text and len(office.model.requests) == 1


async def test_sorting_counts_and_a_case_that_cannot_be_sorted_stays_where_it_is(office):
    await office.open(model={"max_calls_per_day": 2}, queues={"legal": {"about": "Threats to sue"}})
    await office.complain("The parcel is late")
    office.model.script("legal")
    await office.complain("I will sue", to="eli@example.com", button="Write by hand")

    assert len(office.model.requests) == 2
    assert await office.server.engine.store.read(lambda tx: tx.cases[2].queue) == "default"


async def test_each_request_of_an_agent_that_must_ask_again_counts(office):
    counter = Workflow(name="count", edges=[("START", Agent(name="counter", output_schema=int))])
    await office.open(counter, model={"max_calls_per_day": 1})
    office.model.script("No number", "No number")
    await office.run("count")

    await office.dm(ADMIN, "daily limit")
    assert len(office.model.requests) == 1


async def test_a_replica_whose_clock_is_behind_at_midnight_does_not_start_the_count_again(office):
    await office.open(model={"max_calls_per_day": 1})
    tomorrow = (office.clock.now() // DAY + 1) * DAY
    await office.server.engine.write(lambda scope: scope.tx.marks.set(Mark.MODEL_CALLS, tomorrow + 1, 1))
    office.clock.skip(tomorrow - 600 - office.clock.now())

    await office.complain(button="Write by hand")
    assert office.model.requests == []


async def test_nothing_is_counted_without_a_limit(office):
    await office.open()
    await office.complain()
    assert await office.server.engine.store.read(lambda tx: tx.marks.get(Mark.MODEL_CALLS)) is None


async def test_a_call_outside_any_run_is_not_limited(office):
    office.configure(model={"max_calls_per_day": 1})
    async with models_from(load_settings(office.folder / "sayso.toml")) as models:
        for _ in range(2):
            await models.try_out(lambda model: pydantic_ai.Agent(model).run("Hello"))
    assert len(office.model.requests) == 2
