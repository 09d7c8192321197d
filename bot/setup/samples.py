"""Made-up requests of every kind, for the doctor to have drawn."""

from collections.abc import Callable
from datetime import date, datetime, time
from typing import Any, Literal

from pydantic import BaseModel, Field

from sayso.storage.requests import RequestKind
from sayso.workflows.approvals.roster import DEFAULT
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.complaints.intake.complaint import read_complaint
from sayso.workflows.complaints.intake.intake import Intake
from sayso.workflows.complaints.loop import complaint_loop
from sayso.workflows.complaints.queues import Queue, Queues
from sayso.workflows.engine.catalog import Catalog
from sayso.workflows.engine.runs import start_run
from sayso.workflows.external.requests import ask
from sayso.workflows.external.tool_calls import Call, tool_call
from sayso.workflows.graph.context import Context
from sayso.workflows.graph.events import RequestInput
from sayso.workflows.graph.workflow import Workflow

Sample = Callable[[Scope], object]

SUBMITTER = "U0SUBMITTER"
INTAKE = Intake(Catalog([complaint_loop]), Queues(Queue(name="legal", policy=DEFAULT), Queue(policy=DEFAULT)))
_MONTHS = [f"{number:02}" for number in range(1, 13)]


class _EveryInput(BaseModel):
    name: str = Field(description="A line of text")
    notes: str = "Several\nlines"
    amount: int = Field(default=5, ge=1, le=10)
    rate: float = 0.5
    urgent: bool
    month: str = Field(default="01", json_schema_extra={"enum": [*_MONTHS]})
    months: list[str] = Field(default=["01"], json_schema_extra={"items": {"enum": [*_MONTHS]}})
    teams: list[Literal["Sales", "Support"]] = ["Sales"]
    day: date = date(2030, 1, 1)
    hour: time = time(9)
    moment: datetime | None = None
    address: str = Field(default="dana@example.com", json_schema_extra={"format": "email"})
    page: str = Field(default="https://example.com", json_schema_extra={"format": "uri"})
    anything: dict[str, Any] = {"key": 1}


class _Verdict(BaseModel):
    approved: bool
    reason: str = ""


def _take(node_input: _EveryInput) -> None:
    pass


TYPED = Workflow(name="typed", edges=[("START", _take)])
WORKFLOWS = [complaint_loop, TYPED]


def _run_of(node: Callable[..., Any]) -> Sample:
    WORKFLOWS.append(workflow := Workflow(name=f"sample_{len(WORKFLOWS)}", edges=[("START", node)]))
    return lambda scope: start_run(scope, workflow, "Order A1", submitter=SUBMITTER)


def _question(message: str = "Shall we go ahead?", schema: Any = None) -> Sample:
    def question() -> RequestInput:
        return RequestInput(message=message, payload={"order": "A1", "amount": 20}, response_schema=schema)

    return _run_of(question)


def _fail() -> None:
    raise RuntimeError("This is only a sample.")


async def _pay(ctx: Context) -> None:
    await ctx.once("payment", lambda key: _fail())


def _tool_call(scope: Scope) -> None:
    decisions, args = ("approve", "edit", "reject", "respond"), {"order": "A1", "note": "It is late"}
    ask(scope, tool_call("sample", Call("refund", args, decisions, "Refund it?")), SUBMITTER)


def complaint(scope: Scope) -> None:
    INTAKE.open(scope, read_complaint("The parcel is late.", "dana@example.com"), submitter=SUBMITTER, confirm=True)


SAMPLES: dict[RequestKind, dict[str, Sample]] = {
    RequestKind.DRAFT: {"a draft": complaint},
    RequestKind.PLAIN: {"a question": _question(), "a long question": _question("Is all of this right? " * 600)},
    RequestKind.CONFIRM: {
        "a yes/no question": _question(schema=bool),
        "a yes/no question with fields": _question(schema=_Verdict),
    },
    RequestKind.FORM: {"a form": _question(schema=_EveryInput)},
    RequestKind.TOOL: {"a tool call": _tool_call},
    RequestKind.EFFECT: {"an unknown effect": _run_of(_pay)},
    RequestKind.FAILURE: {"a failed step": _run_of(_fail)},
}
