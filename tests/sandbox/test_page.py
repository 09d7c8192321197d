"""The page, in real Chromium, against a real Bolt app."""

import ast
import re
from email.message import EmailMessage
from pathlib import Path
from urllib.parse import urlsplit

import aiosmtplib
import pytest
from browser import page, widen_text  # noqa: F401
from playwright.async_api import expect

from sayso.sandbox import ADMIN, ANA, GENERAL, LEADS, REVIEW, SAM, Sandbox

# ruff: noqa: F811

NOON = 1_800_014_400  # Friday 15 January 2027, 12:00 UTC
ROOT = Path(__file__).parents[2]
DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 360, "height": 640}


@pytest.fixture
def skips():
    return []


@pytest.fixture
async def box(skips):
    async def on_skip(seconds):
        skips.append(seconds)

    dress = {"suggestions": ["/ask Is it late?"], "shortcuts": {"file_it": "File as complaint"}}
    async with Sandbox(clock=lambda: NOON, on_skip=on_skip, **dress) as box:
        yield box


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def place(page, name):
    return page.get_by_role("navigation").get_by_role("button", name=name)


async def test_a_command_becomes_a_card_that_is_revised_approved_and_mailed(page, box, slack, socket_app, client, kit):
    sure = {key: kit.plain(text) for key, text in {"title": "Sure?", "text": "It goes out.", "confirm": "Yes"}.items()}
    approve = kit.button("Approve", style="primary", confirm=sure | {"deny": kit.plain("No")})
    feedback, approvers = [], []

    @socket_app.command("/ask")
    async def ask(ack, command):
        blocks = [kit.rich(command["text"]), kit.actions(approve, "Revise")]
        await client.chat_postMessage(channel=REVIEW, text="Card", blocks=blocks)
        await ack("Case 1 is open.")

    @socket_app.action("revise")
    async def revise(ack, body):
        await client.views_open(trigger_id=body["trigger_id"], view=kit.modal(kit.input("Feedback", multiline=True)))
        await ack()

    @socket_app.view("form")
    async def revised(ack, view):
        feedback.append(view["state"]["values"]["feedback"]["v"]["value"])
        await ack(**({"response_action": "errors", "errors": {"feedback": "Say more."}} if len(feedback) < 2 else {}))

    @socket_app.action("approve")
    async def approved(ack, body):
        approvers.append(body["user"]["id"])
        mail = EmailMessage()
        mail["From"], mail["To"], mail["Subject"] = "support@example.com", "dana@example.com", "<b>Sorry</b>"
        mail.set_content("It is <i>late</i>.")
        await aiosmtplib.send(mail, hostname="127.0.0.1", port=urlsplit(box.smtp_url).port, local_hostname="test")
        await client.chat_update(channel=REVIEW, ts=body["message"]["ts"], text="Sent", blocks=[kit.rich("Sent")])
        await ack()

    await page.goto(box.url)
    await expect(page.get_by_text("Scripted model")).to_be_visible()
    await page.get_by_role("radio", name="Submitter").check()
    await button(page, "/ask Is it late?").click()
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("article").last).to_contain_text(re.compile("Only visible to you.*Case 1 is open"))

    await page.get_by_role("radio", name="Ana").check()
    await expect(page.get_by_role("article")).to_contain_text(["Is it late?"])
    await expect(page.get_by_text("Case 1 is open")).to_have_count(0)
    await button(page, "Revise").click()
    form = page.get_by_role("dialog", name="Form")
    await button(form, "Send").click()
    await expect(form.get_by_role("alert")).to_have_text("Please complete this required field.")
    await button(form, "Make it shorter").click()
    await button(form, "Send").click()
    await expect(form.get_by_role("alert")).to_have_text("Say more.")
    await button(form, "In German").click()
    await button(form, "Send").click()
    await expect(form).to_have_count(0)
    assert feedback == ["Make it shorter", "Make it shorter. In German"]

    for answer in ("No", "Yes"):
        await button(page, "Approve").click()
        await button(page.get_by_role("alertdialog", name="Sure?"), answer).click()
    await expect(button(page, "Approve")).to_have_count(0)
    await expect(place(page, "Sent mail")).to_have_accessible_name("Sent mail 1")
    await place(page, "Sent mail").click()
    await expect(page.get_by_role("article")).to_contain_text(re.compile("<b>Sorry</b>.*dana@.*It is <i>late</i>"))
    await expect(place(page, "Sent mail")).to_have_accessible_name("Sent mail")
    assert approvers == [ANA] and slack.violations == []


async def test_every_input_is_sent_and_no_update_wipes_what_is_typed(page, box, slack, socket_app, client, kit):
    blocks = [*kit.every_input(), kit.actions("More")]

    @socket_app.command("/form")
    async def show(ack, body):
        await client.views_open(trigger_id=body["trigger_id"], view=kit.modal(*blocks))
        await ack()

    @socket_app.action("more")
    async def more(ack, body):
        await client.views_push(trigger_id=body["trigger_id"], view=kit.modal(kit.section("On top"), title="Next"))
        await ack()

    @socket_app.view("form")
    async def submitted(ack):
        await ack()

    await page.goto(box.url)
    composer = page.get_by_role("textbox", name="Message")
    await composer.fill("Half a thought")
    await slack.command(ANA, "/form")
    view, form = await slack.modal(ANA), page.get_by_role("dialog", name="Form")

    await form.get_by_role("textbox", name="Text").press_sequentially("Hel")
    slack.say(SAM, REVIEW, "Meanwhile")
    await client.views_update(view_id=view.id, view=kit.modal(kit.section("Updated"), *blocks))
    await expect(form).to_contain_text("Updated")
    await page.keyboard.type("lo")

    typed = {"Email": "a@example.com", "Link": "https://example.com", "Amount": "12.5", "Day": "2027-01-02"}
    typed |= {"Hour": "09:30", "Story": "Once"}
    for label, value in (typed | {"Moment": "2027-01-15T12:00"}).items():
        await form.get_by_label(label, exact=True).fill(value)
    await form.get_by_label("Size").select_option(label="Large")
    await form.get_by_label("Owner").select_option(label="@Sam")
    for label in ("Fast", "Red", "Blue", "Gift wrap", "#review"):
        await form.get_by_label(label).check()

    await button(form, "More").click()
    await button(page.get_by_role("dialog", name="Next"), "Previous").click()
    await button(form, "Send").click()
    await expect(page.locator("dialog")).to_have_count(0)

    chosen = {"Size": "Large", "Speed": "Fast", "Colours": ["Red", "Blue"], "Extras": ["Gift wrap"], "Owner": SAM}
    assert view.fields == {"Text": "Hello", **typed, **chosen, "Moment": NOON, "Rooms": [REVIEW]}
    await expect(composer).to_have_value("Half a thought")


async def test_formatting_is_drawn_and_text_never_becomes_html(page, box, slack, client, kit):
    markup = "<img src=x> <b>bold</b>"
    quiet = {"type": "mrkdwn", "text": "https://example.com/quiet <javascript:void(0)|run>", "verbatim": True}
    styled = [{"type": "text", "text": style, "style": {style: True}} for style in ("bold", "italic", "strike", "code")]
    items = {"type": "rich_text_list", "style": "bullet", "elements": kit.rich("item")["elements"]}
    blocks = [
        {"type": "header", "text": kit.plain(f":tada: {markup}")},
        kit.section(
            f"*loud _both_* snake_case_name <@{SAM}> <!subteam^{LEADS}> &lt;i&gt; <https://example.com/a|site>"
        ),
        kit.section(f"<!date^{NOON}^{{date_short_pretty}} at {{time}}|then>\n> quoted\n```*raw*```"),
        {"type": "context", "elements": [quiet]},
        kit.rich(*styled, {"type": "user", "user_id": ANA}, {"type": "emoji", "name": "x"}),
        kit.rich(f"{markup} *stars* :x: &amp;", kind="quote"),
        {"type": "rich_text", "elements": [items]},
    ]
    await client.chat_postMessage(channel=REVIEW, text="Card", blocks=blocks)
    await page.goto(box.url)
    card = page.get_by_role("article").locator(".blocks")

    drawn = {
        "h3": [f"🎉 {markup}"],
        "b": ["loud both", "bold"],
        "i": ["both", "italic"],
        "s": ["strike"],
        "code": ["code"],
        "pre": ["*raw*"],
        "blockquote": ["quoted", f"{markup} *stars* :x: &amp;"],
        "li": ["item"],
        "a": ["site"],
        "time": ["today at 12:00 PM"],
        ".mention": ["@Sam", "@leads", "@Ana"],
        "img": [],
    }
    for selector, texts in drawn.items():
        await expect(card.locator(selector)).to_have_text(texts)
    await expect(card).to_contain_text(re.compile("snake_case_name.*<i>.*❌", re.DOTALL))
    await box.skip(24 * 3600)
    await expect(card.locator("time")).to_have_text("yesterday at 12:00 PM")


async def test_threads_permalinks_home_shortcuts_and_skipped_time(page, box, slack, socket_app, client, kit, skips):
    @socket_app.event("app_home_opened")
    async def publish(event):
        home = {"type": "home", "blocks": [kit.section(f"Inbox of <@{event['user']}>")]}
        await client.views_publish(user_id=event["user"], view=home)

    @socket_app.shortcut("file_it")
    async def file_it(ack, shortcut, respond):
        await respond(f"Filed: {shortcut['message']['text']}")
        await ack()

    await page.goto(box.url)
    await page.get_by_role("textbox", name="Message").fill("Cold soup")
    await button(page, "Send").click()
    await button(page, "File as complaint").click()
    await expect(page.get_by_text("Filed: Cold soup")).to_be_visible()

    await button(page, "Skip 2 hours").click()
    await expect(page.get_by_role("timer")).to_have_text(re.compile(r"Fri,? 2:00\sPM"))
    assert skips == [7200]

    [said] = slack.messages(REVIEW)
    await client.chat_postMessage(channel=REVIEW, thread_ts=said.ts, text="Still waiting")
    link = slack.permalink(slack.thread(said)[0])
    await client.chat_postMessage(channel=ADMIN, text=f"<{link}|See the reminder>")
    thread = page.get_by_role("complementary", name="Thread")
    await page.get_by_role("button", name="1 reply").click()
    await expect(thread).to_contain_text("Still waiting")

    await page.get_by_role("radio", name="Admin").check()
    await expect(thread).to_be_hidden()
    await place(page, "App Home").click()
    await expect(page.get_by_role("main")).to_contain_text("Inbox of @Max")
    await place(page, "Direct messages 1").click()
    await page.get_by_role("link", name="See the reminder").click()
    await expect(page.get_by_role("heading", level=1)).to_have_text("#review")
    await expect(thread).to_contain_text("Still waiting")
    await page.goto(link)
    await expect(thread).to_contain_text("Still waiting")
    await page.reload()
    await expect(thread).to_contain_text("Still waiting")
    await place(page, "Sent mail").click()
    await page.reload()
    await expect(page.get_by_role("heading", level=1)).to_have_text("Sent mail")


async def test_a_new_message_is_pointed_out_to_someone_reading_further_up(page, box, slack):
    for n in range(30):
        slack.say(SAM, REVIEW, f"Old {n}.")
    await page.goto(box.url)
    await expect(page.get_by_text("Old 29.")).to_be_in_viewport()
    await page.get_by_text("Old 0.").scroll_into_view_if_needed()

    slack.say(SAM, REVIEW, "Fresh")
    await expect(button(page, "New messages")).to_be_visible()
    await expect(page.get_by_text("Old 0.")).to_be_in_viewport()
    await button(page, "New messages").click()
    await expect(page.get_by_text("Fresh")).to_be_in_viewport()
    await expect(button(page, "New messages")).to_be_hidden()


async def test_every_persona_and_the_clock_can_be_reached_at_any_width_in_a_wide_font(page, box):
    await page.goto(box.url)
    await page.get_by_role("radio", name="Second approver").check()
    await widen_text(page)

    for width in (320, 360, 481, 901, 1181):  # two phones, and the narrowest screen of each wider layout
        await page.set_viewport_size({"width": width, "height": 700})
        for part in (*await page.get_by_role("radio").all(), page.get_by_role("timer"), button(page, "Skip 2 hours")):
            await expect(part).to_be_in_viewport(ratio=0.99)
        last, row = await page.get_by_role("radio").last.bounding_box(), await page.locator("#personas").bounding_box()
        assert last["x"] + last["width"] <= row["x"] + row["width"] + 1, f"The personas leave their row at {width}px"


async def test_on_a_phone_a_long_message_fits_and_a_failed_command_is_kept(page):
    async with Sandbox(model_label="local:tiny", suggestions=["/ask " + "long " * 40]) as box:
        box.slack.say(SAM, REVIEW, "x" * 400)
        await page.set_viewport_size({"width": 360, "height": 700})
        await page.goto(box.url)
        await page.get_by_role("textbox", name="Message").fill("/ask anyone?")
        await page.keyboard.press("Enter")
        await expect(page.get_by_role("status")).to_have_text("Sayso is not connected.")
        await expect(page.get_by_role("textbox", name="Message")).to_have_value("/ask anyone?")

        await expect(page.get_by_role("article")).to_be_in_viewport(ratio=0.99)
        await button(page, "Menu").click()
        await expect(page.get_by_text("local:tiny")).to_be_visible()
        await expect(page.get_by_text("Scripted model")).to_have_count(0)
    await expect(page.get_by_role("alert")).to_contain_text("The sandbox has stopped")


@pytest.fixture
def clicks(socket_app):
    """The values of the buttons whose clicks reached the bot."""
    values = []

    @socket_app.action("approve")
    async def approve(ack, action):
        values.append(action["value"])
        await ack()

    return values


@pytest.fixture
def card(client, kit):
    """Post a card, or redraw the one at `ts`."""

    async def draw(name, *, lines=8, ts=None, buttons=True):
        blocks = [kit.section(name + "\nline" * lines), kit.actions(kit.button("Approve", value=name))]
        send = client.chat_update if ts else client.chat_postMessage
        return (await send(channel=REVIEW, ts=ts, text=name, blocks=blocks[: 1 + buttons]))["ts"]

    return draw


async def aim_at(target):
    box = await target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize(("screen", "waiting"), [(DESKTOP, 1), (DESKTOP, 4), (PHONE, 4)])
async def test_nothing_that_arrives_moves_the_button_that_is_aimed_at(page, box, client, card, clicks, screen, waiting):
    for n in range(waiting):
        await card(f"Card {n}")
    await page.set_viewport_size(screen)
    await page.goto(box.url)
    await expect(button(page, "Approve")).to_have_count(waiting)
    spot = await aim_at(button(page, "Approve").last)

    await card("Newcomer", lines=30)
    await client.chat_postEphemeral(channel=REVIEW, user=ANA, text="Not for you")
    await expect(page.get_by_role("status")).to_contain_text("Not for you")
    await expect(button(page, "New messages")).to_be_visible()
    await page.mouse.click(*spot)
    assert await box.until(lambda: clicks) == [f"Card {waiting - 1}"]
    await button(page, "Show").click()
    await expect(page.get_by_role("article").last).to_be_in_viewport()


async def test_no_card_slides_down_when_the_last_one_shrinks(page, box, card):
    last = [await card(f"Card {n}") for n in range(4)][-1]
    await page.goto(box.url)
    await expect(button(page, "Approve")).to_have_count(4)
    spot = await aim_at(button(page, "Approve").nth(2))
    await card("Settled", ts=last, lines=0, buttons=False)
    await expect(button(page, "Approve")).to_have_count(3)
    assert await aim_at(button(page, "Approve").nth(2)) == pytest.approx(spot, abs=1)


async def test_a_button_that_takes_anothers_place_ignores_the_click_meant_for_that(page, box, card, clicks):
    ts = await card("Old")
    await page.clock.install(time=0)
    await page.goto(box.url)
    spot = await aim_at(button(page, "Approve"))
    await page.clock.pause_at(3600)
    await card("Unread", ts=ts)
    await expect(page.get_by_text("Unread")).to_be_visible()
    await page.mouse.click(*spot)

    await page.clock.run_for(1000)
    await card("Read", ts=ts)
    await expect(page.get_by_text("Unread")).to_have_count(0)
    await page.clock.run_for(1000)
    await page.mouse.click(*spot)
    assert await box.until(lambda: clicks) == ["Read"]


async def test_a_click_on_a_card_that_has_since_been_redrawn_reaches_the_bot(page, box, card, clicks):
    ts, lagging = await card("Stale"), []

    def lag(feed):
        feed.connect_to_server().on_message(lambda update: None if lagging else feed.send(update))

    await page.route_web_socket("**/page/feed", lag)
    await page.goto(box.url)
    await expect(button(page, "Approve")).to_be_visible()
    lagging.append(True)
    await card("Settled", ts=ts, buttons=False)
    await button(page, "Approve").click()
    assert await box.until(lambda: clicks) == ["Stale"]


async def test_an_uploaded_page_is_only_a_download_until_it_is_deleted(page, box, client):
    script = b'<svg xmlns="http://www.w3.org/2000/svg"><script>fetch("/page/act")</script></svg>'
    uploaded = await client.files_upload_v2(channel=REVIEW, filename="<b>mug.svg", content=script)
    await page.goto(box.url)
    await expect(page.get_by_role("link", name="<b>mug.svg")).to_have_attribute("download", "<b>mug.svg")
    await expect(page.get_by_role("figure").locator("img")).to_have_count(0)
    await client.files_delete(file=uploaded["file"]["id"])
    await expect(page.get_by_role("article").locator(".blocks")).to_have_text("This file was deleted.")


async def test_on_a_phone_a_photo_that_is_too_large_is_refused_and_the_mail_is_kept(page, box):
    await page.set_viewport_size(PHONE)
    await page.goto(box.url)
    await button(page, "Menu").click()
    await place(page, "Write as a customer").click()
    form = page.get_by_role("dialog")
    await form.get_by_label("Text").fill("Half a thought")
    large = {"name": "large.jpg", "mimeType": "image/jpeg", "buffer": bytes(10 * 2**20 + 1)}
    await form.get_by_label("Photo").set_input_files(large)
    await button(form, "Send").click()
    await expect(form.get_by_role("alert")).to_have_text("Choose a photo of at most 10 MB.")
    await expect(form.get_by_role("alert")).to_be_in_viewport(ratio=0.99)
    await expect(form.get_by_label("Text")).to_have_value("Half a thought")
    await button(form, "Remove").click()
    await button(form, "Send").click()
    await expect(page.get_by_role("status")).to_have_text("Your mail is in the team's inbox.")


async def test_every_emoji_that_sayso_names_is_drawn(page, box, slack):
    files = [file for folder in ("bot", "workflows", "examples") for file in (ROOT / folder).rglob("*.py")]
    nodes = [node for file in files for node in ast.walk(ast.parse(file.read_text("utf-8")))]
    texts = [node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)]
    # After "?" or "}", it is part of a regular expression.
    codes = {code for text in texts for code in re.findall(r"(?<![\w:?}]):(?:[a-z][\w+-]*|[+-]1):(?![\w:])", text)}
    assert ":heavy_minus_sign:" in codes
    slack.say(SAM, REVIEW, " ".join(codes - {":memory:"}))  # SQLite's word
    await page.goto(box.url)
    raw = re.findall(r":\S+:", await page.get_by_role("article").locator(".blocks").inner_text())
    assert raw == [], "Add these to sandbox/static/emoji.js."


async def test_a_reload_keeps_the_person_the_place_what_was_read_and_what_was_typed(page, box, slack, client):
    await client.chat_postMessage(channel=ADMIN, text="Read already")
    for n in range(30):
        slack.say(SAM, GENERAL, f"Old {n}.")
    await page.goto(box.url)
    await page.get_by_role("radio", name="Admin").check()
    await place(page, "Direct messages 1").click()
    await place(page, "general").click()
    await page.get_by_text("Old 9.").scroll_into_view_if_needed()
    await page.get_by_role("textbox", name="Message").fill("Half a thought")
    spot = await aim_at(page.get_by_text("Old 9."))

    await page.reload()
    await expect(page.get_by_role("heading", level=1)).to_have_text("#general")
    await expect(page.get_by_role("radio", name="Admin")).to_be_checked()
    await expect(place(page, "Direct messages")).to_have_accessible_name("Direct messages")
    await expect(page.get_by_role("textbox", name="Message")).to_have_value("Half a thought")
    assert await aim_at(page.get_by_text("Old 9.")) == pytest.approx(spot, abs=1)


async def test_a_phone_shows_the_guidance_and_a_modals_buttons_and_errors(page, box, slack, socket_app, client, kit):
    long = kit.section("line\n" * 60)

    @socket_app.command("/open")
    async def show(ack, body):
        blocks = [kit.input("Reason"), long] if body["text"] == "form" else [long, kit.actions("Approve"), long]
        await client.views_open(trigger_id=body["trigger_id"], view=kit.modal(*blocks))
        await ack()

    await page.set_viewport_size(PHONE)
    await page.goto(box.url)
    for step in await page.locator("#tour li").all():
        await expect(step).to_be_in_viewport(ratio=0.99)
    await page.get_by_text("Things to try").click()
    await expect(page.locator("#tour ol")).to_be_hidden()

    await slack.command(ANA, "/open", "card")
    await expect(button(page, "Approve")).to_be_in_viewport(ratio=0.99)

    await slack.command(ANA, "/open", "form")
    form = page.get_by_role("dialog").filter(has_text="Reason")
    await page.set_viewport_size(PHONE | {"height": 340})  # The keyboard is up.
    for _ in range(2):  # The second time, the error is no news.
        await form.locator(".body").evaluate("body => body.scrollTo(0, body.scrollHeight)")
        await expect(button(form, "Send")).to_be_in_viewport(ratio=0.99)
        await button(form, "Send").click()
        await expect(form.get_by_role("alert")).to_be_in_viewport(ratio=0.99)
