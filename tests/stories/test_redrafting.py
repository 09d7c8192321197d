"""`sayso replay` drafts past cases again, and changes nothing."""

import asyncio
import json
import os
import re
import signal
import sys
import tomllib
from pathlib import Path

import pytest
from browser import page, widen_text  # noqa: F401
from embeddings import running_embeddings
from harness import SAYSO, as_toml, clean_environment, overlay

from sayso.bot.settings.file import load_settings
from sayso.bot.settings.other import load_both
from sayso.bot.settings.schema import SettingsError
from sayso.sandbox import ANA, SAM, ToolCall
from sayso.storage.scratch import Scratch
from sayso.storage.store import Store
from sayso.storage.table import Row
from sayso.workflows import Workflow, close_case, review_reply, send_reply, take_complaint
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.complaints.erasure import Target, erase
from sayso.workflows.complaints.intake.complaint import read_complaint
from sayso.workflows.complaints.intake.incoming import Attachment, CustomerMail
from sayso.workflows.complaints.loop import complaint_loop
from sayso.workflows.complaints.redrafting import indexing
from sayso.workflows.complaints.redrafting.past import past_cases
from sayso.workflows.graph.events import Event

# ruff: noqa: F811

SORRY, ACID = "We are sorry about your kettle.", "We are sorry. Try citric acid."
NASTY = "<script>alert(1)</script> [red]&amp; {{ 7*7 }} \x1b[2J\u202e café"


async def answered(office, complaint, reply=None, *, to="dana@example.com"):
    count = len(office.mailbox.mails)
    office.model.script(SORRY)
    card = await office.complain(complaint, to=to)
    await (office.fill(ANA, card, "Edit", {"Reply": reply}) if reply else office.slack.click(ANA, card, "Approve"))
    await office.sent(count + 1)


def other(office, name="other.toml", **changes):
    file = office.folder / name
    file.parent.mkdir(exist_ok=True)
    file.write_text(as_toml(overlay(tomllib.loads((office.folder / "sayso.toml").read_text()), changes)))
    return file


async def replay(office, *arguments):
    """The figures, and the prompts in the order of their arrival."""
    before = len(office.model.prompts)
    return json.loads(await office.cli("replay", "--json", *arguments)), office.model.prompts[before:]


async def everything(office):
    """The server is stopped first, since it writes by itself."""
    await office.stop()

    def rows(tx):
        return {name: tx.connection.execute(f"SELECT * FROM {name}").fetchall() for name in Row.metadata.tables}

    outside = {"in Slack": len(office.slack.messages()), "mailed": len(office.mailbox.mails)}
    async with Store(load_settings(office.folder / "sayso.toml").database) as store:
        return await store.read(rows) | outside


async def test_each_new_draft_is_scored_beside_the_original(office):
    await office.open(model={"concurrency": 1}, complaints={"check_claims": True})
    await answered(office, "Limescale", ACID)
    await answered(office, "A dent", to="eli@example.com")
    await answered(office, "To be erased", to="kim@example.com")
    await office.server.engine.write(lambda scope: erase(scope, Target("case", 3)))
    office.model.script("We are sorry about 500 EUR.", ACID)

    _, out, err = await office.command("replay", "--json")
    found = json.loads(out)
    assert err.splitlines() == ["Drafting 2 cases again with scripted.", "1 of 2", "2 of 2"]
    dent, limescale = found["cases"]
    assert (limescale["case"], limescale["sent"], limescale["original"]["text"]) == (1, ACID, SORRY)
    assert [limescale[side]["changed"]["count"] for side in ("original", "new")] == [4, 0]
    assert dent["new"]["warnings"][0].startswith("The amount 500 EUR")
    original, new = found["overall"]["original"], found["overall"]["new"]
    assert [(side["words"], side["changed"]["count"], side["warnings"]) for side in (original, new)] == [
        (12, 4, 0),
        (12, 2, 1),
    ]
    # The same prompts, and the check of claims counts on neither side.
    assert original["tokens_in"] == new["tokens_in"] > 0
    assert [case["case"] for case in (await replay(office, "--last", "1"))[0]["cases"]] == [2]


async def test_a_case_sees_nothing_from_its_own_time_or_later(office):
    await office.open(model={"concurrency": 1}, complaints={"precedents": 3})
    await answered(office, "My kettle has limescale", "Use vinegar.")
    waiting = await office.complain("Limescale in the kettle again")
    await answered(office, "Our kettle is full of limescale", "Use citric acid.")
    await office.fill(ANA, waiting, "Revise", {"Feedback": "Mention soda"})
    await office.fill(ANA, await office.card("Round 2"), "Edit", {"Reply": "Use soda."})
    await office.sent(3)

    found, (second, third, first) = await replay(office)
    assert [(case["case"], case["new"]["precedents"]) for case in found["cases"]] == [(2, [1]), (3, [1]), (1, [])]
    assert not re.search("vinegar|soda|citric|<other_case", first)
    for prompt in (second, third):
        assert "vinegar" in prompt and "Case 1 (answered)" in prompt and not re.search("soda|citric", prompt)


async def test_a_later_mail_and_its_picture_stay_out(office):
    async def writes(text, *ancestors):
        picture = Attachment(f"{text}.png", "image/png", b"\x89PNG\r\n\x1a\n" + text.encode())
        complaint, id = read_complaint(text, "dana@example.com"), f"<{text}@example.com>"
        mail = CustomerMail(
            digest=text, complaint=complaint, original=text, message_id=id, ancestors=ancestors, attachments=(picture,)
        )
        await office.server.engine.write(lambda scope: office.server.intake.take_mail(scope, mail))
        await office.slack.click(ANA, await office.card(text), "Approve")
        await office.sent(1 + len(ancestors))

    await office.open(model={"attachments": True})
    await writes("Cracked")
    await writes("Shattered", "<Cracked@example.com>")
    _, [prompt] = await replay(office)
    assert "Cracked" in prompt and "Shattered" not in prompt
    assert len(office.model.files[1]) == 2 and office.model.files[2] == office.model.files[0]


async def test_other_settings_are_indexed_in_a_copy_that_goes_and_the_database_stays_as_it_was(office):
    await office.open(model={"concurrency": 1})
    await answered(office, "My kettle has limescale", "Use vinegar.")
    await answered(office, "Limescale in our kettle", to="eli@example.com")
    for folder in ("help", "scratch"):
        (office.folder / folder).mkdir()
    (office.folder / "help/kettles.md").write_text("# Kettles\n\nLimescale in a kettle comes off with citric acid.")
    (office.folder / "help/broken.pdf").write_text("No PDF")
    (office.folder / "terse.md").write_text("Be terse.")
    complaints = {"knowledge": "help", "precedents": 2, "guidelines": "terse.md"}
    file = other(office, database="sqlite:///elsewhere.db", model={"name": "newer"}, complaints=complaints)
    before = await everything(office)

    scratch = {"TMPDIR": str(office.folder / "scratch")}
    status, out, err = await office.command("replay", "--with", file, "--json", environment=scratch)
    assert status == 0 and "temporary copy" in err and "broken.pdf" in err
    assert all(text in office.model.prompts[2] for text in ("Be terse.", "citric acid", "Use vinegar."))
    assert json.loads(out)["cases"][0]["new"]["knowledge"] == ["kettles.md"]
    assert office.model.requests[-1]["model"] == "newer"
    assert await everything(office) == before
    assert not [*office.folder.glob("scratch/*"), *office.folder.glob("elsewhere*")]


async def test_search_by_meaning_can_be_tried_and_its_outage_is_named(office):
    await office.open()
    await answered(office, "Bicycle slips", "Tighten the chain.")
    await answered(office, "Fahrrad skids", to="eli@example.com")
    before = await everything(office)
    async with running_embeddings() as service:
        file = other(office, embeddings={"name": "small", "base_url": service.url}, complaints={"precedents": 1})
        found, _ = await replay(office, "--with", file)
        assert [case["new"]["precedents"] for case in found["cases"]] == [[1], []]
        service.status = 500
        assert "Cases 2, 1 got sources by words only" in await office.cli("replay", "--with", file)
    assert await everything(office) == before


async def test_sources_that_the_server_has_indexed_need_no_copy(office):
    (office.folder / "help").mkdir()
    (office.folder / "help/kettles.md").write_text("Limescale in a kettle comes off with citric acid.")
    await office.open(complaints={"knowledge": "help", "precedents": 2})
    await answered(office, "My kettle has limescale")
    await answered(office, "Limescale in our kettle", to="eli@example.com")
    await office.server.keep_sources()
    file = other(office, "trial/sayso.toml", complaints={"knowledge": "../help/"})
    _, out, err = await office.command("replay", "--with", file)
    assert "copy" not in err and "Sources: kettles.md, case 1" in out


async def test_new_precedents_come_from_the_latest_replies_only(office, monkeypatch):
    await office.open()
    for number in range(3):
        await answered(office, f"Trouble {number}", to=f"c{number}@example.com")
    monkeypatch.setattr(indexing, "MOST_NEW_PRECEDENTS", 2)
    tried = load_settings(other(office, complaints={"precedents": 3}))
    async with Scratch(tried.database, lambda: None) as store:
        cases = await store.read(lambda tx: past_cases(tx, 1, None, tried.team()))
        transactions = Transactions(store, office.clock, tried.roster())
        cut = await indexing.index_for(cases, transactions, tried.desk(), tried.library().finder)
        found = await store.read(lambda tx: [bool(tx.precedents.of_case(number)) for number in (1, 2, 3)])
    assert (cut, found) == (["default"], [False, True, True])


async def test_cases_with_tools_or_a_workflow_of_their_own_are_named_and_no_tool_is_called(office):
    def stock_answer():
        return Event(state={"draft": "Our lawyer will write."})

    edges = [("START", take_complaint, stock_answer, review_reply), (review_reply, {"approve": send_reply})]
    legal = Workflow(name="legal", edges=[*edges, (send_reply, {"done": close_case})])
    ledger = office.folder / "ledger"
    await office.open(
        complaint_loop,
        legal,
        mcp={"shop": {"command": [sys.executable, str(Path(__file__).parents[1] / "mcp_shop.py"), str(ledger)]}},
        rules={"reads": {"server": "shop", "tool": "get_*", "action": "allow", "read_only": True}},
        queues={"legal": {"workflow": "legal", "words": ["lawyer"]}, "shop": {"tools": ["shop"], "words": ["order"]}},
    )
    await answered(office, "A dent")
    office.model.script(ToolCall("get_order", {"order": "A1"}))
    await answered(office, "Order A1 is late", to="eli@example.com")
    await office.slack.click(ANA, await office.complain("My lawyer is ready", to="kim@example.com"), "Approve")
    await office.sent(3)

    asked = len(office.model.requests)
    office.model.responder = lambda _: SORRY
    out = await office.cli("replay")
    assert "Case 2 had used tools" in out and "Case 3 ran in a workflow of your own" in out
    assert "In the other 1, the words changed are 0%, and originally 0%." in out
    assert [request.get("tools") for request in office.model.requests[asked:]] == [None] * 3
    assert [case["case"] for case in (await replay(office, "--queue", "Legal"))[0]["cases"]] == [3]


async def test_a_failed_call_is_left_out_and_a_hopeless_model_stops_the_rest(office):
    await office.open(model={"concurrency": 1})
    for number in range(7):
        await answered(office, f"Trouble {number}", to=f"c{number}@example.com")

    office.model.script(400, 503, SORRY)
    found, _ = await replay(office, "--last", "2")
    assert "HTTP 400" in found["cases"][0]["failure"] and (found["drafted"], found["failed"]) == (1, 1)
    assert found["overall"]["original"]["drafts"] == found["overall"]["new"]["drafts"] == 1

    office.model.script(SORRY, 401)
    out = await office.cli("replay", status=1)
    assert (
        "1 (1 failed, 5 not tried)" in out and "Stopped with 5 of the cases left. The model's provider refuses" in out
    )

    asked, office.model.responder = len(office.model.requests), lambda _: 404
    assert "No case was drafted. The provider has no such model" in await office.cli("replay", status=1)
    assert len(office.model.requests) - asked == 5


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
async def test_an_interrupted_replay_shows_what_it_has_and_leaves_no_copy(office, number):
    await office.open()
    for each in range(4):
        await answered(office, f"Trouble {each}", to=f"c{each}@example.com")
    file, scratch = other(office, model={"concurrency": 2}, complaints={"precedents": 1}), office.folder / "scratch"
    scratch.mkdir()
    office.model.hold()
    options = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.PIPE, "cwd": office.folder}
    environment = clean_environment() | {"TMPDIR": str(scratch)}
    process = await asyncio.create_subprocess_exec(
        SAYSO, "replay", "--json", "--with", file, env=environment, **options
    )
    try:
        await office.until(lambda: office.model.in_flight == 2)
        office.model.release()
        office.model.hold()
        await office.until(lambda: len(office.model.requests) == 8)
        assert office.model.most_in_flight == 2 and list(scratch.iterdir())
    finally:
        process.send_signal(number)
        out, err = await process.communicate()
        office.model.release()
    assert (process.returncode, json.loads(out)["drafted"], list(scratch.iterdir())) == (1, 2, [])
    assert err.decode().endswith("Stopped with 2 of the cases left. The replay was interrupted.\n")


async def test_text_stays_text_in_the_terminal_and_on_the_page(office, page):
    await office.open()
    office.model.script(SORRY)
    await office.slack.command(SAM, "/complaint", "dana@example.com [bold]My kettle")
    await office.fill(ANA, await office.card("My kettle"), "Edit", {"Reply": "We are <img src=x>"})
    await office.sent(1)
    office.model.responder = lambda _: f"We are {NASTY}"
    shown = NASTY.replace("\x1b", "\\u001b").replace("\u202e", "\\u202e")

    out = await office.cli("replay")
    assert re.search(r"We are \[-<script>alert\(1\)</script> \[red\].* │ We are \[\+<img src=x>\+\]", out)
    assert "[bold]My kettle" in out and not re.search("[\x1b\u202e]", out)

    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    await page.set_content(await office.cli("replay", "--html"))
    assert (await page.inner_text("del"), await page.inner_text("ins")) == (shown, "<img src=x>")
    assert await page.locator("script, img, link").count() == 0 and fetched == []
    await page.set_viewport_size({"width": 380, "height": 700})
    await widen_text(page)
    assert await page.evaluate("document.documentElement.scrollWidth") == 380


async def test_each_mistake_is_named_before_any_call(office):
    async def refusal(*arguments):
        return await office.cli("replay", *arguments, status=1)

    office.configure(database="sqlite:///missing.db")
    assert "There is no database" in await refusal() and not list(office.folder.glob("missing*"))
    await office.open()
    assert "There is no past reply" in await refusal()
    await answered(office, "A dent")
    assert "There is no file" in await refusal("--with", "nowhere.toml")
    assert "other.toml sets none" in await refusal("--with", other(office, model=None))
    assert "other.toml cannot be used" in await refusal("--with", other(office, modle={"name": "x"}))
    assert "gone.md" in await refusal("--with", other(office, complaints={"guidelines": "gone.md"}))
    assert "no-help" in await refusal("--with", other(office, complaints={"knowledge": "no-help"}))
    assert "not both" in await refusal("--json", "--html")
    assert len(office.model.requests) == 1


@pytest.mark.parametrize("is_in_environment", [False, True])
async def test_a_key_goes_only_to_the_server_that_it_is_for(office, monkeypatch, is_in_environment):
    office.configure(embeddings={"name": "openai:small"})
    keys = {"MODEL_API_KEY": "ours", "EMBEDDINGS_API_KEY": "ours too"}
    (office.folder / ".env").write_text("".join(f"{k}={v}\n" for k, v in (keys | {"A_KEY": "a", "PGX": "p"}).items()))

    def loaded(name="other.toml", variables=(), **changes):
        file = other(office, name, **changes)
        monkeypatch.setattr(os, "environ", {**(keys if is_in_environment else {}), **dict(variables)})
        both = load_both(office.folder / "sayso.toml", file)
        return [both.other.secrets.get(key) for key in keys], both.withheld

    elsewhere = {"base_url": "http://127.0.0.1:9/v1"}
    assert loaded(model={"name": "newer"}) == (["ours", "ours too"], [])
    assert loaded(model=elsewhere) == ([None, "ours too"], ["MODEL_API_KEY"])
    assert loaded(embeddings={"name": "google:small"}) == (["ours", None], ["EMBEDDINGS_API_KEY"])
    (office.folder / "trial").mkdir()
    (office.folder / "trial/.env").write_text("MODEL_API_KEY=theirs\nA_KEY=b\n")
    assert loaded("trial/sayso.toml", model=elsewhere)[0][0] == "theirs"
    assert (os.environ["A_KEY"], os.environ["PGX"]) == ("b", "p")
    with pytest.raises(SettingsError, match="SAYSO_MODEL__NAME would override"):
        loaded(variables={"SAYSO_MODEL__NAME": "scripted"})
