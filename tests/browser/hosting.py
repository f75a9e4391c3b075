"""A web host for tests: it can be stopped, republished and made to misbehave."""

import threading
from collections.abc import Callable
from typing import Self

from golf.host.files import Files
from golf.host.server import SiteHandler, SiteServer


class Host:
    """Serves `files` on a free port, under `folder` if one is given ("games/golf/")."""

    def __init__(self, files: Files, folder: str = "") -> None:
        self.folder = folder
        self.files: Files = {}
        self.requests: list[str] = []
        self.rewrite_headers: Callable[[str, dict[str, str]], dict[str, str]] = lambda _, same: same
        # A path in here is sent half way, and finished when its event is set.
        self.held: dict[str, threading.Event] = {}
        self.serves_folders = True
        self.port = 0
        self._server: SiteServer | None = None
        self.publish(files)

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}/{self.folder}"

    def publish(self, files: Files) -> None:
        self.files = {self.folder + path: content for path, content in files.items()}

    def start(self) -> None:
        """Start serving; after `stop`, on the same port again."""
        host = self

        class Handler(SiteHandler):
            @property
            def site_path(self) -> str:
                return super().site_path if host.serves_folders else self.path.removeprefix("/")

            def do_GET(self) -> None:
                host.requests.append(self.site_path)
                super().do_GET()

            def headers_for(self, path: str) -> dict[str, str]:
                return host.rewrite_headers(path, super().headers_for(path))

            def send_body(self, body: bytes) -> None:
                half = len(body) // 2
                super().send_body(body[:half])
                if release := host.held.get(self.site_path):
                    release.wait()
                super().send_body(body[half:])

        self._server = SiteServer(lambda: self.files, self.port, Handler)
        self.port = self._server.port
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self) -> None:
        for release in self.held.values():
            release.set()
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
