"""Who has a card's form open."""

from sayso.bot.slack.cards.facts import Facts
from sayso.bot.slack.cards.words import mentions
from sayso.storage.requests import RequestStatus

_DOING = {"edit": "editing this", "revise": "writing feedback on this"}


def who_is_editing(facts: Facts, *, but: str | None = None) -> list[str]:
    if facts.request.status != RequestStatus.PENDING:
        return []
    forms = facts.tx.open_forms.on(facts.request.id, facts.now)
    return [
        f":pencil2: *{mentions(people)} {'are' if people[1:] else 'is'} {doing}.*"
        for action, doing in _DOING.items()
        if (people := [form.person for form in forms if form.action == action and form.person != but])
    ]
