"""Commands do what was typed, and nothing else."""

from library import ask, flow

from sayso.sandbox import ADMIN, ANA, SAM
from sayso.sandbox.model import ToolCall
from sayso.workflows import Agent, Workflow
from sayso.workflows.complaints.loop import complaint_loop


async def sayso(office, text, by=ADMIN):
    ack = await office.slack.command(by, "/sayso", text)
    assert ack.ok
    return ack.text


async def test_a_command_with_words_that_it_does_not_take_only_says_how_it_is_used(office):
    await office.open(model=None)
    card = await office.complain()
    for words in ("help", "1", "for an hour"):
        assert "/sayso pause" in await sayso(office, f"pause {words}")
    assert await office.log("pause") == []

    await sayso(office, "pause")
    await office.slack.click(ANA, card, "Approve")
    for text in ("resume 1", "inbox all", "withdraw 1 2", "reopen 1 now", "show 1 2", "show 2 dana@example.com"):
        assert f"/sayso {text.split()[0]}" in await sayso(office, text)
    await office.sent(0)
    assert await office.log("resume", "withdraw", "reopen") == []


async def test_help_after_any_command_says_how_it_is_used(office):
    await office.open(complaint_loop, flow(ask), model=None)
    for name in ("withdraw", "inbox", "show", "reopen", "report", "pause", "resume", "run"):
        for text in (f"{name} help", f"{name} --help", f"help {name}"):
            told = await sayso(office, text)
            assert f"/sayso {name}" in told and "/complaint" not in told
    assert "The address comes first" in (await office.slack.command(SAM, "/complaint", "Help")).text
    assert await office.log() == []


async def test_quotes_and_backticks_hide_no_command_case_or_address(office):
    await office.open(model=None)
    for number, (left, right) in enumerate(('""', "''", "``", "“”", "\u2018\u2019", "„“"), 1):
        to = f"o'neil{number}@example.com"
        typed = f"{left}{to}{right} It's late {number}" if number % 2 else f"{left}{to} It's late {number}{right}"
        await office.slack.command(SAM, "/complaint", typed)
        run = await office.server.engine.store.read(lambda tx, number=number: tx.runs.of_case(number)[0])
        assert (run.input["email"], run.input["text"]) == (to, f"It's late {number}")
        for text in ("{}show{} NUMBER", "show {}NUMBER{}.", "{}show NUMBER{}", "show {}TO{}.", "{}show TO{}"):
            text = text.format(left, right).replace("NUMBER", str(number)).replace("TO", to)
            assert f"It's late {number}" in await sayso(office, text), text
        assert "is withdrawn" in await sayso(office, f"withdraw {left}{run.id}{right}")


async def test_a_nul_in_any_command_gets_an_answer(office, database):
    office.database = database
    await office.open(complaint_loop, flow(ask), model=None)
    for name in ("", "help", "withdraw", "inbox", "show", "reopen", "report", "pause", "resume", "run", "run flow"):
        for words in ("\0", "1\0", "da\0na@example.com", "run_\0"):
            assert await sayso(office, f"{name} {words}")
    assert "Opened" in (await office.slack.command(SAM, "/complaint", "da\0na@example.com La\0te")).text


async def test_the_report_in_slack_says_how_many_were_approved(office):
    await office.open(model=None)
    await office.slack.click(ANA, await office.complain(), "Approve")
    assert "\nApproved: 100% (1 of 1)" in await sayso(office, "report 2 hours")


async def test_show_in_a_shell_tells_of_an_erased_run_that_called_a_tool(office):
    def look_up(order: str) -> str:
        return "a teapot"

    office.model.script(ToolCall("look_up", {"order": "A-1001"}), "Found it")
    await office.open(Workflow(name="w", edges=[("START", Agent(name="clerk", tools=[look_up]))]))
    await office.run("w")
    await office.dm(SAM, "Found it")
    [run] = await office.server.engine.store.read(lambda tx: list(tx.runs.oldest_first()))
    await office.cli("erase", run.id, "--yes")
    told = await office.cli("show", run.id)
    assert "called look_up" in told and not any(word in told for word in ("A-1001", "teapot", "null"))
