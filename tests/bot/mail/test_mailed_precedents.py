"""What the mailbox adds to the precedents, and takes from them."""

from sayso.sandbox import ANA, LEAD


async def replies(office):
    await office.quiet()
    await office.server.keep_sources()
    return [row.reply for row in await office.server.engine.store.read(lambda tx: tx.sources.among(range(1, 9)))]


async def test_a_bounce_takes_the_precedent_back_and_the_next_reply_still_counts(office, account, bounce):
    await account.open(complaints={"precedents": 3})
    office.model.script("Use acid.", "Use oil.")
    await office.slack.click(ANA, await office.complain("Limescale"), "Approve")
    [reply] = await office.sent(1)
    assert await replies(office) == ["Use acid."]
    await account.deliver(bounce(reply.raw))
    assert await replies(office) == []
    await office.slack.click(ANA, await office.complain("Rust", to="eli@example.com"), "Approve")
    assert await replies(office) == ["Use oil."]


async def test_a_colleagues_answer_counts_unless_it_is_a_further_one_or_names_too_much(office, account, mail):
    complaints = {"precedents": 3, "policy_over": {"100": "leads"}}
    await account.open(email={"sent_folder": "Sent"}, complaints=complaints, policies={"leads": {"approvers": [LEAD]}})
    first, second = mail(), mail("The lid is bent", sender="eli@example.com", subject="My lid")
    await account.deliver(first, second)
    await office.quiet()
    signed = "Hi Dana,\na new one is coming.\n\nBest regards\nAna Ruiz\nSupport\n\n> The kettle leaks"
    for text, asked in ((signed, first), ("It has shipped.", first), ("We refund 500 EUR.", second)):
        await account.deliver(mail(text, answers=asked, sender="support@example.com", to=asked["From"]), folder="Sent")
    assert len(await office.log("colleague_answer")) == 3
    assert await replies(office) == ["Hi [name],\na new one is coming.\n\nBest regards"]
