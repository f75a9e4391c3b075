"""The links that the game makes, how a link stands to the table, and what following it costs."""

from functools import lru_cache
from random import Random
from typing import NamedTuple
from zlib import crc32

from golf.engine.addresses import Address
from golf.engine.codes import Link
from golf.engine.deal import NINE_DIGITS, daily_deal
from golf.engine.rules import Mode
from golf.engine.weeks import course_of_week
from golf.game.results import unfinished_course
from golf.game.state import GameState
from golf.records.attempt import Attempt
from golf.records.course import Scorecard


class Cost(NamedTuple):
    """What leaving would record. The player is asked first unless both are None."""

    abandoned: Attempt | None = None
    course: Scorecard | None = None  # an unfinished course that would be given up


def new_deal(game: GameState, mode: Mode) -> Link:
    return Link(game.device.pick(NINE_DIGITS), mode=mode)


def new_course(game: GameState, mode: Mode) -> Link:
    return Link(game.device.pick(NINE_DIGITS), is_course=True, mode=mode)


def weekly_course(game: GameState, mode: Mode) -> Link:
    return Link(course_of_week(game.device.today()), is_course=True, mode=mode)


def todays_deal(game: GameState, mode: Mode) -> Link:
    return Link(daily_deal(game.device.today()), mode=mode)


def table_link(game: GameState) -> Link:
    if game.course and game.table.start.hole:
        return game.course.link
    return Link(game.table.deal, mode=game.table.mode)


def is_on_table(game: GameState, link: Link) -> bool:
    names = table_link(game), Link(game.table.deal, mode=game.table.mode)
    return link._replace(mode=link.mode or game.table.mode, beat=None) in names


def resumes_course(game: GameState, link: Link) -> bool:
    card = unfinished_course(game)
    if card is None or not link.is_course or link.number != card.link.number:
        return False
    return link.mode in (None, card.link.mode)


def cost_of(game: GameState, link: Link | None) -> Cost:
    """Of opening a link that is not on the table or, for None, of starting this round again."""
    if link is None:
        return Cost(_at_stake(game.table))
    if link.is_course and not resumes_course(game, link):
        return cost_of_teeing_off(game)
    return Cost(None if game.table.start.hole else _at_stake(game.table))  # a hole is parked


def cost_of_teeing_off(game: GameState) -> Cost:
    """Of starting any course from its first hole, even the one that is under way."""
    return Cost(_at_stake(game.table), unfinished_course(game))


def address_tag(game: GameState, link: Link) -> str:
    """What this device adds to its own address, to tell a bookmark from a friend's link."""
    return _scrambled(link, game.book.secret)


def is_own_address(game: GameState, address: Address) -> bool:
    """Whether this device wrote it, however long ago."""
    return address.tag == address_tag(game, address.link)


def _at_stake(table: Attempt) -> Attempt | None:
    """The round, if leaving it would count as abandoning it."""
    return None if table.is_over or table.is_droppable or table.other_ending else table


@lru_cache(maxsize=1)  # every move asks again
def _scrambled(link: Link, secret: int | None) -> str:
    """Mixed with the link, so that two addresses do not show that they share a device."""
    seed = (secret or 0) << 32 | crc32(link.address.encode(errors="replace"))
    return f"{int(Random(seed).random() * 16**8):08x}"
