"""Random histories of approvals and their uses, with every reply checked against a plain model."""

import random
from collections import Counter
from dataclasses import dataclass

from sayso.sandbox import ADMIN, ANA

HOUR = 3600
MOVES = {"ask": 4, "decide": 7, "use": 14, "report": 5, "withdraw": 2, "hold": 3, "wait": 3}


@dataclass
class Asked:
    id: str
    card: object
    expires_at: float
    status: str = "pending"
    decided_at: int = 0
    # None, "withdrawn", "presumed" or "used".
    use: str | None = None
    key: str | None = None
    ok: bool | None = None

    def take(self, key, hour, is_held):
        if key and key == self.key:
            return 200
        if self.status != "approved":
            return "not_approved"
        if self.use in ("used", "presumed"):
            return "used"
        if self.use or hour - self.decided_at >= 24:
            return "lapsed"
        if is_held:
            return "held"
        self.use, self.key = "used", key
        return 200

    def report(self, ok):
        if self.use in (None, "withdrawn"):
            return "not_used"
        self.ok = ok if self.ok is None else self.ok
        return 200 if self.ok == ok else "reported"


async def test_no_history_gives_an_approval_out_twice_late_or_during_a_hold(office, program, restore):
    pick, caller = random.Random(14), await program()
    history, replies, hour, is_held = [], Counter(), 0, False
    moves = ["ask", *pick.choices(list(MOVES), MOVES.values(), k=200)]
    moves[70], moves[140] = "restart", "restore"
    for number, move in enumerate(moves):
        asked = pick.choice(history[-pick.choice([1, 2, 10]) :]) if history else None
        if move == "ask":
            hours = pick.choice([5, 100])
            id = await caller.ask(f"Number {number}?", expires_in=hours * HOUR)
            history.append(Asked(id, await office.card(f"Number {number}?"), hour + hours))
        elif move == "decide" and asked.status == "pending":
            await office.slack.click(ANA, asked.card, "Approve")
            asked.status, asked.decided_at = "approved", hour
        elif move == "use":
            key = pick.choice([None, "a", "b"])
            reply = await caller.use(asked.id, key=key)
            assert reply == asked.take(key, hour, is_held), number
            replies[reply] += 1
        elif move == "report":
            ok = pick.random() < 0.5
            reply = await caller.report(asked.id, ok)
            assert reply == asked.report(ok), number
            replies[reply] += 1
        elif move == "withdraw":
            await office.sayso(ADMIN, f"withdraw {asked.id}")
            asked.status = "cancelled" if asked.status == "pending" else asked.status
            asked.use = asked.use or ("withdrawn" if asked.status == "approved" else None)
        elif move == "hold":
            is_held = not is_held and pick.random() < 0.5
            await office.sayso(ADMIN, "pause" if is_held else "resume")
        elif move == "wait":
            await office.advance(hours=(hours := pick.choice([6, 23])))
            hour += hours
            for each in history:
                each.status = "expired" if each.status == "pending" and each.expires_at <= hour else each.status
        elif move == "restart":
            await office.restart()
        elif move == "restore":
            await restore()
            await office.sayso(ADMIN, "resume")
            await office.advance()
            is_held = False
            for each in history:
                each.use, each.key = each.use or ("presumed" if each.status == "approved" else None), None
                each.card = await office.card(each.id) if each.status == "pending" else None

    assert [(await caller.get(each.id))["status"] for each in history] == [each.status for each in history]
    taken = [outcome for *_, outcome in await office.log("use")].count("accepted")
    assert taken == sum(each.use == "used" for each in history) > 4
    assert replies.keys() == {200, "not_approved", "used", "lapsed", "held", "not_used", "reported"}
