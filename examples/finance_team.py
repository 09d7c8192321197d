"""An accountant checks an invoice, and a cashier pays it once people agree.

/sayso run finance_team Pay invoice 1042

The cashier asks to transfer 3,000, which needs two people under the policy "finance". Only a third of the goods
were delivered. Choose Edit and make it 1,000: that needs only one, so it is paid at once.
The invoice is made up, and the bank is a dict that lets it be paid again and again, as a real one must not.
"""

from typing import Annotated

from pydantic import Field

from sayso.workflows import Agent, Context, Gate, NotPerformed, Workflow

INVOICES = {"1042": {"payee": "Example Paper Ltd", "billed": 3000, "delivered": 1000}}
# By idempotency key, as a payment provider keeps them.
transfers: dict[str, dict] = {}


def find_invoice(invoice: str) -> str:
    """Look up an invoice, and the worth of what was delivered."""
    if invoice not in INVOICES:
        raise NotPerformed(f"There is no invoice {invoice}.")
    return "{payee} billed {billed:,} EUR and delivered goods worth {delivered:,} EUR.".format(**INVOICES[invoice])


def transfer(invoice: str, payee: str, amount: Annotated[int, Field(gt=0)], ctx: Context) -> str:
    """Pay an invoice, in whole euros."""
    known = INVOICES.get(invoice)
    if not known or payee != known["payee"] or amount > known["billed"]:
        raise NotPerformed("The payee or the amount does not match the invoice.")
    transfers.setdefault(ctx.idempotency_key, {"payee": payee, "amount": amount, "approved_by": ctx.decision.by})
    return f"Transferred {amount:,} EUR to {payee}."


accountant = Agent(
    name="accountant",
    instruction="You are the accountant. Look up the invoice, and report its number, payee and amounts.",
    tools=[find_invoice],
)

cashier = Agent(
    name="cashier",
    instruction="You are the cashier. Pay the invoice in the accountant's report, then say what was really paid.",
    tools=[transfer],
    interrupt_on={
        "transfer": Gate(
            decisions=["approve", "edit", "reject"],
            editable=["amount"],
            policy=lambda args: "finance" if args["amount"] > 1000 else "default",
            idempotent=True,
        )
    },
)

workflows = [Workflow(name="finance_team", edges=[("START", accountant, cashier)])]

# What the demo's scripted model does, whatever it is asked. A real model ignores this.
demo_script = {
    "You are the accountant": [[("find_invoice", {"invoice": "1042"})], "Invoice 1042: {results}"],
    "You are the cashier": [
        [("transfer", {"invoice": "1042", "payee": "Example Paper Ltd", "amount": 3000})],
        "Invoice 1042: {results}",
    ],
}
