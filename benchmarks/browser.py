"""Everything that is measured in the browser. It exits with 1 if a target is missed."""

import argparse
import os
import platform
import sys

from benchmarks import languages, scorebook, sitting, startup, taps, waits
from benchmarks.chromium import new_profile
from benchmarks.report import markdown_table
from benchmarks.sites import Sites

PARTS = {
    "first": startup.first_visit,
    "return": startup.return_visit,
    "scorebook": scorebook.long_scorebook,
    "languages": languages.languages,
    "taps": taps.taps,
    "waits": waits.waits,
    "sitting": sitting.long_sitting,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of: {', '.join(PARTS)}")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - PARTS.keys():
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    sites, rows = Sites(), []
    for part in arguments.parts or PARTS:
        print(f"Measuring {part}…", file=sys.stderr)
        for row in PARTS[part](sites):
            print(f"  {row.measure}: {row.figure}", file=sys.stderr)
            rows.append(row)
    with new_profile() as profile:
        version = profile.browser.send("Browser.getVersion")["product"]
    print(markdown_table(rows))
    print(f"\n{version}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores.")
    return 0 if all(row.met for row in rows) else 1


if __name__ == "__main__":
    sys.exit(main())
