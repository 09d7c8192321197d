"""Asks for an amount, and gates the function that pays it. Set SAYSO_TOKEN, then: python plain.py"""

from pydantic import BaseModel, Field

from sayso.client import Client, NotApproved

sayso = Client()


class Goodwill(BaseModel):
    amount: int = Field(gt=0, le=100, description="In whole euros.")


@sayso.gate(editable=["amount"])
def refund(order: str, amount: int, currency: str = "EUR") -> str:
    return f"Refunded {amount} {currency} for {order}."


if __name__ == "__main__":
    offer = sayso.ask("Order A1 came a week late. What do we offer?", response_schema=Goodwill)
    if offer.answer is None:
        raise SystemExit(f"No offer: the request is {offer.status}.")
    try:
        print(refund("A1", offer.answer.amount))
    except NotApproved as refusal:
        raise SystemExit(f"No refund: the request is {refusal.decision.status}.") from None
