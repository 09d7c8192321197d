"""All that a campaign leaves to be judged."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from crash.customers import Customers
from crash.people import People
from crash.teams import ADMINS, TEAMS
from crash.world import World

DECISIONS = {"approve", "edit", "revise", "reject", "retry", "done"}
COMMANDS = {"move", "take", "assign", "snooze", "close", "away", "back"}


@dataclass
class Evidence:
    world: World
    people: People
    customers: Customers
    # From `list --json` and `audit export`.
    runs: list[dict]
    log: list[dict]
    # The number, queue and owner of each, from the database.
    cases: list[tuple]
    # From `audit verify`.
    broken_chain: str | None
    # Why the campaign could not be played to its end.
    mishaps: list[str]

    @cached_property
    def accepted(self):
        """The attempts that the log says won, in its order."""
        made = {}
        for attempt in self.people.attempts:
            made.setdefault(key_of(attempt), attempt)
        return [made[key_in(entry)] for entry in self.accepted_entries if key_in(entry) in made]

    @cached_property
    def accepted_entries(self):
        return self.accepted_as(*DECISIONS)

    def accepted_as(self, *actions):
        return [entry for entry in self.log if entry["action"] in actions and entry["outcome"] == "accepted"]

    @cached_property
    def case_of(self):
        """By run, its case's number."""
        return defaultdict(lambda: None, {run["id"]: run["case"] for run in self.runs})

    @cached_property
    def histories(self):
        """By case, its entries in the log."""
        histories = defaultdict(list)
        for entry in self.log:
            if case := self.case_of[entry["run"]]:
                histories[case].append(entry)
        return histories

    def moves(self, case):
        return [entry for entry in self.histories.get(case, ()) if entry["action"] == "change_queue"]

    def queue_at(self, entry):
        """The queue that the entry's case was in then."""
        case = self.case_of[entry["run"]]
        later = (move["detail"]["from"] for move in self.moves(case) if move["seq"] >= entry["seq"])
        return next(later, None) or next(queue for number, queue, _ in self.cases if number == case)

    @cached_property
    def last_words(self):
        """By job, the last review that counted."""
        return {attempt.job: attempt for attempt in self.accepted if attempt.action not in ("retry", "done")}

    @cached_property
    def asked(self):
        """By request, the entry that made it."""
        return {entry["request"]: entry for entry in self.log if entry["action"] == "request"}

    @cached_property
    def voided(self):
        """The runs that a follow-up, a move or a close ended, each with that entry."""
        return {entry["run"]: entry for entry in self.accepted_as("void", "move", "close")}

    def is_voided(self, request):
        return self.asked[request]["run"] in self.voided

    def policy(self, request):
        return self.asked[request]["detail"].get("policy") or "default"

    def quorum(self, request):
        return TEAMS[self.policy(request)].quorum if self.policy(request) in TEAMS else 1

    def may_decide(self, request, person):
        return person in ADMINS or (self.policy(request) in TEAMS and person in TEAMS[self.policy(request)].people)

    @cached_property
    def words(self):
        """By request, the (person, action) of each decision that counted. An editor votes too, if they may."""
        words = defaultdict(list)
        for entry in self.log:
            if entry["action"] == "request" and (before := entry["detail"].get("replaces")):
                if self.may_decide(entry["request"], editor := words[before][-1][0]):
                    words[entry["request"]].append((editor, "approve"))
            elif entry["action"] in DECISIONS and entry["outcome"] == "accepted":
                words[entry["request"]].append((entry["actor"], entry["action"]))
        return words

    def is_settled_by(self, request, words):
        return any(action != "approve" for _, action in words) or len(set(words)) >= self.quorum(request)


def key_of(attempt):
    return attempt.request, attempt.by, attempt.action


def key_in(entry):
    return entry["request"], entry["actor"], entry["action"]
