"""What the player's own round and practice have in common: moves, undo, redo and hints."""

from abc import abstractmethod
from collections.abc import Callable

from golf.analysis.hints import Hint, checked_hint
from golf.engine.rules import DRAW
from golf.records.attempt import Attempt, Reason, Refusal
from golf.ui.activities import moving
from golf.ui.app import Activity, App, NoticeOffer
from golf.ui.commands import AskHint, Command, Redo, Undo, UndoMoves
from golf.ui.text import cards, hints, refusals, scores
from golf.ui.views.board import Board


class Playing(Activity):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.advised = ""
        self._was_warned = False  # against drawing while a card plays

    @property
    @abstractmethod
    def attempt(self) -> Attempt: ...

    @abstractmethod
    def hold(self, attempt: Attempt) -> None:
        """Store the attempt after a move, an undo or a hint."""

    @abstractmethod
    def ended(self, report: str) -> None:
        """The move that `report` describes has ended the round."""

    @property
    def prompt(self) -> object:
        return self._was_warned

    def board(self) -> Board:
        attempt = self.attempt
        return Board(attempt.round, not attempt.is_over, self.advised, is_conceded=attempt.conceded)

    def handle(self, command: Command) -> bool:
        match command:
            case _ if move := moving.move_in(command, self.attempt.round):
                self.move(move)
            case Undo():
                self._take_back(1, "")
            case UndoMoves(count):
                self._take_back(count, hints.undone(count))
            case Redo():
                if self._allowed(lambda: self.hold(self.attempt.redone())):
                    self._moved()
            case AskHint() if self.attempt.is_over:
                self.app.say(refusals.refusal(Reason.ROUND_OVER))
            case AskHint():
                if self._allowed(self.attempt.require_assists):
                    self.find_hint()
            case _:
                return False
        return True

    def move(self, move: str) -> None:
        insists = self._was_warned or self.advised == DRAW
        guard_draw = self.game.settings.draw_guard and not insists
        if self._allowed(lambda: self.hold(self.attempt.played(move, guard_draw)), move):
            self._moved()

    def find_hint(self) -> None:
        """The exact one, which knows the stock."""
        work = checked_hint(self.attempt.round)
        self.agenda.start("hint", work, lambda found: self._show_exact_hint(*found))

    def show_hint(
        self, chain: str, words: Callable[[], str], spoken: str, offer: NoticeOffer | None = None
    ) -> None:
        if self.is_on_top:
            if not self.advised:
                self.hold(self.attempt.hinted())
            self.advised = chain or DRAW
            self.app.say(words, cards.sentences(spoken, hints.column_of(chain)), offer, True)

    def leave_position(self) -> None:
        """Clear the hint, the warning and the notice, which were about the last position."""
        self.agenda.cancel("hint")
        self.advised, self._was_warned = "", False
        self.clear_notice()
        self.app.motion.stop_celebrating()

    def celebrate(self, kind: str) -> None:
        moving.celebrate(self.app, kind)

    def _allowed(self, action: Callable[[], None], move: str | None = None) -> bool:
        try:
            action()
        except Refusal as refusal:
            moving.explain_refusal(self.app, refusal, self.attempt.round, move)
            self._was_warned = refusal.reason is Reason.CARD_PLAYABLE
            return False
        return True

    def _moved(self) -> None:
        self.leave_position()
        played = self.attempt.round
        if played.is_over:
            self.ended(cards.move_report(played))
        moving.report_move(self.app, played)

    def _take_back(self, count: int, message: str) -> None:
        if self._allowed(lambda: self.hold(self.attempt.taken_back(count))):
            self.leave_position()
            moving.report_undo(self.app, self.attempt.round, message)

    def _show_exact_hint(self, hint: Hint, chain: str, is_sound: bool) -> None:
        played = self.attempt.round

        def advice() -> str:
            return cards.sentences(hints.advice(chain, played), hints.caveat(is_sound))

        def lost() -> str:
            return cards.sentences(hints.lost_clear(hint.best), hints.caveat(is_sound))

        if hint.rewind_to is None:
            self.show_hint(chain, advice, advice())
        else:
            count = len(played.moves) - hint.rewind_to
            offer = NoticeOffer(lambda: hints.undo_offer(count), UndoMoves(count))
            spoken = scores.facts(hints.lost_clear(hint.best), offer.label, advice())
            self.show_hint(chain, lost, spoken, offer)
