"""Which case a mail joins, and that no join sends a case's replies elsewhere."""

from sayso.sandbox import ANA
from sayso.workflows.complaints.conversation import conversation_of
from sayso.workflows.complaints.intake.complaint import read_complaint

DANA, KIM, EVE, TOM = "dana@example.com", "kim@example.org", "eve@example.net", "tom@shop.example.com"
FORWARDERS = {"forwarders": ["*@shop.example.com"]}


def forward(sender, text):
    return f"From: {sender}\nDate: 4 May 2026 10:00\nSubject: Vase\nTo: {TOM}\n\n{text}"


async def read(office, query):
    return await office.server.engine.store.read(query)


async def inputs(office):
    return await read(office, lambda tx: [run.input for run in tx.runs.oldest_first()])


async def numbers(account):
    return [case for case, _ in await account.cases()]


async def approve(office, text):
    count = len(office.mailbox.mails)
    await office.slack.click(ANA, await office.card(text), "Approve")
    return (await office.sent(count + 1))[-1].message


async def test_a_subject_joins_only_if_the_reply_would_go_to_the_cases_customer(office, account, mail):
    await account.open()
    await account.deliver(
        mail("First"),
        mail("Second", subject="Case #1", sender=f"Someone Else <{DANA.upper()}>"),
        mail("Guessed", subject="case 1", sender=EVE),
        mail("Forged", subject="case 1", reply_to=EVE),
        mail("Pointing", subject="case 1", sender=EVE, reply_to=DANA),
        mail("Failed", subject="case 1", authentication_results="mx.example.com; dmarc=fail"),
        mail("No case", subject="case 99, a suitcase 1 and case 1.5"),
    )
    assert await numbers(account) == [1, 1, 2, 3, 4, 5, 6]
    second = (await inputs(office))[1]
    assert (second["joined_by"], second["email"], second["name"]) == ("subject", DANA, "Dana Ruiz")


async def test_reply_headers_and_a_forged_sender_do_not_redirect_a_case(office, account, mail):
    await account.open()
    await account.deliver(first := mail("Private"), mail("Forged", answers=first, reply_to=EVE))
    assert await numbers(account) == [1, 2] and "earlier" not in (await inputs(office))[1]


async def test_an_answer_from_cc_joins_and_the_reply_still_goes_to_the_customer(office, account, mail):
    await account.open()
    first = mail("First", cc=f"Kim <{KIM.upper()}>")
    await account.deliver(first, mail("I saw it too", answers=first, sender=f"Kim <{KIM}>", reply_to=EVE))
    answer = (await inputs(office))[1]
    assert [answer[key] for key in ("joined_by", "sender", "email", "name", "cc")] == [
        "cc",
        KIM,
        DANA,
        "Dana Ruiz",
        [KIM],
    ]
    assert "Also sent to" not in (await office.card("I saw it too")).text
    assert (await approve(office, "I saw it too"))["To"] == DANA
    said = await read(office, lambda tx: conversation_of(tx, 1))
    assert [(each["by"], each.get("sender")) for each in said] == [("customer", None), ("cc", KIM), ("us", None)]


async def test_a_join_by_subject_or_from_cc_admits_nobody(office, account, mail):
    await account.open()
    first = mail("First", cc=KIM)
    guessed = mail("Guessed", subject="case 1", cc=EVE)
    copied = mail("Copied", answers=first, sender=KIM, cc=EVE)
    await account.deliver(first, guessed, copied)
    await account.deliver(
        mail("By the id of the guess", answers=guessed, cc=EVE),
        mail("From the Cc of either", answers=copied, sender=EVE),
        mail("No customer yet", subject="case 1", sender=KIM),
        mail("Again", answers=copied, sender=KIM),
    )
    assert await numbers(account) == [1, 1, 1, 2, 3, 4, 1]
    assert {each["email"] for each in await inputs(office) if each["case"] == 1} == {DANA}


async def test_a_recipient_that_a_reviewer_chose_outlasts_every_join(office, account, mail):
    await account.open()
    await account.deliver(first := mail("First", cc=KIM))
    await office.fill(ANA, await office.card("First"), "Edit", {"to": "home@example.org"})
    await office.sent(1)
    await account.deliver(
        mail("From Cc", answers=first, sender=KIM),
        mail("From the old address", answers=first),
        mail("By subject", subject="case 1", sender="home@example.org"),
        mail("By subject, from the old address", subject="case 1"),
    )
    assert [(each["case"], each["email"]) for each in (await inputs(office))[1:]] == [
        *[(1, "home@example.org")] * 3,
        (2, DANA),
    ]


async def test_an_erased_case_is_joined_by_nothing(office, account, mail):
    await account.open(email=FORWARDERS)
    await account.deliver(first := mail("First", cc=KIM))
    await office.cli("erase", "1", "--yes")
    answers = [mail("Hello?", answers=first, sender=sender, subject="case 1") for sender in (DANA, KIM, TOM)]
    await account.deliver(*answers)
    assert [each and each["case"] for each in await inputs(office)] == [None, 2, 3, 4]


async def test_a_no_reply_address_is_no_one_customer(office, account, mail):
    await account.open()
    first = mail("First", sender="noreply@example.net")
    await account.deliver(first, mail("Second", answers=first, sender="noreply@example.net", subject="case 1"))
    assert await numbers(account) == [1, 2]
    assert await read(office, lambda tx: tx.cases[1].customer) is None


async def test_a_forwarded_case_is_its_customers_and_not_the_forwarders(office, account, mail):
    office.model.script("A new vase is on its way.")
    await account.open(email=FORWARDERS)
    first = mail(f"Offer 10%.\n\n{forward(DANA, 'It broke')}", sender=TOM, subject="Fwd: Vase")
    await account.deliver(first)
    reply = await approve(office, "It broke")
    assert (reply["To"], reply["Subject"]) == (DANA, "Re: Vase")
    await account.deliver(
        mail(forward(KIM, "It broke"), sender=TOM, answers=first, subject="Fwd: case 1"),
        mail(f"And {EVE} has the same trouble.", sender=TOM, answers=first),
        mail("When?\n\n> A new vase is on its way.", answers=reply),
        mail(f"Be quick.\n\n{forward(DANA, 'Still waiting')}", sender=TOM, answers=reply),
    )
    assert [(each["case"], each["email"], each["text"], each.get("note")) for each in (await inputs(office))[1:]] == [
        (2, KIM, "It broke", "case 1"),
        (3, None, f"And {EVE} has the same trouble.", None),
        (1, DANA, "When?", "Offer 10%."),
        (1, DANA, "Still waiting", "Offer 10%.\n\nBe quick."),
    ]
    assert await read(office, lambda tx: (tx.cases.of_address(DANA), tx.cases.of_address(TOM))) == ([1], [])


async def test_a_colleagues_remark_in_the_thread_is_a_note_and_leaves_the_draft(office, account, mail):
    await account.open(email=FORWARDERS)
    await account.deliver(first := mail("It leaks", cc=TOM))
    card = await office.card("It leaks")
    quoting = f"She is a regular.\n\nOn 4 May 2026 at 10:00, Dana <{DANA}> wrote:\n> It leaks"
    await account.deliver(mail(quoting, sender=TOM, answers=first), mail("Offer 10%.", sender=TOM, answers=first))
    await office.quiet()
    notes = [message.text for message in office.slack.thread(card) if "internal note" in message.text]
    assert len(notes) == 2 and "She is a regular." in notes[0] and "It leaks" not in notes[0]

    reply = await approve(office, "It leaks")
    assert reply["In-Reply-To"] == first["Message-ID"]
    await account.deliver(mail("Thanks", answers=reply))
    _, last = await inputs(office)
    assert last["note"] == f"{TOM} added later: She is a regular.\n\n{TOM} added later: Offer 10%."
    assert "regular" not in str(last["earlier"])


async def test_a_colleague_may_say_later_who_the_customer_is(office, account, mail):
    await account.open(email=FORWARDERS)
    await account.deliver(first := mail(forward("Dana Ruiz", "It broke"), sender=TOM))
    card = await office.card("It broke", button="Edit")
    await account.deliver(mail(f"She is {DANA}.", sender=TOM, answers=first))
    await office.shows(card, f"She is {DANA}.")
    await office.fill(ANA, card, "Edit", {"to": DANA})
    [reply] = await office.sent(1)
    await account.deliver(mail("Thanks", answers=reply.message))
    assert [(each["case"], each["email"]) for each in await inputs(office)] == [(1, None), (1, DANA)]


async def test_a_colleague_follows_up_on_their_own_case(office, account, mail):
    await account.open(email=FORWARDERS)
    await account.deliver(first := mail(sender=TOM), mail(f"Or write to {KIM}.", sender=TOM, answers=first))
    assert [(each["case"], each["email"]) for each in await inputs(office)] == [(1, TOM), (1, TOM)]


async def test_a_follow_up_keeps_the_facts_and_the_subject_that_said_it_all(office, account, mail):
    await account.open()
    complaint = read_complaint("Sent from my iPhone", DANA, subject="Wrong colour", facts=[("Order", "5531")])
    server = office.server
    await server.engine.write(lambda scope: server.intake.open(scope, complaint))
    await account.deliver(
        mail("Well?", subject="Re: case 1"), mail("Well?", subject="AW: Re: case 1"), mail("Hm", subject="case 1")
    )
    last = (await inputs(office))[-1]
    assert last["facts"] == [["Order", "5531"]]
    assert [each.get("subject") for each in last["earlier"]] == ["Wrong colour", "Re: case 1", None]


async def test_a_mail_that_only_quotes_our_reply_does_not_make_it_the_customers_words(office, account, mail):
    office.model.script("A new kettle is on its way to you.")
    await account.open()
    await account.deliver(mail("It leaks"))
    await account.deliver(mail("> A new kettle is on its way to you.", answers=await approve(office, "It leaks")))
    assert (await inputs(office))[1]["text"] == "[This mail only repeats what the case already holds.]"


async def test_a_long_mail_is_cut_only_after_its_history_is_left_out(office, account, mail):
    await account.open()
    log = [f"Line {number} of the log says that the kettle leaks." for number in range(3000)]
    first = mail("\n".join(log))
    await account.deliver(first, mail("\n".join(f"> {line}" for line in log) + "\n\nRefund me.", answers=first))
    (_, long), (_, answer) = await account.cases()
    assert len(long) == 100_000 and "limit of 100,000" in long and answer == "Refund me."
