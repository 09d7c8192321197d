from typing import Annotated

import pytest
from deepagents import create_deep_agent
from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware
from langgraph.checkpoint.memory import InMemorySaver
from pydantic import Field

from sayso.client import NotApproved, SaysoError
from sayso.client.langgraph import arun, run
from sayso.sandbox import ANA, LEAD

CONFIG = {"configurable": {"thread_id": "t1"}}
TASK = {"messages": [("user", "go")]}
MODES = pytest.mark.parametrize("mode", ["batched", "per_call"])
RULES = {
    "small": {"tool": "refund", "when": "args.amount < 10", "action": "allow"},
    "huge": {"tool": "refund", "when": "args.amount > 1000000", "action": "deny"},
    "large": {"tool": "refund", "when": "args.amount > 1000", "policy": "finance"},
    "others": {"tool": "refund", "editable": ["amount"]},
}


@pytest.fixture
def paid():
    return []


@pytest.fixture
def refund(paid):
    def refund(amount: Annotated[int, Field(multiple_of=5)], name: str = "dana") -> str:
        """Pay money back."""
        paid.append((amount, name))
        return f"paid {amount}"

    return refund


@pytest.fixture
def agent(scripted, refund):
    def wipe() -> str:
        """Delete everything."""
        raise AssertionError

    def build(mode, *calls, allowed=("approve", "edit", "reject", "respond"), id=None, **model):
        gates = HumanInTheLoopMiddleware({"refund": {"allowed_decisions": list(allowed)}}, interrupt_mode=mode)
        model = scripted({"go": [("refund", args, *([] if id is None else [id])) for args in calls]}, **model)
        return create_agent(model, [refund, wipe], middleware=[gates], checkpointer=InMemorySaver())

    return build


@pytest.fixture
def deep(scripted, refund):
    """A DeepAgent that makes these calls, itself or through a sub-agent."""

    def build(*calls, delegates=False, **model):
        delegation = ("task", {"subagent_type": "clerk", "description": "pay"})
        calls = [("refund", *call) for call in calls]
        clerk = {"name": "clerk", "description": "Pays.", "system_prompt": "Pay.", "model": scripted({"pay": calls})}
        return create_deep_agent(
            scripted({"go": [delegation] if delegates else calls}, **model),
            tools=[refund],
            subagents=[clerk],
            interrupt_on={"refund": True},
            checkpointer=InMemorySaver(),
        )

    return build


def by_amount(args):
    return "finance" if args["amount"] > 1000 else "default"


@MODES
async def test_each_call_gets_its_own_decision(office, begin, cards, agent, paid, mode):
    driving = begin(arun(agent(mode, *({"amount": amount} for amount in (10, 20, 30, 40))), TASK, CONFIG))
    await cards(4)
    await office.fill(ANA, await office.card("amount: 40"), "Respond", {"Response": "Paid by hand"})
    await office.fill(ANA, await office.card("amount: 20"), "Edit", {"Amount": "5"})
    await office.slack.click(ANA, await office.card("amount: 10"), "Approve")
    if mode == "per_call":
        await office.until(lambda: len(paid) == 2)
    else:
        await office.quiet()
        assert paid == []
    await office.fill(ANA, await office.card("amount: 30"), "Reject", {"Reason": "Too much"})
    told = (await driving)["messages"][-1].text
    assert sorted(paid) == [(5, "dana"), (10, "dana")]
    assert "Too much" in told and "Paid by hand" in told
    await cards(4)


@MODES
@pytest.mark.parametrize("allowed", [["approve"], ["approve", "reject"]])
async def test_only_the_allowed_decisions_are_offered(office, begin, agent, paid, mode, allowed):
    driving = begin(arun(agent(mode, {"amount": 10}, allowed=allowed), TASK, CONFIG))
    card = await office.card("refund")
    assert card.buttons == [decision.title() for decision in allowed]
    await office.slack.click(ANA, card, "Approve")
    await driving
    assert paid == [(10, "dana")]


@MODES
async def test_an_invalid_edit_never_reaches_the_agent_and_no_edit_changes_the_tool(office, begin, agent, paid, mode):
    driving = begin(arun(agent(mode, {"amount": 10, "name": "dana"}), TASK, CONFIG))
    card, approvals = await office.card("refund"), office.server.engine.approvals
    request = await approvals.find(card.blocks[-1]["elements"][0]["value"])
    wrong = {"amount": 7 if mode == "per_call" else "ten"}
    for value in ({"args": wrong}, {"args": {}, "name": "wipe"}):
        assert (await approvals.decide(request, ANA, "edit", value)).outcome == "invalid"
    await office.fill(ANA, card, "Edit", {"Name": "wipe"})
    await driving
    assert paid == [(10, "wipe")]


@MODES
async def test_an_expired_call_does_not_run_and_is_asked_again_alone(office, begin, cards, expire, agent, paid, mode):
    graph = agent(mode, {"amount": 10}, {"amount": 20})
    driving = begin(arun(graph, TASK, CONFIG))
    await cards(2)
    await office.slack.click(ANA, await office.card("amount: 10"), "Approve")
    await expire()
    with pytest.raises(NotApproved, match="expired"):
        await driving
    assert (20, "dana") not in paid

    driving = begin(arun(graph, None, CONFIG))
    await office.slack.click(ANA, (await cards(3))[-1], "Approve")
    await driving
    assert sorted(paid) == [(10, "dana"), (20, "dana")]


async def test_two_sub_agents_that_make_the_same_call_get_two_cards(office, begin, cards, scripted, refund, paid):
    delegation = ("task", {"subagent_type": "clerk", "description": "pay"})
    deep = create_deep_agent(
        scripted({"go": [delegation, delegation], "pay": [("refund", {"amount": 50})]}),
        subagents=[{"name": "clerk", "description": "Pays.", "system_prompt": "Pay.", "tools": [refund]}],
        interrupt_on={"refund": True},
        checkpointer=InMemorySaver(),
    )
    driving = begin(arun(deep, TASK, CONFIG))
    first, second = await cards(2)
    await office.fill(ANA, first, "Edit", {"Amount": "5"})
    await office.until(lambda: paid)
    await office.fill(ANA, second, "Reject")
    await driving
    assert paid == [(5, "dana")]
    await cards(2)


@MODES
@pytest.mark.parametrize("editable", [["amount"], {"refund": ["amount"]}, {"*": ["amount", "other"]}])
async def test_only_what_is_editable_can_be_changed(office, begin, agent, paid, mode, editable):
    driving = begin(arun(agent(mode, {"amount": 30, "name": "dana"}), TASK, CONFIG, editable=editable))
    card, approvals = await office.card("refund"), office.server.engine.approvals
    request = await approvals.find(card.blocks[-1]["elements"][0]["value"])
    assert (await approvals.decide(request, ANA, "edit", {"args": {"name": "ana"}})).outcome == "invalid"
    await office.fill(ANA, card, "Edit", {"Amount": "5"})
    await driving
    assert paid == [(5, "dana")]


@pytest.mark.parametrize(
    ("allowed", "editable"),
    [(["approve", "edit"], []), (["approve", "edit"], {"wipe": ["amount"]}), (["approve"], ["amount"])],
)
async def test_edit_is_offered_only_if_both_sides_allow_it(office, begin, agent, allowed, editable):
    begin(arun(agent("batched", {"amount": 30}, allowed=allowed), TASK, CONFIG, editable=editable))
    assert (await office.card("refund")).buttons == ["Approve"]


@pytest.mark.parametrize(
    "option", [{"editable": "amount"}, {"editable": {"refund": "amount"}}, {"policy": ["finance"]}]
)
async def test_a_mistaken_option_is_named_before_anything_runs(begin, agent, option):
    graph = agent("batched", {"amount": 30})
    with pytest.raises(SaysoError, match=r"Write it like|Give text"):
        await arun(graph, TASK, CONFIG, **option)
    assert not graph.get_state(CONFIG).values


@pytest.mark.parametrize(
    ("button", "values", "expected"),
    [
        ("Approve", None, [(3_000_000, "dana")]),
        ("Reject", {"Reason": "No"}, []),
        ("Edit", {"Name": "bo"}, [(3_000_000, "bo")]),
    ],
)
async def test_an_edit_goes_to_the_policy_that_it_calls_for(office, begin, cards, deep, paid, button, values, expected):
    graph = deep([{"amount": 30, "name": "dana"}])
    driving = begin(arun(graph, TASK, CONFIG, policy=by_amount))
    await office.fill(ANA, await office.card("refund"), "Edit", {"Amount": "3000000"})
    second = (await cards(2))[1]
    assert "An approver edited this call" in second.text
    await office.slack.click(ANA, second, "Approve")
    await office.quiet()
    assert paid == []

    driving.cancel()
    await office.until(driving.done)
    driving = begin(arun(graph, None, CONFIG, policy=by_amount))
    await (office.fill(LEAD, second, button, values) if values else office.slack.click(LEAD, second, button))
    await driving
    assert paid == expected
    await cards(2)


async def test_a_second_policy_is_asked_while_another_call_still_waits(office, begin, cards, agent, paid):
    driving = begin(arun(agent("batched", {"amount": 10}, {"amount": 20}), TASK, CONFIG, policy={"refund": by_amount}))
    first, second = await cards(2)
    await office.fill(ANA, second, "Edit", {"Amount": "5000"})
    await office.slack.click(LEAD, (await cards(3))[2], "Approve")
    await office.fill(ANA, first, "Edit", {"Amount": "5"})
    await driving
    assert sorted(paid) == [(5, "dana"), (5000, "dana")]
    await cards(3)


@pytest.mark.parametrize("kind", ["deep", "delegated", "per_call"])
async def test_a_call_that_was_edited_and_is_made_again_says_so(office, begin, cards, agent, deep, paid, kind):
    if kind == "per_call":
        graph = agent(kind, {"amount": 30}, insists=True)
    else:
        graph = deep([{"amount": 30}], delegates=kind == "delegated", insists=True)
    driving = begin(arun(graph, TASK, CONFIG))
    await office.fill(ANA, await office.card("refund"), "Edit", {"Amount": "5"})
    first, second = await cards(2)
    assert "changed amount to 5" in second.text and "approved before" not in first.text

    driving.cancel()
    await office.until(driving.done)
    driving = begin(arun(graph, None, CONFIG))
    await office.fill(ANA, second, "Reject")
    assert "a human reviewer replaced this tool call" in (await driving)["messages"][-1].text
    assert paid == [(5, "dana")]
    await cards(2)


@pytest.mark.parametrize("how", ["async", "sync", "delegated", "picked up"])
@pytest.mark.parametrize("id", ["same", ""])
async def test_calls_that_share_an_id_each_get_their_own_decision(office, begin, cards, deep, paid, how, id):
    graph = deep(*(({"amount": amount}, id) for amount in (10, 20, 30)), delegates=how == "delegated")
    if how == "picked up":
        await graph.ainvoke(TASK, CONFIG)
    task = None if how == "picked up" else TASK
    driving = begin((lambda: run(graph, task, CONFIG)) if how == "sync" else arun(graph, task, CONFIG))
    first, second, third = await cards(3)
    await office.fill(ANA, first, "Edit", {"Amount": "5"})
    await office.fill(ANA, second, "Reject")
    await office.slack.click(ANA, third, "Approve")
    await driving
    assert sorted(paid) == [(5, "dana"), (30, "dana")]


@pytest.mark.parametrize("settings", [{"rules": RULES}])
@pytest.mark.parametrize("policy", [None, lambda args: None])
async def test_rules_decide_without_a_card(office, begin, cards, deep, paid, policy):
    state = await arun(deep([{"amount": 5}], [{"amount": 5_000_000}]), TASK, CONFIG, policy=policy)
    assert paid == [(5, "dana")] and "huge" in state["messages"][-1].text
    await cards(0)


@pytest.mark.parametrize("settings", [{"rules": RULES}])
async def test_a_named_policy_is_asked_though_a_rule_allows(office, begin, deep, paid):
    driving = begin(arun(deep([{"amount": 5}]), TASK, CONFIG, policy="finance"))
    await office.slack.click(LEAD, await office.card("refund"), "Approve")
    await driving
    assert paid == [(5, "dana")]


@pytest.mark.parametrize("settings", [{"rules": RULES}])
async def test_rules_stop_an_edit_that_the_adapter_would_let_through(office, begin, cards, deep, paid):
    driving = begin(arun(deep([{"amount": 30, "name": "dana"}]), TASK, CONFIG))
    card, approvals = await office.card("refund"), office.server.engine.approvals
    request = await approvals.find(card.blocks[-1]["elements"][0]["value"])
    for wrong in ({"amount": 3_000_000}, {"name": "ana"}):
        assert (await approvals.decide(request, ANA, "edit", {"args": wrong})).outcome == "invalid"
    await office.fill(ANA, card, "Edit", {"Amount": "5000"})
    second = await office.card("5000")
    assert paid == []
    await office.slack.click(LEAD, second, "Approve")
    await driving
    assert paid == [(5000, "dana")]


async def test_a_card_whose_warning_is_forgotten_is_asked_again(office, begin, cards, agent, paid, monkeypatch):
    def cannot_list(*_, **__):
        raise NotImplementedError

    monkeypatch.setattr(InMemorySaver, "list", cannot_list)
    graph = agent("batched", {"amount": 30}, insists=True)
    driving = begin(arun(graph, TASK, CONFIG))
    await office.fill(ANA, await office.card("refund"), "Edit", {"Amount": "5"})
    await office.card("changed amount to 5")
    driving.cancel()
    await office.until(driving.done)
    driving = begin(arun(graph, None, CONFIG))
    await office.fill(ANA, (await cards(3))[2], "Reject")
    await driving
    assert paid == [(5, "dana")]
