import asyncio
import os
import re
import sys
from pathlib import Path

from harness import clean_environment

from sayso.bot.api.long_polls import LongPolls
from sayso.sandbox import ANA
from sayso.workflows import Workflow

ROOT = Path(__file__).parents[3]
# Left out is the check that whatever fits the document is accepted: which policy a token may use is not in it.
CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,response_headers_conformance,"
    "response_schema_conformance,negative_data_rejection,ignored_auth,unsupported_method"
)


async def output_of(*command, folder, **variables):
    process = await asyncio.create_subprocess_exec(
        *command,
        cwd=folder,
        env=clean_environment() | variables,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    try:
        output = (await process.communicate())[0].decode()
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()
    assert process.returncode == 0, output
    return output


def echo(node_input):
    return node_input


async def test_schemathesis_finds_no_error_and_no_mismatch(office, program, tmp_path, monkeypatch):
    # Nobody answers its requests, and it asks to wait for up to five minutes.
    wait = LongPolls.wait
    monkeypatch.setattr(LongPolls, "wait", lambda self, id, seconds, look: wait(self, id, min(seconds, 0.01), look))
    serving = [Workflow(name="echo", edges=[("START", echo)])]
    caller = await program(serving=serving, may_start=["complaint", "echo"], http={"calls_per_minute": 10**6})
    output = await output_of(
        Path(sys.executable).with_name("schemathesis"),
        *("run", f"{office.server.url}/v1/openapi.json", "--header", f"Authorization: Bearer {caller.token}"),
        *("--checks", CHECKS, "--seed", "1", "--max-examples", os.environ.get("FUZZ_EXAMPLES", "10")),
        folder=tmp_path,
    )
    assert re.search(r"Tested: +10\b", output), output
    await office.quiet()
    assert not await office.server.engine.read(lambda scope: scope.tx.posts.failing())


async def test_the_curl_commands_work(office, program, tmp_path):
    caller, text = await program(), (ROOT / "docs/engineers/http.md").read_text("utf-8")
    script = "\n".join(b for b in re.findall(r"```sh\n(.*?)```", text, re.DOTALL) if "curl" in b)
    variables = {"SAYSO_URL": office.server.url, "SAYSO_TOKEN": caller.token}
    running = asyncio.create_task(output_of("sh", "-ec", script, folder=tmp_path, **variables))
    await office.slack.click(ANA, await office.card("Deploy"), "Approve")
    assert "approved" in await running
