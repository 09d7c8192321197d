"""A page in real Chromium. Import the fixture where it is needed: `from browser import page  # noqa: F401`."""

import shutil

import pytest
from playwright.async_api import async_playwright, expect

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)

expect.set_options(timeout=30_000)


@pytest.fixture
async def page():
    """Fails the test if a script on the page throws."""
    if not CHROMIUM:
        pytest.skip("Chromium is not on PATH, so the page was not tested in a browser.")
    async with async_playwright() as playwright:
        options = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        chromium = await playwright.chromium.launch(executable_path=CHROMIUM, args=options)
        page = await chromium.new_page(viewport={"width": 1280, "height": 800}, timezone_id="UTC", locale="en-US")
        page.set_default_timeout(10_000)
        thrown = []
        page.on("pageerror", lambda error: thrown.append(error.stack))
        yield page
        await chromium.close()
    assert thrown == []


async def widen_text(page):
    """Pages use the reader's own fonts, so a layout has to hold in a wider one than this machine has."""
    await page.evaluate("document.body.style.letterSpacing = '0.12em'")
