"""`sayso demo`, as a newcomer meets it: a process of its own, and a real browser."""

import asyncio
import re
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from browser import page  # noqa: F401
from harness import SAYSO, clean_environment
from playwright.async_api import expect

# ruff: noqa: F811

EXAMPLES = Path(__file__).parents[2] / "examples"


@asynccontextmanager
async def demo(page, folder, *options):
    pipe = asyncio.subprocess.PIPE
    command = (SAYSO, "demo", "--port", "0", "--no-browser", *options)
    process = await asyncio.create_subprocess_exec(
        *command, cwd=folder, env=clean_environment(), stdout=pipe, stderr=pipe
    )
    try:
        page.set_default_timeout(30_000)
        await page.goto((await process.stdout.readline()).decode().split()[-1])
        yield process
    finally:
        process.terminate()
        _, errors = await process.communicate()
    assert (process.returncode, errors.count(b"\n")) == (0, 1), errors.decode()


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


async def go_to(page, place):
    await page.get_by_role("navigation").get_by_role("button", name=place).click()


async def become(page, role):
    await page.get_by_role("radio", name=role).check()


async def test_a_newcomer_submits_revises_approves_and_sees_the_mail_and_an_escalation(page, tmp_path):
    async with demo(page, tmp_path):
        await expect(button(page, "Approve")).to_have_count(3)
        await expect(page.get_by_text("Scripted model")).to_be_visible()
        await become(page, "Submitter")
        await page.get_by_role("textbox", name="Message").fill("/complain kim@example.com")
        await page.keyboard.press("Enter")
        await expect(page.get_by_role("status")).to_have_text(
            "/complain is not a command here. Try /complaint or /sayso."
        )
        await page.get_by_role("textbox", name="Message").fill("/complaint kim@example.com My <b>kettle</b> leaks")
        await page.keyboard.press("Enter")
        await expect(page.get_by_text("case 5", exact=True)).to_be_visible()

        await become(page, "Ana")
        cards = page.get_by_role("article").filter(has_text="My <b>kettle</b> leaks")
        await button(cards, "Revise").click()
        await page.get_by_role("dialog").get_by_role("textbox").fill("Offer a voucher")
        await button(page, "Send back").click()
        await button(cards.filter(has_text="Round 2"), "Approve").click()
        await expect(cards.last).to_contain_text("Sent.")
        await go_to(page, "Sent mail")
        await expect(page.get_by_role("article")).to_contain_text(re.compile("kim@example.com.*voucher", re.DOTALL))

        await become(page, "Admin")
        await go_to(page, "Direct messages")
        for _ in range(2):
            await button(page, "Skip 2 hours").click()
        await expect(page.get_by_text("Escalated to you.")).to_have_count(4)
    assert list(tmp_path.iterdir()) == []


async def test_a_newcomer_writes_in_with_a_photo_and_the_answer_to_the_reply_joins_the_case(page, tmp_path):
    form, thread = page.get_by_role("dialog"), page.get_by_role("complementary", name="Thread")

    async def photo_in_thread_of(card, name):
        await card.get_by_role("button", name=re.compile(r"\d repl")).click()
        await expect(thread.get_by_role("img", name=name)).to_have_js_property("naturalWidth", 640)

    async with demo(page, tmp_path):
        await expect(button(page, "Approve")).to_have_count(3)
        await go_to(page, "Write as a customer")
        await form.get_by_label("From").fill("Mia")
        await button(form, "Use a sample photo").click()
        await expect(button(form, "Remove")).to_be_visible()
        await button(form, "Send").click()
        await expect(form.get_by_role("alert")).to_contain_text("Write one address in From")
        await form.get_by_label("From").fill("Mia Roth <mia@example.org>")
        await button(form, "Send").click()

        cards = page.get_by_role("main").get_by_role("article").filter(has_text="mia@example.org")
        await expect(cards).to_be_in_viewport()
        await photo_in_thread_of(cards, "cracked-mug.png")
        async with page.expect_download() as saving:
            await thread.get_by_role("link", name="cracked-mug.png").click()
        photo = Path(await (await saving.value).path()).read_bytes()
        await button(cards, "Approve").click()
        await expect(cards).to_contain_text("Sent.")

        await go_to(page, "Sent mail")
        await button(page, "Answer as the customer").click()
        await expect(form.get_by_label("Text")).to_have_value(re.compile("wrote:\n> Hello Mia Roth,"))
        await page.keyboard.type("The <b>handle</b> is loose too.")
        # The very same file would not be posted again.
        other = photo + b"\0"
        await form.get_by_label("Photo").set_input_files({"name": "<i>.png", "mimeType": "image/png", "buffer": other})
        await button(form, "Send").click()
        follow_up = cards.filter(has_text="The <b>handle</b> is loose too.")
        await expect(follow_up).to_contain_text(re.compile("case 5", re.IGNORECASE))
        await expect(follow_up).not_to_contain_text("> Hello")
        await expect(follow_up).to_contain_text("You were right to tell us that your order is damaged")
        await photo_in_thread_of(follow_up, "i")


async def test_an_edit_comes_back_as_a_precedent_and_the_shop_refunds_once_approved(page, tmp_path):
    cards, form = page.get_by_role("article"), page.get_by_role("dialog")
    async with demo(page, tmp_path):
        tom = cards.filter(has_text="tom@example.com")
        await button(tom, "Edit").click()
        await expect(tom).to_contain_text("Sources: damaged-goods.md. No precedent fitted.")
        await form.get_by_label("Reply").fill("A new lid is on its way.")
        await button(form, "Approve").click()
        await button(cards.filter(has_text="amount_eur"), "Approve").click()
        await expect(tom).to_contain_text("Sent.")
        await page.get_by_role("button", name="kim@example.com").click()
        await page.keyboard.press("Enter")
        kim = cards.filter(has_text="kim@example.com")
        await button(kim, "Show sources").click()
        await expect(kim).to_contain_text("A new lid is on its way.")
        await expect(form).to_contain_text(re.compile("within 30 days.*Case 2.*A new lid", re.DOTALL))
        await expect(cards.filter(has_text="We have refunded 48 EUR.")).to_contain_text("a wool blanket")


async def test_the_sample_about_a_lawyer_waits_in_a_queue_of_its_own_for_its_own_approver(page, tmp_path):
    async with demo(page, tmp_path):
        await expect(button(page, "Approve")).to_have_count(3)
        await expect(page.get_by_text("My lawyer")).to_have_count(0)
        await go_to(page, "legal")
        card = page.get_by_role("article").filter(has_text="My lawyer")
        await expect(card).to_contain_text(re.compile("legal.*lawyer", re.DOTALL))
        await button(card, "Approve").click()
        await expect(page.get_by_text("Only visible to you")).to_be_visible()
        await become(page, "Lee")
        await button(card, "Approve").click()
        await expect(card).to_contain_text(re.compile("Approved by @Lee.*Sent", re.DOTALL))


async def test_each_suggested_feedback_changes_the_email_and_earlier_feedback_still_holds(page, tmp_path):
    effects = {
        "Make it shorter": "Hello,\\s+I'm sorry that your delivery is late",
        "Warmer, please": "Hi there,\\s+I'm truly sorry",
        "More formal": "Dear customer,\\s+We sincerely regret",
        "Offer a voucher": "Dear customer.*voucher",
        "Offer a refund": "Dear customer.*refund",
        "In German": "Sehr geehrte.*Lieferung.*erstatten",
    }
    async with demo(page, tmp_path, "--app", str(EXAMPLES / "email_review.py")):
        for feedback, effect in effects.items():
            await button(page, "Revise").click()
            await button(page.get_by_role("dialog"), feedback).click()
            await button(page, "Send back").click()
            waiting = page.get_by_role("article").filter(has=button(page, "Revise"))
            await expect(waiting.last).to_contain_text(re.compile(effect, re.DOTALL))
            # At Slack's pace, the card before it may lose its buttons a moment later.
            await expect(waiting).to_have_count(1)


@pytest.mark.parametrize("example", sorted(path.name for path in EXAMPLES.glob("*.py")))
async def test_each_example_opens_on_a_card_that_can_be_decided(page, tmp_path, example):
    async with demo(page, tmp_path, "--app", str(EXAMPLES / example)):
        card = page.get_by_role("article").first
        await button(card, "Reject").click()
        modal = page.get_by_role("dialog")
        await expect(modal.or_(card.get_by_text("Rejected by"))).to_be_visible()
        if await modal.count():
            await button(modal, "Reject").click()
        await expect(card).to_contain_text("Rejected by")


async def test_an_engineer_pastes_what_the_demo_prints_and_tries_the_doors(page, tmp_path):
    async with demo(page, tmp_path) as process:
        printed = (await process.stdout.readuntil(b"variables\n")).decode()
        export, ask, hook, mcp = re.findall(r"(?m)^  (.+)", printed)

        async def paste(line):
            pipe = asyncio.subprocess.PIPE
            return await asyncio.create_subprocess_shell(
                f"{export}\n{line}", env=clean_environment(), stdin=pipe, stdout=pipe
            )

        for line, shown, said in ((ask, "echo Deployed", b"Deployed\n"), (hook, "rm -r build", b'"allow"')):
            shell = await paste(line)
            await button(page.get_by_role("article").filter(has_text=shown), "Approve").click()
            assert said in (await shell.communicate())[0]
        allowed = await paste(hook.replace("Bash", "Read"))
        assert ((await allowed.communicate())[0], allowed.returncode) == (b"", 0)
        assert "sayso mcp -- " in mcp
