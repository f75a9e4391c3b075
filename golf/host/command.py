"""The command line shared by `serve.py`, `python3 -m golf` and `golf-solitaire`."""

import argparse
import sys
import threading
import webbrowser
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from golf.host.analysis_commands import add_commands
from golf.host.errors import HostError
from golf.host.export import check_destination, export_site, published_at
from golf.host.files import Files, read_folder
from golf.host.live import LiveSite
from golf.host.server import SiteServer

# A browser keeps saves and the offline copy per port, so this is fixed, and not a popular one.
DEFAULT_PORT = 8018
_SITE_IN_WHEEL = Path(__file__).with_name("site")


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _parser()
    args = parser.parse_args(arguments)
    if args.url and not args.export:
        parser.error("--url goes with --export")
    try:
        status: int = args.run(args)
    except (HostError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="golf-solitaire", description="Serve Golf Solitaire and open it in the browser."
    )
    parser.add_argument(
        "--port",
        type=_port,
        default=DEFAULT_PORT,
        metavar="N",
        help="the port on 127.0.0.1, or 0 for any free one (default: %(default)s)",
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument("--export", type=Path, metavar="DIR", help="write the static site and stop")
    parser.add_argument(
        "--url", type=_web_address, help="where the export will be published, for link previews"
    )
    parser.set_defaults(run=lambda args: _export(args) if args.export else _serve(args))
    add_commands(parser.add_subparsers(title="other commands", metavar="COMMAND"))
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _web_address(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.netloc or parts.query or parts.fragment:
        raise argparse.ArgumentTypeError(
            "give the folder's address, like https://example.org/golf/"
        )
    return text


def _site() -> Callable[[], Files]:
    return cache(lambda: read_folder(_SITE_IN_WHEEL)) if _SITE_IN_WHEEL.is_dir() else LiveSite()


def _export(args: argparse.Namespace) -> int:
    check_destination(args.export)
    site = _site()()
    export_site(published_at(site, args.url) if args.url else site, args.export)
    print(f"Wrote the site to {args.export}")
    return 0


def _serve(args: argparse.Namespace) -> int:
    with SiteServer(_site(), args.port) as server:
        server.site()  # a failed build is reported here, not in the browser
        print(f"Golf Solitaire is at {server.url} (Ctrl+C stops the server)", flush=True)
        if not args.no_browser:
            # Some browsers return only when they are closed.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.serve_forever()
    return 0
