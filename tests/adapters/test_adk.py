import asyncio
from typing import Literal

import pytest
from google.adk import Agent, Context, Event, Runner, Workflow
from google.adk.events import RequestInput
from google.adk.models import BaseLlm, LlmResponse
from google.adk.sessions import InMemorySessionService
from google.adk.sessions.sqlite_session_service import SqliteSessionService
from google.adk.tools import FunctionTool
from google.adk.workflow import node
from google.genai.types import Content, Part
from pydantic import BaseModel, Field

from sayso.client import NotApplied, NotApproved, SaysoError, ThreadBusy, adk
from sayso.sandbox import ANA

IDS = {"user_id": "u1", "session_id": "s1"}


class Budget(BaseModel):
    team: Literal["sales", "support"]
    amount: int = Field(le=100)


class Lone(BaseModel):
    result: str


class Scripted(BaseLlm):
    """Refunds these amounts in one turn."""

    model: str = "scripted"
    amounts: list[int]

    async def generate_content_async(self, llm_request, stream=False):
        calls = [Part.from_function_call(name="refund", args={"amount": amount}) for amount in self.amounts]
        parts = calls if len(llm_request.contents) == 1 else [Part(text="Finished.")]
        yield LlmResponse(content=Content(role="model", parts=parts))


def runner_of(root, sessions=None):
    kind = {"node" if isinstance(root, Workflow) else "agent": root}
    return Runner(
        **kind, app_name="app", session_service=sessions or InMemorySessionService(), auto_create_session=True
    )


@pytest.fixture
def heard():
    return []


@pytest.fixture
def asking(heard):
    def build(sessions=None, **request):
        def ask():
            yield RequestInput(message="Well?", interrupt_id="q", **request)

        def hear(node_input):
            heard.append(node_input)

        return runner_of(Workflow(name="w", edges=[("START", ask, hear)]), sessions)

    return build


async def test_a_constant_interrupt_id_is_asked_afresh_in_each_round(office, begin, cards, heard):
    @node(rerun_on_resume=True)
    def review(ctx: Context):
        if "q" not in ctx.resume_inputs:
            yield RequestInput(interrupt_id="q", message="Send?")
        else:
            yield Event(route=ctx.resume_inputs["q"])

    def draft():
        heard.append("drafted")
        return "A draft"

    def send():
        heard.append("sent")

    workflow = Workflow(name="w", edges=[("START", draft, review), (review, {"reject": draft, "approve": send})])
    driving = begin(adk.run(runner_of(workflow), "go", **IDS))
    [first] = await cards(1)
    stale = first.copy()
    await office.slack.click(ANA, first, "Reject")
    second = (await cards(2))[1]
    await office.slack.click(ANA, stale, "Approve")
    await office.whisper(ANA, "already settled")
    assert "sent" not in heard
    await office.slack.click(ANA, second, "Approve")
    await driving
    assert heard == ["drafted", "drafted", "sent"]


async def test_enums_and_maxima_are_checked_before_adk_sees_an_answer(office, begin, asking, heard):
    driving = begin(adk.run(asking(response_schema=Budget), "go", **IDS))
    card, approvals = await office.card("Well?", button="Answer"), office.server.engine.approvals
    request = await approvals.find(card.blocks[-1]["elements"][0]["value"])
    for wrong in ({"team": "legal", "amount": 1}, {"team": "sales", "amount": 101}, {"team": "sales"}):
        assert (await approvals.decide(request, ANA, "answer", wrong)).outcome == "invalid"
    await office.fill(ANA, card, "Answer", {"Team": "sales", "Amount": "100"})
    await driving
    assert heard == [{"team": "sales", "amount": 100}]


@pytest.mark.parametrize(
    ("own", "default", "answer"),
    [
        (None, str, "42"),
        (None, str, '"quoted"'),
        (None, str, "Warmer, please"),
        (str, None, "42"),
        (str | None, None, "null"),
        (Literal["1", 2], None, "1"),
        (Lone, None, {"result": "false"}),
        (int, None, 0),
    ],
)
async def test_an_answer_arrives_as_it_was_given(office, begin, asking, heard, own, default, answer):
    driving = begin(adk.run(asking(response_schema=own), "go", default_schema=default, **IDS))
    card, approvals = await office.card("Well?", button="Answer"), office.server.engine.approvals
    await approvals.decide(await approvals.find(card.blocks[-1]["elements"][0]["value"]), ANA, "answer", answer)
    await driving
    assert repr(heard) == repr([answer])


async def test_parallel_requests_are_all_answered(office, begin, cards, heard):
    def branch(name):
        def ask():
            yield RequestInput(message=f"{name}?", payload=name)

        def hear(node_input):
            heard.append(node_input)
            yield Event(state={name: node_input})

        return "START", node(ask, name=f"ask_{name}"), node(hear, name=name)

    runner = runner_of(Workflow(name="w", edges=[branch("legal"), branch("finance")]))
    driving = begin(adk.run(runner, "go", answer=lambda decision, payload: f"{payload} {decision.status}", **IDS))
    await cards(2)
    await office.slack.click(ANA, await office.card("finance?"), "Reject")
    await office.slack.click(ANA, await office.card("legal?"), "Approve")
    await driving
    assert sorted(heard) == ["finance rejected", "legal approved"]
    await cards(2)


async def test_tool_confirmations_are_answered_as_a_batch(office, begin, cards, heard):
    def refund(amount: int) -> str:
        """Pay money back."""
        heard.append(amount)
        return "paid"

    agent = Agent(name="a", model=Scripted(amounts=[10, 20]), tools=[FunctionTool(refund, require_confirmation=True)])
    driving = begin(adk.run(runner_of(agent), Content(role="user", parts=[Part(text="go")]), **IDS))
    first, second = await cards(2)
    assert "amount: 10" in first.text and first.buttons == ["Approve", "Reject"]
    await office.slack.click(ANA, second, "Approve")
    await office.fill(ANA, first, "Reject")
    assert (await driving)[-1].content.parts[0].text == "Finished."
    assert heard == [20]


@pytest.mark.parametrize(("button", "paid"), [("Approve", [10]), ("Reject", [])])
async def test_a_tool_that_is_a_node_is_confirmed_too(office, begin, heard, button, paid):
    def refund(amount: int) -> str:
        """Pay money back."""
        heard.append(amount)
        return "paid"

    edges = [("START", node(lambda: {"amount": 10}, name="plan"), FunctionTool(refund, require_confirmation=True))]
    driving = begin(adk.run(runner_of(Workflow(name="w", edges=edges)), "go", **IDS))
    card = await office.card("amount: 10")
    await (office.slack.click if button == "Approve" else office.fill)(ANA, card, button)
    await driving
    assert heard == paid


async def test_a_session_has_one_driver_and_is_picked_up_after_a_restart(office, begin, cards, asking, heard, tmp_path):
    def restarted():
        return asking(SqliteSessionService(str(tmp_path / "sessions.db")))

    driving = begin(adk.run(restarted(), "go", **IDS))
    card = await office.card("Well?")
    with pytest.raises(ThreadBusy):
        await adk.run(restarted(), None, **IDS)
    driving.cancel()
    await asyncio.wait([driving])

    await office.slack.click(ANA, card, "Approve")
    with pytest.raises(SaysoError, match="Pass None"):
        await adk.run(restarted(), "go", **IDS)
    await adk.run(restarted(), None, **IDS)
    assert await adk.run(restarted(), None, **IDS) == []
    assert heard == ["approve"]
    await cards(1)
    with pytest.raises(SaysoError, match="does not exist"):
        await adk.run(restarted(), None, user_id="u1", session_id="typo")


@pytest.mark.parametrize("meanwhile", ["answered", "started over", "rewound"])
async def test_a_late_answer_raises(office, begin, asking, heard, meanwhile):
    runner = asking()
    driving = begin(adk.run(runner, "go", **IDS))
    card = await office.card("Well?")
    if meanwhile == "rewound":
        session = await runner.session_service.get_session(app_name="app", **IDS)
        await runner.rewind_async(**IDS, rewind_before_invocation_id=session.events[0].invocation_id)
    else:
        response = {"function_response": {"id": "q", "name": "adk_request_input", "response": {"result": "reject"}}}
        message = Content(role="user", parts=[response if meanwhile == "answered" else {"text": "again"}])
        async for _ in runner.run_async(new_message=message, **IDS):
            pass
    await office.slack.click(ANA, card, "Approve")
    with pytest.raises(NotApplied, match="not applied"):
        await driving
    assert "approve" not in heard


async def test_expiry_is_no_answer(begin, cards, expire, asking, heard):
    driving = begin(adk.run(asking(), "go", **IDS))
    await cards(1)
    await expire()
    with pytest.raises(NotApproved, match="expired"):
        await driving
    assert heard == []
