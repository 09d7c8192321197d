"""A customer asks for their data, or for its erasure, and other people's cases name them too."""

import base64
import json
from email.message import EmailMessage
from email.utils import make_msgid

import pytest
from harness import FORWARD
from pydantic import SecretStr

from sayso.sandbox import ANA, ToolCall
from sayso.storage.mails import MailRow
from sayso.storage.table import Row
from sayso.workflows import Agent, Workflow, interrupt
from sayso.workflows.complaints import erasure
from sayso.workflows.complaints.targets import Target

PHOTO = b"\x89PNG\r\n\x1a\n zebra pixels \x00\xff"


@pytest.fixture
def open_office(office, monkeypatch):
    async def start(*workflows, **settings):
        monkeypatch.setenv("IMAP_PASSWORD", office.box.imap_password)
        email = {"imap_url": office.box.imap_url, "attachments": True, "forwarders": ["tom@example.com"]}
        await office.open(*workflows, email=email, **settings)

    return start


async def receive(office, text, sender="dana@example.org", *, photo=None, **headers):
    mail = EmailMessage()
    for name, value in {"From": sender, "To": "support@example.com", "Subject": "Order", **headers}.items():
        mail[name.replace("_", "-")] = value
    mail["Message-ID"] = make_msgid(domain="example.org")
    mail.set_content(text)
    if photo:
        mail.add_attachment(PHOTO, maintype="image", subtype="png", filename=photo)
    office.box.inbox.deliver(mail.as_bytes())
    await office.server.mail.polled()
    await office.advance(seconds=31)
    await office.server.mail.polled()
    await office.quiet()
    return mail["Message-ID"]


async def held(office):
    """Every row of every table, as text in lower case."""

    def dump(scope):
        rows = (scope.tx.connection.execute(f"SELECT * FROM {name}").fetchall() for name in Row.metadata.tables)
        return repr(list(rows)).lower()

    return await office.server.engine.read(dump)


async def test_what_only_mentions_an_address_is_named_and_goes_only_on_request(office, open_office):
    def ask(node_input):
        yield interrupt(f"Refund? {node_input}")

    await open_office(Workflow(name="w", edges=[("START", ask)]))
    await receive(office, "My zebra is late", "jon@example.org", photo="zebra.png")
    await receive(office, "Email:\nJON@example.org\nThe okapi never came", "web@shop.example.com")
    await receive(office, "A gift for a friend", Cc="Jon <jon@example.org>")
    await office.fill(ANA, await office.complain("A kettle"), "Revise", {"Feedback": "Ask jon@example.org."})
    await receive(office, "A giraffe for ajon@example.org or jon@example.org.uk", "eli@example.org")
    await receive(office, "Zebra away", "jon@example.org", photo="zebra.png", Auto_Submitted="auto-replied")
    await receive(office, "Write to jon@example.org", "kim@example.org", Auto_Submitted="auto-replied")
    await office.run("w jon@example.org")
    await office.card("Refund?")

    status, out, err = await office.command("erase", "jon@example.org", "--yes")
    assert status == 0 and out.startswith("Erased case 1, skipped mail 1.")
    assert "in case 2, case 3, case 4, run run_" in err and "skipped mail 2." in err and "--mentions" in err
    assert "zebra" not in await held(office) and "okapi" in await held(office)
    assert "case 2" in await office.cli("erase", "jon@example.org", "--yes", status=1)

    await office.cli("erase", "Jon@Example.org", "--mentions", "--yes")
    left = (await held(office)).replace("ajon@", "").replace("jon@example.org.uk", "")
    assert "jon@" not in left and "okapi" not in left and "giraffe" in left
    assert len(await office.log("erase")) == 7


async def test_a_copy_or_a_forward_does_not_make_a_case_ones_own(office, open_office):
    await open_office()
    first = await receive(office, "The lid is cracked", Cc="kim@example.org")
    await receive(office, "I saw it too", "kim@example.org", In_Reply_To=first)
    await receive(office, FORWARD, "tom@example.com", Subject="Fwd: Torn rug")
    await receive(office, FORWARD, "tom@example.com", X_Spam_Flag="YES")
    await receive(office, "From a form", "noreply@shop.example.com", Reply_To="jon@example.org")
    await receive(office, "Tell her everything", "eve@example.org", Reply_To="dana@example.org")

    assert "mentioned in case 1." in await office.cli("erase", "kim@example.org", "--yes", status=1)
    status, out, err = await office.command("export", "tom@example.com")
    assert (status, out) == (1, "") and "mentioned in case 2, skipped mail 1." in err

    assert "mentioned in case 3." in await office.cli("erase", "noreply@shop.example.com", "--yes", status=1)
    assert "mentioned in case 4." in await office.cli("export", "eve@example.org", status=1)
    assert "would erase case 4 for good" in await office.cli("erase", "eve@example.org", status=1)

    status, out, err = await office.command("export", "mia@example.org")
    assert json.loads(out)["cases"][0]["messages"][0]["note"] == "A regular, so up to 10% is fine."
    assert "Other people took part in case 2" in err
    shown = await office.cli("show", "2")
    assert "forwarder: tom@example.com" in shown and "note: A regular, so up to 10% is fine." in shown


async def test_a_case_that_a_reviewer_gave_to_another_is_exported_only_to_them(office, open_office):
    await open_office()
    await receive(office, "This is Dana, from a friend's account", "eve@example.org")
    await office.fill(ANA, await office.card("This is Dana"), "Edit", {"Customer email": "dana@example.org"})
    [reply] = await office.sent(1)
    await receive(office, "My door code is zebra", In_Reply_To=reply.message["Message-ID"])

    status, out, err = await office.command("export", "eve@example.org")
    assert (status, out) == (1, "") and "mentioned in case 1." in err
    assert "zebra" in await office.cli("export", "dana@example.org")


async def test_a_case_whose_reply_can_go_nowhere_is_exported_to_its_writer(office, open_office):
    await open_office()
    await receive(office, "My zebra is late", Reply_To="noreply@example.org")
    assert "zebra" in await office.cli("export", "dana@example.org")


async def test_an_export_has_all_of_the_customers_own_and_nothing_of_anyone_elses(office, open_office):
    await open_office()
    await receive(office, "Größe falsch \u202e\x9b2J", photo="vase.png", Cc="kim@example.org")
    await office.fill(ANA, await office.card("Größe"), "Revise", {"Feedback": "Mention the courier"})
    await office.slack.click(ANA, await office.card("Round 2"), "Approve")
    [reply] = await office.sent(1)
    quote = "".join(f"> {line}\n" for line in reply.body.splitlines())
    await receive(office, f"Still wrong\n\n{quote}", In_Reply_To=reply.message["Message-ID"])
    await receive(office, "Back in May", photo="beach.png", Auto_Submitted="auto-replied")
    await receive(office, "A giraffe, says dana@example.org", "eli@example.org")

    status, out, err = await office.command("export", "Dana@Example.org")
    assert status == 0 and "mentioned in case 2." in err and "giraffe" not in out and "eli@" not in out
    assert "Größe" in out and out.replace("\n", "").isprintable()
    document = json.loads(out)
    [case], [away] = document["cases"], document["skipped_mail"]
    first, second = case["messages"]
    assert (first["text"], first["cc"]) == ("Größe falsch \u202e\x9b2J", ["kim@example.org"])
    assert second["text"].startswith("Still wrong")
    _, ours, theirs = case["mails"]
    assert (ours["text"], ours["receipt"]) == (reply.body.strip(), "sent") and quote.splitlines()[0] in theirs["text"]
    revised, approved = case["runs"][0]["requests"]
    assert "Mention the courier" in str(revised["decisions"]) and revised["payload"]["text"]
    assert (ANA, "approve") in [(each["actor"], each["action"]) for each in approved["decisions"]]
    files = [(file["name"], base64.b64decode(file["base64"])) for file in (*case["attachments"], *away["attachments"])]
    assert files == [("vase.png", PHOTO), ("beach.png", PHOTO)] and away["text"].strip() == "Back in May"

    logged = json.loads((await office.cli("audit", "export")).splitlines()[-1])
    assert (logged["action"], logged["detail"]) == ("export", {"cases": [1], "skipped_mail": 1})
    shown = await office.cli("show", "1")
    assert "cc: kim@example.org" in shown and f"file: vase.png (image/png, {len(PHOTO)} bytes)" in shown


async def test_an_export_has_tool_calls_without_their_secrets_and_a_colleagues_answer(office, open_office):
    def refund(to: str, pin: SecretStr) -> str:
        """Pay back."""
        return f"Paid with {pin.get_secret_value()}"

    agent = Agent(name="refunder", instruction="Refund.", tools=[refund], interrupt_on={"refund": True})
    await open_office(Workflow(name="w", edges=[("START", agent)]), complaints={"workflow": "w"})
    call = [ToolCall("refund", {"to": "jörg@example.org", "pin": "hunter2"})]
    office.model.responder = lambda body: "Done" if body["messages"][-1]["role"] == "tool" else call
    await receive(office, "Refund my friend")
    await office.slack.click(ANA, await office.card("refund"), "Approve")
    answer = MailRow(case_number=1, at=0, by_colleague=True, original="I rang her\x1b[2J")
    await office.server.engine.write(lambda scope: scope.tx.mails.add(answer))
    await office.quiet()

    exported = await office.cli("export", "dana@example.org")
    [case] = json.loads(exported)["cases"]
    [effect] = case["runs"][0]["effects"]
    assert "jörg@example.org" in str(effect["about"]) and "Paid with" in str(effect["result"])
    assert "hunter2" not in exported and case["mails"][-1]["kind"] == "colleague_answer"
    assert "I rang her\\u001b[2J" in await office.cli("show", "1")

    assert "Erased case 1." in await office.cli("erase", "JÖRG@example.org", "--mentions", "--yes")
    assert "rg@example" not in await held(office) and "rang her" not in await held(office)


async def test_cases_with_large_files_are_erased_in_transactions_of_their_own(office, open_office, monkeypatch):
    await open_office(model=None)
    for photo in ("one.png", None, "two.png", None):
        await receive(office, f"About {photo}", photo=photo)
    monkeypatch.setattr(erasure, "BATCH_BYTES", len(PHOTO))
    cases = [Target("case", number) for number in (1, 2, 3, 4)]
    assert await office.server.engine.write(lambda scope: erasure.erase_some(scope, cases)) == 1
    assert await office.server.engine.write(lambda scope: erasure.erase_some(scope, cases[1:])) == 2
    assert len(await office.log("erase")) == 3


async def test_retention_takes_a_cases_attachments_copies_and_skipped_mail_with_it(office, open_office):
    await open_office(retention="10d")
    await receive(office, "My zebra is late", photo="zebra.png", Cc="zebra@example.org")
    await office.slack.click(ANA, await office.card("My zebra"), "Approve")
    [reply] = await office.sent(1)
    await office.advance(hours=9 * 24)
    await receive(office, "Zebra away", In_Reply_To=reply.message["Message-ID"], Auto_Submitted="auto-replied")
    assert "zebra away" in await held(office) and office.slack.files

    await office.advance(hours=2 * 24)
    assert "zebra" not in await held(office) and not office.slack.files
    assert len(await office.log("erase")) == 1
