"""Reading a door's arguments."""

import argparse
import re
from typing import NoReturn

from sayso.client.errors import SaysoError

_UNITS = {"second": 1, "sec": 1, "s": 1, "minute": 60, "min": 60, "m": 60, "hour": 3600, "h": 3600}
_UNITS |= {"day": 86_400, "d": 86_400}
_PART = rf"(\d+(?:\.\d+)?) ?({'|'.join(_UNITS)})(?:(?<=[a-z]{{2}})s)? ?"
MAX_DAYS = 365


class Parser(argparse.ArgumentParser):
    """A mistake raises `SaysoError`, so that each door ends in its own way."""

    def __init__(self, name: str, description: str, usage: str | None = None) -> None:
        super().__init__(f"sayso {name}", usage, description, allow_abbrev=False)
        self.epilog = "It finds the server by SAYSO_URL and SAYSO_TOKEN."

    def error(self, message: str) -> NoReturn:
        raise SaysoError(f"{message[:1].upper()}{message[1:].rstrip('.')}. See `{self.prog} --help`.")

    def add_who(self) -> None:
        """An empty value is refused by the server, so a variable that is unset loosens nothing."""
        self.add_argument("--policy", metavar="NAME", help="Who decides. By default, the token's own policy.")
        self.add_argument("--requester", metavar="SLACK_ID", help="The person on whose behalf it asks.")


def wants_only_help(arguments: list[str]) -> bool:
    """Status 0 lets work go on, so a stray -h among other arguments must not end in it."""
    return arguments in (["--help"], ["-h"])


def duration(text: str) -> float:
    """The seconds in "90s", "1h30m" or "2 days". For argparse's `type`."""
    parts = re.findall(_PART, text) if re.fullmatch(f"(?:{_PART})+", text) else []
    seconds = sum(float(number) * _UNITS[unit] for number, unit in parts)
    if not 0 < seconds <= MAX_DAYS * _UNITS["day"]:
        raise argparse.ArgumentTypeError(
            f"{text!r} is no length of time from above zero to {MAX_DAYS}d. Write it like 90s, 30m or 2h"
        )
    return seconds
