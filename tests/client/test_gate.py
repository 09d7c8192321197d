import io
import pickle
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum

import pytest
from pydantic import SecretStr
from pydantic_ai import Agent, RunContext
from pydantic_ai.messages import ModelResponse, TextPart, ToolCallPart
from pydantic_ai.models.function import FunctionModel

from sayso.client import Client, NotApplied, NotApproved, SaysoError
from sayso.client.values import shown
from sayso.sandbox import ANA, LEAD


class Speed(Enum):
    SLOW = "slow"
    FAST = "fast"


async def test_the_card_shows_every_argument_by_name(office, sayso, begin):
    @Client().gate
    def pay(payee, /, amount, *notes, currency="EUR", **extra):
        """Pays."""
        return payee, amount, notes, currency, extra

    paying = begin(lambda: pay("dana", 50, "urgent", ref="R7"))
    card = await office.card("pay")
    for name, value in [("payee", "dana"), ("amount", 50), ("currency", "EUR")]:
        assert f"{name}: {value}" in card.text
    assert all(word in card.text for word in ("notes", "urgent", "ref", "R7"))
    assert card.buttons == ["Approve", "Reject"] and not paying.done()
    await office.slack.click(ANA, card, "Approve")
    assert await paying == ("dana", 50, ("urgent",), "EUR", {"ref": "R7"})
    assert pay.__doc__ == "Pays."


async def test_without_approval_the_function_does_not_run(office, sayso, begin):
    ran = []

    @sayso.gate
    async def pay(payee):
        ran.append(payee)

    rejected, ignored = begin(pay("dana")), begin(pay("omar"))
    await office.fill(ANA, await office.card("dana"), "Reject", {"Reason": "No"})
    await office.card("omar")
    for _ in range(2):
        await office.advance(hours=1.1)
    for call, status in [(rejected, "rejected"), (ignored, "expired")]:
        with pytest.raises(NotApproved, match=status) as refusal:
            await call
        assert refusal.value.decision.status == status
    assert ran == []


async def test_an_async_generator_waits_without_blocking_its_loop(office, sayso, begin):
    @sayso.gate
    async def export(table):
        yield table

    first = begin(anext(stream := export("customers")))
    await office.slack.click(ANA, await office.card("customers"), "Approve")
    assert [await first, *[row async for row in stream]] == ["customers"]


async def test_an_edit_arrives_as_the_annotated_type_and_leaves_the_rest_alone(office, sayso, begin):
    @sayso.gate(editable=["amount", "speed", "note"])
    async def pay(ledger: "NotImported", amount: "Decimal", speed: Speed = Speed.SLOW, note="none"):  # noqa: F821
        return ledger, amount, speed, note

    paying = begin(pay(ledger := object(), Decimal("50.10")))
    await office.slack.click(ANA, await office.card("50.10"), "Edit")
    form = await office.slack.modal(ANA)
    assert list(form.fields) == ["Amount", "Speed", "Note"]
    await office.slack.submit(ANA, form, {"Amount": "5.25", "Speed": "fast"})
    assert await paying == (ledger, Decimal("5.25"), Speed.FAST, "none")


async def test_an_edit_is_no_way_round_a_stricter_policy(office, sayso, begin):
    @sayso.gate(editable=["amount"], policy=lambda args: "finance" if args["amount"] > 100 else "default")
    async def pay(amount: int):
        return amount

    paying = begin(pay(50))
    await office.fill(ANA, await office.card("50"), "Edit", {"Amount": "5000"})
    await office.until(lambda: any(m.mentions == {LEAD} for m in office.slack.messages()))
    card = office.slack.messages()[-1]
    assert not paying.done()
    await office.slack.click(LEAD, card, "Approve")
    assert await paying == 5000


async def test_the_card_for_a_stricter_policy_speaks_of_the_edited_values(office, sayso, begin):
    @sayso.gate(
        editable=["amount"],
        policy=lambda args: "finance" if args["amount"] > 100 else "default",
        message=lambda args: f"Pay {args['amount']} EUR?",
    )
    async def pay(amount: int):
        return amount

    begin(pay(50))
    await office.fill(ANA, await office.card("Pay 50 EUR?"), "Edit", {"Amount": "7000"})
    card = await office.until(lambda: next((m for m in office.slack.messages() if m.mentions == {LEAD}), None))
    assert "Pay 7000 EUR?" in card.text


async def test_arguments_that_change_while_it_waits_void_the_approval(office, sayso, begin):
    payees = ["dana"]

    @sayso.gate
    async def pay(payees):
        raise AssertionError

    paying = begin(pay(payees))
    card = await office.card("dana")
    payees.append("omar")
    await office.slack.click(ANA, card, "Approve")
    with pytest.raises(NotApplied, match="changed"):
        await paying


async def test_a_key_finds_the_decision_again_unless_it_was_erased(office, sayso, begin):
    @sayso.gate(editable=["amount"], key=lambda args: args["order"])
    async def refund(order, amount):
        return amount

    first = begin(refund("A1", 50))
    await office.fill(ANA, await office.card("A1"), "Edit", {"Amount": "5"})
    assert (await first, await refund("A1", 50)) == (5, 5)

    def erase(scope):
        for id in scope.tx.erasure.old_requests(scope.now + 1, 10):
            scope.tx.erasure.blank_request(id, scope.now)

    await office.server.engine.write(erase)
    with pytest.raises(NotApplied, match="erased"):
        await refund("A1", 50)


async def test_mistakes_are_refused_when_decorating(sayso):
    for options, words in [
        ({"editable": ["amont"]}, r"'amont'.*amount"),
        ({"omit": ["amont"]}, r"'amont'.*amount"),
        ({"omit": "amount"}, "must be a list"),
        ({"omit": ["amount"], "editable": ["amount"]}, "cannot be edited"),
        ({"otherwise": "No"}, "such as str"),
    ]:
        with pytest.raises(SaysoError, match=words):
            sayso.gate(**options)(lambda amount: None)


async def test_what_is_omitted_is_not_sent_and_may_change(office, sayso, begin):
    @dataclass
    class ToolContext:
        """Only named like a framework's."""

        order: str

    @dataclass
    class Till:
        login: str

        @sayso.gate(omit=["self"], message=lambda args: f"Till {len(args['self'].login)}")
        async def refund(self, about: ToolContext):
            return self.login

    till = Till("hunter2")
    paying = begin(till.refund(ToolContext("A1")))
    card = await office.card("Till 7")
    assert "order: A1" in card.text and "self" not in card.text and "hunter2" not in str(office.stored())
    till.login = "other"
    await office.slack.click(ANA, card, "Approve")
    assert await paying == "other"


async def test_pydantic_ais_context_stays_home_and_its_model_hears_the_reason(office, sayso, begin):
    def respond(messages, info):
        part = ToolCallPart("refund", {"amount": 30}) if len(messages) == 1 else TextPart(messages[-1].parts[0].content)
        return ModelResponse(parts=[part])

    agent = Agent(FunctionModel(respond), deps_type=str)

    @agent.tool
    @sayso.gate
    async def refund(ctx: RunContext[str], amount: int) -> str:
        raise AssertionError

    running = begin(agent.run("Go", deps="hunter2"))
    card = await office.card("amount: 30")
    assert "ctx" not in card.text and "hunter2" not in str(office.stored())
    await office.fill(ANA, card, "Reject", {"Reason": "Wrong order"})
    assert "Reason: Wrong order" in (await running).output


async def test_otherwise_stands_in_for_every_kind_of_function(office, sayso, begin):
    def plain():
        raise AssertionError

    def lines():
        yield plain()

    async def later():
        plain()

    async def stream():
        yield plain()

    async def collect(rows):
        return [row async for row in rows]

    gate = sayso.gate(otherwise=lambda refusal: refusal.decision.reason)
    for name, call, result in [
        ("plain", gate(plain), "No"),
        ("lines", lambda: list(gate(lines)()), ["No"]),
        ("later", gate(later)(), "No"),
        ("stream", collect(gate(stream)()), ["No"]),
    ]:
        calling = begin(call)
        await office.fill(ANA, await office.card(f"call {name}"), "Reject", {"Reason": "No"})
        assert await calling == result


async def test_a_rule_allows_denies_or_narrows_a_gated_call(office, sayso, begin):
    rules = {
        "small": {"tool": "refund", "when": "args.amount < 10", "action": "allow"},
        "huge": {"tool": "refund", "when": "args.amount > 1000", "action": "deny"},
        "rest": {"tool": "refund", "editable": ["amount", "password"]},
    }
    office.configure(rules=rules, http={"port": int(office.server.url.rpartition(":")[2])})
    await office.restart()

    @sayso.gate(editable=["order", "amount"])
    async def refund(order: str, amount: int, password: str = "hunter2hunter2"):
        return order, amount, password

    assert await refund("A1", 5) == ("A1", 5, "hunter2hunter2")
    with pytest.raises(NotApproved, match=r"Reason: .*huge") as refusal:
        await refund("A1", 5000)
    assert pickle.loads(pickle.dumps(refusal.value)).decision.decided_by == "rule:huge"

    paying = begin(refund("A1", 50))
    await office.slack.click(ANA, await office.card("amount: 50"), "Edit")
    form = await office.slack.modal(ANA)
    assert list(form.fields) == ["Amount"]
    await office.slack.submit(ANA, form, {"Amount": "40"})
    assert await paying == ("A1", 40, "hunter2hunter2")


def test_showing_a_value_hides_nothing_and_uses_nothing_up():
    @dataclass
    class Line:
        price: Decimal
        key: SecretStr

    file, circle = io.StringIO("text"), []
    circle.append(circle)
    assert shown([{1: "a", "1": "b"}, {"b", "a"}, float("nan"), b"x", object(), file]) == [
        {"1": "a", "'1'": "b"},
        ["a", "b"],
        "nan",
        "b'x'",
        "<object object>",
        "<_io.StringIO object>",
    ]
    assert file.read() == "text"
    assert shown(Line(Decimal("1.10"), SecretStr("hunter2"))) == {"price": "1.10", "key": "SecretStr('**********')"}
    with pytest.raises(SaysoError, match="contains itself"):
        shown(circle)
