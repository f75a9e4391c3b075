"""A puzzle on the table: clear the columns in one chain."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from golf.analysis.coach import last_way_out
from golf.analysis.puzzles import Puzzle, puzzle
from golf.engine.addresses import PuzzleCode
from golf.engine.cards import DECK
from golf.engine.deal import NINE_DIGITS
from golf.engine.round import Round
from golf.engine.rules import COLUMN_MOVES, DRAW, Position
from golf.game.days import Day, day_of
from golf.records.attempt import Attempt, Refusal, practice_from
from golf.records.training import Standing
from golf.ui.activities import feedback, moving
from golf.ui.app import Activity, App, NoticeOffer
from golf.ui.commands import (
    AskHint,
    Back,
    Command,
    CopyByHand,
    Redo,
    Say,
    Undo,
    UndoMoves,
)
from golf.ui.drawing.markup import Html
from golf.ui.drawing.scene import Scene, flag
from golf.ui.text import cards, commentary, hints, puzzles, scores
from golf.ui.text.commentary import Comment
from golf.ui.text.language import _
from golf.ui.views import coach, solving
from golf.ui.views.board import Board

_SHOWING_MILLISECONDS = {"slow": 1200, "normal": 900, "fast": 700, "instant": 700}
_UNMADE = Puzzle(Position(((),) * len(COLUMN_MOVES), DECK[:1], ()), "")


class Solving(Activity):
    """It opens on an empty table at once, so that no move meant for it reaches the round."""

    view = "puzzle"

    def __init__(self, app: App, code: PuzzleCode, moves: str = "", was_shown: bool = False):
        """With `moves`, it carries on where it was left."""
        super().__init__(app)
        self.code = code
        self.was_shown = was_shown  # in this try
        self._puzzle, self._moves_to_restore = _UNMADE, moves
        self._attempt, self._advised = practice_from(_UNMADE.round), ""
        self.agenda.start("making", puzzle(code), self._made)

    @property
    def moves(self) -> str:
        return self._moves_to_restore if self._puzzle is _UNMADE else self._round.moves

    @property
    def fragment(self) -> str:
        return self.code.fragment

    @property
    def home(self) -> str | None:
        return "puzzle-onward" if self._is_solved else None

    def heading(self) -> str:
        return scores.facts(_("Puzzle"), self.code.code)

    def board(self) -> Board:
        return Board(self._round, not self._round.is_over, self._advised)

    def frame(self) -> Scene:
        pack = str(self._puzzle.position.strokes + 1)  # spaces the cards out in the celebration
        return {"board": {"data-unmade": flag(self._puzzle is _UNMADE), "--pack": pack}}

    def panel(self) -> Html:
        comment, offer = self._comment(), self.notice.offer
        if self._is_solved:
            choices = solving.when_solved(self._finishes_the_day)
        else:
            choices = solving.while_unsolved(
                self._round, offer.label if offer else None, self._can_hint
            )
        said = Comment(comment.title, self.notice.text or comment.text)
        return solving.panel(self.code.level, said, choices)

    def handle(self, command: Command) -> bool:
        match command:
            case solving.CopyPuzzleLink():
                link = self.app.ports.history.full_link(self.code.fragment)
                self.app.ports.outbox.copy(link, Say(_("Link copied.")), CopyByHand(link))
            case solving.NextPuzzle():
                self.app.begin(Solving(self.app, self._following()))
            # Escape closes the whole run of puzzles; the browser's Back closes only this one.
            case Back() if not isinstance(command, coach.WentBack):
                while isinstance(self.app.activity, Solving):
                    self.app.back()
            case solving.StartPuzzleAgain() | coach.ShowMe() if self._puzzle is _UNMADE:
                pass
            case solving.StartPuzzleAgain():
                self._spoil_if_begun()
                self._start_again()
                self._present()
            case coach.ShowMe():
                self._demonstrate()
            case AskHint():
                if self._can_hint:
                    self.agenda.start("hint", last_way_out(self._round), self._hinted)
            case Undo():
                self._take_back(1, "")
            case UndoMoves(count):
                self._take_back(count, hints.undone(count))
            case Redo():
                self._advance(self._attempt.redone)
            case _ if move := moving.move_in(command, self._round):
                self._move(move)
            case _:
                return False
        return True

    def uncovered(self) -> None:
        self._present()

    def closed(self) -> None:
        self._spoil_if_begun()
        self.app.motion.stop_celebrating()

    @property
    def _round(self) -> Round:
        return self._attempt.round

    @property
    def _is_solved(self) -> bool:
        return self._puzzle is not _UNMADE and not self._round.strokes and not self.was_shown

    @property
    def _can_hint(self) -> bool:
        return bool(self._round.strokes) and "showing" not in self.agenda

    @property
    def _today(self) -> Day:
        return day_of(self.game, self.app.ports.clock.today(), self.game.mode)

    @property
    def _finishes_the_day(self) -> bool:
        today = self._today
        return self.code in today.puzzles and today.is_done

    def _following(self) -> PuzzleCode:
        """The rest of today's, and then more of this level."""
        today = self._today
        if self.code in today.puzzles and today.next_puzzle:
            return today.next_puzzle
        return PuzzleCode(self.code.level, self.app.ports.clock.pick(NINE_DIGITS))

    def _made(self, made: Puzzle) -> None:
        self._puzzle, played = made, made.round
        with suppress(ValueError):  # the browser kept these moves, so they could be anything
            played = played.play(self._moves_to_restore)
        self._hold(practice_from(played))
        self._present()

    def _hold(self, attempt: Attempt) -> None:
        self._attempt, self._advised = attempt, ""
        self.agenda.cancel("hint", "showing")
        self.clear_notice()
        self.app.motion.stop_celebrating()

    def _start_again(self) -> None:
        self._hold(practice_from(self._puzzle.round))
        self.was_shown = False

    def _present(self) -> None:
        if self.is_on_top:
            table = "" if self._round.is_over else cards.table_report(self._round)
            self.app.announce(cards.sentences(self._comment().spoken, table))
            self.app.focus.go_home(min(self._puzzle.moves, default=None))

    def _move(self, move: str) -> None:
        if self._round.is_over:
            self.app.say("", self._comment().spoken)
        elif move == DRAW:
            self.app.say(_("A puzzle has no stock to draw from."))
        else:
            self._advance(partial(self._attempt.played, move), move)

    def _advance(self, step: Callable[[], Attempt], move: str | None = None) -> None:
        try:
            self._hold(step())
        except Refusal as refusal:
            moving.explain_refusal(self.app, refusal, self._round, move)
            return
        moving.report_move(self.app, self._round)
        if self._round.is_over:
            training = self.game.training
            (training.solve if self._is_solved else training.spoil)(*self.code)
            self.app.announce(
                cards.sentences(cards.move_report(self._round), self._comment().spoken)
            )

    def _take_back(self, count: int, message: str) -> None:
        self._spoil_if_begun()
        try:
            self._hold(self._attempt.taken_back(count))
        except Refusal as refusal:
            moving.explain_refusal(self.app, refusal, self._round)
        else:
            moving.report_undo(self.app, self._round, message)

    def _spoil_if_begun(self) -> None:
        if self.moves:
            self.game.training.spoil(*self.code)

    def _hinted(self, found: tuple[int, str]) -> None:
        """Only the next card, since the whole chain is the answer."""
        (kept, chain), played = found, self._round
        if not self.is_on_top:
            return
        self.game.training.spoil(*self.code)
        if back := len(played.moves) - kept:
            offer = NoticeOffer(partial(hints.undo_offer, back), UndoMoves(back))
            self.app.say(
                hints.no_way_out, scores.facts(hints.no_way_out(), offer.label), offer, True
            )
        else:
            self._advised = chain[0]
            words = partial(hints.next_card, chain, played)
            self.app.say(words, cards.sentences(words(), hints.column_of(chain)), lasting=True)

    def _demonstrate(self) -> None:
        self.game.training.spoil(*self.code)
        self._start_again()
        self.was_shown = True
        self.app.announce(commentary.chain_spelled(self._puzzle.moves))
        self._show_the_rest(pause=2)

    def _show_the_rest(self, pause: int = 1) -> None:
        self._advised = self._puzzle.moves[len(self.moves) :]
        if self._advised:
            pace = _SHOWING_MILLISECONDS[self.game.settings.speed]
            self.agenda.after("showing", pause * pace, self._show_a_card)
        else:
            self.app.announce(self._comment().spoken)

    def _show_a_card(self) -> None:
        if self.is_on_top:
            self._attempt = self._attempt.played(self._advised[0])
            feedback.give(self.app, "play")
        self._show_the_rest()

    def _comment(self) -> Comment:
        if self._puzzle is _UNMADE:
            return Comment(_("Making the puzzle…"))
        if not self._is_solved:
            return puzzles.unsolved(self._round, "showing" in self.agenda)
        training = self.game.training
        is_first_try = training.puzzle(*self.code) is Standing.FIRST_TRY
        return puzzles.solved(
            is_first_try, self._finishes_the_day, training.counts(self.code.level)
        )
