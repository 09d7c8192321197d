"""The one place that tells the core what lies above it: the kinds of request, and the services for their nodes."""

from collections.abc import Iterable, Mapping
from datetime import timedelta
from functools import partial

from sayso.storage.requests import RequestKind
from sayso.workflows.agents.edits import judge_agents_edit
from sayso.workflows.agents.models import Models
from sayso.workflows.agents.server_calls import server_tool
from sayso.workflows.agents.servers import ToolServer, ToolServers
from sayso.workflows.approvals.questions import Confirm, Fault, Form, Plain
from sayso.workflows.approvals.roster import Roster
from sayso.workflows.base.clock import Clock
from sayso.workflows.complaints.intake.sorting import Sorting
from sayso.workflows.complaints.look_ups import standing_of
from sayso.workflows.complaints.masking import mask_card_numbers
from sayso.workflows.complaints.review.drafts import Draft
from sayso.workflows.complaints.setup import ComplaintSetup
from sayso.workflows.engine.catalog import Catalog
from sayso.workflows.engine.engine import Engine
from sayso.workflows.external.tool_calls import judge_external_edit
from sayso.workflows.graph.workflow import Workflow
from sayso.workflows.tools.calls import ToolCall
from sayso.workflows.tools.rules import Rules


def build_engine(
    workflows: Iterable[Workflow],
    *,
    database: str,
    roster: Roster,
    models: Models,
    complaints: ComplaintSetup | None = None,
    rules: Rules | None = None,
    servers: Mapping[str, ToolServer] | None = None,
    clock: Clock | None = None,
    effect_timeout: timedelta | None = None,
) -> Engine:
    catalog = Catalog(workflows, at_start=Sorting(), beneath=server_tool)
    complaints, rules, servers = complaints or ComplaintSetup(), rules or {}, servers or {}
    catalog.check_servers(servers)
    kinds = {
        RequestKind.PLAIN: Plain(),
        RequestKind.CONFIRM: Confirm(),
        RequestKind.FORM: Form(),
        RequestKind.EFFECT: Fault(),
        RequestKind.FAILURE: Fault(),
        RequestKind.TOOL: ToolCall(
            agents_edit=partial(judge_agents_edit, catalog, rules),
            external_edit=partial(judge_external_edit, rules, roster),
        ),
        RequestKind.DRAFT: Draft(),
    }
    tools = ToolServers(
        by_name=servers,
        rules=rules,
        standing_of=partial(standing_of, complaints),
        without_card_numbers=mask_card_numbers,
    )
    services = [catalog, models, complaints, tools]
    return Engine(
        catalog,
        database=database,
        roster=roster,
        clock=clock or Clock(),
        kinds=kinds,
        services=services,
        effect_timeout=effect_timeout,
    )
