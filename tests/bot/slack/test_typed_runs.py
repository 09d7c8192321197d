"""Starting a workflow whose input has a type."""

import aiohttp
from library import flow
from pydantic import BaseModel, Field, field_validator, model_validator

from sayso.sandbox import GUEST, SAM
from sayso.workflows.external.tokens import create_token


class Refund(BaseModel):
    order: str
    amount: int = Field(10, gt=0)

    @field_validator("order")
    @classmethod
    def _is_known(cls, order):
        if not order.startswith("A"):
            raise ValueError("There is no such order")
        return order


def pay(node_input: Refund):
    return f"Paid {node_input.amount} for {node_input.order}"


def count(node_input: int):
    return f"Counted {node_input + 1}"


def say(node_input: str):
    return f"Said {node_input!r}"


def anything(node_input):
    return f"Got {node_input!r}"


REFUND = flow(pay, name="refund")


async def test_a_typed_input_is_read_as_json_and_text_stays_text(office):
    others = [flow(node, name=node.__name__) for node in (count, say, anything)]
    await office.open(REFUND, flow(REFUND, name="outer"), *others, model=None)
    for typed, told in {
        'refund {"order": "A1"}': "Paid 10 for A1",
        "`refund` {“order”: “A2”, “amount”: 5}": "Paid 5 for A2",
        'refund ```{"order": "A “3”"}```': "Paid 10 for A “3”",
        'outer {"order": "A4"}': "Paid 10 for A4",
        "count 41": "Counted 42",
        'say {"order": "A1"}': """Said '{"order": "A1"}'""",
        "say": "Said ''",
        "say help": "Said 'help'",
        "anything 7": "Got '7'",
    }.items():
        assert "Started" in (await office.run(typed)).text
        await office.dm(SAM, told)


async def test_a_wrong_input_starts_nothing_and_says_what_is_wrong(office):
    await office.open(REFUND, model=None)
    for typed, told in {
        "A1": "as JSON",
        '{"order": "A1"': "as JSON",
        "{}": "order: This is required",
        '{"order": "B1"}': "no such order",
        '{"order": "A1", "amount": NaN}': "not JSON",
        "[" * 3000: "as JSON",
    }.items():
        assert told in (await office.run(f"refund {typed}")).text
    assert await office.log("start") == []


async def test_with_no_text_a_form_asks_for_the_input(office):
    await office.open(flow(pay, name="refund", starters=[SAM]), model=None)
    assert "not among" in (await office.run("refund", by=GUEST)).text
    await office.run("refund")
    form = await office.slack.modal(SAM)
    assert "no such order" in (await office.slack.submit(SAM, form, {"Order": "B1"})).errors["Order"]
    await office.slack.submit(SAM, form, {"Order": "A1", "Amount": "25"})
    await office.dm(SAM, "Paid 25 for A1")
    assert await office.log("start") == [(SAM, "start", "accepted")]


async def test_a_form_from_before_the_type_changed_starts_nothing(office):
    await office.open(REFUND, model=None)
    await office.run("refund")
    form = await office.slack.modal(SAM)
    await office.stop()
    await office.open(flow(count, name="refund"), model=None)
    await office.slack.submit(SAM, form, {"Order": "A1"})
    assert "has changed" in (await office.slack.modal(SAM)).text
    assert await office.log("start") == []


async def test_over_http_a_wrong_input_is_a_422_that_names_its_fields(office):
    await office.open(REFUND, model=None)
    token = await office.server.engine.write(lambda scope: create_token(scope.tx, "shop", [], ["refund"], scope.now))

    async def start(input):
        url, headers = f"{office.server.url}/v1/runs", {"Authorization": f"Bearer {token}"}
        async with aiohttp.request("POST", url, json={"workflow": "refund", "input": input}, headers=headers) as reply:
            return reply.status, [error["field"] for error in (await reply.json(content_type=None)).get("errors", ())]

    assert await start({"amount": 0}) == (422, ["input.order", "input.amount"])
    assert await start(None) == await start("A1") == (422, ["input"])
    assert await office.log("start") == []
    assert await start({"order": "A1", "amount": "5"}) == (201, [])


class Range(BaseModel):
    low: int
    high: int

    @model_validator(mode="after")
    def in_order(self):
        if self.low > self.high:
            raise ValueError("low must not exceed high")
        return self


async def test_an_error_across_the_fields_of_a_form_is_shown(office):
    def pick(node_input: Range):
        return node_input.low

    await office.open(flow(pick), model=None)
    await office.run("flow")
    assert (await office.slack.submit(SAM, await office.slack.modal(SAM), {"Low": 5, "High": 1})).ok
    assert "low must not exceed high" in office.slack.modals[SAM][-1].text
    assert await office.log("start") == []
