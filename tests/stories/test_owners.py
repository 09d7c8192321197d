"""An owner is called on alone, and has no more and no fewer rights."""

from sayso.sandbox import ADMIN, ANA, GUEST, LEAD, LEADS, SAM


async def next_reminder(office, card):
    await office.advance(hours=2)
    return office.slack.thread(card)[-1].mentions


async def test_the_owner_is_on_the_card_and_reminded_alone_and_escalation_goes_on(office):
    await office.open()
    card = await office.complain()
    assert await office.sayso(LEAD, "take 1") == "Case 1 is yours."
    await office.shows(card, "its owner")
    assert card.mentions == {SAM, LEAD}
    await office.restart()
    assert [await next_reminder(office, card) for _ in range(2)] == [{LEAD}, {LEAD}]
    await office.advance(hours=2)
    await office.card("Nobody has decided", to=ADMIN)
    assert f"Owner: <@{LEAD}>" in card.text
    await office.slack.click(ANA, card, "Approve")
    await office.sent(1)


async def test_the_owner_keeps_later_rounds_and_follow_ups(office, account, mail):
    await account.open()
    card = await office.complain()
    await office.sayso(LEAD, "take 1")
    await office.fill(ANA, card, "Revise", {"Feedback": "Shorter"})
    await office.quiet()
    second = await office.card()
    assert second is not card and f"Waiting for its owner, <@{LEAD}>" in second.text
    await office.slack.click(ANA, second, "Approve")
    [reply] = await office.sent(1)
    await account.deliver(mail("It still has not come", answers=reply.message))
    assert await next_reminder(office, await office.card("It still has not come")) == {LEAD}


async def test_assigning_tells_whoever_gains_or_loses_the_case(office):
    await office.open()
    card = await office.complain()
    await office.slack.click(ANA, card, "More")
    menu = await office.slack.modal(ANA)
    await office.slack.click(ANA, menu, "Assign")
    await office.until(lambda: menu.inputs)
    assert "may not decide" in (await office.slack.submit(ANA, menu, {"Owner": GUEST})).errors["Owner"]
    await office.slack.submit(ANA, menu, {"Owner": LEAD})
    await office.slack.click(LEAD, await office.dm(LEAD, f"<@{ANA}> assigned *case 1* to you"), "Review")
    assert "a week late" in (await office.slack.modal(LEAD)).text

    assert "colleague's" in await office.sayso(ANA, "take 1")
    await office.dm(LEAD, f"<@{ANA}> took your *case 1*")
    await office.sayso(ADMIN, f"assign #1 to <@{LEAD}|lee>")
    await office.dm(ANA, f"<@{ADMIN}> assigned your *case 1* to <@{LEAD}>")
    await office.sayso(ANA, "unassign 1")
    await office.dm(LEAD, "back to its queue")
    assert await next_reminder(office, card) == {ANA, LEADS} and "wner" not in card.text
    assert [entry[1:] for entry in await office.log("take", "assign", "unassign")] == [
        ("assign", "invalid"),
        *((action, "accepted") for action in ("assign", "take", "assign", "unassign")),
    ]


async def test_only_someone_who_may_decide_and_is_here_gets_a_case(office):
    await office.open(policy={"self_approval": False})
    await office.complain(by=ANA)
    await office.sayso(LEAD, "away")
    for by, command, cause in [
        (GUEST, "take 1", "Only someone who may decide"),
        (GUEST, "snooze 1 2d", "Only someone who may decide"),
        (ANA, "take 1", "Only someone who may decide"),
        (LEAD, "take 1", "/sayso back"),
        (ADMIN, f"assign 1 <@{LEAD}>", "is away"),
        (ADMIN, f"assign 1 {ANA}", "may not decide"),
        (ADMIN, f"assign 1 <!subteam^{LEADS}>", "Name one person"),
        (ADMIN, f"assign 1 <@{ADMIN}> <@{LEAD}>", "Name one person"),
        (ADMIN, "assign 1", "Name one person"),
        (ADMIN, "assign 1 @maxine", "Escape channels, users, and links"),
        (ADMIN, "assign 1 nobody", "has no owner"),
        (ADMIN, "take 2", "no case 2"),
    ]:
        assert cause in await office.sayso(by, command), command
    outcomes = [outcome for _, _, outcome in await office.log("take", "assign", "snooze")]
    assert len(outcomes) == 12 and "accepted" not in outcomes


async def test_an_owner_who_has_voted_or_lost_the_right_is_not_the_one_reminded(office):
    await office.open(policy={"quorum": 2, "max_reminders": 5})
    first, second = await office.complain("The first"), await office.complain("The second", to="eli@example.com")
    await office.sayso(ANA, "take 1")
    await office.sayso(LEAD, "take 2")
    assert await next_reminder(office, first) == {ANA}
    await office.slack.click(ANA, first, "Approve")
    office.slack.set_group(LEADS, [GUEST])
    assert await next_reminder(office, first) == {LEADS}
    assert office.slack.thread(second)[-1].mentions == {ANA, LEADS}


async def test_a_second_policy_reminds_its_own_approvers_whoever_owns_the_case(office):
    office.model.script("We will refund 500 EUR.")
    finance = {"finance": {"approvers": [GUEST]}}
    await office.open(policies=finance, complaints={"policy_over": {"100": "finance"}})
    card = await office.complain()
    await office.sayso(ADMIN, "take 1")
    assert await next_reminder(office, card) == {ADMIN}
    await office.slack.click(ADMIN, card, "Approve")
    await office.quiet()
    assert await next_reminder(office, await office.card()) == {GUEST}
