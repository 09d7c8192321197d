"""Logging is global to a process, so one script does the logging and the tests read what it wrote."""

import json
import subprocess
import sys

import pytest

SCRIPT = """
import asyncio, logging, structlog, warnings
from slack_bolt.async_app import AsyncApp, AsyncBoltRequest
from slack_bolt.authorization import AuthorizeResult
from sayso.bot.server.logs import configure_logs

configure_logs()
log = structlog.get_logger()
log.info("card_posted", case=7, detail="with xoxb-1-PRIVATE", cause=ValueError("PRIVATE"))
log.debug("chatter")
logging.getLogger("mine").info("Paid %d invoices", 3)
logging.getLogger("mine").warning("Paid late", extra={"action": "paid", "invoice": 7, "key": "sk-PRIVATE"})
warnings.warn("PRIVATE")

# As if a library logged these.
source = '''
def fetch(body):
    library = logging.getLogger("library")
    library.warning("Cannot fetch %s", body, extra={"body": body})
    library.warning(f"Gave up on {body}")
    library.warning(body)
'''
exec(compile(source, "/site-packages/library.py", "exec"))
fetch("PRIVATE")

def draft(complaint):
    try:
        {}[complaint]
    except KeyError as error:
        raise ValueError(complaint) from error

try:
    draft("PRIVATE")
except ValueError:
    log.exception("draft_failed")

async def authorize():
    return AuthorizeResult(enterprise_id=None, team_id="T1", bot_token="xoxb-PRIVATE")

async def main():
    logger = logging.getLogger("sayso.slack")
    logger.setLevel(logging.DEBUG)
    app = AsyncApp(authorize=authorize, signing_secret="s", logger=logger, process_before_response=True)

    @app.command("/fails")
    async def fails(body):
        raise RuntimeError(body["text"])

    for command in ("/unhandled", "/fails"):
        body = {"command": command, "text": "PRIVATE", "team_id": "T1", "user_id": "U1"}
        await app.async_dispatch(AsyncBoltRequest(body=body, mode="socket_mode"))

asyncio.run(main())
"""


@pytest.fixture(scope="module")
def lines():
    done = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True, check=True)
    assert done.stdout == ""
    return [json.loads(line) for line in done.stderr.splitlines()]


def test_each_line_has_an_action_a_level_and_a_time(lines):
    assert all({"action", "level", "at"} <= line.keys() for line in lines)
    assert (lines[0]["action"], lines[0]["case"]) == ("card_posted", 7)
    assert (lines[1]["logger"], lines[1]["message"]) == ("mine", "Paid 3 invoices")


def test_an_exception_keeps_its_frames_and_its_cause(lines):
    [line] = [line for line in lines if line["action"] == "draft_failed"]
    assert line["error"] == "ValueError"
    assert "KeyError" in line["traceback"]
    assert line["traceback"][-1].endswith("in draft")


def test_bolt_is_heard_but_no_body_token_or_exception_message_is(lines):
    from_bolt = [(line["level"], line.get("error")) for line in lines if line.get("logger", "").startswith("s")]
    assert ("warning", None) in from_bolt
    assert ("error", "RuntimeError") in from_bolt
    assert "PRIVATE" not in json.dumps(lines)


def test_extra_fields_are_kept(lines):
    [line] = [line for line in lines if line["action"] == "paid"]
    assert (line["message"], line["invoice"], line["key"]) == ("Paid late", 7, "[token]")


def test_a_library_keeps_the_words_that_stand_in_its_source_and_no_line_is_without_words(lines):
    first, second, third = [line["message"] for line in lines if line.get("logger") == "library"]
    assert (first, second, third[:20]) == ("Cannot fetch %s", "Gave up on …", "library logged this.")
    assert all(line["message"] for line in lines if line["action"] == "log")
    [warning] = [line for line in lines if line["action"] == "python_warning"]
    assert "UserWarning" in warning["message"]
