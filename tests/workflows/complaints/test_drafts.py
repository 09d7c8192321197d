import pytest
from library import answer, runner_in

from sayso.workflows import InvalidAnswer
from sayso.workflows.complaints.loop import complaint_loop

COMPLAINT = {"case": 1, "text": "It leaks", "email": None, "name": None, "subject": None}


@pytest.mark.parametrize(("action", "field"), [("edit", "reply"), ("edit", "subject"), ("reject", "message")])
async def test_a_field_that_would_be_ignored_is_refused(tmp_path, action, field):
    async with runner_in(tmp_path, complaint_loop) as runner:
        run = await runner.start("complaint", COMPLAINT)
        with pytest.raises(InvalidAnswer, match=field):
            await answer(runner, run, {"type": action, field: "Other words"})
        run = await answer(runner, run, {"type": "edit", "text": "Other words"})
    assert run.status == "done" and any("Other words" in (event.message or "") for event in run.events)
