"""A colleague answers a customer from their own mail program: that joins the case, and voids the waiting draft.

While an effect's outcome is open, nothing is voided. The answer stays pending, and is acted on afterwards.
"""

from sayso.storage.mails import MailRow
from sayso.storage.posts import PostKind
from sayso.storage.runs import EventKind
from sayso.storage.transaction import Tx
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.complaints.addresses import is_no_reply
from sayso.workflows.complaints.conversation import texts_held
from sayso.workflows.complaints.endings import BY_COLLEAGUE, may_have_replied
from sayso.workflows.complaints.intake.follow_ups import is_mid_effect
from sayso.workflows.complaints.intake.incoming import SentMail
from sayso.workflows.complaints.intake.quotes import without_known
from sayso.workflows.complaints.other_cases import refresh_other_cases
from sayso.workflows.complaints.queues import Queues
from sayso.workflows.complaints.subjects import cases_named
from sayso.workflows.complaints.timing import note_answer
from sayso.workflows.engine.runs import cancel_run

MAX_SHOWN = 10_000
_CUT = f"\n\n[This answer is longer than {MAX_SHOWN:,} characters. The sent folder has the rest.]"
_STILL_OPEN = (
    "It does not answer the customer's latest mail, so the draft for that still waits, and does not know of it."
)


def whom_it_answers(tx: Tx, mail: SentMail) -> tuple[int, str] | None:
    """The case and its customer's address. A forward names the case's mails too, but goes to someone else."""
    named = [row.case_number for row in tx.mails.named(reversed(mail.ancestors))]
    for number in dict.fromkeys((*named, *cases_named(mail.subject))):
        if not (runs := tx.runs.of_case(number)) or not (complaint := runs[-1].input):
            continue
        rows = tx.mails.of_case(number)
        theirs = (complaint.get("email"), *complaint.get("candidates", ()), *(row.address for row in rows))
        customer = {address.lower() for address in theirs if address and not is_no_reply(address)}
        # In an answer to someone whom the customer copied in, the customer is in Cc.
        takes_part = customer | {row.sender for row in rows}
        if takes_part.intersection(mail.to) and (found := [each for each in mail.recipients if each in customer]):
            return number, found[0]
    return None


def take_answer(scope: Scope, mail: SentMail, queues: Queues) -> int | None:
    """Returns the case that it joins, if any. It may be taken again, once the mail that it answers has been read."""
    mails = scope.tx.mails
    if not (found := whom_it_answers(scope.tx, mail)):
        return None
    case, customer = found
    latest = _latest_received(scope.tx, case)
    is_last_word = _comes_after(mail, latest, is_in_thread=bool(mails.named(mail.ancestors)))
    if row := next((each for each in mails.named(filter(None, [mail.message_id])) if each.by_colleague), None):
        mails.update(row, pending=is_last_word)
    else:
        row = MailRow(
            case_number=case,
            at=scope.now if is_last_word or not latest else latest.at - 1e-5,
            message_id=mail.message_id,
            ancestors=list(mail.ancestors),
            address=customer,
            cc=[each for each in mail.recipients if each != customer],
            original=without_known(mail.text, texts_held(scope.tx, case)),
            by_colleague=True,
            pending=is_last_word,
        )
        _show(scope, mails.add(row), mail.sender, queues.of_case(scope.tx, case).policy)
    note_answer(scope, row, mail.sent_at)
    void_answered(scope, case)
    refresh_other_cases(scope, case)
    return case


def ready_answers(scope: Scope) -> list[MailRow]:
    """A follow-up that is waiting starts its run first."""
    tx = scope.tx
    return [
        row
        for row in tx.mails.pending()
        if row.by_colleague
        and not is_mid_effect(scope, tx.runs.of_case(row.case_number)[-1])
        and not any(each.waiting for each in tx.mails.of_case(row.case_number))
    ]


def void_answered(scope: Scope, case: int | None = None) -> None:
    """End the open run of this case, or of every case, in which a colleague has had the last word."""
    tx = scope.tx
    for row in ready_answers(scope):
        if case not in (None, row.case_number):
            continue
        tx.mails.update(row, pending=False)
        run, latest = tx.runs.of_case(row.case_number)[-1], _latest_received(tx, row.case_number)
        if latest and latest.id > row.id and latest.message_id not in row.ancestors:
            continue
        # The conversation is in the order of time, and the mail that it answers may have got its run only now.
        tx.mails.update(row, at=max(row.at, run.created_at + 1e-5))
        if run.ended_at is None and not may_have_replied(tx, run):
            scope.log(BY_COLLEAGUE, run)
            cancel_run(scope, run, "A colleague answered the customer by mail.", action="void")


def _latest_received(tx: Tx, case: int) -> MailRow | None:
    rows = reversed(tx.mails.of_case(case))
    return next((row for row in rows if not (row.request_id or row.by_colleague or row.joined_by == "note")), None)


def _comes_after(mail: SentMail, latest: MailRow | None, *, is_in_thread: bool) -> bool:
    """Whoever answers an earlier mail may not have seen the latest, so the time counts only if no id can tell."""
    if latest is None:
        return True
    if is_in_thread and latest.message_id:
        return latest.message_id in mail.ancestors
    # A mail's date has no fractions of a second.
    return mail.sent_at is not None and mail.sent_at >= int(latest.at)


def _show(scope: Scope, row: MailRow, sender: str | None, policy_name: str | None) -> None:
    """In the thread of the case's latest card. If it has had none yet, where that would have gone."""
    tx, text = scope.tx, row.original or ""
    runs = tx.runs.of_case(row.case_number)
    run = runs[-1]
    scope.log("colleague_answer", run, detail={"sender": sender})
    lead = f"A colleague answered {row.address} by mail" + (f", as {sender}." if sender else ".")
    if not row.pending and run.ended_at is None:
        lead += f" {_STILL_OPEN}"
    shown = text if len(text) <= MAX_SHOWN else text[:MAX_SHOWN] + _CUT
    tx.events.record(run.id, EventKind.EVENT, None, scope.now, message=f"{lead}\n\n{shown}")
    about = {"run_id": run.id, "event_id": tx.events.last_id(run.id)}
    policy = scope.roster.policy(policy_name)
    if card := next(filter(None, (tx.posts.latest_card(each.id) for each in reversed(runs))), None):
        scope.post_in_thread(PostKind.MESSAGE, card, **about)
    elif channel := (policy and policy.channel) or scope.roster.channel:
        scope.post(PostKind.MESSAGE, channel, **about)
