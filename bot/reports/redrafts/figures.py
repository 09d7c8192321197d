"""The new drafts beside the first drafts of their time and what was sent. This is what `--json` prints."""

from collections.abc import Sequence

from sayso.bot.reports.figures import Data, iso, share
from sayso.workflows.base.diff import words_changed
from sayso.workflows.complaints.inputs import headed
from sayso.workflows.complaints.redrafting.batch import Batch
from sayso.workflows.complaints.redrafting.past import Draft, PastCase
from sayso.workflows.complaints.redrafting.redrafter import Redraft


def gather(batch: Batch, *, settings: str, model: str) -> Data:
    """A case without a new draft counts on neither side."""
    cases = [_case(past, batch.results[past.number]) for past in batch.cases if past.number in batch.results]
    drafted = [case for case in cases if case["new"]]
    return {
        "settings": settings,
        "model": model,
        "drafted": len(drafted),
        "failed": len(cases) - len(drafted),
        "not_tried": len(batch.cases) - len(cases),
        "overall": _both(drafted),
        "comparable": _both([case for case in drafted if case["comparable"]]),
        "cases": cases,
    }


def _case(past: PastCase, result: Redraft | str) -> Data:
    return {
        "case": past.number,
        "queue": past.queue,
        "arrived": iso(past.arrived_at),
        "complaint": headed(past.received.get("subject"), past.received["text"]),
        "sent": past.sent,
        "original": _draft(past.first_draft, past.sent) if past.first_draft else None,
        "new": None if isinstance(result, str) else _draft(result.draft, past.sent) | _sources(result),
        "failure": result if isinstance(result, str) else None,
        "used_tools": past.used_tools,
        "own_workflow": past.own_workflow,
        "comparable": bool(past.first_draft and not past.used_tools and not past.own_workflow),
    }


def _draft(draft: Draft, sent: str) -> Data:
    words, changed = words_changed(draft.text, sent)
    return {**draft._asdict(), "words": words, "changed": share(changed, words)}


def _sources(redraft: Redraft) -> Data:
    return {
        "knowledge": list(dict.fromkeys(passage["file"] for passage in redraft.given.get("passages", ()))),
        "precedents": [precedent.case for precedent in redraft.precedents],
        "by_words_only": redraft.given.get("by_words_only", False),
    }


def _both(cases: Sequence[Data]) -> Data:
    return {side: _total([case[side] for case in cases if case[side]]) for side in ("original", "new")}


def _total(drafts: Sequence[Data]) -> Data:
    words = sum(draft["words"] for draft in drafts)
    return {
        "drafts": len(drafts),
        "words": words,
        "changed": share(sum(draft["changed"]["count"] for draft in drafts), words),
        "warnings": sum(len(draft["warnings"]) for draft in drafts),
        **{way: sum(draft[way] for draft in drafts) for way in ("tokens_in", "tokens_out")},
    }
