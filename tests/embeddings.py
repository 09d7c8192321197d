"""An embeddings service on loopback, in OpenAI's form. A text's vector is the sum of a random one for each word."""

import asyncio
import base64
import re
from contextlib import asynccontextmanager
from functools import lru_cache
from zlib import crc32

import numpy as np
from aiohttp import web
from aiohttp.test_utils import RawTestServer

# All that it knows of meaning.
SAME = {"bike": "bicycle", "fahrrad": "bicycle", "skids": "slips", "boiler": "kettle", "chalky": "limescale"}


@lru_cache(maxsize=20_000)
def _of_word(word, dimensions):
    return np.random.default_rng(crc32(word.encode())).standard_normal(dimensions, np.float32)


def vector_of(text, dimensions):
    words = {SAME.get(word, word) for word in re.findall(r"\w{4,}", text.lower())} or {""}
    return sum(_of_word(word, dimensions) for word in words)


class Embeddings:
    def __init__(self, dimensions):
        self.dimensions, self.url = dimensions, None
        self.texts, self.keys = [], set()
        # Faults: a status for every call, a word for which a call is refused, and no answer at all.
        self.status, self.refuses, self.hangs = None, None, False
        # The statuses of the next calls, with None for one that works, and the status of a refusal.
        self.next, self.refusal = [], 400
        self.calls = 0

    async def answer(self, request):
        body = await request.json()
        self.calls += 1
        self.keys.add(request.headers.get("Authorization"))
        if self.hangs:
            await asyncio.Event().wait()
        refusal = self.refusal if self.refuses and self.refuses in " ".join(body["input"]) else None
        if status := (self.next and self.next.pop(0)) or self.status or refusal:
            return web.json_response({"error": {"message": f"No: {body['input']} {self.keys}"}}, status=status)
        self.texts += body["input"]
        packed = (base64.b64encode(vector_of(text, self.dimensions)).decode() for text in body["input"])
        data = [{"object": "embedding", "index": index, "embedding": each} for index, each in enumerate(packed)]
        usage = {"prompt_tokens": 1, "total_tokens": 1}
        return web.json_response({"object": "list", "model": body["model"], "data": data, "usage": usage})


@asynccontextmanager
async def running_embeddings(dimensions=256):
    service = Embeddings(dimensions)
    async with RawTestServer(service.answer) as server:
        service.url = f"http://127.0.0.1:{server.port}/v1"
        yield service
