"""The promises, judged from outside: by what Slack, the mailbox and the ledger saw, and by the command line.

Each verdict yields one line for each breach.
"""

import json
import re
from collections import Counter, defaultdict

from crash.evidence import COMMANDS, DECISIONS, key_in, key_of
from crash.people import choices_on
from crash.teams import ADMINS, CHANNELS, QUEUES, REVIEWERS, TEAMS, THREAT, complaint_for, policies_for
from crash.world import job_in, kind_of


def nothing_acknowledged_is_lost(seen):
    acknowledged = [attempt for attempt in seen.people.attempts if attempt.is_acknowledged]
    for request, by, action in Counter(map(key_of, acknowledged)) - Counter(map(key_in, seen.log)):
        yield f"{by}'s {action} of {request} was acknowledged, and is not in the log."
    decided = {entry["request"] for entry in seen.accepted_entries}
    for request in {
        attempt.request for attempt in acknowledged if seen.may_decide(attempt.request, attempt.by)
    } - decided:
        # A follow-up closes a request too, and so does the end of the call that it asks about.
        if not seen.is_voided(request) and seen.asked[request]["detail"]["kind"] != "effect":
            yield f"A decision on {request} was acknowledged, and none was accepted."
    known = {run["id"] for run in seen.runs} | {job_in(run["customer"] or "") for run in seen.runs}
    for job, ack in seen.people.submitted.items():
        if ack.ok and not known & {job, *re.findall(r"run_\w+", ack.text)}:
            yield f"{job} was acknowledged with {ack.text!r}, and has no run."


def each_acknowledged_command_is_stored(seen):
    given = Counter((each.case, each.by, each.action) for each in seen.people.commands if each.ack and each.ack.ok)
    logged = Counter((seen.case_of[entry["run"]], entry["actor"], entry["action"]) for entry in seen.log)
    for case, by, action in given - logged:
        yield f"{by}'s {action} of case {case} was acknowledged, and is not in the log."
    owners = {}
    for entry in seen.accepted_as("take", "assign", "away", "change_queue"):
        case, detail = seen.case_of[entry["run"]], entry["detail"]
        if entry["action"] == "away":
            owners = {case: owner for case, owner in owners.items() if owner != entry["actor"]}
        elif entry["action"] != "change_queue":
            owners[case] = detail["to"]
        elif owners.get(case) not in TEAMS[QUEUES[detail["to"]]].people:
            owners[case] = None
    for case, queue, owner in seen.cases:
        if owner != owners.get(case):
            yield f"Case {case} was left with {owners.get(case)}, and is stored as {owner}'s."
        if (moves := seen.moves(case)) and moves[-1]["detail"]["to"] != queue:
            yield f"Case {case} was moved to {moves[-1]['detail']['to']}, and is stored in {queue}."
    ended = {run["id"] for run in seen.runs if run["status"] == "cancelled"}
    for run in seen.voided.keys() - ended:
        yield f"{run} went on after its {seen.voided[run]['action']}."


def only_those_with_the_right_act_on_a_case(seen):
    made = {(each.case, each.by, each.action) for each in seen.people.commands}
    for entry in seen.accepted_as(*COMMANDS - {"away", "back"}):
        case, by, action, queue = seen.case_of[entry["run"]], entry["actor"], entry["action"], seen.queue_at(entry)
        before = (each for each in seen.histories[case] if each["seq"] < entry["seq"] and each["run"] == entry["run"])
        asked = [
            each["request"] for each in before if each["action"] == "request" and each["detail"]["kind"] == "draft"
        ]
        may = by in TEAMS[QUEUES[queue]].people or any(seen.may_decide(request, by) for request in asked[-1:])
        is_down = (action, queue) == ("move", "legal")
        if (case, by, action) not in made or not (by in ADMINS or (may and not is_down)):
            yield f"The log accepts {by}'s {action} of case {case} in {queue}, which they did not or may not give."


def no_approver_is_turned_away(seen):
    """Whoever owns the case, and whoever is away."""
    for entry in seen.log:
        is_refused = entry["action"] in DECISIONS and entry["outcome"] == "not_allowed"
        if is_refused and seen.may_decide(entry["request"], entry["actor"]):
            yield f"{entry['actor']} was not allowed to {entry['action']} {entry['request']}."


def no_old_card_decides(seen):
    for entry in seen.accepted_entries:
        if (end := seen.voided.get(entry["run"])) and end["seq"] < entry["seq"]:
            yield f"{entry['actor']}'s {entry['action']} of {entry['request']} counted after its {end['action']}."


def old_cards_end_up_blank(seen):
    for (channel, request), cards in seen.people.cards.items():
        asked = seen.asked[request]
        if channel in CHANNELS and any(move["seq"] > asked["seq"] for move in seen.moves(seen.case_of[asked["run"]])):
            for message in (each for card in cards for each in (card, *seen.world.slack.thread(card))):
                if job := job_in(json.dumps(message.wire())):
                    yield f"{job} has left the queue of {request}, and still shows in {channel}."


def each_threat_reaches_its_queue(seen):
    for attempt in {
        attempt.job: attempt for attempt in seen.people.attempts if kind_of(attempt.job) == "case"
    }.values():
        asked = seen.asked[attempt.request]
        was_lowered = any(move["actor"] in ADMINS for move in seen.moves(seen.case_of[asked["run"]]))
        if THREAT in complaint_for(attempt.job) and seen.queue_at(asked) != "legal" and not was_lowered:
            yield f"{attempt.job} names a lawyer, and was asked about in {seen.queue_at(asked)}."


def one_request_has_one_outcome(seen):
    for request, words in seen.words.items():
        if seen.is_settled_by(request, words[:-1]) or len(set(words)) < len(words):
            yield f"{request} has more accepted decisions than it needed: {words}."


def only_those_who_may_decide_do(seen):
    made = set(map(key_of, seen.people.attempts))
    for request, by, action in map(key_in, seen.accepted_entries):
        if not seen.may_decide(request, by) or (request, by, action) not in made:
            yield f"The log accepts {by}'s {action} of {request}, which they did not or may not give."


def nothing_happens_twice(seen):
    for job, deeds in seen.world.deeds.items():
        if len(deeds) > 1:
            yield f"{job} was carried out {len(deeds)} times: {[deed.content for deed in deeds]}."


def nothing_happens_without_approval(seen):
    for job, deeds in seen.world.deeds.items():
        word = seen.last_words.get(job)
        if not (word and word.by in REVIEWERS and word.action in ("approve", "edit") and word.at < deeds[0].at):
            yield f"{job} was carried out, and its last review is {word and key_of(word)}."
        elif seen.quorum(word.request) > 1 and len(set(seen.words[word.request]) - {(word.by, "edit")}) < 2:
            yield f"{job} needed two people, and was carried out after {seen.words[word.request]}."


def each_reply_has_the_approvals_of_its_queue_and_its_amount(seen):
    for job, word in seen.last_words.items():
        for deed in seen.world.deeds.get(job, ()) if kind_of(job) == "case" else ():
            verdict = next(entry for entry in seen.accepted_entries if key_in(entry) == key_of(word))
            run = verdict["run"]
            queue = seen.queue_at(verdict)
            given = (each for each in seen.accepted if each.content == deed.content and each.at < deed.at)
            approvers = {each.by for each in given if seen.asked[each.request]["run"] == run}
            for policy in policies_for(queue, deed.content[-1]):
                if len(approvers.intersection(TEAMS[policy].people)) < TEAMS[policy].quorum:
                    yield f"{deed.content} left {queue} without the approval of {policy}. It had {sorted(approvers)}."


def what_was_approved_is_what_happens(seen):
    for job, word in seen.last_words.items():
        done = {deed.content for deed in seen.world.deeds.get(job, ())}
        may_be_undone = job in seen.world.declined or (seen.is_voided(word.request) and not done)
        if word.action in ("approve", "edit") and done != {word.content} and not may_be_undone:
            yield f"{job} was approved as {word.content}, and carried out as {done or 'nothing'}."


def each_unknown_outcome_is_put_to_an_admin(seen):
    for job, count in seen.world.unconfirmed.items():
        # A transfer is idempotent, so Sayso repeats it by itself.
        marked = {attempt.request for attempt in seen.accepted if (attempt.job, attempt.action) == (job, "done")}
        if kind_of(job) != "transfer" and count > (asked := len(seen.people.doubts.get(job, set()) | marked)):
            yield f"{job} had {count} unconfirmed hand-overs, and admins were asked {asked} times."


def each_call_that_hangs_is_put_to_an_admin(seen):
    details = [entry["detail"] for entry in seen.asked.values()]
    asked = {job_in(str(each["payload"])) for each in details if "still running" in each.get("message", "")}
    yield from (f"A call of {job} hung, and no admin was asked." for job in seen.world.outwaited - asked)


def each_follow_up_is_answered_in_its_case(seen):
    moved = {entry["run"] for entry in seen.accepted_as("move")}
    for name in seen.customers.names:
        address = f"customer{name.partition('-')[2]}@example.com"
        theirs = {run["case"] for run in seen.runs if run["customer"] == address}
        # A recipient that a reviewer has set holds for the follow-up's run.
        cases = [run["case"] for run in seen.runs if run["case"] in theirs and run["id"] not in moved]
        if len(cases) != 2 or len(set(cases)) != 1:
            yield f"{name} wrote twice, and has runs in the cases {cases}."
        if f"{name}-2" not in seen.last_words:
            yield f"The follow-up of {name} was never reviewed."


def every_run_ends(seen):
    yield from seen.mishaps
    for run in seen.runs:
        if run["status"] != "done" and run["id"] not in seen.voided:
            yield f"{run['id']} is {run['status']}, at {run['steps']}. {run['error'] or ''}"


def no_case_is_lost(seen):
    """Whether it had to wait its turn, or was moved."""
    for case, history in seen.histories.items():
        last = [entry for entry in history if entry["action"] in ("queue", "start")][-1:]
        endings = (entry for entry in seen.accepted_as("close", *DECISIONS) if last and entry["run"] == last[0]["run"])
        if not any(endings) or seen.voided.get(last[0]["run"], {"action": "close"})["action"] != "close":
            yield f"Case {case} was neither decided nor closed. Its last entry is {history[-1]['action']}."


def no_message_is_doubled(seen):
    for (channel, request), cards in seen.people.cards.items():
        if len(cards) > 1:
            yield f"{request} has {len(cards)} cards in {channel}."
    # A second copy that was settled by the time it was posted never showed any buttons.
    asked = Counter()
    for request, entry in seen.asked.items():
        # An edit that needs nobody else keeps the card.
        before = entry["detail"].get("replaces")
        keeps_card = before and seen.quorum(request) == 1 and seen.may_decide(request, seen.words[before][-1][0])
        if entry["detail"]["kind"] in ("draft", "tool") and not keeps_card:
            asked[TEAMS[seen.policy(request)].channel] += 1
    for channel in CHANNELS:
        if (posted := len(seen.world.slack.messages(channel))) > asked[channel]:
            yield f"{channel} has {posted} cards for {asked[channel]} requests."
    reminded = Counter(entry["request"] for entry in seen.log if entry["action"] == "remind")
    for (_, request), [card, *_] in seen.people.cards.items():
        reminders = sum("still waiting" in reply.text for reply in seen.world.slack.thread(card))
        if reminders > reminded[request]:
            yield f"{request} has {reminders} reminders in its thread, and {reminded[request]} in the log."
    notices = defaultdict(list)
    for message in set(seen.world.slack.edits):
        if message.metadata and message.channel not in CHANNELS:
            notices[message.channel, str(message.metadata)].append(message)
    yield from (f"{copies[0]} was posted {len(copies)} times." for copies in notices.values() if len(copies) > 1)


def no_settled_card_has_a_live_button(seen):
    pending = {request for run in seen.runs for request in run["pending"]}
    for (channel, request), cards in seen.people.cards.items():
        for card in cards:
            if choices_on(card) and request not in pending:
                yield f"{request} of {job_in(card.text)} is settled, and still offers {card.buttons} in {channel}."


def slack_is_sent_nothing_invalid(seen):
    yield from seen.world.slack.violations


def the_chain_is_valid(seen):
    if seen.broken_chain:
        yield seen.broken_chain


VERDICTS = [
    nothing_acknowledged_is_lost,
    each_acknowledged_command_is_stored,
    one_request_has_one_outcome,
    only_those_who_may_decide_do,
    only_those_with_the_right_act_on_a_case,
    no_approver_is_turned_away,
    no_old_card_decides,
    old_cards_end_up_blank,
    each_threat_reaches_its_queue,
    nothing_happens_twice,
    nothing_happens_without_approval,
    each_reply_has_the_approvals_of_its_queue_and_its_amount,
    what_was_approved_is_what_happens,
    each_unknown_outcome_is_put_to_an_admin,
    each_call_that_hangs_is_put_to_an_admin,
    each_follow_up_is_answered_in_its_case,
    every_run_ends,
    no_case_is_lost,
    no_message_is_doubled,
    no_settled_card_has_a_live_button,
    slack_is_sent_nothing_invalid,
    the_chain_is_valid,
]


def judge(seen):
    return {verdict.__name__.replace("_", " "): list(verdict(seen)) for verdict in VERDICTS}
