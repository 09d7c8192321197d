"""What the stories of notes, closing, spam and writing again share."""

from itertools import count

from sayso.bot.mail.reading import read_mail
from sayso.bot.settings.file import load_settings

SENIOR = "U0SENIOR"
_IDS = count(1)


def with_legal(office):
    """Settings with a stricter queue, which only SENIOR approves."""
    office.slack.add_person(SENIOR, "Senior")
    return {
        "policies": {"seniors": {"approvers": [SENIOR]}},
        "queues": {"legal": {"policy": "seniors", "words": ["lawyer"]}},
    }


async def receive(office, text, sender="dana@example.org", **headers):
    """What became of the mail, and its id."""
    id = f"<{next(_IDS)}@example.org>"
    more = "".join(f"{name.replace('_', '-')}: {value}\n" for name, value in headers.items())
    data = f"From: {sender}\nSubject: My order\nMessage-ID: {id}\n{more}\n{text}".encode()
    mail = read_mail(data, load_settings(office.folder / "sayso.toml").email)
    return (await office.server.engine.write(lambda scope: office.server.intake.take_mail(scope, mail))).fate, id


async def choose(office, person, card, label):
    """Click this behind More, and return what takes the menu's place."""
    await office.slack.click(person, card, "More")
    view = await office.slack.modal(person)
    await press(office, view, label)
    return view


async def press(office, view, label):
    version = view.version
    assert (await office.slack.click(view.user, view, label)).ok
    await office.until(lambda: view.version > version)
