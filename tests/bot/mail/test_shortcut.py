"""Any Slack message can become a complaint."""

from sayso.bot.slack.complaints.shared_message import words_of
from sayso.bot.slack.listeners.command_text import as_typed
from sayso.bot.slack.listeners.complaints import SHORTCUT
from sayso.sandbox import BOT, REVIEW, SAM


async def form_for(office, message):
    assert (await office.slack.shortcut(SAM, message, SHORTCUT)).ok
    return await office.slack.modal(SAM)


async def test_the_form_is_prefilled_as_the_message_was_typed(office):
    await office.open()
    said = office.slack.say(SAM, REVIEW, "")
    said.raw_text = "<mailto:dana@example.com|dana@example.com> Tea &amp; cups &lt;3 are late"
    form = await form_for(office, said)
    assert (form.fields["Customer email"], form.fields["Complaint"]) == ("dana@example.com", "Tea & cups <3 are late")
    await office.slack.submit(SAM, form)
    assert "To: dana@example.com" in (await office.card("Tea & cups <3 are late")).text


async def test_a_long_message_arrives_whole(office):
    await office.open()
    text = "\n\n".join(f"Point {number}: " + "it leaks. " * 40 + "Really." for number in range(50)) + " " + "x" * 6000
    await office.slack.submit(SAM, await form_for(office, office.slack.say(SAM, REVIEW, text)))
    [run] = await office.server.engine.store.read(lambda tx: tx.runs.of_case(1))
    assert run.input["text"] == text


async def test_an_apps_message_is_read_from_its_blocks(office):
    await office.open()
    form = await form_for(office, await office.complain("The lid is cracked"))
    assert "The lid is cracked" in form.fields["Complaint"] and "Approve" not in form.fields["Complaint"]


async def test_a_message_without_text_gives_an_empty_form(office):
    await office.open()
    assert not (await form_for(office, office.slack.say(SAM, REVIEW, ""))).fields["Complaint"]


def rich(*paragraphs):
    return [{"type": "rich_text", "elements": list(paragraphs)}]


def spans(*parts, kind="rich_text_section"):
    return {"type": kind, "elements": [{"type": "text", "text": p} if isinstance(p, str) else p for p in parts]}


async def test_a_formatted_sentence_stays_whole_and_keeps_its_links(office):
    await office.open()
    photo = {"type": "link", "url": "https://shop.example/p?a=1&b=2", "text": "this <photo>"}
    blocks = rich(
        spans("The lid is ", {"type": "text", "text": "badly", "style": {"bold": True}}, " cracked, see ", photo, "."),
        {
            "type": "rich_text_list",
            "style": "ordered",
            "elements": [spans("Order ", {"type": "link", "url": "https://shop.example/7"}), spans("AT&amp;T")],
        },
        spans("Not happy ", {"type": "emoji", "name": "cry"}, kind="rich_text_quote"),
    )
    ticket = {"type": "button", "text": {"type": "plain_text", "text": "Ticket"}, "url": "https://desk.example/1"}
    said = office.slack.say(BOT, REVIEW, "New ticket")
    said.blocks = [*blocks, {"type": "actions", "elements": [ticket]}]
    assert (await form_for(office, said)).fields["Complaint"] == (
        "The lid is badly cracked, see this <photo> (https://shop.example/p?a=1&b=2).\n\n"
        "1. Order https://shop.example/7\n2. AT&amp;T\n\nNot happy :cry:\n\nTicket (https://desk.example/1)"
    )


def test_an_attachment_gives_its_link_and_its_fields():
    ticket = {"title": "Ticket 9", "title_link": "https://desk.example/9", "text": "It leaks."}
    ticket |= {"fields": [{"title": "Order", "value": "A1"}], "fallback": "A ticket"}
    message = {"text": "See", "attachments": [ticket, {"blocks": rich(spans("Still ", "wet."))}, {"fallback": "Hm"}]}
    expected = ["See", "Ticket 9 (https://desk.example/9)", "It leaks.", "Order: A1", "Still wet.", "Hm"]
    assert as_typed(words_of(message)).split("\n\n") == expected
