"""/sayso find."""

import time

import pytest

from sayso.sandbox import ADMIN, ANA, GENERAL, LEAD, SAM
from sayso.storage.copying import back_up
from sayso.storage.store import Store
from sayso.workflows.complaints.desk.search import find_cases, keep_index, terms_in
from sayso.workflows.complaints.erasure import Target, erase
from sayso.workflows.complaints.intake.complaint import read_complaint
from sayso.workflows.complaints.search_words import words_in

LEGAL = {
    "policies": {"default": {"approvers": [ANA]}, "counsel": {"approvers": [LEAD], "channel": GENERAL}},
    "queues": {"legal": {"policy": "counsel", "words": ["solicitor"]}},
}


async def stored(office, *complaints):
    """As an import does, so that few of them get a card."""

    def take(scope):
        for complaint in complaints:
            office.server.intake.open(scope, read_complaint(*complaint), imported=True)

    await office.server.engine.write(take)
    await keep_index(office.server.engine.transactions)


async def found(office, text, by=ANA):
    queues = office.server.intake.queues
    return await office.server.engine.read(lambda scope: find_cases(scope, queues, by, text, below=999, most=99))


async def test_a_case_is_found_as_people_type(office):
    await office.open()
    await stored(
        office,
        ("Die Kaffeemühle aus der Hauptstraße ist kaputt", "jorg@example.org", "Jörg Weiß", "Order A-1042"),
        ("Both kettles leak. Ask jorg about it, at example.org", "o'neil+shop@example.com"),
        ("注文した電気ケトルが壊れています", "aiko@example.net"),
        ("Order 10425 isn't here; NOT (yet) OR ever*", "kim@example.net"),
        ("Søren and Łukasz have a Fox™. Write to 'sam@shop.example', 連絡はmei@shop.exampleまで. 전기주전자가 고장",),
    )
    expected = {
        "KAFFEEMUHLE hauptstrasse": [1],
        "Kaffeemu\N{COMBINING DIAERESIS}hle": [1],
        "weiss, jörg": [1],
        "a-1042": [1],
        "#1042": [1],
        "kettle": [2],
        "ket": [],
        "kettle order": [],
        "Jorg@Example.org": [1],
        "<O'Neil+shop@example.com>": [2],
        "@example.net": [4, 3],
        "ケトル": [3],
        "壊": [3],
        '"isn\'t" NOT (yet) OR ever*': [4],
        "soren lukasz fox": [5],
        "sam@shop.example": [5],
        "mei@shop.example": [5],
        "주전자": [5],
        "자전": [],
    }
    assert {text: await found(office, text) for text in expected} == expected
    # After an erasure SQLite's index is filled again, and until then gives the same answers.
    await stored(office, ("Forget me",))
    await office.server.engine.write(lambda scope: erase(scope, Target("case", 6)))
    assert {text: await found(office, text) for text in expected} == expected


async def test_what_was_just_said_and_sent_is_found_but_no_draft(office):
    await office.open()
    office.model.script("We will send a gasket.")
    card = await office.complain(f"{'It drips. ' * 40}The *lid* <!channel> is warped")
    told = await office.sayso(ANA, "find warped")
    assert "Case 1: dana@example.com" in told and "… " in told and "*lid* <!channel> is warped" in told
    assert "No case" in await office.sayso(ANA, "find gasket")

    await keep_index(office.server.engine.transactions)
    await office.slack.click(ANA, card, "Approve")
    await office.sayso(ANA, "note 1 The supplier knows")
    assert "We will send a gasket." in await office.sayso(ANA, "find gasket")
    assert "Case 1" in await office.sayso(ANA, "find supplier warped")


async def test_each_person_finds_only_their_queues_cases(office):
    await office.open(**LEGAL)
    await stored(office, ("The oven smokes",), ("The oven smokes, and my solicitor knows",))
    assert [await found(office, "oven", by) for by in (ANA, LEAD, ADMIN)] == [[1], [2], [2, 1]]
    assert "Only approvers" in await office.sayso(SAM, "find oven")

    await office.stop()
    await office.open(policies=LEGAL["policies"], queues={"law": LEGAL["queues"]["legal"]})
    assert [await found(office, "oven", by) for by in (ANA, LEAD)] == [[1], [2]]


async def test_older_cases_are_behind_a_button(office):
    await office.open(complaints={"max_open_imports": 1})
    await stored(office, *((f"Sofa number {number}",) for number in range(1, 11)))
    first = await office.sayso(ANA, "find sofa")
    assert "Case 10" in first and "Case 3" in first and "Case 2" not in first

    await office.slack.click(ANA, await office.whisper(ANA, "Case 10"), "Older cases")
    assert not (await office.whisper(ANA, "Case 2")).buttons


@pytest.mark.parametrize(("text", "cause"), [("", "Give a name"), ("?!", "Give a name"), ("x" * 201, "200 characters")])
def test_a_search_that_cannot_be_made_says_why(text, cause):
    with pytest.raises(Exception, match=cause):
        terms_in(text)


@pytest.mark.parametrize(
    "accents", ["\u0301" * 50_000 + "\u0316" * 49_000, "\u0f73" * 99_000], ids=["Latin", "Tibetan"]
)
def test_a_long_run_of_accents_holds_up_no_click(accents):
    began = time.process_time()
    assert words_in(f"Ke{accents}ttle") == ["kettle"]
    assert time.process_time() - began < 1


async def test_an_erased_word_is_nowhere_in_the_file(office):
    await office.open(complaints={"max_open_imports": 1})
    for batch in range(6):
        await stored(office, *((f"Shelf {batch} {number}",) for number in range(5)))
        if batch == 2:
            await stored(office, ("My xylophonist is unhappy", "quirin@example.org"))
    assert await found(office, "xylophonist") == [16] and b"ylophonist" in office.stored()

    await office.cli("erase", "quirin@example.org", "--yes")
    await keep_index(office.server.engine.transactions)
    assert await found(office, "xylophonist") == [] and len(await found(office, "shelf")) == 30
    assert b"ylophonist" not in office.stored() and b"uirin" not in office.stored()


async def test_a_backup_finds_what_the_original_does(office, tmp_path):
    await office.open()
    await stored(office, ("The mirror is cracked",))
    back_up(office.database or f"sqlite:///{office.file}", tmp_path / "copy.db")
    async with Store(f"sqlite:///{tmp_path}/copy.db") as copy:
        assert await copy.read(lambda tx: tx.search.find(terms_in("mirror"), [], inside=False, below=9, most=9)) == [1]
