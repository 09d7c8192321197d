"""What people do reaches a real Bolt app, and its answers reach them."""

import asyncio
from datetime import UTC, date, datetime

import pytest

from sayso.sandbox import ANA, GENERAL, REVIEW, SAM


@pytest.fixture
def open_form(app, slack, kit):
    """Open a modal for Ana. Its submissions are answered in turn with `answers`, and kept in `open_form.sent`."""

    async def open_form(*blocks, answers=(), **more):
        answers = list(answers)

        @app.command("/form")
        async def show(ack, body, client):
            await client.views_open(trigger_id=body["trigger_id"], view=kit.modal(*blocks, **more))
            await ack()

        @app.view("form")
        async def submitted(ack, view):
            open_form.sent.append({block: state["v"] for block, state in view["state"]["values"].items()})
            await ack(**(answers.pop(0) if answers else {}))

        await slack.command(ANA, "/form")
        return await slack.modal(ANA)

    open_form.sent = []
    return open_form


async def test_a_command_arrives_as_typed_and_its_reply_is_private(app, slack):
    heard = []

    @app.command("/echo")
    async def echo(ack, command):
        heard.append(command["text"])
        await ack("Got it &amp; more")

    ack = await slack.command(SAM, "/echo", "1 + 1 <b> & ü")
    await slack.command(SAM, "/echo", "a@example.com <3 https://example.com/x", escaped=True)

    assert heard == ["1 + 1 <b> & ü", "<mailto:a@example.com|a@example.com> &lt;3 <https://example.com/x>"]
    assert ack.ok and ack.text == slack.whispers(SAM)[0].text == "Got it & more"
    assert slack.whispers(ANA) == slack.messages(GENERAL) == []


async def test_a_stale_copy_can_be_clicked_after_the_buttons_are_gone(app, slack, client, kit):
    clicks = []

    @app.action("approve")
    async def approve(ack, body, action):
        clicks.append((body["user"]["id"], action["value"]))
        await client.chat_update(channel=REVIEW, ts=body["container"]["message_ts"], text="Approved")
        await ack()

    await client.chat_postMessage(channel=REVIEW, text="Ask", blocks=[kit.actions(kit.button("Approve", value="7"))])
    [card] = slack.messages(REVIEW)
    stale = card.copy()

    await slack.click(ANA, card, "Approve")
    assert (card.text, card.buttons, stale.buttons) == ("Approved", [], ["Approve"])
    with pytest.raises(LookupError, match="no 'Approve'"):
        await slack.click(SAM, card, "Approve")
    await slack.click(SAM, stale, "Approve")
    assert clicks == [(ANA, "7"), (SAM, "7")]


async def test_a_response_url_overwrites_by_default_and_is_spent_after_five_posts(app, box, slack, client, kit):
    responders = []

    @app.action("go")
    async def go(ack, respond):
        responders.append(respond)
        await ack()

    await client.chat_postMessage(channel=REVIEW, text="Card", blocks=[kit.actions("Go")])
    [card] = slack.messages(REVIEW)
    await slack.click(ANA, card, "Go")
    await slack.click(ANA, card, "Go")
    first, second = responders

    await first("Just for you", replace_original=False, response_type="ephemeral")
    assert card.buttons == ["Go"] and [m.text for m in slack.whispers(ANA)] == ["Just for you"]
    assert [(await first("Oops")).status_code for _ in range(5)] == [200, 200, 200, 200, 404]
    assert card.text == "Oops"
    await box.skip(31 * 60)
    assert "expired_url" in (await second("Late")).body


async def test_a_late_ack_fails_though_the_listener_ran(app, slack):
    ran, finish = asyncio.Event(), asyncio.Event()

    @app.command("/slow")
    async def slow(ack):
        ran.set()
        await finish.wait()
        await ack("Too late")

    slack.ack_limit = 0.05
    ack = await slack.command(SAM, "/slow")
    await ran.wait()
    finish.set()

    assert ack.failure == "operation_timeout" and slack.unanswered == [ack] and slack.whispers(SAM) == []


async def test_with_no_bot_an_action_fails_at_once(slack):
    assert (await slack.command(SAM, "/anyone")).failure == "not_connected"


async def test_a_trigger_opens_one_modal_and_only_in_time(app, slack, client, kit, refusal):
    triggers = []

    @app.command("/x")
    async def note(ack, body):
        triggers.append(body["trigger_id"])
        await ack()

    await slack.command(SAM, "/x")
    await slack.command(SAM, "/x")
    view = kit.modal(kit.section("Hi"))

    await client.views_open(trigger_id=triggers[0], view=view)
    assert await refusal(client.views_open(trigger_id=triggers[0], view=view)) == "exchanged_trigger_id"
    assert await refusal(client.views_open(trigger_id="made-up", view=view)) == "invalid_trigger_id"
    slack.trigger_lifetime = 0
    assert await refusal(client.views_open(trigger_id=triggers[1], view=view)) == "expired_trigger_id"


async def test_every_kind_of_input_is_submitted_in_slacks_form(open_form, slack, kit):
    view = await open_form(*kit.every_input(), kit.input("Note", optional=True))
    values = {
        **{"Text": "a <b>", "Email": "a@example.com", "Link": "https://example.com", "Amount": 12.5},
        **{"Size": "Large", "Speed": "fast", "Colours": ["Red"], "Extras": True, "Day": date(2027, 1, 2)},
        **{"Hour": "09:30", "Moment": datetime(2027, 1, 15, 8, tzinfo=UTC), "Owner": SAM, "Rooms": [REVIEW]},
        "Story": "Once",
    }

    assert (await slack.submit(ANA, view, values)).ok

    [sent] = open_form.sent
    assert {block: {k: v for k, v in state.items() if k != "type"} for block, state in sent.items()} == {
        "text": {"value": "a <b>"},
        "email": {"value": "a@example.com"},
        "link": {"value": "https://example.com"},
        "amount": {"value": "12.5"},
        "size": {"selected_option": kit.options("Large")[0]},
        "speed": {"selected_option": kit.options("Fast")[0]},
        "colours": {"selected_options": kit.options("Red")},
        "extras": {"selected_options": kit.options("Gift wrap")},
        "day": {"selected_date": "2027-01-02"},
        "hour": {"selected_time": "09:30"},
        "moment": {"selected_date_time": 1_800_000_000},
        "owner": {"selected_user": SAM},
        "rooms": {"selected_channels": [REVIEW]},
        "story": {"rich_text_value": kit.rich("Once")},
        "note": {"value": None},
    }
    assert slack.modals[ANA] == []


async def test_a_form_that_slack_would_refuse_is_sent_only_if_unchecked(open_form, slack, kit):
    view = await open_form(*kit.every_input()[:4], kit.input("Code", max_length=2))

    ack = await slack.submit(ANA, view, {"Email": "nobody", "Link": "x", "Amount": 101, "Code": "abc"})
    assert ack.failure == "not_sent" and list(ack.errors) == ["Text", "Email", "Link", "Amount", "Code"]
    assert open_form.sent == []

    assert (await slack.submit(ANA, view, unchecked=True)).ok
    assert open_form.sent[0]["amount"]["value"] == "101"


async def test_a_submission_is_answered_with_errors_an_update_a_push_or_a_clear(open_form, slack, kit):
    renewed = kit.modal(kit.input("Name", initial_value="ignored"), kit.input("Town", initial_value="Oslo"))
    answers = [
        {"response_action": "errors", "errors": {"name": "Taken."}},
        {"response_action": "update", "view": renewed},
        {"response_action": "push", "view": kit.modal(kit.section("Sure?"), title="Next")},
        {"response_action": "clear"},
    ]
    view = await open_form(kit.input("Name"), answers=answers)

    assert (await slack.submit(ANA, view, {"Name": "Kim"})).errors == {"Name": "Taken."}
    await slack.submit(ANA, view)
    assert view.fields == {"Name": "Kim", "Town": "Oslo"}
    await slack.submit(ANA, view)
    assert [modal.title for modal in slack.modals[ANA]] == ["Form", "Next"]
    await slack.submit(ANA, await slack.modal(ANA))
    assert slack.modals[ANA] == [] and slack.violations == []


async def test_a_bad_answer_to_a_submission_is_a_violation_and_leaves_the_modal_open(open_form, slack, kit):
    answers = [
        {"response_action": "errors", "errors": {"no-such-input": "Hm."}},
        {"response_action": "update", "view": kit.modal(title="x" * 25)},
    ]
    view = await open_form(kit.input("Name", initial_value="Kim"), answers=answers)

    assert [(await slack.submit(ANA, view)).failure for _ in answers] == ["bad_ack", "invalid_arguments"]
    assert len(slack.violations) == 2 and slack.modals[ANA] == [view]


async def test_a_view_is_updated_only_while_open_and_with_a_fresh_hash(open_form, slack, client, kit, refusal):
    view = await open_form(kit.section("Loading"))
    old_hash, form = view.hash, kit.modal(kit.input("Name", initial_value="Kim"))
    slack.faults.drop_updated_prefills = True

    await client.views_update(view_id=view.id, hash=old_hash, view=form)
    assert await refusal(client.views_update(view_id=view.id, hash=old_hash, view=form)) == "hash_conflict"
    assert await refusal(client.views_update(view_id=view.id, view=view.wire())) == "invalid_arguments"
    await slack.submit(ANA, view)
    assert open_form.sent == [{}]
    assert await refusal(client.views_update(view_id=view.id, view=form)) == "not_found"


async def test_buttons_in_a_modal_can_stack_three_deep(app, open_form, slack, kit):
    @app.action("more")
    async def more(ack, body, client):
        await ack()
        await client.views_push(trigger_id=body["trigger_id"], view=kit.modal(kit.actions("More")))

    await open_form(kit.actions("More"))
    slack.ack_limit = 0.3
    for _ in range(3):
        await slack.click(ANA, await slack.modal(ANA), "More")

    assert len(slack.modals[ANA]) == 3 and "push_limit_reached" in slack.violations[0]
    await slack.cancel(ANA, await slack.modal(ANA))
    assert len(slack.modals[ANA]) == 2


async def test_home_is_published_on_opening_and_its_twin_buttons_are_told_apart(app, slack, kit):
    clicked = []

    @app.event("app_home_opened")
    async def publish(event, client):
        rows = [kit.section(f"Case {n}", accessory=kit.button("Open", value=str(n))) for n in (1, 2)]
        await client.views_publish(user_id=event["user"], view={"type": "home", "blocks": rows})

    @app.action("open")
    async def opened(ack, body, action):
        clicked.append((action["value"], "response_url" in body))
        await ack()

    home = await slack.open_home(ANA)
    with pytest.raises(LookupError, match="2 times"):
        await slack.click(ANA, home, "Open")
    await slack.click(ANA, home, "Open", near="Case 2")
    assert clicked == [("2", False)]


async def test_a_shortcut_carries_the_message(app, slack):
    @app.shortcut("file_it")
    async def file_it(ack, shortcut, respond):
        await ack()
        await respond(f"Filed: {shortcut['message']['text']}")

    await slack.shortcut(ANA, slack.say(SAM, GENERAL, "Soup <cold>"), "file_it")
    assert [m.text for m in slack.whispers(ANA)] == ["Filed: Soup <cold>"]


@pytest.mark.parametrize("fault", ["drop_sockets", "disconnect", "deafen_sockets"])
async def test_bolt_comes_back_from_a_socket_fault(socket_app, box, slack, fault):
    @socket_app.command("/ping")
    async def ping(ack):
        await ack("pong")

    if pending := getattr(slack, fault)():
        await pending
    await box.until(lambda: slack.sockets_opened > 1 and slack.sockets)
    assert (await slack.command(SAM, "/ping")).text == "pong"


async def test_a_deaf_socket_swallows_what_is_sent_to_it(socket_app, slack):
    @socket_app.command("/ping")
    async def ping(ack):
        await ack("pong")

    slack.deafen_sockets()
    slack.ack_limit = 0.05
    assert (await slack.command(SAM, "/ping")).failure == "operation_timeout"


async def test_waiting_in_vain_says_what_happened_instead(box, slack):
    slack.say(SAM, REVIEW, "Something else")
    with pytest.raises(TimeoutError, match=r"(?s)test_people.py.*Something else"):
        await box.until(lambda: slack.dms(ANA), timeout=0)
