"""Browser windows that are wiped and used again: a new one's first page costs four times more."""

from functools import wraps

from browser.driving import Player

# What a test may do to a window that cannot be undone. Such a window is closed after it.
_LASTING_CHANGES = (
    *("add_init_script", "expose_function", "route", "route_web_socket", "on", "once", "install"),
    *("emulate_media", "set_viewport_size", "set_offline", "grant_permissions"),
    *("set_extra_http_headers", "new_cdp_session", "new_page", "close"),
)


class Windows:
    """Opens windows on any server, and keeps those on the one at `lasting_url`."""

    def __init__(self, browser, lasting_url):
        self._browser, self._url = browser, lasting_url
        self._spare, self._changed = [], set()

    def open(self, url, size, motion="reduce", **prefs):
        for player in self._spare:
            if (player.url, player.size, player.motion) == (url, size, motion):
                self._spare.remove(player)
                player.store_prefs(**prefs)
                return player
        player = Player(self._browser, url, size, motion, **prefs)
        for part in (player.context, player.page, player.page.clock):
            for name in filter(lambda name, part=part: hasattr(part, name), _LASTING_CHANGES):
                setattr(part, name, self._noting(player, getattr(part, name)))
        return player

    def close(self, player):
        if player in self._changed or player.url != self._url:
            player.context.close()
        else:
            player.wipe()
            self._spare.append(player)

    def _noting(self, player, change):
        @wraps(change)
        def noted(*args, **options):
            self._changed.add(player)
            return change(*args, **options)

        return noted
