"""What can still be read in a damaged save."""

import json
import re
from contextlib import suppress

from golf.records.plain import Plain
from golf.records.result import Result, salvage
from golf.records.scorebook import write_page


def legible_parts(text: str) -> Plain:
    """The top-level fields that are still whole in a head that is not JSON."""
    parts: Plain = {}
    for match in re.finditer(r'"(version|rounds|secret|table|course|settings|moves)":', text):
        with suppress(ValueError):
            parts.setdefault(match[1], json.JSONDecoder().raw_decode(text, match.end())[0])
    return parts


def is_kept_whole(page: str) -> bool:
    return page == write_page(salvage(page))


def salvage_all(texts: list[str]) -> list[Result]:
    results: dict[str, Result] = {}
    for result in (result for text in texts for result in salvage(text)):
        earlier = results.get(result.key, result)  # a course's copy of a hole has no opponent
        results[result.key] = result._replace(opponent=result.opponent or earlier.opponent)
    return sorted(results.values(), key=lambda result: result.ended)
