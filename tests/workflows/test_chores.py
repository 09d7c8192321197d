import time
from itertools import pairwise

from library import runner_in


async def test_a_long_chore_leaves_the_database_to_other_processes_between_its_batches(tmp_path):
    batches = []

    def batch(scope):
        began = time.monotonic()
        time.sleep(0.02)
        batches.append((began, time.monotonic()))

    async with runner_in(tmp_path) as runner:
        await runner._engine.transactions.work_off((lambda scope: len(batches) < 10, batch))

    assert len(batches) == 10
    assert min(began - ended for (_, ended), (began, _) in pairwise(batches)) >= 0.01
