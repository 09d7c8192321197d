"""Who approves what. Cases have a stricter queue, and a reply that names money needs a second policy."""

import re
from typing import NamedTuple

from sayso.sandbox import ADMIN, REVIEW

ADMINS = [ADMIN, "U0DEPUTY"]
# What puts a case into the queue `legal`, and a reply over the threshold.
THREAT, MONEY = "says my lawyer", "with €500"


class Team(NamedTuple):
    # A person has one form open at a time, so each pair works on one card at a time.
    pairs: list[tuple[str, str]]
    channel: str
    quorum: int = 1

    @property
    def people(self):
        return [person for pair in self.pairs for person in pair]


def _pairs(name, count):
    return [(f"U0{name}A{number}", f"U0{name}B{number}") for number in range(count)]


# By policy. Nobody in `seniors` can approve alone, so only admins may move a case down.
TEAMS = {
    "default": Team(_pairs("DESK", 6), REVIEW),
    "pair": Team(_pairs("DESK", 6), REVIEW, quorum=2),
    "seniors": Team(_pairs("SENIOR", 3), "C0LEGAL", quorum=2),
    "finance": Team(_pairs("FINANCE", 3), "C0FINANCE"),
}
# By channel, the people who work there.
CHANNELS = {team.channel: team for team in reversed(TEAMS.values())}
REVIEWERS = [person for team in CHANNELS.values() for person in team.people]
# By queue, its policy.
QUEUES = {"legal": "seniors", "default": "default"}
SETTINGS = {
    "slack": {"admins": ADMINS},
    "policies": {
        name: {"approvers": team.people, "quorum": team.quorum, "channel": team.channel}
        | {"remind_every": "2s", "max_reminders": 1000}
        for name, team in TEAMS.items()
    },
    "complaints": {"policy_over": {100: "finance"}},
    "queues": {"legal": {"policy": QUEUES["legal"], "words": ["lawyer"]}},
}


def complaint_for(job):
    """Some threaten at once, and half of the follow-ups do."""
    number, is_follow_up = int(job.split("-")[1]), job.endswith("-2")
    threatens = number % 7 == 3 or (number % 10 == 5 and is_follow_up)
    return f"Order {job} is late {THREAT * threatens}".strip()


def reply_for(job, mark, has_money):
    return f"Reply {mark} {MONEY} to {job}." if has_money else f"Reply {mark} to {job}."


def reply_in(text):
    return re.findall(rf"Reply \d+ (?:{MONEY} )?to \S+", text)[-1]


def policies_for(queue, reply):
    return [QUEUES[queue], *["finance"] * (MONEY in reply)]
