"""Two replicas agree on who has used an approval."""

import asyncio

import aiohttp

from sayso.sandbox import ADMIN, ANA
from sayso.workflows.external.tokens import create_token


async def test_two_replicas_give_an_approval_out_once_and_miss_its_report_once(pair):
    async def post(office, path, body):
        headers = {"Authorization": f"Bearer {token}"}
        async with aiohttp.request(
            "POST", f"{office.server.url}/v1/requests{path}", json=body, headers=headers
        ) as reply:
            return reply.status, await reply.json(content_type=None)

    one, other = pair
    await asyncio.gather(one.open(model=None), other.open(model=None))
    token = await one.server.engine.write(lambda scope: create_token(scope.tx, "ci", ["default"], [], scope.now))
    for number in range(3):
        _, request = await post(one, "", {"message": f"Deploy {number}?"})
        await one.slack.click(ANA, await one.card(f"Deploy {number}?"), "Approve")
        uses = [post(office, f"/{request['id']}/use", {"report_within": 60}) for office in pair * 4]
        assert sorted(status for status, _ in await asyncio.gather(*uses)) == [200, *[409] * 7]

    one.clock.skip(60)
    await asyncio.gather(one.server.sweep(), other.server.sweep())
    await one.quiet()
    assert len(await one.log("miss_report")) == 3
    assert sum("3 approvals were used" in each.text for each in one.slack.dms(ADMIN)) == 1
