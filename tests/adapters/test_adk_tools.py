"""What the ADK adapter's plugin adds to a tool confirmation."""

import pytest
from google.adk import Agent, Context, Runner, Workflow
from google.adk.models import BaseLlm, LlmResponse
from google.adk.sessions import InMemorySessionService
from google.adk.sessions.sqlite_session_service import SqliteSessionService
from google.adk.tools import AgentTool, FunctionTool
from google.adk.workflow import node
from google.genai.types import Content, FunctionCall, Part

from sayso.client import SaysoError, adk
from sayso.sandbox import ANA, LEAD

IDS = {"user_id": "u1", "session_id": "s1"}
REFUND = FunctionCall(name="refund", args={"order": "A1", "amount": 30})


class Scripted(BaseLlm):
    """Makes the calls of each turn, then repeats what the tools said."""

    model: str = "scripted"
    turns: list[list[FunctionCall]]

    async def generate_content_async(self, llm_request, stream=False):
        turn = sum(content.role == "model" for content in llm_request.contents)
        told = [p.function_response.response for c in llm_request.contents for p in c.parts if p.function_response]
        calls = self.turns[turn] if turn < len(self.turns) else []
        parts = [Part(function_call=call.model_copy(deep=True)) for call in calls] or [Part(text=repr(told))]
        yield LlmResponse(content=Content(role="model", parts=parts))


def runner_of(root, sessions=None):
    kind = {"node" if isinstance(root, Workflow) else "agent": root}
    sessions = sessions or InMemorySessionService()
    return Runner(**kind, app_name="app", session_service=sessions, auto_create_session=True)


def told(events):
    return events[-1].content.parts[0].text


@pytest.fixture
def paid():
    return []


@pytest.fixture
def refund(paid):
    def refund(order: str, amount: int) -> str:
        """Pay money back."""
        paid.append((order, amount))
        return "paid"

    return FunctionTool(refund, require_confirmation=True)


@pytest.fixture
def clerk(refund):
    return lambda *turns, **more: Agent(name="clerk", model=Scripted(turns=turns), **{"tools": [refund]} | more)


async def test_the_model_hears_the_reason(office, begin, clerk, paid):
    driving = begin(adk.run(runner_of(clerk([REFUND])), "go", **IDS))
    await office.fill(ANA, await office.card("refund"), "Reject", {"Reason": "Offer a voucher"})
    assert "Offer a voucher" in told(await driving) and paid == []


async def test_the_model_hears_the_reason_from_a_tool_that_asks_by_itself(office, begin, clerk):
    def refund(order: str, amount: int, tool_context: Context) -> str:
        """Pay money back."""
        if not tool_context.tool_confirmation:
            tool_context.request_confirmation(hint="Is this customer known?")
            tool_context.actions.skip_summarization = True
        return "not paid"

    driving = begin(adk.run(runner_of(clerk([REFUND], tools=[refund])), "go", **IDS))
    await office.fill(ANA, await office.card("Is this customer known?"), "Reject", {"Reason": "Offer a voucher"})
    assert "Offer a voucher" in (text := told(await driving)) and "not paid" in text


async def test_the_node_after_a_tool_hears_the_reason_and_no_edit_is_offered(office, begin, refund):
    plan, hear = node(lambda: REFUND.args, name="plan"), node(lambda node_input: [node_input], name="hear")
    workflow = Workflow(name="w", edges=[("START", plan, refund, hear)])
    driving = begin(adk.run(runner_of(workflow), "go", editable=["amount"], **IDS))
    card = await office.card("refund")
    assert card.buttons == ["Approve", "Reject"]
    await office.fill(ANA, card, "Reject", {"Reason": "Offer a voucher"})
    assert (await driving)[-1].output[0]["rejection_reason"] == "Offer a voucher"


async def test_an_edit_runs_once_its_policy_has_approved(office, begin, cards, clerk, paid, tmp_path):
    seen = []

    def start(message):
        agent = clerk([REFUND], after_tool_callback=lambda args, **_: seen.append(args["amount"]))
        runner = runner_of(agent, SqliteSessionService(str(tmp_path / "sessions.db")))
        policy = {"refund": lambda args: "finance" if args["amount"] > 1000 else "default"}
        return begin(adk.run(runner, message, editable=["amount"], policy=policy, **IDS))

    driving = start("go")
    card, approvals = await office.card("refund"), office.server.engine.approvals
    request = await approvals.find(card.blocks[-1]["elements"][0]["value"])
    assert (await approvals.decide(request, ANA, "edit", {"args": {"order": "B2"}})).outcome == "invalid"
    await office.fill(ANA, card, "Edit", {"Amount": "3000000"})
    second = (await cards(2))[1]
    assert paid == []
    driving.cancel()
    await office.until(driving.done)

    await office.slack.click(LEAD, second, "Approve")
    assert '"amount": 3000000' in told(await start(None))
    assert paid == [("A1", 3_000_000)] and seen[-1] == 3_000_000


async def test_a_call_that_was_edited_and_is_made_again_says_so(office, begin, cards, clerk, paid):
    call = REFUND.model_copy(update={"id": "call_0"})
    driving = begin(adk.run(runner_of(clerk([call], [call])), "go", editable=["amount"], **IDS))
    await office.fill(ANA, await office.card("refund"), "Edit", {"Amount": "5"})
    second = (await cards(2))[1]
    assert "changed amount to 5" in second.text
    await office.slack.click(ANA, second, "Approve")
    assert told(await driving).count("An approver edited") == 1
    assert paid == [("A1", 5), ("A1", 30)]


async def test_calls_that_share_an_id_each_get_their_own_card(office, begin, cards, clerk, paid):
    calls = [FunctionCall(id="same", name="refund", args={"order": order, "amount": 30}) for order in "AAB"]
    driving = begin(adk.run(runner_of(clerk(calls)), "go", **IDS))
    first, second, third = await cards(3)
    await office.fill(ANA, first, "Reject", {"Reason": "Once is enough"})
    for card in (second, third):
        await office.slack.click(ANA, card, "Approve")
    assert told(await driving).count("Once is enough") == 1
    assert sorted(paid) == [("A", 30), ("B", 30)]


# ADK warns of its own call.
@pytest.mark.filterwarnings("ignore:The `plugins` argument is deprecated")
async def test_a_confirmation_inside_an_agent_tool_is_an_error(begin, cards, clerk, paid):
    model = Scripted(turns=[[FunctionCall(name="clerk", args={"request": "pay"})]])
    with pytest.raises(SaysoError, match=r"'clerk' asked .* AgentTool"):
        await adk.run(runner_of(Agent(name="boss", model=model, tools=[AgentTool(clerk([REFUND]))])), "go", **IDS)
    assert paid == []
    await cards(0)


async def test_the_remedy_for_an_agent_tool_works(office, begin, clerk, paid):
    model = Scripted(turns=[[FunctionCall(name="clerk", args={"request": "pay"})]])
    boss = Agent(name="boss", model=model, sub_agents=[clerk([REFUND], mode="single_turn")])
    driving = begin(adk.run(runner_of(boss), "go", editable=["amount"], **IDS))
    await office.fill(ANA, await office.card("refund"), "Edit", {"Amount": "5"})
    assert "An approver edited" in told(await driving)
    assert paid == [("A1", 5)]


@pytest.mark.parametrize(
    "settings",
    [
        {
            "rules": {
                "small": {"tool": "refund", "when": "args.amount < 50", "action": "allow"},
                "rest": {"tool": "*", "action": "deny"},
            }
        }
    ],
)
async def test_rules_decide_without_a_card(begin, cards, clerk, paid):
    large = FunctionCall(name="refund", args={"order": "B2", "amount": 500})
    text = told(await adk.run(runner_of(clerk([REFUND, large])), "go", **IDS))
    assert paid == [("A1", 30)] and "rejection_reason" in text and "rest" in text
    await cards(0)
