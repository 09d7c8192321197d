import pytest

from sayso.sandbox import ANA
from sayso.workflows import RequestInput, Workflow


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
