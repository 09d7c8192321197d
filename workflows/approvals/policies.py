"""Who is asked, how many must agree, and how long they get."""

from datetime import timedelta
from typing import Annotated, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from sayso.workflows.approvals.hours import Hours
from sayso.workflows.base.durations import read_duration, seconds_in

DAY = timedelta(days=1)


def _parse_duration(value: object) -> timedelta:
    if isinstance(value, str):
        value = timedelta(seconds=seconds_in(read_duration(value)))
        if value >= 1_000_000 * DAY:
            raise ValueError("that is too long; keep it under a million days")
    if not isinstance(value, timedelta) or value <= timedelta(0):
        raise ValueError('write a length of time above zero, with its unit, such as "30s", "90m", "2h" or "3 days"')
    return value


Duration = Annotated[timedelta, BeforeValidator(_parse_duration)]


class Policy(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    approvers: list[str] = Field(min_length=1)
    quorum: int = Field(default=1, ge=1)
    self_approval: bool = True
    channel: str | None = None
    remind_every: Duration = timedelta(hours=2)
    max_reminders: int = Field(default=2, ge=0)
    max_invalid_answers: int = Field(default=3, ge=1)
    escalate_to: list[str] = []
    expire_after: Duration | None = None
    hours: Hours | None = None

    @model_validator(mode="after")
    def _within_reach(self) -> Self:
        if self.hours and max(self.remind_every, self.expire_after or DAY) > 366 * DAY:
            raise ValueError("with working hours, keep remind_every and expire_after within 366d")
        return self

    @property
    def time_to_admins(self) -> timedelta:
        """How long an unanswered request takes to reach the top of its ladder."""
        return self.remind_every * (self.max_reminders + 1 + len(self.escalate_to))

    @property
    def top_rung(self) -> int:
        """The rung of the admins, which follows those in `escalate_to`."""
        return len(self.escalate_to) + 1

    def after(self, moment: float, wait: timedelta) -> float:
        """When a wait that starts at this moment is over."""
        return self.hours.after(moment, wait) if self.hours else moment + wait.total_seconds()
