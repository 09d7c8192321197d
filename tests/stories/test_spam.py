"""Spam blocks its sender and nobody else, hides nothing from another queue, and can be undone."""

import pytest
from desk import SENIOR, choose, press, receive, with_legal
from harness import FORWARD

from sayso.sandbox import ANA

SELLER = "Seller@example.net"


async def listed(office, person=ANA):
    assert (await office.slack.command(person, "/sayso", "skipped")).ok
    return await office.slack.modal(person)


async def fate(office, *mail, **headers):
    return (await receive(office, *mail, **headers))[0]


async def test_the_real_senders_later_mail_is_skipped_until_that_is_undone(office):
    await office.open(model=None)
    await receive(office, "Cheap pills", SELLER, Reply_To="dana@example.org")
    assert SELLER.lower() in (await choose(office, ANA, await office.card(), "Spam")).text
    assert await fate(office, "More pills", SELLER.upper()) == "skipped"
    assert await fate(office, "The lid is cracked", "dana@example.org") == "opened"

    view = await listed(office)
    assert "More pills" in view.text and "A blocked sender" in view.text
    await press(office, view, "Unblock")
    assert await fate(office, "Still more", SELLER) == "opened"
    await press(office, view, "Open a case")
    await office.card("More pills")
    assert [action for _, action, _ in await office.log("spam", "block", "unblock")] == ["spam", "block", "unblock"]


async def test_a_block_is_listed_without_any_mail_and_ends_with_reopening(office):
    await office.open(model=None)
    for number, sender in enumerate((SELLER, "dana@example.org"), 1):
        await receive(office, "Cheap pills", sender)
        await office.sayso(ANA, f"spam {number}")
    await office.sayso(ANA, "reopen 2")
    view = await listed(office)
    await press(office, view, "Blocked senders (1)")
    assert SELLER.lower() in view.text and ANA in view.mentions
    await press(office, view, "Unblock")
    assert view.buttons == [] and await fate(office, "Hello", SELLER) == "opened"


@pytest.mark.parametrize("sender", ["kim@example.com", "noreply@shop.example", "wordpress@shop.example"])
async def test_an_address_that_many_customers_come_through_is_never_blocked(office, sender):
    await office.open(model=None, email={"forwarders": ["kim@example.com"]})
    await receive(office, "Cheap pills", sender)
    assert "Nobody is blocked" in await office.sayso(ANA, "spam 1")
    assert await fate(office, "The lid is cracked", sender) == "opened"


async def test_forwarded_spam_blocks_its_writer_but_not_what_a_colleague_passes_on(office):
    await office.open(model=None, email={"forwarders": ["kim@example.com"]})
    await receive(office, FORWARD, "kim@example.com")
    await office.sayso(ANA, "spam 1")
    assert await fate(office, "Again", "mia@example.org") == "skipped"
    assert await fate(office, FORWARD, "kim@example.com") == "opened"


async def test_a_block_keeps_nothing_from_a_stricter_queue(office):
    await office.open(model=None, **with_legal(office))
    await receive(office, "Cheap pills", SELLER)
    await office.sayso(ANA, "spam 1")
    assert await fate(office, "My lawyer will call", SELLER) == "opened"
    await office.sayso(SENIOR, "spam 2")
    assert await fate(office, "My lawyer is angry", SELLER) == "skipped"
    assert "is angry" in (await listed(office, SENIOR)).text
    assert (await listed(office)).buttons == []


async def test_each_queue_sees_and_opens_only_its_own_skipped_mail(office):
    await office.open(model=None, **with_legal(office))
    _, legal = await receive(office, "My lawyer will call")
    for text, more in (("I am away", {"In_Reply_To": legal}), ("A lawyer's form", {}), ("A plain form", {})):
        await receive(office, text, Auto_Submitted="auto-generated", **more)
    mine, theirs = await listed(office), await listed(office, SENIOR)
    assert "1 mail in" in mine.text and "A plain form" in mine.text
    assert "2 mails in" in theirs.text and "A plain form" not in theirs.text
    assert "1 mail was skipped" in (await office.slack.open_home(ANA)).text

    old = await listed(office, SENIOR)
    await office.stop()
    await office.open(
        model=None,
        **with_legal(office) | {"policies": {"seniors": {"approvers": [ANA]}, "default": {"approvers": [SENIOR]}}},
    )
    await office.slack.click(SENIOR, old, "Open a case", near="A lawyer's form")
    assert await office.log("open_skipped") == [(SENIOR, "open_skipped", "not_allowed")]
