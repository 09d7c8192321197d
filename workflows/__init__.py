"""Workflows that pause for people. These names are the public library; every module beneath is private."""

from sayso.workflows.agents.agent import Agent
from sayso.workflows.agents.gates import Gate
from sayso.workflows.agents.workspace import workspace_tools
from sayso.workflows.base.errors import (
    AlreadyDecided,
    InvalidAnswer,
    InvalidWorkflow,
    NotAllowed,
    NotPerformed,
    RequestExpired,
    RequestRejected,
    SaysoError,
    UnknownRequest,
    UnknownRun,
)
from sayso.workflows.complaints.drafting.nodes import draft_reply, take_complaint
from sayso.workflows.complaints.review.nodes import review_reply
from sayso.workflows.complaints.sending import close_case, drop_reply, send_reply
from sayso.workflows.engine.snapshots import Request, Run
from sayso.workflows.graph.context import Context
from sayso.workflows.graph.edges import Join
from sayso.workflows.graph.events import Event, RequestInput
from sayso.workflows.graph.functions import node
from sayso.workflows.graph.pausing import interrupt
from sayso.workflows.graph.workflow import Workflow
from sayso.workflows.runner import Runner

__all__ = [
    "Agent",
    "AlreadyDecided",
    "Context",
    "Event",
    "Gate",
    "InvalidAnswer",
    "InvalidWorkflow",
    "Join",
    "NotAllowed",
    "NotPerformed",
    "Request",
    "RequestExpired",
    "RequestInput",
    "RequestRejected",
    "Run",
    "Runner",
    "SaysoError",
    "UnknownRequest",
    "UnknownRun",
    "Workflow",
    "close_case",
    "draft_reply",
    "drop_reply",
    "interrupt",
    "node",
    "review_reply",
    "send_reply",
    "take_complaint",
    "workspace_tools",
]
