"""Everything that is measured in the browser, in one run. It exits with 1 if a target is missed.

Run with `.venv/bin/python -m benchmarks.browser`, or name the parts to run.
"""

import argparse
import os
import platform
import sys
import time
from pathlib import Path
from timeit import timeit

from benchmarks import playing, returning, startup, thinking
from benchmarks.chromium import new_profile
from benchmarks.network import serving
from benchmarks.report import markdown_table, spread
from golf.host.build import build_site

PARTS = {
    "startup": startup.visits,
    "scorebook": returning.scorebook,
    "taps": playing.taps,
    "idle": playing.idle,
    "sitting": playing.long_sitting,
    "hints": thinking.hints,
    "par": thinking.par,
}


def _pace() -> float:
    """Milliseconds for a fixed piece of work, so that runs on different days can be compared."""
    return timeit("sum(n * n for n in range(1_000_000))", number=10) * 100


def _stolen_seconds() -> float:
    """How long each core has waited for a virtual machine's host. Only Linux tells."""
    counters = Path("/proc/stat")
    if not counters.exists():
        return 0
    ticks = int(counters.read_text().split()[8])
    return ticks / os.sysconf("SC_CLK_TCK") / (os.cpu_count() or 1)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of: {', '.join(PARTS)}")
    parts = parser.parse_args().parts or list(PARTS)
    if unknown := set(parts) - PARTS.keys():
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    rows, paces, stolen = [], [_pace()], {}
    with serving(build_site()) as url:
        for part in parts:
            print(f"Measuring {part}…", file=sys.stderr)
            started, stolen_before = time.monotonic(), _stolen_seconds()
            measured = PARTS[part](url)
            stolen[part] = (_stolen_seconds() - stolen_before) / (time.monotonic() - started)
            print(
                *(f"  {row.measure}: {row.game}; {row.baseline}" for row in measured),
                sep="\n",
                file=sys.stderr,
            )
            rows += measured
            paces.append(_pace())
    with new_profile() as profile:
        version = profile.browser.send("Browser.getVersion")["product"]
    cells = [[*row[:3], row.target + ("" if row.met else " (missed)")] for row in rows]
    print(markdown_table(["Measure", "Game", "Baseline", "Target"], cells))
    print(f"\n{version}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores.")
    print(f"Between parts, CPython summed a million squares in {spread(paces)}.")
    if any(stolen.values()):
        print("Time taken by the host:", *(f"{part} {share:.1%}" for part, share in stolen.items()))
    return 0 if all(row.met for row in rows) else 1


if __name__ == "__main__":
    sys.exit(main())
