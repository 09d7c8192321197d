import json

import pytest
from pydantic import BaseModel, Field, SecretStr, model_validator

from sayso.sandbox import ADMIN, ANA, LEAD, SAM
from sayso.workflows import RequestInput, Workflow, interrupt


@pytest.mark.parametrize("mark", [{"writeOnly": True}, {"format": "password"}])
async def test_a_settled_card_shows_no_secret(office, mark):
    def ask():
        schema = {"type": "object", "properties": {"code": {"type": "string", **mark}}}
        yield RequestInput(message="Unlock?", response_schema=schema)

    await office.open(Workflow(name="w", edges=[("START", ask, lambda: None)]), model=None)
    await office.run("w")
    await office.fill(ANA, card := await office.card("Unlock?", button="Answer"), "Answer", {"Code": "sesame"})
    await office.shows(card, "Answered")
    assert "sesame" not in card.text


class Login(BaseModel):
    user: str
    password: SecretStr


class Stay(BaseModel):
    guest: str
    first: int
    last: int = Field(multiple_of=2)
    login: Login

    @model_validator(mode="after")
    def in_order(self):
        if self.last < self.first:
            raise ValueError("It ends before it starts")
        return self


STAY = {"Guest": "Dana", "First": 3, "Last": 4, "User": "dana7", "Password": "sesame"}


async def card_for_a_stay(office, **settings):
    edges = [("START", lambda: interrupt("Which nights?", response_schema=Stay).last)]
    await office.open(Workflow(name="w", edges=edges), model=None, **settings)
    await office.run("w")
    return await office.card("Which nights?", button="Answer")


async def test_the_second_person_sees_the_first_answer_but_not_its_secret(office):
    card = await card_for_a_stay(office, policy={"quorum": 2})
    await office.fill(ANA, card, "Answer", STAY)
    await office.shows(card, "guest: Dana")
    await office.slack.click(LEAD, card, "Answer")
    form = await office.slack.modal(LEAD)
    for text in (card.text, form.text):
        assert all(part in text for part in ("Which nights?", "last: 4", "dana7")) and "sesame" not in text


async def test_an_error_across_fields_stands_above_the_form_until_it_is_mended(office):
    refused = await office.fill(ANA, await card_for_a_stay(office), "Answer", STAY | {"Last": 2})
    form = await office.slack.modal(ANA)
    assert not refused.errors and "It ends before it starts" in form.text and form.fields["Guest"] == "Dana"
    await office.slack.submit(ANA, form, {"Last": 5})
    assert "Last: Must be a multiple of 2" in form.text and "It ends before" not in form.text
    await office.slack.submit(ANA, form, {"Last": 6})
    await office.dm(SAM, "6")


@pytest.mark.parametrize("place", ["message", "payload", "argument", "error"])
async def test_nothing_in_a_question_is_hidden_or_out_of_sight(office, place):
    text = "Pay \u202e01" + "\n " * 200 + "\nrm" + " " * 500 + "-rf"

    def ask():
        if place == "error":
            raise ValueError(text)
        return RequestInput(**({"payload": {"command": text}} if place == "argument" else {place: text}))

    await office.open(Workflow(name="w", edges=[("START", ask)]), model=None)
    await office.run("w")
    card = await (office.card(button="Give up", to=ADMIN) if place == "error" else office.card())
    assert "Pay \\u202e01\n[200 blank lines]\nrm [500 spaces] -rf" in card.text
    assert "Pay \\u202e01" in card.wire()["text"]
    if place == "error":
        assert "Pay \\u202e01" in (await office.dm(SAM, "It failed")).text
    assert "\u202e" not in json.dumps([each.payload for each in office.slack.surfaces], ensure_ascii=False)
