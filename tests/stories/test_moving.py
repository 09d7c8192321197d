"""A moved case is asked again under its new queue, and leaves nothing behind in Slack."""

import json
import math

import pytest

from sayso.bot.mail.reading import read_mail
from sayso.bot.settings.file import load_settings
from sayso.sandbox import ADMIN, ANA, GENERAL, GUEST, LEAD, REVIEW, SAM
from sayso.workflows import Workflow, close_case, draft_reply, review_reply, send_reply, take_complaint

SENIOR, SECOND = "U0SENIOR", "U0SECOND"
MOVED = "moved to another queue"
PHOTO = b"\x89PNG\r\n\x1a\n" + b"a burnt heater" * 9


async def open_desk(office, *workflows, seniors=None, legal=None, policies=None, **settings):
    """The queue legal has its own approver and channel."""
    for person in (SENIOR, SECOND):
        office.slack.add_person(person)
    office.slack.invite_bot(GENERAL)
    policies = {"seniors": {"approvers": [SENIOR], "channel": GENERAL, **(seniors or {})}, **(policies or {})}
    queues = {"legal": {"policy": "seniors", "words": ["lawyer"], **(legal or {})}}
    settings["complaints"] = {"workflow": workflows[0].name} if workflows else None
    await office.open(*workflows, policies=policies, queues=queues, **settings)


async def open_cards(office, channel=GENERAL):
    await office.quiet()
    return [message for message in office.slack.messages(channel) if "Reject" in message.buttons]


async def threaten(office, by=SAM):
    await office.slack.command(by, "/complaint", "dana@example.com My lawyer will call about the heater")
    return (await open_cards(office))[-1]


def everything_in(office, messages):
    """With their threads, and the text of their notifications."""
    every = [each for message in messages for each in (message, *office.slack.thread(message))]
    return json.dumps([each.wire() for each in every])


def files_under(office, card):
    return [file.name for message in office.slack.thread(card) for file in message.files if not file.deleted]


@pytest.fixture
def write(office, mail):
    async def take(text, *, photo=None, **headers):
        message = mail(text, **headers)
        if photo:
            message.add_attachment(PHOTO, "image", "png", filename=photo)
            message.add_attachment(b"MZ\x90\0", "application", "octet-stream", filename="heater.exe")
        settings, engine = load_settings(office.folder / "sayso.toml"), office.server.engine
        intake, read = settings.intake(engine.catalog), read_mail(bytes(message), settings.email)
        await engine.write(lambda scope: intake.take_mail(scope, read))
        return message

    return take


async def test_a_move_voids_the_card_and_its_votes_and_asks_the_new_queue(office):
    await open_desk(office, policy={"quorum": 2})
    old = await office.complain("The heater smells")
    await office.slack.click(LEAD, old, "Approve")
    await office.slack.click(LEAD, old, "Edit")
    form = await office.slack.modal(LEAD)

    await office.slack.click(ANA, old, "More")
    menu = await office.slack.modal(ANA)
    await office.slack.click(ANA, menu, "Move")
    await office.until(lambda: "Queue" in menu.text)
    await office.slack.submit(ANA, menu, {"Queue": "legal"})
    assert "now in legal" in menu.text
    [new] = await open_cards(office)
    assert MOVED in old.text and not old.buttons and "earlier" not in new.text

    assert "heater" not in json.dumps((await office.slack.submit(LEAD, form, {"Reply": "Too late."})).body)
    await office.sent(0)
    assert not office.slack.dms(SAM)
    await office.slack.click(SENIOR, new, "Approve")
    await office.sent(1)
    assert ["sent" in news.text for news in office.slack.dms(SAM)] == [True]
    assert await office.log("move", "change_queue") == [(ANA, "move", "accepted"), (ANA, "change_queue", "accepted")]


async def test_without_queues_there_is_no_move(office):
    await office.open(model=None)
    await office.slack.click(ANA, await office.complain(), "More")
    assert "Move" not in (await office.slack.modal(ANA)).buttons
    assert "/sayso move" not in await office.sayso(ANA, "help")


async def test_a_move_that_cannot_be_made_says_why_and_changes_nothing(office):
    await open_desk(office, model=None)
    card = await office.complain()
    for person, text, why in [
        (GUEST, "1 legal", "Only someone who may decide"),
        (SENIOR, "1 default", "Only someone who may decide"),
        (ANA, "1", "Choose from: legal, default"),
        (ANA, "1 sales", "No queue is named 'sales'"),
        (ANA, "1 default", "in default already"),
        (ANA, "7 legal", "no case 7"),
    ]:
        assert why in await office.sayso(person, f"move {text}")
    assert await open_cards(office, REVIEW) == [card]
    assert [outcome != "accepted" for _, _, outcome in await office.log("move")] == [True] * 6
    assert "now in legal" in await office.sayso(ANA, "move #1 to “Legal”")
    await office.sayso(SAM, "withdraw 1")
    assert "closed already" in await office.sayso(SENIOR, "move 1 default")


@pytest.mark.parametrize(
    ("setup", "may"),
    [
        ({}, True),
        ({"seniors": {"approvers": [SENIOR, SECOND], "quorum": 2}}, False),
        ({"legal": {"policy_over": {"1000": "finance"}}}, True),
        ({"legal": {"policy_over": {"100": "finance"}}}, False),
        ({"legal": {"policy_over": {"100": "both"}}}, True),
    ],
)
async def test_only_an_admin_or_someone_who_could_approve_alone_moves_a_case_down(office, setup, may):
    policies = {"finance": {"approvers": [SECOND]}, "both": {"approvers": [SECOND, SENIOR]}}
    await open_desk(office, policies=policies, **setup)
    office.model.script("We will refund 500 EUR.")
    await threaten(office)
    assert ("now in default" if may else "Only an admin") in await office.sayso(SENIOR, "move 1 default")
    if not may:
        assert "now in default" in await office.sayso(ADMIN, "move 1 default")
    assert len(await open_cards(office, REVIEW)) == 1 and not await open_cards(office)


async def test_a_renamed_queues_case_moves_to_its_new_name_without_an_admin(office):
    await open_desk(office, model=None, seniors={"approvers": [SENIOR, SECOND], "quorum": 2})
    await threaten(office)
    await office.stop()
    seniors = {"approvers": [SENIOR, SECOND], "quorum": 2, "channel": GENERAL}
    await office.open(model=None, policies={"seniors": seniors}, queues={"law": {"policy": "seniors"}})
    assert "Only an admin" in await office.sayso(SENIOR, "move 1 default")
    assert "now in law" in await office.sayso(SENIOR, "move 1 law")


async def test_on_a_second_policys_card_neither_side_moves_the_case_down(office):
    await open_desk(office, policies={"finance": {"approvers": [SECOND]}}, legal={"policy_over": {"100": "finance"}})
    office.model.script("We will refund 500 EUR.")
    await office.slack.click(SENIOR, await threaten(office), "Approve")
    await office.card("500 EUR")
    for person in (SENIOR, SECOND):
        assert "Only an admin" in await office.sayso(person, "move 1 default")
    assert "now in default" in await office.sayso(ADMIN, "move 1 default")
    await office.sent(0)


async def test_whoever_may_not_approve_their_own_case_cannot_move_it_to_where_they_may(office):
    await open_desk(office, seniors={"approvers": [SENIOR, ANA], "self_approval": False}, model=None)
    card = await threaten(office, by=ANA)
    assert "Only someone who may decide" in await office.sayso(ANA, "move 1 default")
    assert await open_cards(office) == [card]


async def test_whoever_asked_for_a_further_message_is_its_submitter_in_either_queue(office):
    await open_desk(office, seniors={"approvers": [SENIOR, SECOND], "self_approval": False})
    await office.slack.click(SENIOR, await threaten(office), "Approve")
    await office.sent(1)
    await office.sayso(SENIOR, "write 1 The part has shipped")
    assert "Only someone who may decide" in await office.sayso(SENIOR, "move 1 default")
    assert "now in default" in await office.sayso(SECOND, "move 1 default")
    [card] = await open_cards(office, REVIEW)
    assert "The part has shipped" in card.text and f"submitted by <@{SENIOR}>" in card.text


async def test_a_case_stays_while_its_reply_is_on_its_way_or_in_doubt(office):
    await open_desk(office, model=None)
    await office.sayso(ADMIN, "pause")
    await office.slack.click(ANA, await office.complain(), "Approve")
    assert "on its way" in await office.sayso(ANA, "move 1 legal")
    office.mailbox.drop_after_data()
    await office.sayso(ADMIN, "resume")
    await office.card(button="Mark sent", to=ADMIN)
    assert "cannot be moved now" in await office.sayso(ADMIN, "move 1 legal")
    assert not await open_cards(office)


def refunding(pay):
    async def refund(ctx):
        await ctx.once("refund", pay)

    edges = [("START", take_complaint, refund, draft_reply, review_reply), (review_reply, {"approve": send_reply})]
    return Workflow(name="refund", edges=[*edges, (send_reply, {"done": close_case})])


async def test_no_move_repeats_an_effect(office):
    keys = []
    await open_desk(office, refunding(lambda key: keys.append(key) or "R-17"))
    await office.complain()
    await office.sayso(ANA, "move 1 legal")
    await office.sayso(SENIOR, "move 1 default")
    [card] = await open_cards(office, REVIEW)
    assert len(keys) == 1 and card.text.count("R-17") == 1


async def test_a_case_stays_while_an_effects_outcome_is_open(office):
    await open_desk(office, refunding(lambda key: 1 / 0))
    await office.slack.command(SAM, "/complaint", "dana@example.com The heater smells")
    question = await office.card(button="Mark done", to=ADMIN)
    assert "no known outcome" in await office.sayso(ANA, "move 1 legal")
    await office.slack.click(ADMIN, question, "Mark done")
    assert "now in legal" in await office.sayso(ANA, "move 1 legal")
    assert await open_cards(office)


async def test_an_edit_that_still_waits_for_a_vote_goes_along_as_a_note(office):
    await open_desk(office, policy={"quorum": 2}, model=None)
    await office.fill(ANA, await office.complain(), "Edit", {"Reply": "Ten minutes of careful words. " * 99 + "END"})
    assert "kept as an internal note" in await office.sayso(LEAD, "move 1 legal")
    [card] = await open_cards(office)
    assert "careful words" in card.text and "words. END" in await office.sayso(SENIOR, "show 1")


async def test_a_follow_up_that_moves_a_case_keeps_an_edit_too_and_only_once(office, write):
    await open_desk(office, policy={"quorum": 2}, model=None)
    first = await write("The heater smells")
    await office.fill(ANA, await office.card(), "Edit", {"Reply": "Ten minutes of careful words"})
    await write("My lawyer will call", **{"In-Reply-To": first["Message-ID"]})
    await office.sayso(ADMIN, "move 1 default")
    assert (await office.sayso(ANA, "show 1")).count("careful words") == 1


async def test_every_round_copy_thread_and_file_is_blanked(office, write):
    policy = {"approvers": [ANA], "max_reminders": 1, "escalate_to": [LEAD]}
    await open_desk(office, policy=policy, email={"attachments": True})
    office.model.script(*["About your heater. " * 600] * 4)
    first = await write("The heater smells. " * 300, photo="heater.png")
    await office.fill(ANA, await office.card(button="Revise"), "Revise", {"Feedback": "Mention the heater"})
    await office.card("Round 2", button="Revise")
    await write("The heater is smoking now", **{"In-Reply-To": first["Message-ID"]})
    await office.quiet()
    await office.sayso(ANA, "note 1 The heater was recalled")
    await office.advance(hours=2)
    await office.advance(hours=2)
    old = [*office.slack.messages(), *office.slack.dms(LEAD)]
    assert len(old) > 3 and files_under(office, old[0]) == ["heater.png"]
    assert all(each in everything_in(office, old) for each in ("heater.exe", "still waiting", "full text", "recalled"))

    await office.sayso(ANA, "move 1 legal")
    [new] = await open_cards(office)
    assert not files_under(office, old[0]) and files_under(office, new) == ["heater.png"]
    assert "heater.exe" in everything_in(office, [new]) and "Earlier attachments" not in everything_in(office, [new])
    posted = [each for card in old for each in (card, *office.slack.thread(card)) if not each.files]
    assert all("moved" in each.text and "heater" not in json.dumps(each.wire()) for each in posted)
    assert "The heater smells" in await office.sayso(SENIOR, "show 1")


async def test_files_follow_a_case_within_one_channel_and_back(office, write):
    await open_desk(office, seniors={"channel": None}, email={"attachments": True}, model=None)
    await write("The heater smells", photo="heater.png")
    for person, queue in ((ANA, "legal"), (SENIOR, "default")):
        await office.quiet()
        await office.sayso(person, f"move 1 {queue}")
        await office.quiet()
        *old, new = (files_under(office, card) for card in office.slack.messages())
        assert new == ["heater.png"] and not any(old)


async def test_a_follow_up_that_moves_an_answered_case_blanks_it_too(office, write):
    await open_desk(office, model=None)
    first = await write("The heater smells")
    old = await office.card("The heater smells")
    await office.slack.click(ANA, old, "Approve")
    await office.sent(1)
    await write("My lawyer will call", **{"In-Reply-To": first["Message-ID"]})
    assert await open_cards(office)
    assert "heater" not in everything_in(office, [old]) and not office.slack.thread(old)[1:]


async def test_a_digest_lets_go_of_a_moved_case(office):
    await open_desk(office, model=None, policy={"max_reminders": 0})
    for number in range(1, 8):
        await office.slack.command(SAM, "/complaint", f"c{number}@example.com Parcel {number} is late")
    await office.advance(hours=2)
    [digest] = office.slack.dms(ADMIN)
    await office.sayso(ANA, "move 3 legal")
    await office.quiet()
    assert "Parcel 3" not in digest.text and "Parcel 4" in digest.text and office.slack.dms(ADMIN) == [digest]


async def test_a_card_in_doubt_is_found_and_blanked_and_one_still_queued_is_never_posted(office):
    await open_desk(office, model=None)
    faults = office.slack.faults
    faults.lose_reply("chat.postMessage")
    faults.server_error("conversations.history", times=math.inf)
    in_doubt = await office.complain("The heater smells")
    await office.quiet()
    faults.error("chat.postMessage", "not_in_channel", times=math.inf, channel=REVIEW)
    await office.slack.command(SAM, "/complaint", "kim@example.org The heater hums")
    await office.quiet()
    for number in (1, 2):
        await office.sayso(ANA, f"move {number} legal")
    await office.stop()
    faults.clear()
    await office.restart(down_for=60)
    assert len(await open_cards(office)) == 2
    assert office.slack.messages() == [in_doubt] and MOVED in in_doubt.text


async def test_an_old_card_that_cannot_be_blanked_yet_decides_nothing_and_is_never_given_up(office):
    await open_desk(office, model=None, seniors={"remind_every": "30d"})
    old = await office.complain("The heater smells")
    await office.quiet()
    office.slack.faults.error("chat.update", "is_archived", times=math.inf, channel=REVIEW)
    await office.sayso(ANA, "move 1 legal")
    for button in ("Approve", "Edit"):
        await office.slack.click(ANA, old, button)
    await office.slack.click(ANA, old, "More")
    assert "Only someone who may decide" in (await office.slack.modal(ANA)).text
    await office.sent(0)
    assert "heater" not in everything_in(office, office.slack.whispers(ANA))

    await office.advance(hours=4 * 24)
    office.slack.faults.clear()
    await office.restart(down_for=120)
    await office.shows(old, MOVED)


async def test_an_approver_of_one_queue_learns_nothing_of_anothers_case(office):
    await open_desk(office)
    office.model.script("A long reply about the heater. " * 120)
    await office.slack.click(ANA, await office.complain("The heater smells"), "Approve")
    await office.sent(1)
    await office.slack.command(ANA, "/sayso", "show 1")
    shown = office.slack.whispers(ANA)[-1]
    await office.server.engine.write(lambda scope: scope.tx.cases.update(scope.tx.cases[1], queue="legal"))
    await office.slack.click(ANA, shown, "Read the whole reply")
    await office.whisper(ANA, "Only approvers of its queue")

    for command, known, unknown in [("show", 1, 9), ("reopen", 1, 9), ("show", "dana@example.com", "x@example.com")]:
        about_known, about_unknown = [await office.sayso(ANA, f"{command} {each}") for each in (known, unknown)]
        assert about_known.replace(str(known), str(unknown)) == about_unknown
    await office.complain("The lid is cracked")
    mine = await office.sayso(ANA, "show dana@example.com")
    assert "1 case" in mine and "heater" not in mine
    assert "queue legal" in await office.sayso(SENIOR, "show 1")
    assert "2 cases" in await office.sayso(ADMIN, "show dana@example.com")


async def test_home_and_the_inbox_list_a_moved_case_for_its_new_queue_and_its_submitter(office):
    await open_desk(office, model=None)
    await office.complain("The heater smells")
    await office.sayso(ANA, "take 1")
    assert f"owned by <@{ANA}>" in await office.sayso(ANA, "show 1")
    await office.sayso(ANA, "move 1 legal")
    await office.quiet()
    assert "owned by" not in await office.sayso(SENIOR, "show 1")
    for person, is_listed in ((ANA, False), (SENIOR, True), (SAM, True)):
        assert ("heater" in (await office.slack.open_home(person)).text) == is_listed
        assert ("heater" in await office.sayso(person, "inbox")) == is_listed


async def test_whoever_a_case_is_escalated_to_may_look_it_up_while_they_are_asked(office):
    await open_desk(office, model=None, seniors={"max_reminders": 0, "escalate_to": [ANA]})
    await threaten(office)
    assert "no case 1" in await office.sayso(ANA, "show 1")
    await office.advance(hours=2)
    assert "lawyer" in await office.sayso(ANA, "show 1")
    assert "now in default" in await office.sayso(ANA, "move 1 default")


async def test_cards_and_prompts_know_only_the_other_cases_of_their_own_queue(office):
    await open_desk(office)
    legal = await threaten(office)
    stays = await office.complain("The lid is cracked")
    assert "lawyer" not in office.model.prompts[-1]
    await office.complain("The cord is short")
    await office.shows(stays, "case 3 (open)")
    assert "Same customer" not in legal.text

    await office.sayso(ANA, "move 3 legal")
    await office.quiet()
    assert "Same customer" not in stays.text and "case 3 (open)" in legal.text
    assert "lawyer" in office.model.prompts[-1] and "cracked" not in office.model.prompts[-1]


async def test_a_case_that_the_model_has_yet_to_sort_is_in_no_other_prompt(office):
    await open_desk(office)
    await office.complain("The heater burned my child")
    routed = {"by": "default", "unsorted": 1}
    await office.server.engine.write(lambda scope: scope.tx.cases.update(scope.tx.cases[1], routed=routed))
    await office.complain("The lid is cracked")
    assert "burned" not in office.model.prompts[-1]
