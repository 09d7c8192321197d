"""The most requests that models may be sent in one day, counted in the database for all replicas together."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from sayso.storage.marks import Mark
from sayso.storage.posts import PostKind
from sayso.storage.transaction import Tx
from sayso.workflows.agents.failures import ModelFailed
from sayso.workflows.approvals.absences import present_admins
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.transactions import Transactions

if TYPE_CHECKING:
    from pydantic_ai import ModelResponse
    from pydantic_ai.models import Model

DAY = 86400
# How far another replica's clock may be ahead without that starting the count afresh.
_SKEW_SECONDS = 3600


@dataclass(frozen=True)
class Allowance:
    calls: int

    @property
    def failure(self) -> ModelFailed:
        return ModelFailed(
            f"Today's limit of {self.calls:,} model {'call' if self.calls == 1 else 'calls'} is reached.",
            "The count starts again at midnight UTC. An operator can raise model.max_calls_per_day.",
        )

    def is_spent(self, tx: Tx, now: float) -> bool:
        return _today(tx, now)[1] >= self.calls

    async def check(self, transactions: Transactions) -> None:
        """Raise if nothing is left, so that a call need not wait for its turn to fail."""
        if await transactions.insist_on_reading(lambda tx: self.is_spent(tx, transactions.clock.now())):
            await transactions.insist(self._tell_admins)
            raise self.failure

    def counting(self, model: "Model", transactions: Transactions) -> "Model":
        """pydantic-ai asks again by itself after an unusable answer, so each request is counted as it leaves."""
        from pydantic_ai.models.wrapper import WrapperModel

        take, failure = self._take, self.failure

        class Counted(WrapperModel):
            async def request(self, *arguments: Any, **keywords: Any) -> "ModelResponse":
                if not await transactions.insist(take):
                    raise failure
                return await super().request(*arguments, **keywords)

        return Counted(model)

    def _take(self, scope: Scope) -> bool:
        now, used = _today(scope.tx, scope.now)
        if used < self.calls:
            scope.tx.marks.set(Mark.MODEL_CALLS, now, used + 1)
        else:
            self._tell_admins(scope)
        return used < self.calls

    def _tell_admins(self, scope: Scope) -> None:
        """Once a day, and once more if a limit that was raised meanwhile is reached too."""
        now, used = _today(scope.tx, scope.now)
        told = scope.tx.marks.get(Mark.MODEL_CALLS_TOLD)
        if used >= self.calls and not (told and told.at // DAY == now // DAY and told.number >= self.calls):
            scope.tx.marks.set(Mark.MODEL_CALLS_TOLD, now, self.calls)
            for admin in present_admins(scope):
                scope.post(PostKind.MODEL_LIMIT, admin, details={"calls": self.calls, "at": (now // DAY + 1) * DAY})


def _today(tx: Tx, now: float) -> tuple[float, int]:
    """The time, and the count of that day."""
    if not (last := tx.marks.get(Mark.MODEL_CALLS)):
        return now, 0
    now = last.at if 0 < last.at - now < _SKEW_SECONDS else now
    return now, last.number if last.at // DAY == now // DAY else 0
