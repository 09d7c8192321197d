"""Cases find their queue: by the operator's rules, by name, and by the model."""

import asyncio

import aiohttp

from sayso.bot.mail.reading import read_mail
from sayso.sandbox import ADMIN, ANA, GENERAL, LEAD, SAM
from sayso.storage.runs import EventKind
from sayso.workflows import Workflow, interrupt
from sayso.workflows.external.tokens import create_token

ABOUT = "Threats of legal action, and injuries"
BURNT = "The heater burned my child"


def desk(**legal):
    return {
        "policies": {"seniors": {"approvers": [LEAD], "channel": GENERAL}},
        "queues": {
            "legal": {"policy": "seniors", "words": ["lawyer"], **legal},
            "large": {"from": ["*@big.example"], "words": ["<!here> & `co`"]},
        },
    }


def own_workflow(name):
    def ask(node_input):
        return interrupt(f"{name} asks about {node_input['text']}")

    return Workflow(name=name, edges=[("START", ask)], max_steps=1)


async def legal_card(office, text):
    def found():
        return next((m for m in office.slack.messages(GENERAL) if text in m.text and "Approve" in m.buttons), None)

    return await office.until(found)


async def receive(office, text, number=1, *, subject="Heater", head=""):
    """Each mail answers the first."""
    head += "In-Reply-To: <1@example.org>\n" * (number > 1)
    data = f"From: dana@example.org\nSubject: {subject}\nMessage-ID: <{number}@example.org>\n{head}\n{text}"
    mail = await asyncio.to_thread(read_mail, data.encode(), None)
    await office.server.engine.write(lambda scope: office.server.intake.take_mail(scope, mail))


async def case(office, number=1):
    return await office.server.engine.read(lambda scope: scope.tx.cases[number])


def sortings(office):
    return [prompt for prompt in office.model.prompts if ABOUT in prompt]


async def test_a_card_says_which_queue_and_why(office):
    await office.open(**desk(), model=None)
    assert "Queue: default (no other fits)" in (await office.complain("Late")).text
    assert "Queue: large (from `*@big.example`)" in (await office.complain("Torn", to="mia@big.example")).text
    await office.slack.command(SAM, "/complaint", "dana@example.com My LAWYER will call")
    assert "Queue: legal (it says `lawyer`)" in (await legal_card(office, "will call")).text
    await receive(office, "I told <!here> & `co`")
    assert "it says `&lt;!here&gt; &amp; 'co'`" in str((await office.card("I told")).blocks)


async def test_without_queues_a_card_names_none_and_the_model_only_drafts(office):
    await office.open()
    assert "Queue" not in (await office.complain("My lawyer will call")).text
    assert len(office.model.prompts) == 1


async def test_a_follow_up_moves_its_case_up_and_never_down(office):
    await office.open(**desk(), model=None)
    await receive(office, "It smells")
    old = (await office.card("It smells")).copy()
    await receive(office, "My lawyer will call", 2)
    await legal_card(office, "My lawyer will call")
    await office.slack.click(ANA, old, "Approve")
    await receive(office, "Any news?", 3)
    assert "it says `lawyer`" in (await legal_card(office, "Any news?")).text
    await office.sent(0)


async def test_only_what_is_new_in_a_follow_up_overrules_a_move_down(office):
    await office.open(**desk(), model=None)
    await receive(office, "I am a lawyer, and my heater came a week late.", subject="From a lawyer")
    await legal_card(office, "a week late")
    await office.sayso(ADMIN, "move 1 default")
    await receive(
        office, "Any news?\n\n> I am a lawyer, and my heater came a week late.", 2, subject="Re: From a lawyer"
    )
    assert "Queue: default (moved by" in (await office.card("Any news?")).text
    await receive(office, "That is enough", 3, subject="My lawyer will call")
    await legal_card(office, "That is enough")


async def test_skipped_mail_is_listed_under_the_queue_that_it_fits_or_answers(office):
    await office.open(**desk(), model=None)
    await receive(office, "My lawyer will call")
    await receive(office, "I am away", 2, head="Auto-Submitted: auto-replied\n")
    await receive(office, "Our lawyer is away", 0, head="Auto-Submitted: auto-replied\n")
    await receive(office, "We are all away", -1, head="Auto-Submitted: auto-replied\n")
    queues = await office.server.engine.read(lambda scope: [scope.tx.skipped[id].queue for id in (1, 2, 3)])
    assert queues == ["legal", "legal", "default"]


async def test_skipped_mail_opens_its_case_in_the_queue_that_could_see_it(office):
    await office.open(**desk(), model=None)
    mail = read_mail(b"From: dana@example.org\nAuto-Submitted: auto-replied\n\nAbout our settlement", None)
    await office.server.engine.write(lambda scope: office.server.intake.take_imported(scope, mail, "legal"))
    await office.sayso(LEAD, "skipped")
    await office.slack.click(LEAD, await office.slack.modal(LEAD), "Open a case")
    assert "Queue: legal (listed here as skipped mail)" in (await legal_card(office, "settlement")).text
    assert not office.slack.messages()


async def test_the_model_moves_a_case_up_before_anything_is_drafted_or_shown(office):
    await office.open(**desk(about=ABOUT, urgent=True))
    await receive(office, BURNT)
    assert "Queue: legal (moved up by the model)" in (await legal_card(office, BURNT)).text
    assert office.slack.messages() == [] and (await case(office)).urgent
    sorting, _ = office.model.prompts
    assert f'">\nSubject: Heater\n\n{BURNT}\n</complaint id="' in sorting

    def tokens(scope):
        [run] = scope.tx.runs.of_case(1)
        return [each.data["tokens_in"] for each in scope.tx.events.of_run(run.id) if each.kind == EventKind.MODEL]

    assert await office.server.engine.read(tokens) == [len(prompt) // 4 + 1 for prompt in office.model.prompts]
    await receive(office, "Any news?", 2)
    await legal_card(office, "Any news?")
    assert len(sortings(office)) == 1


async def test_a_failure_or_nonsense_leaves_the_case_where_it_is_after_one_try(office):
    settings = desk(about=ABOUT)
    settings["queues"]["outlet"] = {"about": "Cheap goods"}
    await office.open(**settings)
    answers = [503, 429, 401, "", "This is not for legal", "outlet", "default", "<!channel>"]
    for number, answer in enumerate(answers, 1):
        office.model.script(answer, "We are sorry.")
        card = await office.complain(f"Parcel {number}", to=f"c{number}@big.example")
        assert "Queue: large" in card.text and "We are sorry." in card.text
    assert len(office.model.prompts) == 2 * len(answers)
    assert not any("Cheap goods" in prompt for prompt in office.model.prompts)

    office.model.script("<think>Not default.</think>\n**Legal**.\nIt names an injury.")
    await receive(office, BURNT)
    await legal_card(office, BURNT)


async def test_without_a_model_about_changes_nothing(office):
    await office.open(**desk(about=ABOUT), model=None)
    assert "Queue: default" in (await office.complain(BURNT)).text


async def test_sorting_survives_a_restart_and_starts_the_new_queues_own_workflow(office):
    settings = desk(about=ABOUT, workflow="strict") | {"complaints": {"workflow": "usual"}}
    office.model.hold()
    await office.open(own_workflow("strict"), own_workflow("usual"), **settings)
    await receive(office, BURNT)
    await office.until(lambda: office.model.prompts)
    await office.restart()
    office.model.release()
    await office.card(f"strict asks about {BURNT}")
    await office.complain("Late")
    assert [BURNT in card.text for card in office.slack.messages() if "usual asks" in card.text] == [False]


async def test_a_message_that_was_overtaken_is_sorted_with_the_next(office):
    office.model.hold()
    await office.open(**desk(about=ABOUT))
    await receive(office, BURNT)
    await office.until(lambda: office.model.prompts)
    await receive(office, "Any news?", 2)
    office.model.release()
    await legal_card(office, "Any news?")
    assert office.slack.messages() == []


async def test_the_model_does_not_overrule_a_person_until_the_customer_says_more(office):
    await office.open(**desk(about=ABOUT))
    await receive(office, BURNT)
    await legal_card(office, BURNT)
    await office.sayso(ADMIN, "move 1 default")
    await office.slack.click(ANA, await office.card(BURNT), "Approve")
    await office.sent(1)
    assert len(sortings(office)) == 1

    await receive(office, "Any news?", 2)
    await office.card("Any news?")
    assert BURNT not in sortings(office)[1]
    await receive(office, "We are in hospital", 3)
    await legal_card(office, "in hospital")


async def test_replicas_sort_a_case_once(pair):
    one, other = pair
    await asyncio.gather(one.open(**desk(about=ABOUT)), other.open(**desk(about=ABOUT)))
    await receive(one, BURNT)
    await legal_card(one, BURNT)
    assert len(sortings(one)) == 1 and len(await one.log("change_queue")) == 1


async def test_a_program_names_a_queue_within_its_tokens_rights(office):
    await office.open(own_workflow("strict"), **desk(workflow="strict"), model=None)

    async def post(workflow, **body):
        name = f"t{len(await office.log())}{workflow}"
        token = await office.server.engine.write(lambda scope: create_token(scope.tx, name, [], [workflow], scope.now))
        url, headers = f"{office.server.url}/v1/complaints", {"Authorization": f"Bearer {token}"}
        async with aiohttp.request("POST", url, json={"text": "Late"} | body, headers=headers) as reply:
            return reply.status, await reply.text()

    assert (await post("complaint", queue="Large"))[0] == 201
    assert "Queue: large (named over the API)" in (await office.card("Late")).text
    assert (await post("complaint", queue="large", text="My lawyer"))[0] == 201
    assert (await post("strict", queue="legal"))[0] == 201
    assert [(await case(office, number)).queue for number in (2, 3)] == ["legal", "legal"]
    status, problem = await post("complaint", queue="lgeal")
    assert status == 422 and "Choose from: legal, large, default." in problem
    assert (await post("strict"))[0] == 403
    status, problem = await post("other", queue="lgeal")
    assert status == 403 and "large" not in problem


EXPORT = """Email,Message,Queue,Status
a@example.org,My lawyer will call,large,open
b@big.example,Late,,open
c@example.org,"Torn \x1b[2J\nrug",LEGAL,open
d@example.org,Dented,Tier 2,open
e@example.org,Small,,solved
f@example.org,Noisy,,open
"""


async def test_route_shows_where_rows_would_go_and_stores_nothing(office):
    office.database = None
    office.configure(**desk(about=ABOUT))
    (office.folder / "in.csv").write_text(EXPORT)
    (office.folder / "in.eml").write_text("From: g@big.example\nSubject: Lawyer\n\nLate")
    before = set(office.folder.iterdir())
    assert (await office.cli("route", "in.csv", "in.eml")).splitlines() == [
        "in.csv, line 2: legal (it says 'lawyer') | a@example.org My lawyer will call",
        "in.csv, line 3: large (from '*@big.example') | b@big.example Late",
        "in.csv, line 4: default (no other fits) | c@example.org Torn \\u001b[2J rug",
        "in.csv, line 6: default (no other fits) | d@example.org Dented",
        "in.csv, line 8: default (no other fits) | f@example.org Noisy",
        "in.eml: legal (it says 'lawyer') | g@big.example Lawyer",
        "",
        "6 complaints. Nothing was stored.",
        "  legal: 2",
        "  large: 1, which the model may still move up to legal",
        "  default: 3, which the model may still move up to legal",
        "Closed tickets skipped: 1.",
    ]
    assert set(office.folder.iterdir()) == before and office.model.prompts == []


async def test_route_escapes_what_the_terminal_cannot_show(office):
    office.configure(**desk())
    (office.folder / "in.csv").write_text("Email,Message\na@example.org,Zu spät\n", "utf-8")
    assert "Zu sp\\xe4t" in await office.cli("route", "in.csv", environment={"PYTHONIOENCODING": "ascii"})


async def test_an_import_names_its_queue_by_an_option_or_a_column(office):
    await office.open(**desk(), model=None)
    (office.folder / "in.csv").write_text(EXPORT)
    assert "No queue is named 'lgeal'" in await office.cli("import", "in.csv", "--queue", "lgeal", status=1)
    said = await office.cli("import", "in.csv", "--queue-column", "queue", "--queue", "large", status=1)
    assert "line 6: No queue is named 'Tier 2'" in said and "/sayso close 1-4\n" in said
    cases = [await case(office, number) for number in range(1, 5)]
    assert [(each.queue, each.routed["by"]) for each in cases] == [
        ("legal", "word"),
        ("large", "from"),
        ("legal", "import"),
        ("large", "import"),
    ]
