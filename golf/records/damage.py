"""What can still be read in a damaged save."""

import json
import re
from contextlib import suppress
from typing import Any

from golf.records.extras import Extras
from golf.records.plain import Plain
from golf.records.result import FINISHED, Result, salvage
from golf.records.scorebook import write_page


def legible_parts(text: str) -> Plain:
    """The top-level fields that are still whole in a head that is not JSON."""
    parts: Plain = {}
    for match in re.finditer(r'"(version|rounds|secret|table|course|settings|moves)":', text):
        with suppress(ValueError):
            parts.setdefault(match[1], json.JSONDecoder().raw_decode(text, match.end())[0])
    return parts


def is_kept_whole(page: str) -> bool:
    """Whether `salvage` loses nothing of this page."""
    return page == write_page(salvage(page))


def salvage_all(texts: list[str]) -> list[Result]:
    results: dict[str, Result] = {}
    for result in (result for text in texts for result in salvage(text)):
        earlier = results.get(result.key, result)  # the course's copy of a hole has no moves
        results[result.key] = result._replace(
            opponent=result.opponent or earlier.opponent,
            packed=result.packed or earlier.packed,
            undone_endings=result.undone_endings or earlier.undone_endings,
        )
    return sorted(results.values(), key=lambda result: result.ended)


def mended(text: str) -> str:
    """The results in text that fails its checksum, each checked against its own moves."""
    return write_page(map(_checked_by_its_moves, salvage(text)))


def _checked_by_its_moves(result: Result) -> Result:
    """If the moves still fit the outcome and longest chain, they decide the score.

    If they do not, the damage is taken to be in the moves, and they are dropped.
    """
    played = result.round
    is_finish = result.outcome == FINISHED
    if played and (played.is_over, max(played.chains)) == (is_finish, result.longest_chain):
        return result._replace(strokes=played.strokes)
    return result._replace(packed="")


def salvage_extras(text: str) -> Extras:
    """Every entry that can still be read in a damaged part."""
    tokens = re.findall(r'(?<=[\[{,:])("(?:[^"\\]|\\.)*")(?=([\]},:]))', text)
    keys = {token.strip('"') for token, after in tokens if after == ":"}
    empty = {name: kind.to_plain() for name, kind in Extras()._asdict().items()}
    name = max(empty, key=lambda name: len(keys & {name, *empty[name]}))
    kept, field = dict(empty[name]), next(iter(empty[name]))
    for token, after in tokens:
        with suppress(ValueError):
            entry = json.loads(token)
            if after == ":":
                field = entry if entry in kept else field
            elif isinstance(kept[field], list):
                kept[field] = kept[field] + _readable(name, field, [entry])
            elif isinstance(kept[field], str):
                words = (word for word in entry.split() if _readable(name, field, word))
                kept[field] = " ".join(words)
    return Extras.from_plain({name: kept})


def _readable(name: str, field: str, value: Any) -> Any:
    """The value, or an empty one if that kind of extras refuses it."""
    try:
        Extras.from_plain({name: getattr(Extras(), name).to_plain() | {field: value}}).checked()
    except ValueError:
        return value[:0]
    return value
