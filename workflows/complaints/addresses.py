"""What an address says about who is behind it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from itertools import islice

from sayso.workflows.complaints.mail import is_address

MAX_CANDIDATES = 5
# Of a text's addresses, so that a long list of them costs little.
_MOST_READ = 200
_DOMAIN = re.compile(r"@[^\W_][\w-]{0,62}(?:\.[^\W_][\w-]{0,62}){1,8}")
# Read backwards from the "@". Between brackets, an address may have signs that would end it in prose.
_LOCAL_PART = re.compile(r"[^\s<>:@]+(?=<|:otliam)|[\w.+'&-]+")

_NO_REPLY = re.compile(
    r"(?:^|[._+=-])(?:no[._-]?reply|do[._-]?not[._-]?reply|dont[._-]?reply|ne[._-]?pas[._-]?repondre|no[._-]?responder"
    r"|nicht[._-]?antworten|keine[._-]?antwort|niet[._-]?beantwoorden|mailer-daemon)(?:$|[._+=\d-])"
    r"|^noreply|donotreply"
)
_WEB_SERVER = re.compile(r"wordpress|www(?:-data)?|web(?:site|form|server)?|(?:contact-?)?forms?|mailer|notifications?")


def is_no_reply(address: str) -> bool:
    """As in noreply@example.com and shop@noreply.example.com."""
    return _NO_REPLY.search(address.lower().replace("@", "+")) is not None


def is_robot(forwarder: str) -> bool:
    """Whether a forwarder's address is one that forms send from."""
    return is_no_reply(forwarder) or _WEB_SERVER.fullmatch(forwarder.lower().rpartition("@")[0]) is not None


@dataclass(frozen=True)
class Team:
    """The addresses on our side, in lower case."""

    # The one that we send from, and those that lead to the same mailbox.
    own: frozenset[str] = frozenset()
    # Patterns, in which `*` stands for anything.
    forwarders: tuple[str, ...] = ()

    def is_own(self, address: str | None) -> bool:
        return address is not None and address.lower() in self.own

    def is_forwarder(self, address: str | None) -> bool:
        return address is not None and pattern_for([address], self.forwarders) is not None

    def is_colleague(self, address: str | None) -> bool:
        """Whether it is a forwarder that may be a person."""
        return address is not None and self.is_forwarder(address) and not (is_robot(address) or self.is_own(address))

    def may_be_customer(self, address: str) -> bool:
        return not (self.is_own(address) or self.is_forwarder(address) or is_no_reply(address))


NO_TEAM = Team()


def addresses_in(text: str) -> list[str]:
    """Each address once, as it is first spelt."""
    found = []
    for domain in islice(_DOMAIN.finditer(text), _MOST_READ):
        before = text[max(0, domain.start() - 70) : domain.start()]
        # A picture in a mail has an id that looks like an address.
        if (local := _LOCAL_PART.match(before[::-1])) and not before[: -local.end()].endswith("cid:"):
            found.append(local[0][::-1].lstrip("_.'-") + domain[0].rstrip("_-"))
    return each_once(each for each in found if is_address(each))


def candidates_in(text: str, team: Team) -> tuple[str, ...]:
    """The first few addresses in a text that could be a customer's."""
    return tuple(filter(team.may_be_customer, addresses_in(text)))[:MAX_CANDIDATES]


def each_once(addresses: Iterable[str | None]) -> list[str]:
    spelt: dict[str, str] = {}
    for address in filter(None, addresses):
        spelt.setdefault(address.lower(), address)
    return list(spelt.values())


def pattern_for(addresses: Sequence[str], patterns: Iterable[str]) -> str | None:
    """The first of the patterns, which are in lower case, that one of the addresses fits."""
    return next((each for each in patterns for address in addresses if _fits(address, each)), None)


def _fits(address: str, pattern: str) -> bool:
    return fnmatchcase(address.lower(), pattern.replace("?", "[?]"))
