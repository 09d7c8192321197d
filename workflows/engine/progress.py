"""What the end of a step's turn does to its run. All of it is one transaction."""

from typing import Any, cast

from sayso.storage.posts import PostKind
from sayso.storage.requests import Receipt, RequestKind
from sayso.storage.runs import EventKind, RunRow, RunStatus
from sayso.storage.steps import StepRow, StepStatus
from sayso.workflows.approvals.asking import ask_in_step
from sayso.workflows.approvals.kinds import Kinds
from sayso.workflows.approvals.roster import ADMINS
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.settling import refresh_cards
from sayso.workflows.engine import branches
from sayso.workflows.engine.outcomes import ask_about_effect
from sayso.workflows.engine.runs import (
    add_step,
    cancel_run,
    check_step_limit,
    end_run,
    new_steps,
    queue_step,
    save_run,
    tell_ending,
)
from sayso.workflows.graph.edges import Join
from sayso.workflows.graph.node import Node, Turn
from sayso.workflows.graph.turn_ends import (
    Child,
    Failed,
    Finished,
    Held,
    Later,
    Nested,
    Question,
    Stuck,
    TurnEnd,
    Unanswered,
    Unsure,
)
from sayso.workflows.graph.workflow import Workflow

_UNANSWERED = {"expired": "Nobody answered in time.", "rejected": "The request was rejected."}
# After these the turn is taken again from its start, so nothing of it is kept.
_REPEATED = (Failed, Unsure, Held, Stuck)


def record(scope: Scope, kinds: Kinds, turn: Turn, end: TurnEnd) -> None:
    """Raises a `SaysoError` for a mistake in the workflow, which the caller then records as a failure."""
    is_claimed = scope.tx.steps.is_claimed(turn.step)
    # A cancelled run's card still says what came of it. Of a step that another replica took over, that one knows best.
    if turn.receipt and (is_claimed or scope.tx.runs[turn.run.id].status == RunStatus.CANCELLED):
        request_id, receipt = turn.receipt
        request = scope.tx.requests[request_id]
        receipt = Receipt.HELD if isinstance(end, Held) else receipt
        # The last word, such as a bounce, can arrive before this turn is recorded.
        if not (request.receipt and request.receipt.is_last_word):
            scope.tx.requests.update(request, receipt=receipt if is_claimed or not receipt.is_provisional else None)
        refresh_cards(scope, request)
    if is_claimed:
        # Copies, since the commit may fail and be tried again.
        _Progress(scope, kinds, turn, _run_as_it_is(scope, turn), turn.step.copied()).record(end)


def _run_as_it_is(scope: Scope, turn: Turn) -> RunRow:
    """Only steps change a run that goes on. So one with no other beside it finds the run as it loaded it."""
    run, step = turn.run, turn.step
    if step.branch or step.parent_id:
        return scope.tx.runs[run.id]
    return run.copied(state=dict(run.state), visits=dict(run.visits), writers=dict(run.writers))


class _Progress:
    def __init__(self, scope: Scope, kinds: Kinds, turn: Turn, run: RunRow, step: StepRow) -> None:
        self.scope, self.tx, self.turn, self.run, self.step = scope, scope.tx, turn, run, step
        self.kinds = kinds
        self.name = step.node.rpartition("/")[2]
        self.changes: dict[str, Any] = {}
        self.visits_before = sum(run.visits.values())

    def record(self, end: TurnEnd) -> None:
        if not isinstance(end, _REPEATED):
            self._keep_events()
        kept = {"memo": self.turn.memo, "request_id": None}
        match end:
            case Finished(output, route):
                self._finish(output, self.turn.nodes[-2]._after(self.name, route))
            case Unanswered(route) if following := self.turn.nodes[-2]._instead(self.name, route):
                self._event(EventKind.EVENT, route=route)
                self._finish(None, following)
            case Unanswered(route):
                self.tx.runs.update(self.run, state=self.run.state)
                cancel_run(self.scope, self.run, _UNANSWERED[route])
            case Question():
                self.tx.steps.park(self.step, StepStatus.WAITING, memo=self.turn.memo, request_id=self._ask(end))
            case Nested(children):
                self.turn.memo["results"] = {}
                self.tx.steps.park(self.step, StepStatus.NESTED, **kept)
                for step in self._new_steps(self.step, children):
                    add_step(self.scope, self.run, step)
            case Later(seconds):
                self.tx.steps.queue(self.step, self.scope.now + seconds, attempts=self.step.attempts + 1, **kept)
            case Unsure():
                self.tx.steps.park(self.step, StepStatus.WAITING)
                ask_about_effect(self.scope, self.run, self.step, end, may_skip=self.turn.nodes[-1]._may_skip_effects)
            case Held() if self.tx.holds.current():
                self.tx.steps.park(self.step, StepStatus.HELD)
            case Held():
                # The hold was lifted while the turn was ending.
                queue_step(self.scope, self.run, self.step)
            case Failed(error):
                self._fail(error)
            case Stuck():
                self._stick()
        # Most branches of a wide join add none, and the list is as long as the join is wide.
        if sum(self.run.visits.values()) != self.visits_before:
            self.changes["visits"] = self.run.visits
        if self.run.ended_at is None:
            save_run(self.scope, self.run, **self.changes)

    def _event(self, kind: EventKind, **data: Any) -> None:
        self.tx.events.record(self.run.id, kind, self.step.label, self.scope.now, **data)

    def _keep_events(self) -> None:
        run = self.run
        if changes := self.turn.changes:
            branches.claim_keys(run, self.step, changes)
            run.state.update(changes)
            self.changes |= {"state": run.state, "writers": run.writers}
        for kind, data in self.turn.events:
            self._event(kind, **data)
            if kind != EventKind.EVENT or not data.get("message") or not self.scope.roster.channel:
                continue
            about = {"run_id": run.id, "event_id": self.tx.events.last_id(run.id)}
            if run.submitter:
                self.scope.post(PostKind.MESSAGE, run.submitter, **about)
            else:
                self.scope.post_in_thread(PostKind.MESSAGE, self.tx.posts.latest_card(run.id), **about)

    def _new_steps(self, parent: StepRow | None, children: list[Child]) -> list[StepRow]:
        steps = new_steps(self.scope, self.run, parent, children, self.step.branch)
        check_step_limit(self.run, cast(Workflow, self.turn.nodes[0]))
        return steps

    def _finish(self, output: Any, following: list[Node]) -> None:
        self.tx.steps.delete(self.step)
        parent = self.tx.steps[self.step.parent_id] if self.step.parent_id else None
        if self.step.branch and (len(following) > 1 or isinstance(self.turn.nodes[-1], Join)):
            self.step.branch = branches.forks_that_matter(self.scope, self.run, self.step)
        steps = self._new_steps(parent, [Child(node.name, output) for node in following])
        for node, step in zip(following, steps, strict=True):
            if isinstance(node, Join):
                branches.arrive(self.scope, self.run, step, self.name, self._sources(step))
            else:
                add_step(self.scope, self.run, step)
        if any(not isinstance(node, Join) for node in following):
            return

        has_siblings = self.tx.steps.has_busy_child(self.run.id, self.step.parent_id)
        if not has_siblings and (joins := self.tx.steps.children(self.run.id, self.step.parent_id)):
            # Nothing can reach it any more, which its turn will report.
            branches.close_join(self.scope, self.run, joins[0], self._sources(joins[0]))
            has_siblings = True
        if following:
            return
        if parent:
            parent.memo["results"][self.step.slot or ""] = output
            if has_siblings:
                self.tx.steps.update(parent, memo=parent.memo)
            else:
                queue_step(self.scope, self.run, parent, memo=parent.memo)
        elif not has_siblings:
            end_run(self.scope, self.run, RunStatus.DONE, output=output, **self.changes)
            # A last message with no output says all there is to say.
            if output is not None or not any(data.get("message") for _, data in self.turn.events):
                tell_ending(self.scope, self.run)

    def _sources(self, join: StepRow) -> list[str]:
        return cast(Workflow, self.turn.nodes[-2])._edges.sources.get(join.node.rpartition("/")[2], [])

    def _ask(self, question: Question) -> str:
        request = ask_in_step(self.scope, question, self.run, self.step)
        if question.kind != RequestKind.FAILURE:
            payload = self.kinds[question.kind].traced(question.payload)
            self._event(EventKind.REQUEST, request=request.id, message=question.message, payload=payload)
        return request.id

    def _fail(self, error: str) -> None:
        error = f"The node {self.step.node!r} failed. {error}"
        self.tx.steps.park(self.step, StepStatus.FAILED)
        self.changes["error"] = error
        self._event(EventKind.ERROR, message=error)
        self.scope.log("fail", self.run, detail={"step": self.step.label, "error": error})
        if self.scope.roster.admins:
            self._ask(Question(kind=RequestKind.FAILURE, decisions=["retry", "cancel"], message=error, policy=ADMINS))
        tell_ending(self.scope, self.run, RunStatus.FAILED)

    def _stick(self) -> None:
        self.tx.steps.park(self.step, StepStatus.STUCK)
        self._event(EventKind.STUCK)
        self.scope.log("stick", self.run, detail={"step": self.step.label})
        for admin in self.scope.roster.admins:
            self.scope.post(PostKind.STUCK, admin, run_id=self.run.id, details={"node": self.step.node})
