"""Serves a site to the benchmarks, over a slow link if they ask."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf

from golf.host.files import Files
from golf.host.server import SiteHandler, SiteServer, gzipped


class Link:
    """A connection that all requests share, the service worker's included."""

    def __init__(self, megabits_per_second: float = inf, round_trip_seconds: float = 0) -> None:
        self.round_trip_seconds = round_trip_seconds
        self.bytes_carried = 0
        self._seconds_per_byte = 8 / (megabits_per_second * 1e6)
        self._free_at = 0.0
        self._lock = threading.Lock()

    def carry(self, size: int) -> None:
        with self._lock:
            self.bytes_carried += size
            # A little slack, so that oversleeping does not lower the rate.
            start = max(self._free_at, time.monotonic() - 0.005)
            arrival = self._free_at = start + size * self._seconds_per_byte
        time.sleep(max(0, arrival - time.monotonic()))


@contextmanager
def serving(site: Files, link: Link | None = None) -> Iterator[str]:
    """Serve the site with gzip, over `link` if there is one, and give its address."""
    connection = link or Link()

    class Handler(SiteHandler):
        def do_GET(self) -> None:
            time.sleep(connection.round_trip_seconds)
            super().do_GET()

        def send_body(self, body: bytes) -> None:
            for start in range(0, len(body), 16384):
                packet = body[start : start + 16384]
                connection.carry(len(packet))
                super().send_body(packet)

    for content in site.values():
        gzipped(content)  # now, and not while a visit is being timed
    with SiteServer(lambda: site, 0, Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.url
        finally:
            server.shutdown()
