import json

import pytest
from pydantic_ai.messages import ModelResponse, RetryPromptPart, TextPart, ToolCallPart, ToolReturnPart
from pydantic_ai.models.function import FunctionModel

from sayso.bot.settings.model import build_model
from sayso.bot.settings.schema import Settings
from sayso.sandbox import Sandbox
from sayso.workflows import Agent, Runner, Workflow


class Shop:
    """Two tools, scripted agents, and a record of all that they did and were told."""

    def __init__(self, folder):
        self.database = f"sqlite:///{folder}/runs.db"
        self.refunds, self.lookups, self.model_calls = [], [], []
        self.told, self.histories, self.offered = {}, {}, {}

    def refund(self, amount: int, payee: str = "dana") -> str:
        """Pay money back."""
        self.refunds.append(amount if payee == "dana" else (amount, payee))
        return f"paid {amount}"

    def look_up(self, order: str) -> str:
        """Find an order."""
        self.lookups.append(order)
        return "found"

    def agent(self, name, *turns, tools=None, **options):
        """A turn is a list of parts: text, (tool, arguments) or (tool, arguments, id). After the last it says so."""

        async def respond(messages, info):
            self.model_calls.append(name)
            self.histories[name], self.offered[name] = messages, info
            parts = [part for message in messages for part in message.parts]
            self.told[name] = [part.content for part in parts if isinstance(part, ToolReturnPart | RetryPromptPart)]
            number = sum(isinstance(message, ModelResponse) for message in messages)
            turn = turns[number] if number < len(turns) else [f"{name} is done"]
            return ModelResponse(parts=[TextPart(p) if isinstance(p, str) else ToolCallPart(*p) for p in turn])

        tools = [self.refund, self.look_up] if tools is None else tools
        return Agent(name=name, model=FunctionModel(respond), tools=tools, **options)

    def runner(self, *chain, max_steps=1000, **options):
        workflow = Workflow(name="w", edges=[("START", *chain)], max_steps=max_steps)
        return Runner([workflow], database=self.database, **options)

    def by_amount(self, run):
        """Calls in one turn run side by side, so their requests come in any order."""
        return sorted(run.pending, key=lambda request: request.payload["args"]["amount"])

    async def log(self, runner):
        entries = await runner._engine.store.read(lambda tx: list(tx.audit.entries()))
        return [{"action": e.action, "actor": e.actor, "outcome": e.outcome, **(d or {})} for e, d in entries]

    async def details(self, runner, request):
        return (await runner._engine.approvals.find(request.id)).details

    async def everything_shown(self, runner, run):
        """The log, the run, and what cards and later prompts are made from."""
        store = runner._engine.store
        requests = await store.read(lambda tx: tx.requests.of_run(run.id))
        cards = [(r.message, r.payload, {**r.details, "unmasked": None}) for r in requests]
        effects = await store.read(lambda tx: tx.effects.of_run(run.id))
        return json.dumps([await self.log(runner), cards, effects, await runner.get(run.id)], default=repr)


@pytest.fixture
def shop(tmp_path):
    return Shop(tmp_path)


@pytest.fixture
def policies():
    return {
        "default": {"approvers": ["lead", "fay"]},
        "finance": {"approvers": ["fay", "finn"], "quorum": 2},
    }


@pytest.fixture
async def box():
    async with Sandbox() as box:
        yield box


@pytest.fixture
def wire_model(box):
    """Builds the model that `[model]` would, pointed at the sandbox."""
    settings = Settings(
        slack={"channel": "C01", "admins": ["U01"]},
        policies={"default": {"approvers": ["U02"]}},
        model={"name": "scripted", "base_url": box.model_url},
    )
    return lambda: build_model(settings)
