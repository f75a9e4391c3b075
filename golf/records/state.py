"""Everything that is saved, and its plain form for JSON. The readers raise ValueError."""

import re
from itertools import chain, repeat
from typing import Any, NamedTuple

from golf.engine.deal import HOLES, LAST_DEAL, hole_deal
from golf.engine.round import Round
from golf.engine.rules import MOST_STROKES
from golf.records.attempt import Attempt
from golf.records.course import Course
from golf.records.plain import Plain, count_in, field, lines_in, mode_in
from golf.records.plain import is_too_nested as is_too_nested  # released name
from golf.records.result import (
    MARK_LENGTH,
    TAGS,
    Rating,
    Start,
    read_line,
    read_marks,
    read_opponent,
    write_line,
    write_moves,
    write_opponent,
)
from golf.records.scorebook import Scorebook
from golf.records.settings import NEWCOMER, Settings
from golf.records.versions import VERSION


class State(NamedTuple):
    table: Attempt | None  # None until a first round is dealt
    course: Course | None
    settings: Settings
    book: Scorebook


def course_so_far(state: State) -> Course | None:
    """The course, with a hole that is on the table put on its card or parked."""
    table, course = state.table, state.course
    return course.stepped_off(table) if course and table and table.start.hole else course


def welcomed(state: State) -> State:
    """With a new player's settings, if this device has never saved a game."""
    is_new = state.table is None and state.book.secret is None and state.settings == Settings()
    return state._replace(settings=NEWCOMER) if is_new else state


def write_state(state: State) -> Plain:
    """What a save and an export share: all but the results and the extras."""
    return {
        "version": VERSION,
        "table": state.table and _write_attempt(state.table),
        "course": state.course and _write_course(state.course),
        "settings": state.settings._asdict(),
    }


def _write_attempt(attempt: Attempt) -> Plain:
    return {
        "deal": str(attempt.round.deal),  # too long for a JSON number in most readers
        "mode": attempt.round.mode.name,
        "played": attempt.round.moves,
        "undone": attempt.undone,
        **attempt.start._asdict(),
        "last_active": attempt.last_active,
        "milliseconds": attempt.milliseconds,
        "hints": attempt.hints,
        "undos": attempt.undos,
        "conceded": attempt.conceded,
        **attempt.rating._asdict(),
        "rival": attempt.rival and attempt.rival.moves,
        "asked": attempt.asked,
        "opponent": write_opponent(attempt.opponent),
        "opponent_moves": attempt.opponent_moves,
        "undone_endings": "".join(attempt.undone_endings),
        "other_ending": write_line(attempt.other_ending) if attempt.other_ending else "",
    }


def _write_course(course: Course) -> Plain:
    return {
        "number": course.number,
        "mode": course.mode.name,
        # Each line is in three pieces, so that a tab of an earlier release can read the course.
        "holes": [write_line(hole).partition(";")[0] + ";" for hole in course.holes],
        "opponents": " ".join(write_opponent(hole.opponent) for hole in course.holes),
        "packed": " ".join(map(write_moves, course.holes)),
        "parked": course.parked and _write_attempt(course.parked),
    }


def read_attempt(plain: Any) -> Attempt:
    deal = field(plain, "deal", str)
    if not deal.isdecimal() or len(deal) > len(str(LAST_DEAL)):
        raise ValueError("a deal’s number is unreadable")
    played = Round.of(int(deal), mode_in(plain), field(plain, "played", str))
    undone = field(plain, "undone", str)
    played.play(undone)
    marks = (field(plain, name, bool) for name in ("replay", "seen_before", "on_its_day", "hole"))
    scores = (
        None if plain.get(name) is None else count_in(plain, name, MOST_STROKES + 1)
        for name in Rating._fields
    )
    marks_of_endings, other_ending = (
        _text_in(plain, n) for n in ("undone_endings", "other_ending")
    )
    if not re.fullmatch(f"(?:[0-9a-z]{{{MARK_LENGTH}}})*", marks_of_endings):
        raise ValueError("a round’s earlier endings are unreadable")
    attempt = Attempt(
        played,
        Start(count_in(plain, "at", 36**7), count_in(plain, "tag", TAGS), *marks),
        undone,
        count_in(plain, "milliseconds", 36**8),
        count_in(plain, "hints", 36**5),
        count_in(plain, "undos", 36**5),
        field(plain, "conceded", bool),
        count_in(plain, "last_active", 36**7),
        Rating(*scores),
        asked=plain.get("asked") is not False,
        opponent=read_opponent(_text_in(plain, "opponent")),
        opponent_moves=_text_in(plain, "opponent_moves"),
        undone_endings=read_marks(marks_of_endings),
        other_ending=read_line(other_ending) if other_ending else None,
    )
    if attempt.other_ending and attempt.other_ending.key != attempt.key:
        raise ValueError("a round’s other ending does not belong to it")
    return attempt if plain.get("rival") is None else attempt.against(field(plain, "rival", str))


def read_course(plain: Any) -> Course | None:
    if plain is None:
        return None
    opponents, packed = (
        chain(_text_in(plain, name).split(" "), repeat("")) for name in ("opponents", "packed")
    )
    lines = lines_in(plain, "holes")
    holes = tuple(read_line(line + next(opponents) + next(packed)) for line in lines)
    parked = None if plain.get("parked") is None else read_attempt(plain["parked"])
    course = Course(count_in(plain, "number", 10**9), mode_in(plain), holes, parked)
    deals = [hole_deal(course.number, hole) for hole in range(1, HOLES + 1)]
    in_order = [hole.deal for hole in holes] == deals[: len(holes)]
    if not in_order or (parked and not is_next_hole(parked, course)):
        raise ValueError("the course’s holes do not belong to it")
    return course


def is_next_hole(attempt: Attempt, course: Course | None) -> bool:
    if course is None or len(course.holes) == HOLES or not attempt.start.hole:
        return False
    return (attempt.round.deal, attempt.round.mode) == (course.next_deal, course.mode)


def read_settings(plain: Any) -> tuple[Settings, bool]:
    """The settings that this release knows, and whether that was all of them."""
    settings, whole = Settings(), isinstance(plain, dict)
    for name, value in plain.items() if whole else ():
        try:
            settings = settings.changed(name, value)
        except ValueError:
            whole = False
    return settings, whole


def read_moves(plain: Any) -> dict[str, str]:
    if not isinstance(plain, dict) or not all(isinstance(moves, str) for moves in plain.values()):
        raise ValueError("the latest rounds’ moves are unreadable")
    return plain


def _text_in(plain: Any, name: str) -> str:
    """Empty if the field is missing, as it is in an earlier version."""
    return field(plain, name, str) if isinstance(plain, dict) and name in plain else ""
