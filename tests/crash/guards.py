"""Guards that can be taken out of a copy of the source, to show that the campaign then fails."""

import compileall
import shutil
from pathlib import Path

import sayso

SOURCE = Path(sayso.__file__).parent

# For each guard, its patches: a file, a text that stands in it once, and what replaces that.
GUARDS = {
    # The check, and the conditional update behind it.
    "still-pending": [
        ("workflows/approvals/deciding.py", "if request.status != RequestStatus.PENDING:", "if False:"),
        ("storage/requests.py", """WHERE id = ? AND status = 'pending'\"""", 'WHERE id = ?"'),
    ],
    "who-may-decide": [
        ("workflows/approvals/roster.py", "if person in self.admins or self.includes(asked, person, now):", "if True:"),
    ],
    # A click is stored a tenth of a second after its ack.
    "ack-after-commit": [
        (
            "bot/slack/listeners/decisions.py",
            "result = await self._decide(request, by, action, card=card)\n",
            "import asyncio; asyncio.get_running_loop().call_later("
            "0.1, lambda: self._replies.later(self._decide(request, by, action)))\n",
        ),
    ],
    # A "starting" record that was left behind is ignored.
    "starting-record": [("workflows/engine/effects.py", "if earlier and not idempotent:", "if False:")],
    "quorum": [("workflows/approvals/deciding.py", "verdict.alone or len(voters) >= request.quorum", "True")],
    "effect-timeout": [("workflows/engine/calls.py", "if self._timeout is None:", "if True:")],
    "same-key": [
        ("workflows/graph/node.py", "ascii([step, name])", "ascii([step, name, id(self)])"),
    ],
    "approved-arguments": [
        (
            "workflows/agents/tools.py",
            "= real_args(approval), approval.id",
            '= approval.details.get("original") or real_args(approval), approval.id',
        ),
    ],
    "post-look-up": [("bot/slack/outbox/lost_posts.py", "if is_ours and ", "if False and ")],
    "card-refresh": [("workflows/approvals/settling.py", "scope.tx.posts.refresh(request.id, scope.now)", "pass")],
}

_DESK = "workflows/complaints/desk/"
_OWNER = "scope.tx.cases[request.case_number].owner if request.case_number else None"
_REFUSAL = "    return scope.roster.refusal(request, attempt.by, scope.now)\n"
# The state machine of the desk misses none of these either.
DESK_GUARDS = {
    "second-policy": [
        (
            "workflows/complaints/review/thresholds.py",
            "if excess and excess.policy not in policies else",
            "if False else",
        ),
    ],
    "queues-policy": [("workflows/complaints/review/nodes.py", "policy=queue.policy,", "policy=None,")],
    "edit-starts-afresh": [("workflows/complaints/review/thresholds.py", 'details.pop("cleared", None)', "pass")],
    "move-voids": [
        (
            _DESK + "moving.py",
            """cancel_run(scope, last, f"It was moved to {to.name}.", by=attempt.by, action="move")""",
            """scope.log("move", last, actor=attempt.by)""",
        ),
    ],
    "move-blanks": [("workflows/complaints/moves.py", "if _must_go(post, told):", "if False:")],
    "move-down": [(_DESK + "moving.py", "if may_lower or", "if True or")],
    "follow-up-moves-up": [
        ("workflows/complaints/intake/follow_ups.py", "if found.why and queues", "if False and queues")
    ],
    "who-may-act": [(_DESK + "attempts.py", "if not (is_allowed or may_decide(", "if not (True or may_decide(")],
    "owner-stored": [(_DESK + "owning.py", "scope.tx.cases.update(case, owner=owner)", "pass")],
    "owner-gains-nothing": [
        (
            "workflows/approvals/deciding.py",
            _REFUSAL,
            f"    if attempt.by == ({_OWNER}):\n        return None\n{_REFUSAL}",
        ),
    ],
    "owner-bars-nobody": [
        (
            "workflows/approvals/deciding.py",
            _REFUSAL,
            f"    if request.policy != '(admins)' and ({_OWNER}) not in (None, attempt.by):\n"
            f"        return 'It is not yours.'\n{_REFUSAL}",
        ),
    ],
    # A command is carried out a tenth of a second after its ack.
    "command-before-ack": [
        (
            "bot/slack/listeners/cases/menu.py",
            "        result = await self._act(action, number, by, words)\n",
            "        import asyncio; asyncio.get_running_loop().call_later("
            "0.1, lambda: self._replies.later(self._act(action, number, by, words)))\n"
            "        result = CaseResult(Outcome.ACCEPTED, 'Done.')\n",
        ),
    ],
    "turn-comes": [
        (
            "workflows/complaints/intake/admission.py",
            "launch(scope, catalog, queues, scope.tx.runs[row.run_id])",
            "pass",
        ),
    ],
}
GUARDS |= DESK_GUARDS


def copy_source(folder, without=None):
    """Put the package in `folder`, for PYTHONPATH. It is compiled, because it will be started many times."""
    package = shutil.copytree(SOURCE, folder / "sayso", ignore=shutil.ignore_patterns("__pycache__"))
    for name, text in patched(without).items() if without else ():
        (package / name).write_text(text)
    compileall.compile_dir(package, quiet=1)
    return folder


def patched(guard):
    """By file, its text without the guard."""
    texts = {}
    for name, old, new in GUARDS[guard]:
        text = texts.get(name) or (SOURCE / name).read_text()
        if text.count(old) != 1:
            raise LookupError(f"{old!r} stands {text.count(old)} times in {name}. Update the patch for {guard}.")
        texts[name] = text.replace(old, new)
    return texts
