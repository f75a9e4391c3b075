"""What every activity that is played by hand has in common: moves, undo, redo and hints."""

from abc import abstractmethod
from collections.abc import Callable

from golf.analysis.hints import Hint, hint_with_chain
from golf.engine.rules import DRAW, legal_moves
from golf.records.attempt import Attempt, Reason, Refusal
from golf.ui import feedback
from golf.ui.app import Activity, App, Offer
from golf.ui.commands import AskHint, Command, Draw, DropElsewhere, Move, Redo, Undo, UndoMoves
from golf.ui.text import cards, hints, refusals, scores
from golf.ui.text.language import _
from golf.ui.views.board import Board


class Playing(Activity):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.advised = ""
        self._was_warned = False

    @property
    @abstractmethod
    def attempt(self) -> Attempt: ...

    @abstractmethod
    def hold(self, attempt: Attempt) -> None:
        """Keep the attempt as a move, an undo or a hint has left it."""

    @abstractmethod
    def ended(self, report: str) -> None:
        """The move that `report` describes has ended the round."""

    def board(self) -> Board:
        attempt = self.attempt
        return Board(attempt.round, not attempt.is_over, self.advised, is_conceded=attempt.conceded)

    def handle(self, command: Command) -> bool:
        match command:
            case Move(move):
                self.move(move)
            case Draw():
                self.move(DRAW)
            case DropElsewhere(move):
                played = self.attempt.round
                if move not in legal_moves(played.position, played.mode):
                    self.move(move)  # to hear why not
            case Undo():
                self._take_back(1, "")
            case UndoMoves(count):
                self._take_back(count, hints.undone(count))
            case Redo():
                if self._allowed(lambda: self.hold(self.attempt.redone())):
                    self._moved()
            case AskHint():
                self.ask_hint()
            case _:
                return False
        return True

    def move(self, move: str) -> None:
        insists = self._was_warned or self.advised == DRAW
        guard_draw = self.game.settings.draw_guard and not insists
        if self._allowed(lambda: self.hold(self.attempt.played(move, guard_draw)), move):
            self._moved()

    def ask_hint(self) -> None:
        if self.attempt.is_over:
            self.app.say(refusals.refusal(Reason.ROUND_OVER))
        elif self._allowed(self.attempt.require_assists):
            work = hint_with_chain(self.attempt.round)
            self.agenda.start("hint", work, lambda found: self._show_hint(*found))

    def leave_position(self) -> None:
        """Drop whatever belonged to the position that was on the table."""
        self.agenda.cancel("hint", "deal")
        self.advised, self._was_warned = "", False
        self.clear_notice()
        self.app.motion.stop_celebrating()

    def _allowed(self, action: Callable[[], None], move: str | None = None) -> bool:
        try:
            action()
        except Refusal as refusal:
            played = self.attempt.round
            card = played.position.card_for(move) if move else None
            if card and refusal.reason is Reason.NOT_NEIGHBOURS:
                self.app.motion.shake(card)
                self.app.say(refusals.misfit(card, played))
            else:
                self.app.say(refusals.refusal(refusal.reason))
            self._was_warned = refusal.reason is Reason.CARD_PLAYABLE
            feedback.give(self.app, "refusal")
            return False
        return True

    def _moved(self) -> None:
        self.leave_position()
        played = self.attempt.round
        report = cards.move_report(played)
        if played.is_over:
            self.ended(report)
        else:
            self.app.announce(cards.sentences(report, cards.prospects(played)))
        if played.strokes:
            feedback.give(self.app, "draw" if played.moves[-1] == DRAW else "play")
        else:
            self.celebrate("clear")

    def celebrate(self, kind: str) -> None:
        self.app.motion.celebrate(kind)
        feedback.give(self.app, "triumph")

    def _take_back(self, count: int, message: str) -> None:
        if self._allowed(lambda: self.hold(self.attempt.taken_back(count))):
            self.leave_position()
            table = cards.table_report(self.attempt.round)
            self.app.say(message, cards.sentences(message or _("Undone."), table))
            feedback.give(self.app, "draw")

    def _show_hint(self, hint: Hint, chain: str) -> None:
        if self.app.layers[-1] is not self:  # the player has turned to something else
            return
        if not self.advised:
            self.hold(self.attempt.hinted())
        self.advised = chain or DRAW
        played = self.attempt.round
        advice = hints.advice(hint, played.position)
        where = _("Column {column}.").format(column=hint.move) if chain else ""
        if hint.rewind_to is None:
            self.app.say(advice, cards.sentences(advice, where), lasting=True)
            return
        count, lost = len(played.moves) - hint.rewind_to, hints.lost_clear(hint.best)
        offer = Offer(hints.undo_offer(count), UndoMoves(count))
        spoken = scores.facts(cards.sentences(lost, advice, where), offer.label)
        self.app.say(lost, spoken, offer, lasting=True)
