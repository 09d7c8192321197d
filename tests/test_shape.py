"""What import-linter cannot see of the code's shape."""

import inspect
import re
from pathlib import Path
from typing import get_type_hints

from library import echo, flow, runner_in

from sayso.bot.slack.kinds import VIEWS
from sayso.storage.requests import RequestKind
from sayso.workflows import draft_reply, send_reply, workspace_tools
from sayso.workflows.graph.services import GIVEN, with_services

ROOT = Path(__file__).parents[1]


def names_in(pattern, *folders):
    files = [file for folder in folders for file in (ROOT / folder).rglob("*.py")]
    assert files
    return {name for file in files for name in re.findall(pattern, file.read_text("utf-8"))}


def test_every_kind_of_request_has_its_rules_and_its_view(tmp_path):
    assert set(runner_in(tmp_path)._engine.approvals.kinds) == set(VIEWS) == set(RequestKind)


def test_the_core_and_the_frame_of_a_card_name_nothing_of_complaints_or_tools():
    core = ("workflows/engine", "workflows/approvals", "workflows/graph", "bot/slack/cards", "bot/slack/outbox")
    assert names_in(r"RequestKind\.([A-Z_]+)", *core) == {"PLAIN", "CONFIRM", "FORM", "EFFECT", "FAILURE"}
    assert names_in(r"Receipt\.([A-Z_]+)", *core) == {"HELD", "UNKNOWN", "PASSED_ON"}
    assert names_in(r"EffectKind\.([A-Z_]+)", *core) == {"CALL"}


def test_services_are_no_part_of_a_public_signature():
    signatures = [list(inspect.signature(each).parameters) for each in (draft_reply, send_reply, *workspace_tools)]
    drafting = ["case", "complaint", "customer", "feedback", "previous", "template"]
    assert signatures == [drafting, ["approval"], [], ["path"], ["path", "content", "replaces"]]
    assert list(get_type_hints(send_reply)) == ["approval", "return"]


async def test_a_node_that_needs_an_unlisted_service_is_told_where_to_list_it(tmp_path):
    @with_services
    async def needy(*, folder: Path = GIVEN):
        return str(folder)

    async with runner_in(tmp_path, flow(needy)) as runner:
        run = await runner.start("flow")
    assert "No service has the type Path. List one in workflows/wiring.py." in run.error


async def test_a_run_gives_its_status_and_its_events_kinds_as_plain_text(tmp_path):
    async with runner_in(tmp_path, flow(echo)) as runner:
        run = await runner.start("flow")
    assert repr([run.status, *(event.kind for event in run.events)]) == "['done', 'start', 'end']"
