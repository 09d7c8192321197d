"""`sayso learn` takes a help desk's past tickets as precedents."""

import json
from datetime import UTC, datetime

import pytest
from desk import with_legal
from openpyxl import Workbook

from sayso.bot.imports.columns import BadFile
from sayso.bot.imports.dates import Dates
from sayso.bot.imports.files import Remark
from sayso.bot.imports.tables import Options
from sayso.bot.imports.tickets import read_tickets
from sayso.sandbox import ANA, LEAD

ON = {"precedents": 3}
PAST = """Requester name,Requester email,Description,Reply,Status
Quirin Adler,Quirin@example.org,My zebra tent pole snapped,"<p>Dear Quirin Adler, a pole is on its way.</p>",Solved
Bo Lund,bo@example.org,The okapi invoice of quirin@example.org came to me,We have corrected it.,Closed
Mia Lind,mia@example.org,The rug is torn,We take the rug back.,Open
"""


async def learn(office, text=PAST, *options, status=0):
    (office.folder / "past.csv").write_text(text)
    return await office.cli("learn", "past.csv", *options, status=status)


async def stored(office):
    return await office.server.engine.store.read(lambda tx: tx.sources.among(range(1, 200)))


def tickets_in(folder, content, name="in.csv", **columns):
    (folder / name).write_text(content)
    return [entry for _, entry in read_tickets([folder / name], Options(columns=columns))]


async def test_tickets_guide_the_next_draft_open_no_case_and_are_learned_once(office):
    await office.open(complaints=ON)
    assert await learn(office, PAST, "--dry-run") == "Would learn 3 tickets. Nothing was changed.\n"
    assert await learn(office) == "Learned 3 tickets.\n"
    assert await learn(office) == "Learned 0 tickets.\nLeft out 3 rows:\n  Learned before, or repeated: 3\n"
    [(entry, detail)] = await office.server.engine.store.read(lambda tx: list(tx.audit.entries()))
    assert (entry.action, detail) == ("learn", {"tickets": 3}) and len(await stored(office)) == 3

    card = await office.complain("A pole of the tent has snapped")
    assert "Dear [name], a pole is on its way.\n" in office.model.prompts[-1] and "Case 1" in card.text
    await office.sent(0)


async def test_it_says_how_many_rows_were_left_out_and_why(office):
    settings = with_legal(office)
    settings["queues"]["legal"]["precedents"] = 0
    settings["policies"]["leads"] = {"approvers": [LEAD]}
    await office.open(complaints=ON | {"policy_over": {"100": "leads"}}, retention="365d", **settings)
    rows = ["Rust,We refund 100 EUR.,,"] * 2 + ["Rust,We refund 101 EUR.,,", "Rust,-,,", "Rust,> Rust,,"]
    rows += ["Pills,No.,Spam,", "I have a lawyer,Noted.,,", "A dent,Sorry.,,2001-02-03", ",Sorry.,,"]
    said = await learn(office, "\n".join(["Message,Answer,Status,Solved at", *rows]), status=1)
    assert said.splitlines() == [
        "Learned 1 ticket.",
        "Left out 8 rows:",
        "  Learned before, or repeated: 1",
        "  No reply: 2",
        "  Spam: 1",
        "  The reply names an amount that needs a second policy: 1",
        "  In a queue that has precedents off: 1",
        "  Older than the retention period: 1",
        "  Bad: 1",
        "past.csv, line 10: The complaint is empty. Write what the customer said.",
        "Mend what is listed above and run the command again. Nothing is learned twice.",
    ]


async def test_a_queue_without_precedents_is_refused_and_another_can_be_named(office):
    settings = with_legal(office)
    settings["queues"]["legal"] |= ON
    await office.open(**settings)
    said = await learn(office, status=1)
    assert "Set precedents = 3 under [complaints]" in said and "--queue one that has them: legal" in said
    assert "none.csv cannot be read" in await learn(office, PAST, "none.csv", "--queue", "legal", status=1)
    assert await stored(office) == []
    await learn(office, PAST, "--queue", "Legal")
    assert {row.shelf for row in await stored(office)} == {"precedents:legal"}


async def test_an_address_without_a_case_exports_its_own_tickets_and_erases_its_mentions_too(office):
    await office.open(complaints=ON)
    await learn(office)
    [own] = json.loads(await office.cli("export", "quirin@example.org"))["learned_tickets"]
    assert (own["complaint"], own["reply"]) == ("My zebra tent pole snapped", "Dear [name], a pole is on its way.")

    assert "would erase 2 precedents for good" in await office.cli("erase", "QUIRIN@example.org", status=1)
    assert await office.cli("erase", "quirin@example.org", "--yes") == "Erased 2 precedents.\n"
    assert office.database or not any(word in office.stored() for word in (b"zebra", b"okapi", b"quirin"))
    assert "Erased before: 2" in await learn(office, PAST.replace("corrected", "mended"))
    assert [row.customer for row in await stored(office)] == ["mia@example.org"]


async def test_a_ticket_whose_imported_case_was_answered_or_erased_is_not_learned(office):
    await office.open(complaints=ON, model=None)
    (office.folder / "past.csv").write_text(PAST)
    await office.cli("import", "past.csv", "--include-closed")
    await office.slack.click(ANA, await office.card("zebra"), "Approve")
    await office.sent(1)
    await office.cli("erase", "mia@example.org", "--yes")
    said = "Learned 1 ticket.\nLeft out 2 rows:\n  Imported, and answered in Sayso: 1\n  Erased before: 1\n"
    assert await learn(office) == said


async def test_a_name_in_two_columns_is_taken_out(office):
    await office.open(complaints=ON)
    await learn(office, "Customer First Name,Last name,Body,Reply\nOlu,Adeyemi,The box said Adeyemi,It is for Olu.")
    assert [(row.text, row.reply) for row in await stored(office)] == [("The box said [name]", "It is for [name].")]


async def test_retention_counts_from_the_tickets_date_or_else_from_today(office):
    await office.open(complaints=ON, retention="30d")
    earlier = datetime.fromtimestamp(office.clock.now() - 20 * 86400, UTC)
    rows = [f"Fault {number},Sorry.,{earlier}" for number in range(60)]
    await learn(office, "\n".join(["Text,Response,When", *rows, "Rust,Sorry.,"]), "--date-column", "When")
    await office.advance(hours=11 * 24)
    assert [row.text for row in await stored(office)] == ["Rust"]
    await office.advance(hours=20 * 24)
    assert await stored(office) == []


async def test_a_mistake_can_be_undone_and_learned_again(office):
    await office.open(complaints=ON)
    await learn(office)
    await learn(office, PAST, "--reply-column", "Status")
    assert await learn(office, PAST, "--undo") == "Removed 3 tickets.\n"
    assert [row.reply for row in await stored(office)] == ["Solved", "Closed", "Open"]
    assert await learn(office) == "Learned 3 tickets.\n"


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        *((f"Message,{name}\nRust,Use oil", {}) for name in ("Reply", " ANSWER ", "response", "Resolution", "Antwort")),
        ("\ufeffExport of May\r\n\r\nReply to;Message;Reply;Solution\r\nd@example.org;Rust;Use oil;Oil\r\n", {}),
        ("Comment,Details\nUse oil,Rust", {"reply": "comment"}),
        ("d@example.org,Rust,Use oil", {"email": "1", "text": "2", "reply": "C"}),
    ],
)
def test_the_reply_is_found_in_a_file_as_people_save_it(tmp_path, text, columns):
    [ticket] = tickets_in(tmp_path, text, **columns)
    assert (ticket.row.complaint.text, ticket.reply) == ("Rust", "Use oil")


def test_a_workbook_gives_its_own_dates(tmp_path):
    book = Workbook()
    for row in (["Description", "Created", "Solved at", "Reply"], ["Rust", datetime(2026, 2, 1), None, "Use oil"]):
        book.active.append(row)
    book.save(tmp_path / "in.xlsx")
    [(_, ticket)] = read_tickets([tmp_path / "in.xlsx"], Options())
    assert (ticket.reply, ticket.at) == ("Use oil", datetime(2026, 2, 1, tzinfo=UTC).timestamp())


@pytest.mark.parametrize(
    ("text", "more", "said"),
    [
        (
            "Message,Reply,Resolution",
            {},
            '"Reply" and "Resolution" could each be the reply. Choose with --reply-column',
        ),
        ("Message,Note", {}, 'Name it with --reply-column. The columns are: "Message", "Note". Nothing was learned.'),
        ("Message,Reply", {"date": "When"}, 'No column is named "When"'),
        ("Message,Reply", {"text": "Reply"}, "--reply-column"),
        ("From: d@example.org", {"name": "in.eml"}, "A mail has no column for the reply"),
    ],
)
def test_a_file_that_is_unclear_is_refused_with_the_cause(tmp_path, text, more, said):
    with pytest.raises(BadFile) as refusal:
        tickets_in(tmp_path, f"{text}\nRust,Use oil", **more)
    assert said in str(refusal.value)


@pytest.mark.parametrize(
    "cell",
    [
        *(
            "2026-03-04T17:30:00+01:00",
            "2026-03-04 16:30:00 UTC",
            "2026/03/04 16:30",
            "4.3.2026 16:30",
            "04/03/26 16:30",
        ),
        *("04/Mar/26 4:30 PM", "March 4th, 2026 at 4:30pm", "4. März 2026, 16:30", "1772641800000", "46085.6875"),
    ],
)
def test_a_date_is_read_as_help_desks_write_it(cell):
    assert Dates(["13/03/26"]).readings(cell) == [datetime(2026, 3, 4, 16, 30, tzinfo=UTC).timestamp()]


def test_a_date_that_is_ambiguous_or_none_is_remarked_on_once(tmp_path):
    entries = tickets_in(tmp_path, "Text,Reply,Date\na,b,01/02/2026\nc,d,03/04/2026\ne,f,soon\ng,h,later")
    first, second = (entry.text for entry in entries if isinstance(entry, Remark))
    assert '"01/02/2026" may have the day or the month first' in first and '"soon" cannot be read' in second
    assert (entries[1].at, entries[-1].at) == (datetime(2026, 2, 1, tzinfo=UTC).timestamp(), None)
    [early, _] = tickets_in(tmp_path, "Text,Reply,Date\na,b,01/02/2026\nc,d,01/13/2026")
    assert early.at == datetime(2026, 1, 2, tzinfo=UTC).timestamp()
