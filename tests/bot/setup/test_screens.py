"""The samples that the doctor has Slack validate."""

from sayso.bot.setup import rehearsal
from sayso.bot.setup.samples import SAMPLES
from sayso.bot.slack.kinds import VIEWS
from sayso.sandbox.slack.reading import nodes
from sayso.storage.requests import RequestKind


async def test_every_kind_of_request_has_its_card_and_its_dialogs_drawn(monkeypatch, capfd):
    cards, dialogs = set(), set()

    def watch(view, method, seen, kind):
        def watched(*arguments, real=getattr(view, method), **options):  # noqa: B008
            if drawn := real(*arguments, **options):
                seen.add(kind)
            return drawn

        monkeypatch.setattr(view, method, watched)

    for kind, view in VIEWS.items():
        watch(view, "content", cards, kind)
        watch(view, "dialog", dialogs, kind)
    screens = await rehearsal.rehearse()

    assert cards == set(SAMPLES) == set(RequestKind)
    assert dialogs >= set(RequestKind) - {RequestKind.EFFECT, RequestKind.FAILURE}
    types = {node.get("type") for screen in screens for node in nodes(screen.payload)}
    inputs = {f"{kind}_input" for kind in ("plain_text", "number", "email_text", "url_text")}
    pickers = {"datepicker", "timepicker", "datetimepicker"}
    assert types >= {"home", "radio_buttons", "checkboxes", "static_select", "multi_static_select", *inputs, *pickers}
    titles = {screen.payload["title"]["text"] for screen in screens if "title" in screen.payload}
    assert titles >= {"Add a reason", "New complaint", "Read it all", "Review", "Run typed", "Skipped mail"}
    assert {title.partition(":")[0] for title in titles} >= {"Assign", "Snooze", "Note", "Write", "Move"}
    assert {screen.name for screen in screens} >= {
        "message after /sayso find parcel",
        "message after /sayso close 1-99",
    }
    assert capfd.readouterr() == ("", "")
