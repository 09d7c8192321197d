"""Keeps other websites out. The sandbox's tokens are no secret, and whoever reaches its page can approve."""

import re

from aiohttp import web
from aiohttp.typedefs import Handler

# Any port, so that a forwarded one works. Any other name may be a site that has pointed its DNS here.
_LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d+)?", re.IGNORECASE)


@web.middleware
async def loopback_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    if not _LOOPBACK.fullmatch(request.host):
        raise web.HTTPForbidden(text="Open the sandbox at 127.0.0.1 or localhost.")
    own = f"http://{request.host}"
    # A link or an image carries no Origin, and the Web API also acts on GET.
    linked = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site") and request.path.startswith("/api/")
    if linked or request.headers.get("Origin", own) != own:
        raise web.HTTPForbidden(text="The sandbox takes no requests from other sites.")
    return await handler(request)
