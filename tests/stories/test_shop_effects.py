"""A drafter's refund happens once, whatever becomes of its case."""

from backups import backup_taker  # noqa: F401
from desk import receive
from shopping import READS, SMALL, THEIRS, get_order, open_till, refund, told, with_shop  # noqa: F401

from sayso.sandbox import ADMIN, ANA
from sayso.workflows.engine.runs import cancel_run


async def asked(office):
    """How many of case 1's calls were put to people. An edit is no new call."""

    def requests(tx):
        return [each for run in tx.runs.of_case(1) for each in tx.requests.of_run(run.id)]

    return sum(each.kind == "tool" and not each.replaces for each in await office.server.engine.store.read(requests))


async def test_no_revision_move_reopening_or_follow_up_repeats_a_refund(office, till):
    await office.open(**with_shop(till, fixed=THEIRS), queues={"legal": {}})
    office.model.script([refund(), refund()], "First.")
    _, first = await receive(office, "My teapot broke")
    card = await office.card("wants to call refund")
    await office.restart()
    await office.fill(ANA, card, "Edit", {"Amount": "50"})

    async def is_repeated(text):
        card = await office.card(text)
        assert "This was done earlier" in told(office)[0] and "Refunded 50 EUR." in told(office)[0]
        return card

    card = await office.card("First.")
    office.model.script(refund(50.0, why=""), "Revised.")
    await office.fill(ANA, card, "Revise", {"Feedback": "Warmer"})
    await is_repeated("Revised.")
    office.model.script(refund(), "Moved.")
    await office.sayso(ANA, "move 1 legal")
    await office.fill(ANA, await is_repeated("Moved."), "Reject", {"Reason": "No"})
    await office.quiet()
    office.model.script(refund(), "Reopened.")
    await office.sayso(ANA, "reopen 1")
    await is_repeated("Reopened.")
    office.model.script(refund(50), "Followed up.")
    await receive(office, "Any news?", In_Reply_To=first)
    await is_repeated("Followed up.")
    assert till.ledger == ["A1 50 dana@example.org"] and await asked(office) == 1
    assert (await office.cli("show", "1")).count("returned") == 5


async def test_a_rejection_stands_until_the_customer_writes_again(office, till):
    await office.open(**with_shop(till), queues={"legal": {}})
    office.model.script(refund(), refund(), "First.")
    _, first = await receive(office, "My teapot broke")
    await office.fill(ANA, await office.card("wants to call refund"), "Reject", {"Reason": "Too old"})
    card = await office.card("First.")
    assert "Too old" in told(office)[0] and "already rejected" in told(office)[1] and "Rejected: Too old" in card.text
    office.model.script(refund(), "Revised.", refund(), "Moved.")
    await office.fill(ANA, card, "Revise", {"Feedback": "Warmer"})
    await office.card("Revised.")
    await office.sayso(ANA, "move 1 legal")
    await office.card("Moved.")
    assert "already rejected" in told(office)[0]

    office.model.script(refund())
    await receive(office, "Here is the receipt", In_Reply_To=first)
    assert "wants to call refund" in (await office.card("Here is the receipt")).text and till.ledger == []


async def test_a_follow_up_voids_a_refund_that_waits_and_waits_for_one_that_runs(office, till):
    await office.open(**with_shop(till), queues={"legal": {}})
    office.model.script(refund(), refund())
    office.model.responder = lambda body: "All done." if body["messages"][-1]["role"] == "tool" else refund()
    _, first = await receive(office, "My teapot broke")
    old = await office.card("wants to call refund")
    await receive(office, "And the lid", In_Reply_To=first)
    new = await office.card("And the lid")
    await office.until(lambda: "Approve" not in old.buttons)

    till.paying.clear()
    await office.slack.click(ANA, new, "Approve")
    await office.until(lambda: till.ledger)
    assert "no known outcome yet" in await office.sayso(ANA, "move 1 legal")
    await receive(office, "Hello?", In_Reply_To=first)
    till.paying.set()
    reply = await office.card("Hello?")
    assert "All done." in reply.text and "Already done" in reply.text and "Not done" not in reply.text
    assert till.ledger == ["A1 80 anyone"] and await asked(office) == 2
    await office.shows(new, "The tool ran.")


async def test_a_refund_that_fails_or_times_out_is_left_to_the_admins(office, till):
    await office.open(**with_shop(till, rules={"small": SMALL}, timeout="2s"))
    office.model.script(refund(10, "gone"), refund(10, "gone"), "Marked.")
    await receive(office, "My teapot broke")
    question = await office.card("The bank hung up.", button="Mark done", to=ADMIN)
    await office.restart()
    await office.slack.click(ADMIN, question, "Mark done")
    await office.card("Marked.")
    assert till.ledger == ["gone 10 anyone"]

    till.paying.clear()
    office.model.script(refund(10), "Again.")
    await receive(office, "Mine too", "kim@example.org")
    question = await office.card("did not answer within 2 s", button="Run again", to=ADMIN)
    assert till.ledger[1:] == ["A1 10 anyone"]
    till.paying.set()
    await office.slack.click(ADMIN, question, "Run again")
    await office.card("Again.")
    assert till.ledger[1:] == ["A1 10 anyone"] * 2


async def test_a_refund_whose_outcome_nobody_learnt_is_not_run_again(office, till):
    await office.open(**with_shop(till))
    office.model.script(refund(order="gone"), refund(order="gone"), refund(order="gone", why="In other words"))
    await office.slack.click(ANA, await office.complain(), "Approve")
    await office.card("The bank hung up.", button="Mark done", to=ADMIN)

    await office.server.engine.write(lambda scope: cancel_run(scope, scope.tx.runs.of_case(1)[0], "Given up."))
    await office.sayso(ANA, "reopen 1")
    card = await office.card("In other words")
    assert "nobody knows" in told(office)[0] and len(till.ledger) == 1 and await asked(office) == 2
    assert "shop.refund (order: gone, amount: 80) had begun, and may have happened" in card.text


async def test_a_hold_stops_an_allowed_refund_and_the_rules_of_the_day_decide(office, till):
    settings = with_shop(till)
    await office.open(**settings | {"rules": settings["rules"] | {"small": SMALL}})
    await office.sayso(ADMIN, "pause")
    office.model.script(get_order(), refund(10))
    await receive(office, "My teapot broke")
    await office.until(lambda: len(office.model.requests) == 2)
    await office.quiet()
    assert "a teapot" in told(office)[0] and till.ledger == []

    office.configure(**settings)
    await office.restart()
    await office.sayso(ADMIN, "resume")
    card = await office.card("wants to call refund")
    assert till.ledger == [] and await office.log("approve") == [("rule:reads", "approve", "accepted")]

    await office.sayso(ADMIN, "pause")
    await office.slack.click(ANA, card, "Approve")
    await office.shows(card, "Held back")
    await office.sayso(ADMIN, "resume")
    await office.shows(card, "The tool ran.")
    assert (await office.cli("show", "1")).count("called shop.refund") == len(till.ledger) == 1


async def test_an_approval_does_not_outlive_what_was_fixed_or_reach_a_shop_that_is_down(office, till):
    await office.open(**with_shop(till))
    office.model.script(refund(), refund(), "Sorry.")
    first = await office.complain()
    office.configure(**with_shop(till, fixed=THEIRS))
    await office.restart()
    await office.slack.click(ANA, first, "Approve")
    await office.shows(first, "The settings of its server have changed")

    second = await office.card("email: dana@example.com")
    await till.close()
    await office.slack.click(ANA, second, "Approve")
    assert "The tool declined: The server “shop” could not be reached" in (await office.card("Sorry.")).text
    assert till.ledger == [] and not office.slack.dms(ADMIN)


async def test_a_mail_that_is_read_again_after_a_restore_is_not_refunded_by_a_rule(office, till, back_up_now):
    await office.open(**with_shop(till, rules={"reads": READS, "small": SMALL}))
    restore = await back_up_now()
    office.model.script(refund(10), "Refunded.", get_order(), refund(10), refund(11), "Sorry, Kim.")
    await receive(office, "My teapot broke")
    await office.card("Refunded.")
    await restore()
    await receive(office, "My teapot broke")
    await office.quiet()
    await office.sayso(ADMIN, "resume")
    await office.advance()
    assert till.ledger == ["A1 10 anyone"]
    card = await office.card("wants to call refund")
    assert "restored from a backup" in card.text and "a teapot" in card.text and "has had it" not in card.text

    await receive(office, "Mine too", "kim@example.org")
    await office.card("Sorry, Kim.")
    assert till.ledger[1:] == ["A1 11 anyone"]


async def test_a_refund_is_not_repeated_for_the_customers_new_address(office, till):
    await office.open(**with_shop(till, fixed=THEIRS))
    office.model.script(refund(), "First.", refund(), "Further.")
    await office.slack.click(ANA, await office.complain(), "Approve")
    await office.card("First.")
    [request] = await office.server.engine.store.read(lambda tx: tx.requests.pending(tx.runs.of_case(1)[0].id))
    await office.server.engine.approvals.decide(request, ANA, "edit", {"to": "dana@example.net"})
    await office.sent(1)
    await office.sayso(ANA, "write 1 It takes a week")
    await office.quiet()
    assert await asked(office) == 1 and "This was done earlier" in told(office)[0]


async def test_the_card_says_that_an_allowed_refund_did_not_reach_the_shop(office, till):
    await office.open(**with_shop(till, rules={"small": SMALL}))
    await office.sayso(ADMIN, "pause")
    office.model.script(refund(10), "We have refunded you.")
    await receive(office, "My teapot broke")
    await office.quiet()
    await till.close()
    await office.sayso(ADMIN, "resume")
    assert "shop.refund was not carried out. The server “shop” could not" in (await office.card("refunded you")).text


async def test_a_refund_that_the_shop_refuses_can_be_marked_as_not_done(office, till):
    await office.open(**with_shop(till, rules={"small": SMALL}))
    office.model.script(refund(10, "gone"), refund(80, "gone"), "Sorry.")
    await receive(office, "My teapot broke")
    await office.slack.click(ADMIN, await office.card("amount: 10", button="Mark not done", to=ADMIN), "Mark not done")
    await office.slack.click(ANA, await office.card("amount: 80"), "Approve")
    await office.slack.click(ADMIN, await office.card("amount: 80", button="Mark not done", to=ADMIN), "Mark not done")
    card = await office.card("Sorry.")
    why = "An admin found that it did not happen. The tool reports an error"
    assert f"shop.refund was not carried out. {why}" in card.text and f"The tool declined: {why}" in card.text
    assert "Already done" not in card.text and all(f"Not done. {why}" in each for each in told(office))
    assert len(till.ledger) == 2 and (ADMIN, "skip", "accepted") in await office.log()


async def test_a_refund_that_expires_leaves_a_draft(office, till):
    await office.open(**with_shop(till), policy={"max_reminders": 1, "expire_after": "5h"})
    office.model.script(refund(), "Sorry.")
    await office.complain()
    for _ in range(3):
        await office.advance(hours=2)
    assert "refund (order: A1, amount: 80) → Expired" in (await office.card("Sorry.")).text and till.ledger == []


async def test_a_draft_that_waits_calls_nothing_once_its_queue_has_no_tools(office, till):
    await office.open(**with_shop(till, rules={"small": SMALL}))
    office.model.script(refund(), refund(5), "Sorry.")
    card = await office.complain()
    office.configure(**with_shop(till, rules={"small": SMALL}, complaints={"tools": []}))
    await office.restart()
    await office.slack.click(ANA, card, "Approve")
    assert "The settings of its server have changed" in (await office.card("Sorry.")).text and till.ledger == []
