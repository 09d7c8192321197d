"""Sends recorded requests at a steady rate, and times each. It is a process of its own, so it times nothing else.

Reads a JSON list of [headers, body] from standard input, and prints the seconds that each took.
"""

import asyncio
import gc
import json
import sys
import time

import aiohttp


async def replay(url, requests, per_second):
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0), raise_for_status=True) as session:

        async def send(number, headers, body):
            # On schedule, whether or not the earlier ones have been answered.
            await asyncio.sleep(number / per_second)
            began = time.perf_counter()
            async with session.post(url, headers=headers, data=body.encode()) as response:
                assert not await response.read()
            return time.perf_counter() - began

        return await asyncio.gather(*(send(number, *request) for number, request in enumerate(requests)))


if __name__ == "__main__":
    gc.disable()
    print(json.dumps(asyncio.run(replay(sys.argv[1], json.load(sys.stdin), float(sys.argv[2])))))
