"""From a file in the knowledge folder to the model's prompt."""

import pytest
from articles import pdf, write

from sayso.workflows.base.errors import SaysoError


async def test_the_first_draft_has_the_passage_that_fits_and_a_later_one_has_its_change(office):
    articles = {
        "bikes/warranty.pdf": pdf([(16, "Bicycle chains"), (10, "A chain that slips is replaced within two years.")]),
        "kettles.md": "# Descaling\nLimescale comes off with citric acid.",
        "broken.pdf": "Half a download",
    }
    help = write(office.folder / "help", articles)
    await office.open(complaints={"knowledge": "help/"})

    await office.complain("My chain slips")
    assert "Bicycle chains\n\nA chain that slips is replaced within two years." in office.model.prompts[-1]
    assert "citric acid" not in office.model.prompts[-1]

    (help / "bikes/warranty.pdf").unlink()
    write(help, {"chains.txt": "A chain that slips is repaired for 9 EUR."})
    office.clock.skip(59)
    await office.complain("The chain slips again", to="eli@example.com")
    assert "repaired for 9 EUR" in office.model.prompts[-1] and "two years" not in office.model.prompts[-1]


async def test_a_queue_has_its_own_folder_or_none(office):
    write(office.folder, {"help/a.txt": "A broken kettle is swapped.", "trade/a.txt": "A broken kettle is credited."})
    queues = {
        "legal": {"words": ["lawyer"], "knowledge": False},
        "trade": {"words": ["wholesale"], "knowledge": "trade"},
    }
    await office.open(complaints={"knowledge": "help"}, queues=queues)

    for number, words in enumerate(["at home", "wholesale", "says my lawyer"]):
        await office.complain(f"Broken kettle, {words}", to=f"c{number}@example.com")

    given = [("is swapped" in prompt, "is credited" in prompt) for prompt in office.model.prompts]
    assert given == [(True, False), (False, True), (False, False)]


async def test_a_folder_that_is_not_there_stops_start_up(office):
    with pytest.raises(SaysoError, match=r"knowledge folder .*hlep cannot be read"):
        await office.open(complaints={"knowledge": "hlep"})
