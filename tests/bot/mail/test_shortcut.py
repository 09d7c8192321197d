"""Any Slack message can become a complaint."""

from sayso.bot.slack.listeners.complaints import SHORTCUT
from sayso.sandbox import REVIEW, SAM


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
