"""A Pydantic model becomes a Slack form, and its validators run before the answer is stored.

/sayso run typed_form A team picnic

Try a date on a weekend to see a validator's message under its field.
"""

from datetime import date
from typing import Literal

from pydantic import BaseModel, Field, field_validator

from sayso.workflows import Event, RequestInput, Workflow


class Budget(BaseModel):
    amount: int = Field(ge=1, le=5000, description="In whole euros")
    team: Literal["Support", "Sales", "Engineering"]
    pay_on: date
    notes: str | None = None

    @field_validator("pay_on")
    @classmethod
    def is_a_weekday(cls, day: date) -> date:
        if day.weekday() > 4:
            raise ValueError("Payments go out from Monday to Friday")
        return day


def ask_for_budget(node_input: str):
    return RequestInput(message="What may this cost?", payload={"purpose": node_input}, response_schema=Budget)


def grant(node_input: Budget):
    return Event(message=f"{node_input.team} gets {node_input.amount} EUR on {node_input.pay_on}.")


def decline():
    return Event(message="No budget was granted.")


workflows = [
    Workflow(name="typed_form", edges=[("START", ask_for_budget, grant), (ask_for_budget, {"rejected": decline})])
]
