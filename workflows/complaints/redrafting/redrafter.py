"""One past case's new draft, from the prompt that a new case would get."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from sayso.workflows.agents.failures import ModelFailed, Reach
from sayso.workflows.agents.models import Models
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.base.text import scrub
from sayso.workflows.complaints.attachments import for_model
from sayso.workflows.complaints.drafting.drafter import ask_for_draft, read_draft
from sayso.workflows.complaints.drafting.prompt import prompt_for, sought_for
from sayso.workflows.complaints.intake.incoming import Attachment
from sayso.workflows.complaints.queues import Queues
from sayso.workflows.complaints.redrafting.past import Draft, PastCase
from sayso.workflows.complaints.review.drafts import MAX_REPLY
from sayso.workflows.complaints.review.grounds import Grounds, doubts_about
from sayso.workflows.complaints.sources.finding import Finder
from sayso.workflows.complaints.sources.given import Given, Precedent, precedents_in
from sayso.workflows.graph.calling import call

# Before each further try in an outage. Someone is waiting, so they are few, and no longer wait is kept.
WAITS, MAX_WAIT_SECONDS = (1, 3), 30


class Redraft(NamedTuple):
    draft: Draft
    given: Given
    precedents: Sequence[Precedent]


@dataclass(frozen=True)
class Redrafter:
    transactions: Transactions
    queues: Queues
    finder: Finder
    models: Models
    sees_attachments: bool

    async def redraft(self, past: PastCase) -> Redraft:
        """Raises `ModelFailed`. The model is offered no tool."""
        queue, received, store = self.queues[past.queue], past.received, self.transactions.store
        sought = sought_for(received, received["text"])
        given = await self.finder.find(self.transactions, queue, sought, case=past.number, before=past.arrived_at)
        grounds = Grounds(
            received=received,
            complaint=received["text"],
            guidelines=await call(queue.guidelines),
            done=past.done,
            passages=given.get("passages", ()),
            precedents=await store.read(lambda tx: precedents_in(tx, given)),
        )
        prompt = prompt_for(
            received,
            guidelines=grounds.guidelines,
            name=received.get("name"),
            complaint=grounds.complaint,
            done=past.done,
            previous=None,
            feedback=[],
            other_cases=past.other_cases,
            passages=grounds.passages,
            precedents=grounds.precedents,
        )
        files: Sequence[Attachment] = ()
        if self.sees_attachments:
            files = await store.read(lambda tx: for_model(tx, past.number, until=past.started_at))
        draft = await self._write(scrub(prompt), [file for file in files if file.content])
        doubts = await call(doubts_about, draft.text, grounds)
        return Redraft(draft._replace(warnings=doubts.warnings), given, grounds.precedents)

    async def _write(self, prompt: str, files: Sequence[Attachment]) -> Draft:
        ask, waits = partial(ask_for_draft, prompt=prompt, files=files), iter(WAITS)
        while True:
            try:
                result = await self.models.try_out(ask)
                break
            except ModelFailed as failure:
                if files:
                    # As for a new case.
                    return await self._write(prompt, ())
                wait = next(waits, None)
                if wait is None or failure.reach is not Reach.OUTAGE or failure.retry_after > MAX_WAIT_SECONDS:
                    raise
                await asyncio.sleep(max(wait, failure.retry_after))
            except Exception as error:
                # An error's own words may quote a file.
                what = f"The model could not be asked ({type(error).__name__})."
                raise ModelFailed(what, "Check it with sayso doctor.") from error
        text = scrub(read_draft(result.output, prompt, files).text)
        if not 0 < len(text) <= MAX_REPLY:
            what = f"more than {MAX_REPLY:,} characters" if text else "only its reasoning or parts of its prompt"
            raise ModelFailed(f"The model wrote {what}.", "A reviewer would have got no draft.")
        return Draft(text, [], result.usage.input_tokens, result.usage.output_tokens)
