from dataclasses import dataclass
from typing import Annotated

import pytest
from pydantic import AfterValidator, BaseModel, Secret, SecretStr

from sayso.workflows import Gate, InvalidAnswer, NotPerformed

MASK = "**********"
APPROVE = {"type": "approve"}
EDITABLE = Gate(decisions=["approve", "edit", "reject"])


def no_spaces(key):
    if " " in key.get_secret_value():
        raise ValueError(f"{key.get_secret_value()} has a space")
    return key


class Account(BaseModel):
    name: str
    key: SecretStr


@dataclass
class Card:
    pin: Secret[int]


def payer(shop, tool, *turns):
    return shop.agent("payer", *turns, tools=[tool, shop.refund], interrupt_on={"pay": EDITABLE, "refund": True})


@pytest.fixture
def pay(shop):
    def pay(amount: int, key: Annotated[SecretStr, AfterValidator(no_spaces)]):
        shop.refunds.append((amount, secret := key.get_secret_value()))
        if amount == 1:
            raise NotPerformed(f"{secret} was declined")
        if amount == 2:
            raise KeyError(secret)
        return {"receipt": f"paid with {secret}"}

    return pay


@pytest.mark.parametrize("amount", [1, 2, 3])
async def test_only_the_tool_sees_a_secret_whatever_it_and_the_model_say(shop, pay, caplog, amount):
    first = ["I will use hunter2.", ("pay", {"amount": amount, "key": "hunter2"}), ("refund", {"amount": 9})]
    async with shop.runner(payer(shop, pay, first, ["I used hunter2."])) as runner:
        run = await runner.start("w", "Go")
        assert shop.by_amount(run)[0].payload["args"] == {"amount": amount, "key": MASK}
        for request in shop.by_amount(run):
            assert (await shop.details(runner, request))["reason"] == f"I will use {MASK}."
            await runner.resume(request.id, APPROVE, by="ana")
        assert "hunter2" not in await shop.everything_shown(runner, run) + caplog.text
    assert shop.refunds == [(amount, "hunter2"), 9]


async def test_a_reason_beside_invalid_secret_arguments_is_left_out(shop, pay):
    turn = ["I will use hunter 2.", ("pay", {"amount": 3, "key": "hunter 2"}), ("refund", {"amount": 9})]
    async with shop.runner(payer(shop, pay, turn)) as runner:
        run = await runner.start("w", "Go")
        assert [request.payload["tool"] for request in run.pending] == ["refund"]
        assert "hunter" not in await shop.everything_shown(runner, run)


@pytest.mark.parametrize(
    "answer",
    [
        {"type": "edit", "args": {"key": "sword fish"}},
        {"type": "edit", "args": {"amount": "x", "key": "swordfish"}},
        {"type": "edit", "args": {"kye": "swordfish"}},
        {"type": "edit", "args": '{"key": "swordfish"}'},
        {"type": "edit", "key": "swordfish"},
        {"key": "swordfish"},
        "swordfish",
    ],
)
async def test_an_invalid_edit_leaks_no_secret(shop, pay, answer):
    async with shop.runner(payer(shop, pay, [("pay", {"amount": 3, "key": "hunter2"})])) as runner:
        run = await runner.start("w", "Go")
        with pytest.raises(InvalidAnswer) as refusal:
            await runner.resume(run.pending[0].id, answer, by="ana")
        assert "fish" not in await shop.everything_shown(runner, run) + str(refusal.value)


@pytest.mark.parametrize(("args", "ran"), [({"amount": 5, "key": MASK}, (5, "hunter2")), ({"key": "k9z"}, (3, "k9z"))])
async def test_an_edit_keeps_a_masked_secret_or_replaces_it(shop, pay, args, ran):
    async with shop.runner(payer(shop, pay, [("pay", {"amount": 3, "key": "hunter2"})])) as runner:
        run = await runner.start("w", "Go")
        await runner.resume(run.pending[0].id, {"type": "edit", "args": args}, by="ana")
        assert ran[1] not in await shop.everything_shown(runner, run) + str(shop.told)
    assert shop.refunds == [ran]


async def test_an_edit_cannot_give_one_item_anothers_secret(shop):
    def pay(accounts: list[Account]):
        shop.refunds.extend((account.name, account.key.get_secret_value()) for account in accounts)

    def keep(key):
        return {"type": "edit", "args": {"accounts": [{"name": "b", "key": key}]}}

    accounts = [{"name": "a", "key": "key-a"}, {"name": "b", "key": "key-b"}]
    async with shop.runner(payer(shop, pay, [("pay", {"accounts": accounts})])) as runner:
        [request] = (await runner.start("w", "Go")).pending
        with pytest.raises(InvalidAnswer, match="accounts: Type each secret"):
            await runner.resume(request.id, keep(MASK), by="ana")
        await runner.resume(request.id, keep("key-b"), by="ana")
    assert shop.refunds == [("b", "key-b")]


async def test_nested_generic_and_default_secrets_are_masked_too(shop):
    def pay(card: Card | None, token: SecretStr = "hunter2"):
        shop.refunds.append((card.pin.get_secret_value(), token.get_secret_value()))

    async with shop.runner(payer(shop, pay, [("pay", {"card": {"pin": 918273645546}})])) as runner:
        run = await runner.start("w", "Go")
        assert (await shop.details(runner, run.pending[0]))["secret"] == ["card", "token"]
        await runner.resume(run.pending[0].id, {"type": "edit", "args": {"card": {"pin": 918273645547}}}, by="ana")
        shown = await shop.everything_shown(runner, run)
    assert shop.refunds == [(918273645547, "hunter2")]
    assert "91827364554" not in shown
    assert "hunter2" not in shown
