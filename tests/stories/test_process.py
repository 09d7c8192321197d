"""`sayso serve` as a process that is killed or stopped."""

import json

from sayso import sandbox
from sayso.sandbox import ADMIN, ANA, SAM


async def test_what_was_acknowledged_survives_a_kill_at_every_stage(office):
    office.configure()
    await office.spawn()
    waiting, handed_over = await office.complain("Waiting"), await office.complain("Handed over", to="eli@example.com")
    office.model.hold()
    office.mailbox.hold()
    await office.slack.command(SAM, "/complaint", "fay@example.com Being drafted")
    await office.slack.click(ANA, handed_over, "Approve")
    await office.until(lambda: office.mailbox.mails and office.model.in_flight)
    assert (await office.fill(ANA, waiting, "Revise", {"Feedback": "Warmer"})).ok
    await office.kill()

    office.model.release()
    office.mailbox.release()
    await office.start()
    await office.card("Being drafted")
    await office.card("Warmer")
    await office.card("eli@example.com", button="Mark sent", to=ADMIN)
    await office.sent(1)
    assert len(office.slack.messages()) == 4 and (ANA, "revise", "accepted") in await office.log()


async def test_a_card_whose_posting_was_cut_off_by_a_kill_is_not_posted_twice(office):
    office.configure(model=None)
    await office.spawn()
    office.slack.faults.delay = 30
    card = await office.complain()
    await office.kill()
    office.slack.faults.delay = 0
    await office.start()
    await office.slack.click(ANA, card, "Approve")
    await office.sent(1)
    assert office.slack.messages() == [card] and "Sent." in card.text


async def test_sigterm_lets_a_mail_finish_and_the_logs_hold_no_secret_or_customer_text(office):
    office.configure(model=None, socket_mode=True)
    await office.spawn()
    await office.until(lambda: office.slack.sockets)
    office.mailbox.hold()
    card = await office.complain("My zebra kettle leaks")
    await office.slack.click(ANA, card, "Approve")
    await office.until(lambda: office.mailbox.mails)
    office.process.terminate()
    await office.until(lambda: not office.slack.sockets)
    office.mailbox.release()
    assert await office.process.wait() == 0

    logs = (office.folder / "serve.log").read_text()
    entries = [json.loads(line) for line in logs.splitlines()]
    assert "decide" in [entry["action"] for entry in entries] and {entry["level"] for entry in entries} == {"info"}
    assert not [word for word in ("zebra", "dana@", sandbox.BOT_TOKEN, sandbox.APP_TOKEN) if word in logs]
    await office.restart()
    await office.shows(card, "Sent.")
    await office.sent(1)
    assert not office.slack.dms(ADMIN)


async def test_a_second_server_on_the_same_file_refuses_to_start(office):
    await office.open(model=None)
    assert f"Another Sayso server or Runner is working on {office.file}" in await office.cli("serve", status=1)


async def test_a_mail_cut_off_by_a_kill_is_put_to_the_admins_even_while_paused(office):
    office.configure(model=None)
    await office.spawn()
    office.mailbox.hold()
    await office.slack.click(ANA, card := await office.complain(), "Approve")
    await office.until(lambda: office.mailbox.mails)
    await office.slack.command(ADMIN, "/sayso", "pause")
    await office.kill()
    await office.start()
    await office.card(button="Mark sent", to=ADMIN)
    await office.shows(card, "not known")
