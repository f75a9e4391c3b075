"""The round on the table, and the actions that change the set of rounds."""

from datetime import date
from typing import Any, Protocol

from golf.analysis.opponents import OPPONENTS
from golf.engine.addresses import Address
from golf.engine.codes.beat import TAG_LENGTH, read_beat
from golf.engine.codes.link import Link
from golf.engine.deal import NINE_DIGITS, daily_date
from golf.engine.packing import base36
from golf.engine.round import Round
from golf.engine.rules import MODES, Mode
from golf.game import sharing
from golf.game.attempt import Attempt, Obstacle, Refusal
from golf.game.book import Book
from golf.game.course import Scorecard, card_of, waiting_card
from golf.game.leaderboard import leaderboard
from golf.game.played import ABANDONED, Played, after
from golf.game.save import Contents, Save, Seat
from golf.game.settings import Settings

PULSE_MILLISECONDS = 2000
_SLEEP_MILLISECONDS = 15_000  # longer than a busy device stalls


class Device(Protocol):
    def now(self) -> int:
        """Seconds since 1970, by a clock that may be changed."""

    def ticks(self) -> int:
        """Milliseconds, by a clock that only runs forwards."""

    def today(self) -> date: ...

    def pick(self, choices: range) -> int: ...


class Game:
    seat: Seat
    attempt: Attempt

    def __init__(self, save: Save, device: Device) -> None:
        self.device = device
        self._is_in_view = False
        self._running_since: int | None = None
        self._last_pulse = device.ticks()
        self.adopt(save)

    def adopt(self, save: Save) -> None:
        self.save = save
        if not save.visits.secret:
            save.visits = save.visits._replace(secret=self.device.pick(NINE_DIGITS))
        self.has_dealt_unasked = save.seat is None
        if save.seat:
            self._sit(save.seat)
        else:
            self._deal(self.device.pick(NINE_DIGITS), self.mode)

    @property
    def book(self) -> Book:
        return self.save.book

    @property
    def settings(self) -> Settings:
        return self.save.settings

    @property
    def table(self) -> Played:
        return self.seat.played

    @property
    def mode(self) -> Mode:
        """Of the player's own deals and Daily. The table's may be a friend's choice."""
        return MODES[self.settings.mode]

    @property
    def card(self) -> Scorecard | None:
        return card_of(self.book, self.table) if self.table.card else None

    @property
    def is_casual(self) -> bool:
        return not (self.table.card or daily_date(self.table.deal))

    @property
    def is_under_way(self) -> bool:
        return self.table.is_touched and not self.table.has_ended

    @property
    def is_in_play(self) -> bool:
        """A round is under way, or a course is between two holes."""
        card = self.card
        return self.is_under_way or bool(card and card.holes and not card.is_complete)

    def is_hidden(self, deal: int) -> bool:
        """Whether a Challenge on these cards is under way, so nothing may be given away."""
        rounds = [*self.book.own(deal), self.table]
        return any(r.deal == deal and not r.mode.assists and not r.has_ended for r in rounds)

    def par_of(self, *rounds: Played) -> int | None:
        """In all. None while that of any is unknown or hidden."""
        pars = [r.par for r in rounds if r.par is not None and not self.is_hidden(r.deal)]
        return sum(pars) if len(pars) == len(rounds) else None

    def is_on_table(self, link: Link) -> bool:
        table = self.table
        cards = link._replace(mode=link.mode or table.mode, beat=None)
        return cards in (table.link, Link(table.deal, mode=table.mode))

    def is_waiting(self, link: Link) -> bool:
        return bool(waiting_card(self.book, link) if link.is_course else self._waiting_round(link))

    # Playing

    def advance(self, attempt: Attempt) -> None:
        """After a move, an undo or a hint. Raises Refusal."""
        if self.table.has_ended and self._has_played_on():
            raise Refusal(Obstacle.ROUND_OVER)
        table = self._timed_table().with_moves(attempt.round)
        if not self.table.is_touched:  # it starts now, however long ago it was dealt
            table = table._replace(on_time=self._is_on_time(table.deal))
        others = (
            each.ended for each in self.book.own(table.deal) if not each.is_same_attempt(table)
        )
        table = table._replace(
            outcome=ABANDONED if attempt.conceded else table.outcome,
            ended=max(table.started, after(self.device.now(), others)),
            hints=attempt.hints,
            undos=attempt.undos,
            choices=None,
        )
        self.book.put(table)
        self._sit(self.seat._replace(played=table, undone=attempt.undone), attempt)

    def abandon(self) -> None:
        if not self.table.has_ended:
            self.advance(self.attempt._replace(conceded=True))

    def amend(self, played: Played) -> None:
        """Keep a figure that was worked out for a round."""
        if played.is_same_attempt(self.table):
            self._note(played=played._replace(milliseconds=self.table.milliseconds))
        if played.is_touched:
            self.book.put(played)

    def note_opponents_moves(self, moves: str) -> None:
        self._note(opponent_moves=moves)

    def change_setting(self, name: str, value: Any) -> None:
        self.save.settings = self.settings.changed(name, value)
        if name == "opponent":
            self._meet_opponent()

    def choose_mode(self, mode: Mode) -> None:
        self.save.settings = self.settings._replace(mode=mode.name)

    def start_out_in(self, mode: Mode | None) -> None:
        """Someone who has yet to play takes up the mode of the plain link that brought them."""
        if mode and self.book.is_unplayed:
            self.choose_mode(mode)

    # Going to another round. The one that is left waits.

    def open(self, link: Link) -> None:
        """Resume what the link names, or else start it."""
        if self.is_on_table(link) and (self.is_in_play or not self.is_waiting(link)):
            return
        if link.is_course:
            self.play_hole(waiting_card(self.book, link) or self.new_card(link))
        elif waiting := self._waiting_round(link):
            self.resume(waiting)
        else:
            self.start(link.number, link.mode or self.mode)

    def start(self, deal: int, mode: Mode, card: str = "") -> None:
        self._leave()
        self._deal(deal, mode, card, last_ended=self.table.ended)

    def resume(self, played: Played) -> None:
        if not played.is_same_attempt(self.table):
            self._leave()
            self._sit(Seat(played))

    def start_again(self, mode: Mode) -> None:
        """A hole's ending stays on its card, so its cards are played as a plain deal."""
        if self.table.is_touched:
            self.abandon()
        elif mode == self.table.mode:
            return
        self.start(self.table.deal, mode)

    def new_card(self, link: Link) -> Scorecard:
        link = link._replace(mode=link.mode or self.mode, beat=None)
        return Scorecard(link, self._random_tag())

    def play_hole(self, card: Scorecard) -> None:
        """The next one of a card that is not complete."""
        begun = (each for each in self.book.own(card.next_deal) if each.card == card.id)
        if hole := next(begun, None):
            self.resume(hole)
        else:
            self.start(card.next_deal, card.link.mode or self.mode, card.id)

    # Friends

    def receive(self, address: Address) -> bool:
        """Keep the round in a link, unless it is the player's own. Raises BadRound."""
        link, sender = address.link, address.sender or ""
        mode = link.mode or self.mode
        beat = read_beat(link, mode)
        beat = beat if beat.tag or beat.attempt_id else beat._replace(first=address.first)
        if sharing.is_own(self.book, link, beat, sender, self.settings.name):
            return False
        now = self.device.now()
        self.book.unite(sharing.friends_rounds(self.book, link, mode, beat, sender, now))
        self._meet_opponent()
        return True

    def remove_friend(self, name: str) -> None:
        for played in self.book.rounds():
            if played.friend == name:
                self.book.remove(played)

    # The whole save

    def take_in(self, theirs: Contents) -> list[Played]:
        """An import. Gives the rounds that are new here, or further on."""
        save = self.save
        save.book.read_all()
        save.settings = save.settings.taking_in(theirs.settings, save.book.is_unplayed)
        self._leave()
        changed = save.unite(theirs)
        self._take_seat(self.seat if self.table.is_touched else theirs.seat or self.seat)
        return changed

    def erase(self) -> None:
        save = Save()
        save.settings = self.settings._replace(name=None)
        save.visits = self.save.visits._replace(backup_day=0)  # old bookmarks stay the player's
        self.adopt(save)

    # The timer

    @property
    def milliseconds(self) -> int:
        running = 0 if self._running_since is None else self.device.ticks() - self._running_since
        return self.table.milliseconds + running

    @property
    def clock_is_running(self) -> bool:
        return self._running_since is not None

    def set_in_view(self, is_in_view: bool) -> None:
        """The timer runs only while the player can see the table."""
        self._is_in_view = is_in_view
        self._sit(self.seat._replace(played=self._timed_table()), self.attempt)

    def pulse(self) -> None:
        """Due every `PULSE_MILLISECONDS` while the timer runs. A long gap was sleep: no time."""
        before, self._last_pulse = self._last_pulse, self.device.ticks()
        if self._running_since is not None and self._last_pulse - before > _SLEEP_MILLISECONDS:
            self._running_since += self._last_pulse - max(before, self._running_since)

    def set_paused(self, is_paused: bool) -> None:
        self._sit(self.seat._replace(played=self._timed_table(), is_paused=is_paused), self.attempt)

    # Inside

    def _waiting_round(self, link: Link) -> Played | None:
        unended = (each for each in reversed(self.book.own(link.number)) if not each.has_ended)
        return next((each for each in unended if link.mode in (None, each.mode)), None)

    def _has_played_on(self) -> bool:
        """On these cards or this course, since the round that Back or an import has put back."""
        table = self.table
        rounds = (each for deal in table.link.deals for each in self.book.own(deal))
        return any(each.mode == table.mode and each.started > table.ended for each in rounds)

    def _timed_table(self) -> Played:
        return self.table._replace(milliseconds=self.milliseconds)

    def _note(self, **fields: Any) -> None:
        self.seat = self.save.seat = self.seat._replace(**fields)

    def _sit(self, seat: Seat, attempt: Attempt | None = None) -> None:
        self.seat = self.save.seat = seat
        self.attempt = attempt or _attempt_at(seat)
        is_running = self._is_in_view and not (seat.played.has_ended or seat.is_paused)
        self._running_since = self.device.ticks() if is_running else None

    def _take_seat(self, seat: Seat) -> None:
        """With the book's copy of its round, which may be further on."""
        standing = self.book.copy_of(seat.played)
        if standing is None or not standing.can_take_the_table:
            self._deal(self.device.pick(NINE_DIGITS), self.mode)
            self.open(seat.played.link)  # afresh, so that its marks take in the new rounds
        elif standing.packed == seat.played.packed and not standing.has_ended:
            self._sit(seat._replace(played=standing))
        else:
            self._sit(Seat(standing))

    def _leave(self) -> None:
        self.has_dealt_unasked = False
        if self.is_under_way:
            self.book.put(self._timed_table())

    def _deal(self, deal: int, mode: Mode, card: str = "", last_ended: int = 0) -> None:
        """A Replay is a Daily played before in this mode, or a Challenge on cards seen in any."""
        earlier = self.book.own(deal)
        started = after(self.device.now(), [last_ended, *(each.ended for each in earlier)])
        is_same_daily = bool(daily_date(deal)) and any(each.mode == mode for each in earlier)
        played = Played(
            deal,
            started,
            self._random_tag(),
            mode,
            replay=is_same_daily if mode.assists else bool(earlier),
            seen=bool(earlier),
            card=card,
            ended=started,
        )
        self._sit(Seat(played))
        self._meet_opponent()

    def _is_on_time(self, deal: int) -> bool:
        day = daily_date(deal)
        return day is not None and abs((day - self.device.today()).days) <= 1

    def _meet_opponent(self) -> None:
        """Until its first move, a round or a course is against whoever was last chosen.

        A later attempt is played alone, and so are cards that a friend has sent.
        """
        table, card = self.table, self.card
        if table.is_touched:
            return
        name = self.settings.opponent
        if card and card.holes:
            name = card.holes[0].opponent
        elif name not in OPPONENTS or leaderboard(self.book, table.link).entries:
            name = ""
        if name != table.opponent:
            self._note(played=table._replace(opponent=name, opponent_score=None), opponent_moves="")

    def _random_tag(self) -> str:
        return base36(self.device.pick(range(36**TAG_LENGTH))).zfill(TAG_LENGTH)


def _attempt_at(seat: Seat) -> Attempt:
    played = seat.played
    round = played.round or Round.of(played.deal, played.mode)
    return Attempt(round, seat.undone, played.hints, played.undos, played.outcome == ABANDONED)
