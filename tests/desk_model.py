"""A desk's rules as the docs give them, in plain Python. It shares no code with Sayso."""

from dataclasses import dataclass, field

from sayso.sandbox import ADMIN, ANA, GENERAL, GUEST, LEAD, REVIEW

SENIOR, SECOND, CASHIER = "U0SENIOR", "U0SECOND", "U0CASHIER"
STAFF = [ANA, LEAD, SENIOR, SECOND, CASHIER]
PEOPLE = [*STAFF, ADMIN, GUEST]
POLICIES = {
    "default": {"approvers": [ANA, LEAD], "quorum": 1, "channel": REVIEW},
    "leads": {"approvers": [LEAD], "quorum": 1, "channel": REVIEW},
    "seniors": {"approvers": [SENIOR, SECOND], "quorum": 2, "channel": GENERAL},
    "finance": {"approvers": [CASHIER], "quorum": 1, "channel": GENERAL},
}
# Strictest first.
QUEUES = {
    "legal": {"policy": "seniors", "words": ["lawyer"], "urgent": True},
    "vip": {"policy": "leads", "words": ["platinum"]},
    "default": {"policy": "default", "words": ["parcel"]},
}
POLICY_OVER = {100: "leads", 1000: "finance"}


def approves(person, policy):
    return person == ADMIN or person in POLICIES[policy]["approvers"]


def is_above(queue, other):
    return list(QUEUES).index(queue) < list(QUEUES).index(other)


@dataclass
class Case:
    number: int
    queue: str
    # "drafting", "review", "doubt" (its reply's outcome is unknown) or "closed".
    stage: str = "drafting"
    owner: str | None = None
    # In hours.
    snoozed_for: int = 0
    version: int = 0
    amount: int = 0
    # The policy whose card is open, its votes, and the policies that have approved this version.
    asking: str | None = None
    voters: set = field(default_factory=set)
    cleared: set = field(default_factory=set)
    # The queues that its follow-ups fit, while they wait for the doubt to end.
    put_off: list = field(default_factory=list)
    # Whether it has had a card, and whether the customer has written since the last one.
    was_shown: bool = False
    has_unread: bool = False

    @property
    def order(self):
        """In every text of the case, and in no other."""
        return f"order{self.number:03}"

    @property
    def reply(self):
        return f"Version {self.version} for {self.order}: we refund €{self.amount}."

    @property
    def policy(self):
        return QUEUES[self.queue]["policy"]

    @property
    def needs(self):
        """The policies that must approve its reply. Before there is one, only the queue's is known."""
        over = [policy for limit, policy in POLICY_OVER.items() if self.amount > limit and self.stage != "drafting"]
        return [self.policy, *over[-1:]]

    def may_vote(self, person):
        return self.stage == "review" and approves(person, self.asking)

    def may_act(self, person):
        return self.stage != "closed" and (approves(person, self.policy) or self.may_vote(person))

    def may_close(self, person):
        return self.may_act(person) and self.stage != "doubt" and not self.has_unread

    def may_move(self, person, to):
        is_enough = all(approves(person, policy) and POLICIES[policy]["quorum"] == 1 for policy in self.needs)
        is_free = self.may_act(person) and self.stage != "doubt"
        return is_free and to != self.queue and (is_above(to, self.queue) or is_enough or person == ADMIN)

    def may_snooze(self, person):
        return self.may_act(person) and self.stage == "review" and not QUEUES[self.queue].get("urgent")

    def move(self, to):
        self.queue = to
        if self.owner and not approves(self.owner, self.policy):
            self.owner = None

    def redraft(self, amount):
        self.stage, self.version, self.amount, self.cleared = "drafting", self.version + 1, amount, set()

    def ask(self, policy):
        self.stage, self.asking, self.voters, self.snoozed_for = "review", policy, set(), 0
        self.was_shown, self.has_unread = True, False

    def edit(self, amount):
        """The editor's policy goes first, if the new text still needs it."""
        self.version, self.amount, self.cleared = self.version + 1, amount, set()
        self.ask(self.asking if self.asking in self.needs else self.policy)

    def vote(self, person):
        """Returns whether the reply may now leave."""
        self.voters.add(person)
        if len(self.voters) < POLICIES[self.asking]["quorum"]:
            return False
        self.cleared.add(self.asking)
        if lacking := [policy for policy in self.needs if policy not in self.cleared]:
            self.ask(lacking[0])
        return not lacking
