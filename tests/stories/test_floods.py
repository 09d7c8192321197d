"""A flood waits its turn, and holds up nothing that matters more."""

import asyncio
import math

import aiohttp
import pytest

from sayso.bot.slack.inbox.lists import next_for
from sayso.sandbox import ADMIN, ANA, GUEST, LEAD, REVIEW, SAM
from sayso.storage.posts import PASSING_SECONDS, PostKind
from sayso.workflows import Agent, Workflow
from sayso.workflows.agents.slots import MOST_PASSING
from sayso.workflows.approvals.asking import make_request, post_card
from sayso.workflows.complaints.intake.admission import STALL_SECONDS
from sayso.workflows.complaints.intake.complaint import read_complaint
from sayso.workflows.complaints.intake.incoming import CustomerMail
from sayso.workflows.graph.turn_ends import Question

PLACES = 10
QUEUES = {"legal": {"words": ["lawyer"], "urgent": True}, "trade": {"words": ["pallet"], "reply_within": "1h"}}


async def flood(office, count, text="Parcel", by=GUEST, **how):
    def send(scope):
        for number in range(count):
            complaint = read_complaint(f"{text} {number}.", f"{text}{number}@example.com")
            office.server.intake.open(scope, complaint, submitter=by, **how)

    await office.server.engine.write(send)


async def ask(office, text):
    question = Question(kind="plain", decisions=["approve", "reject"], message=text)
    await office.server.engine.write(lambda scope: post_card(scope, make_request(scope, question)))


async def queued(office):
    return await office.server.engine.read(lambda scope: sum(line.size for line in scope.tx.admissions.waiting()))


async def started(office):
    """The numbers of the cases, in the order in which their turn came."""
    entries = await office.server.engine.read(lambda scope: list(scope.tx.audit.entries()))
    return [entry.case_number for entry, _ in entries if entry.action == "start"]


async def stop_posts(office, seconds=30):
    """Slack takes no post for a while, so the outbox fills."""
    office.slack.faults.rate_limit("chat.postMessage", retry_after=seconds)
    await office.server.engine.write(lambda scope: scope.post(PostKind.WITNESS, ADMIN, details={"seq": 1, "hash": "0"}))
    await office.until(lambda: office.server.slack._outbox._pacer.wait_for("chat.postMessage"))


async def drafted(office):
    await office.drained(lambda tx, now: tx.steps.due(now))


async def resume_posts(office):
    await drafted(office)
    await office.server.skip(31)
    await office.quiet()


async def test_a_flood_waits_its_turn_listed_and_across_a_restart(office):
    await office.open(model=None)
    await stop_posts(office)
    await flood(office, 12)
    assert "waits its turn" in (await office.slack.command(GUEST, "/complaint", "One more")).text
    await drafted(office)

    assert "*3 cases wait their turn* to be drafted: 11, 12, 13." in (await office.slack.open_home(ANA)).text
    assert "Queued" in (home := (await office.slack.open_home(GUEST)).text) and "wait their turn" not in home
    async with aiohttp.request("GET", f"{office.server.url}/metrics") as reply:
        assert "sayso_cases_queued 3.0" in await reply.text()

    await office.sayso(ADMIN, "withdraw 12")
    assert await queued(office) == 2
    await office.restart()
    # No sweep is waited for: each card that lands lets the next case in.
    await office.quiet()
    assert await started(office) == [*range(1, 12), 13] and len(office.slack.messages()) == 12
    assert "being drafted" in (await office.slack.command(GUEST, "/complaint", "All is quiet")).text


async def test_urgent_cases_have_places_of_their_own_and_then_other_people_and_the_nearest_time_go_first(office):
    await office.open(model=None, queues=QUEUES)
    await stop_posts(office)
    await flood(office, 12)
    await flood(office, 1, "pallet")
    await flood(office, 1, "Kettle", by=SAM)
    await flood(office, 12, "lawyer")
    assert await started(office) == [*range(1, 11), *range(15, 25)]

    await resume_posts(office)
    assert (await started(office))[2 * PLACES :] == [25, 26, 14, 13, 11, 12]


async def test_mail_waits_its_turn_and_a_customer_who_writes_again_keeps_their_place(office):
    await office.open(model=None)
    await stop_posts(office)

    async def receive(number, id, *ancestors):
        complaint = read_complaint(f"Mail {id}.", f"c{number}@example.com")
        mail = CustomerMail(
            digest=id, complaint=complaint, original=complaint.text, message_id=f"<{id}>", ancestors=ancestors
        )
        return await office.server.engine.write(lambda scope: office.server.intake.take_mail(scope, mail))

    for number in range(1, 13):
        await receive(number, f"{number}@x")
    assert (await receive(11, "again@x", "<11@x>")).fate == "joined" and await queued(office) == 2
    await resume_posts(office)
    assert await started(office) == list(range(1, 13))
    await office.card("Mail again@x.")


async def test_the_outbox_goes_by_urgency_and_an_urgent_flood_shuts_out_no_request(office):
    await office.open(model=None, queues=QUEUES)
    await stop_posts(office)
    for text, count in (("Parcel", 2), ("pallet", 1), ("lawyer", 2)):
        await flood(office, count, text)
        await drafted(office)
    for text in ("Deploy?", "Roll back?"):
        await ask(office, text)
    await resume_posts(office)

    kinds = ("lawyer", "Deploy?", "lawyer", "Roll back?", "pallet", "Parcel", "Parcel")
    assert all(kind in card.text for kind, card in zip(kinds, office.slack.messages(), strict=True))


async def test_a_flood_that_is_nearer_its_time_starves_no_other_post(office):
    await office.open(model=None, queues=QUEUES)
    await stop_posts(office, seconds=2 * PASSING_SECONDS)
    await flood(office, 1, "Kettle")
    await drafted(office)
    await office.server.skip(PASSING_SECONDS + 1)
    await flood(office, 3, "pallet")
    await resume_posts(office)
    assert ["Kettle" in card.text for card in office.slack.messages()] == [False, True, False, False]


async def test_a_flood_that_is_nearer_its_time_keeps_no_case_from_the_model(office):
    await office.open(model={"concurrency": 1}, queues=QUEUES)
    await flood(office, 2, "pallet")
    await flood(office, 1, "Kettle")
    await flood(office, MOST_PASSING + 5, "pallet-again")
    await office.quiet()
    assert "Kettle" not in office.model.prompts[-1]


async def test_home_follows_changed_settings(office):
    await office.open(model=None, queues={"trade": {"words": ["pallet"]}, "legal": {"words": ["lawyer"]}})
    for text in ("Parcel", "pallet", "lawyer"):
        await flood(office, 1, text)
    await office.quiet()
    office.configure(model=None, queues=QUEUES)
    await office.restart()
    await office.server.sweep()
    for text in (await office.slack.open_home(ADMIN)).text.split("All open work"):
        assert text.index("lawyer 0") < text.index("pallet 0") < text.index("Parcel 0")


async def test_urgent_news_passes_other_peoples_and_slack_refuses_nothing(office):
    office.slack.rate_limits.enforced = True
    await office.open(model=None, queues=QUEUES, slack={"pace": True})
    await office.quiet()
    for number in range(8):
        await flood(office, 1, f"Parcel{number}", by=office.slack.add_person(f"U0P{number}"), confirm=True)
    before = len(office.slack.calls_to("chat.postMessage"))
    await flood(office, 1, "lawyer", by=SAM, confirm=True)
    await office.dm(SAM, "It is open")
    await office.card("lawyer")

    calls = office.slack.calls_to("chat.postMessage")
    assert SAM in [call.args["channel"] for call in calls[before:][:4]]
    assert not [call for call in calls if call.error]


async def test_the_model_takes_urgent_cases_first_gives_agents_their_turn_and_skips_what_was_withdrawn(office):
    agent = Workflow(name="poem", edges=[("START", Agent(name="poet", instruction="Rhyme."))])
    await office.open(agent, model={"concurrency": 1}, queues=QUEUES)
    office.model.hold()
    await flood(office, 1, "First")
    await office.until(lambda: office.model.in_flight)
    for text in ("Parcel", "Mistake", "pallet", "lawyer"):
        await flood(office, 1, text)
    await office.run("poem Roses")
    slots = next(each for each in office.server.engine._services.values() if hasattr(each, "_slots"))._slots
    await office.until(lambda: len(slots._cases) + len(slots._others) == 5)
    await office.sayso(ADMIN, "withdraw 3")
    office.model.release()
    await office.quiet()

    expected = ["First 0", "Roses", "lawyer 0", "pallet 0", "Parcel 0"]
    assert all(text in prompt for text, prompt in zip(expected, office.model.prompts, strict=True))


async def test_an_urgent_case_does_not_wait_for_a_slow_call(office):
    await office.open(model={"concurrency": 3}, queues=QUEUES)
    office.model.hold()
    await flood(office, 5)
    await office.until(lambda: office.model.in_flight == 2)
    await flood(office, 1, "lawyer")
    await office.until(lambda: office.model.in_flight == 3)
    assert "lawyer" in office.model.prompts[2]


async def test_a_broken_channel_keeps_no_place(office):
    await office.open(model=None)
    office.slack.faults.error("chat.postMessage", "not_in_channel", channel=REVIEW, times=math.inf)
    await flood(office, PLACES + 2)
    await office.quiet()
    assert "Waiting on you (12)" in (await office.slack.open_home(ANA)).text


async def fail(node_input):
    raise ValueError("the ledger is locked")


async def hang(node_input):
    await asyncio.Event().wait()


@pytest.mark.parametrize(("node", "seconds"), [(fail, 0), (hang, STALL_SECONDS)])
async def test_runs_that_fail_or_hang_starve_nobody(office, node, seconds):
    await office.open(Workflow(name="own", edges=[("START", node)]), model=None, complaints={"workflow": "own"})
    await flood(office, PLACES + 2)
    if seconds:
        await office.server.skip(seconds / 2)
        assert await queued(office) == 2
        await office.server.skip(seconds / 2)
    else:
        await drafted(office)
    assert await queued(office) == 0


async def test_each_queue_has_its_own_number_of_open_imports(office):
    queues = {"trade": {"words": ["pallet"], "max_open_imports": 2}}
    await office.open(model=None, complaints={"max_open_imports": 1}, queues=queues)
    for text in ("Parcel", "pallet"):
        await flood(office, 3, text, by=None, imported=True)
    await office.server.sweep()
    await office.quiet()
    assert await started(office) == [1, 4, 5]


async def test_replicas_keep_one_bound(pair):
    for office in pair:
        await office.open(model=None)
    one, other = pair
    one.slack.faults.server_error("chat.postMessage", times=math.inf)
    await asyncio.gather(flood(one, 7), flood(other, 7, "Kettle"))
    assert await queued(one) == 4
    one.slack.faults.clear()
    await one.until(lambda: len(one.slack.messages()) == 14)
    assert sorted(await started(one)) == list(range(1, 15))


async def change(office, number, **changes):
    await office.server.engine.write(lambda scope: scope.tx.cases.update(scope.tx.cases[number], **changes))


async def test_home_goes_by_urgency_time_and_owner(office):
    await office.open(model=None, queues=QUEUES)
    for text in ("Taken", "Parked", "Parcel", "pallet", "lawyer"):
        await flood(office, 1, text)
        # Cases that are drafted at once get their cards in any order.
        await office.quiet()
    await ask(office, "Deploy?")
    await office.quiet()
    await change(office, 1, owner=LEAD)
    await change(office, 2, snoozed_until=office.clock.now() + 7200)
    await office.advance(hours=0.8)

    expected = ["Waiting on you (5)", "lawyer 0", "Urgent", "in legal", "Deploy?", "pallet 0", "Due soon", "Parcel 0"]
    expected += ["Taken 0", "owned by", "Snoozed (1)", "Parked 0", "snoozed until"]
    home = (await office.slack.open_home(ANA)).text
    assert sorted(expected, key=home.index) == expected
    for text in ((await office.slack.open_home(LEAD)).text, await office.sayso(LEAD, "inbox")):
        assert text.index("Taken 0") < text.index("Parcel 0")
    everything = (await office.slack.open_home(ADMIN)).text.partition("All open work")[2]
    assert everything.index("lawyer 0") < everything.index("pallet 0") < everything.index("Taken 0")

    def heads(scope):
        first = next_for(scope, ANA, without="")
        return [scope.tx.requests[id].case_number for id in (first, next_for(scope, ANA, without=first))]

    assert await office.server.engine.read(heads) == [5, None]


async def test_an_admins_inbox_fits_with_every_list_full(office):
    await office.open(Workflow(name="crash", edges=[("START", fail)]), model=None)
    for _ in range(6):
        await office.run("crash", by=ADMIN)
    await flood(office, 12)
    await office.quiet()
    await stop_posts(office)
    await flood(office, 11, "Kettle")
    await drafted(office)
    await office.sayso(ADMIN, "pause")
    for snoozed in (0, 6):
        for number in range(snoozed):
            await change(office, number + 1, snoozed_until=office.clock.now() + 3600)
        for text in ((await office.slack.open_home(ADMIN)).text, await office.sayso(ADMIN, "inbox")):
            assert all(title in text for title in ("Needs attention", "You submitted", "All open", "waits its turn"))
            assert ("Snoozed (6)" in text) == bool(snoozed)
    office.check_surfaces()


async def test_no_flood_keeps_a_request_off_the_first_page_and_every_entry_is_on_one_page(office):
    await office.open(model=None, queues=QUEUES)
    await flood(office, 11, "lawyer")
    for number in range(3):
        await ask(office, f"Deploy {number}?")
    await office.quiet()

    first = await office.slack.open_home(ANA)
    text = first.text
    assert "Deploy 0?" in text and "Deploy 1?" in text and "Deploy 0?" in await office.sayso(ANA, "inbox")
    await office.slack.click(ANA, first, "Next")
    await office.until(lambda: "Page 2" in office.slack.homes[ANA].text)
    text += office.slack.homes[ANA].text
    entries = [*(f"lawyer {number}." for number in range(11)), *(f"Deploy {number}?" for number in range(3))]
    assert [text.count(entry) for entry in entries] == [1] * 14
