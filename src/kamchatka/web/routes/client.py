"""The routes of the browser client: its page, its files and its words."""

from functools import cache, partial
from hashlib import sha256

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from kamchatka.catalogue import ENGLISH
from kamchatka.web.services import STATIC

_PAGES = (
    "/",
    "/new",
    "/me",
    "/analysis",
    "/editor",
    "/league",
    "/people",
    "/puzzles",
    "/learn",
    "/games/{id}",
    "/games/{id}/replay",
    "/games/{id}/screen",
)
_VERSIONED = "/static/v/"
# The catalogues that only one screen needs, and asks for.
_SCREENS_WORDS = {"editor": ("editor", "balance"), "puzzles": ("puzzles",)}


@cache
def _version() -> str:
    """A digest of all the client's files."""
    files = (file for file in sorted(STATIC.rglob("*")) if file.is_file())
    return sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:16]


class _VersionedFiles(StaticFiles):
    """Files that a browser need never ask for again, since an upgrade gives them new addresses.

    A tab from before an upgrade is given today's files, but may not keep them under its version.
    """

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        if scope["path_params"]["version"] == _version():
            response.headers["cache-control"] = "max-age=31536000, immutable"
        return response


@cache
def _html() -> str:
    text = (STATIC / "index.html").read_text(encoding="utf-8")
    return text.replace(_VERSIONED, f"{_VERSIONED}{_version()}/")


async def _page(request: Request) -> Response:
    return HTMLResponse(_html())


@cache
def _catalogues(screen: str | None) -> tuple[bytes, str]:
    """One screen's catalogues, or else those that any page may need, in one piece; and its ETag."""
    every = {file.stem for file in ENGLISH.glob("*.ftl")}
    names = (
        _SCREENS_WORDS[screen]
        if screen
        else every.difference(["terminal"], *_SCREENS_WORDS.values())
    )
    joined = b"".join((ENGLISH / f"{name}.ftl").read_bytes() for name in sorted(names))
    return joined, f'"{sha256(joined).hexdigest()[:32]}"'


async def _words(screen: str | None, request: Request) -> Response:
    joined, tag = _catalogues(screen)
    if tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers={"etag": tag})
    return Response(joined, media_type="text/plain", headers={"etag": tag})


ROUTES: list[BaseRoute] = [
    *(Route(path, _page) for path in _PAGES),
    Route("/locales/en.ftl", partial(_words, None)),
    *(Route(f"/locales/en/{screen}.ftl", partial(_words, screen)) for screen in _SCREENS_WORDS),
    Mount(_VERSIONED + "{version}", _VersionedFiles(directory=STATIC)),
    Mount("/static", StaticFiles(directory=STATIC)),
]
