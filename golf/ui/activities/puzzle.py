"""A puzzle on the table: clear the columns in one chain."""

from golf.analysis.coach import last_way_out
from golf.analysis.puzzles import Puzzle, puzzle
from golf.engine.addresses import PUZZLE_LEVELS, PuzzleCode, daily_puzzle
from golf.engine.cards import DECK
from golf.engine.deal import NINE_DIGITS
from golf.engine.rules import COLUMN_MOVES, DRAW, Position
from golf.records.attempt import practice_from
from golf.records.training import Standing
from golf.ui import feedback
from golf.ui.activities.practice import Practice
from golf.ui.app import App, Offer
from golf.ui.commands import (
    AcceptOffer,
    AskHint,
    Command,
    CopyByHand,
    OpenPuzzle,
    Say,
    Show,
    Undo,
    UndoMoves,
)
from golf.ui.markup import Html, button, icon, joined, tag
from golf.ui.scene import Scene, flag
from golf.ui.text import cards, commentary, hints, puzzles, reasons, scores
from golf.ui.text.commentary import Comment
from golf.ui.text.language import _
from golf.ui.views import coach

_SHOWING_MILLISECONDS = {"slow": 1200, "normal": 900, "fast": 700, "instant": 700}
_UNMADE = Puzzle(Position(((),) * len(COLUMN_MOVES), DECK[:1], ()), "")


class StartPuzzleAgain(Command): ...


class NextPuzzle(Command): ...


class CopyPuzzleLink(Command): ...


class Solving(Practice):
    """It opens on an empty table at once, so that no move meant for it reaches the round."""

    view = "puzzle"

    def __init__(self, app: App, code: PuzzleCode) -> None:
        super().__init__(app, _UNMADE.round)
        self._code, self._puzzle = code, _UNMADE
        self._was_shown = False  # in this try
        self.agenda.start("making", puzzle(code), self._made)

    @property
    def fragment(self) -> str:
        return self._code.fragment

    def heading(self) -> str:
        return scores.facts(_("Puzzle"), self._code.code)

    def frame(self) -> Scene:
        pack = str(self._puzzle.position.strokes + 1)  # spaces the cards out in the celebration
        return {"board": {"data-unmade": flag(self._puzzle is _UNMADE), "--pack": pack}}

    def panel(self) -> Html:
        comment, label = self._comment(), _("Copy a link to this puzzle")
        copy = button("round", CopyPuzzleLink(), icon("#icon-link"), aria_label=label)
        return coach.sheet(
            "puzzle",
            joined((tag("h2", puzzles.level_name(self._code.level)), copy)),
            _("Close the puzzle"),
            coach.words("puzzle", Comment(comment.title, self.notice.text or comment.text)),
            tag("div.coach-choices", *self._choices()),
        )

    def handle(self, command: Command) -> bool:
        match command:
            case CopyPuzzleLink():
                link = self.app.ports.history.full_link(self._code.fragment)
                self.app.ports.outbox.copy(link, Say(_("Link copied.")), CopyByHand(link))
            case NextPuzzle():
                self.app.send(OpenPuzzle(self._following().code))
            case StartPuzzleAgain() | coach.ShowMe() if self._puzzle is _UNMADE:
                pass
            case StartPuzzleAgain():
                if self.attempt.round.moves:
                    self._spoil()
                self._set_out()
            case coach.ShowMe():
                self._show()
            case Undo() | UndoMoves() if self.attempt.round.moves:
                self._spoil()
                return super().handle(command)
            case _:
                return super().handle(command)
        return True

    def move(self, move: str) -> None:
        if self.attempt.is_over:
            self.app.say("", self._comment().spoken)
        elif move == DRAW:
            self.app.say(_("A puzzle has no stock to draw from."))
        else:
            super().move(move)

    def ask_hint(self) -> None:
        if self._puzzle is not _UNMADE and self.attempt.round.strokes:
            self.agenda.start("hint", last_way_out(self.attempt.round), self._hinted)

    def ended(self, report: str) -> None:
        if self.attempt.round.strokes:
            self._spoil()
        elif not self._was_shown:
            self.game.training.solve(*self._code)
        self.app.announce(cards.sentences(report, self._comment().spoken))
        self.app.focus = "puzzle-onward"

    def leave_position(self) -> None:
        super().leave_position()
        self.agenda.cancel("showing")

    def _made(self, made: Puzzle) -> None:
        self._puzzle = made
        self._set_out()

    def _set_out(self) -> None:
        self.leave_position()
        self.hold(practice_from(self._puzzle.round))
        self._was_shown = False
        if self.app.layers[-1] is self:
            table = cards.table_report(self.attempt.round)
            self.app.announce(cards.sentences(self._comment().spoken, table))
            self.app.tab_stop = min(self._puzzle.moves)
            self.app.focus = f"move-{self.app.tab_stop}"

    def _spoil(self) -> None:
        self.game.training.spoil(*self._code)

    def _hinted(self, found: tuple[int, str]) -> None:
        """Only the next card, since the whole chain is the answer."""
        (kept, chain), played = found, self.attempt.round
        if self.app.layers[-1] is not self:
            return
        self._spoil()
        if back := len(played.moves) - kept:
            offer = Offer(hints.undo_offer(back), UndoMoves(back))
            words = _("The cards can no longer be cleared from here.")
            self.app.say(words, scores.facts(words, offer.label), offer, lasting=True)
        else:
            self.advised = chain[0]
            words = _("Play the {card}.").format(card=reasons.card_of(played.position, chain[0]))
            self.app.say(
                words, cards.sentences(words, commentary.chain_spelled(chain[0])), lasting=True
            )

    def _show(self) -> None:
        self._spoil()
        self._set_out()
        self._was_shown, self.app.focus = True, None
        self.app.announce(commentary.chain_spelled(self._puzzle.moves))
        self._show_from(self._puzzle.moves, pause=2)

    def _show_from(self, chain: str, pause: int = 1) -> None:
        self.advised = chain
        if chain:
            pace = _SHOWING_MILLISECONDS[self.game.settings.speed]
            self.agenda.after("showing", pause * pace, self._show_next)
        else:
            self.app.announce(self._comment().spoken)

    def _show_next(self) -> None:
        is_watched = self.app.layers[-1] is self
        if is_watched:
            self.hold(self.attempt.played(self.advised[0]))
            feedback.give(self.app, "play")
        self._show_from(self.advised[is_watched:])

    def _following(self) -> PuzzleCode:
        """The rest of today's, and then more of this level."""
        clock, training = self.app.ports.clock, self.game.training
        todays = [daily_puzzle(clock.today(), level) for level in PUZZLE_LEVELS]
        unsolved = [code for code in todays if not training.puzzle(*code).is_solved]
        if unsolved and self._code in todays:
            return unsolved[0]
        return PuzzleCode(self._code.level, clock.pick(NINE_DIGITS))

    def _comment(self) -> Comment:
        played = self.attempt.round
        if self._puzzle is _UNMADE:
            return Comment(_("Making the puzzle…"))
        if not played.is_over:
            if "showing" in self.agenda:
                return Comment(_("Here is one way"), _("The numbers give the order."))
            rule = _("Plan ahead. Go one higher or one lower, but not between Ace and King.")
            return Comment(_("Clear every card in one chain"), rule)
        if played.strokes:
            return Comment(
                _("A dead end"),
                cards.sentences(cards.prospects(played), scores.cards_left(played.strokes)),
            )
        if self._was_shown:
            return Comment(_("That is how it goes"), _("Now try it yourself."))
        is_first = self.game.training.puzzle(*self._code) is Standing.FIRST_TRY
        title = _("Solved at the first try") if is_first else _("Solved")
        return Comment(title, puzzles.solved_so_far(self.game.training.counts(self._code.level)))

    def _choices(self) -> list[Html]:
        played, offer = self.attempt.round, self.notice.offer
        again = _("Try again") if played.is_over else _("Start again")
        if self._puzzle is not _UNMADE and not played.strokes and not self._was_shown:
            return [
                button("plain", Show("puzzles"), _("All puzzles"), id="puzzle-list"),
                button("primary", NextPuzzle(), _("Next puzzle"), id="puzzle-onward"),
            ]
        undo = (AcceptOffer(), offer.label) if offer else (Undo(), _("Undo"))
        has_moved, is_stuck = coach.usable(played.moves), played.is_over and played.moves
        return [
            button("plain", *undo, id="puzzle-undo", aria_disabled=has_moved),
            button(
                "plain",
                AskHint(),
                _("Hint"),
                id="puzzle-hint",
                aria_disabled=coach.usable(played.strokes),
            ),
            button("plain", coach.ShowMe(), _("Show me"), id="puzzle-show"),
            button(
                "primary" if is_stuck else "plain",
                StartPuzzleAgain(),
                again,
                id="puzzle-onward",
                aria_disabled=has_moved,
            ),
        ]
