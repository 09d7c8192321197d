"""Both transports keep the same promises."""

import asyncio
import ssl
import threading

import pytest
import trustme
from doors import server_that

from sayso.client.transport import Exchange, Reply, _tls, with_aiohttp, with_standard_library

both = pytest.mark.parametrize("transport", [with_aiohttp, with_standard_library])
OK = b"HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\n{}"


def get(url, seconds=10):
    return Exchange("GET", f"{url}/v1/requests/a?wait=0", {"Authorization": "Bearer €"}, None, seconds)


@both
async def test_a_redirect_is_handed_back_and_no_proxy_is_used(transport, monkeypatch):
    moved = b"HTTP/1.1 307 Moved\r\nLocation: /there\r\nRetry-After: 3\r\nContent-Length: 2\r\n\r\nhi"
    async with server_that(OK) as proxy, server_that(moved) as url:
        monkeypatch.setenv("http_proxy", proxy)
        assert await transport(get(url)) == Reply(307, b"hi", "3")


@both
@pytest.mark.parametrize(
    ("says", "then"),
    [(b"", None), (b"hello\r\n\r\n", None), (OK[:-1], None), (b"", b""), (b"HTTP/1.1 200 OK\r\n\r\n", b" ")],
    ids=["hangs up", "no HTTP", "cut short", "hangs", "trickles"],
)
async def test_anything_but_a_whole_reply_in_time_is_an_os_error(transport, says, then):
    async with server_that(says, then=then) as url:
        with pytest.raises(OSError):
            await transport(get(url, 0.15))


async def test_a_call_that_is_cancelled_leaves_no_thread():
    async with server_that(then=b"") as url:
        before = set(threading.enumerate())
        call = asyncio.create_task(with_standard_library(get(url, 60)))
        await asyncio.sleep(0.1)
        [thread] = set(threading.enumerate()) - before
        call.cancel()
        await asyncio.to_thread(thread.join, 5)
        assert not thread.is_alive()


async def test_a_certificate_must_be_trusted(tmp_path, monkeypatch, request):
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    request.addfinalizer(_tls.cache_clear)
    async with server_that(OK, tls=tls) as url:
        with pytest.raises(ssl.SSLCertVerificationError):
            await with_standard_library(get(url))
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
        _tls.cache_clear()
        assert (await with_standard_library(get(url))).body == b"{}"
