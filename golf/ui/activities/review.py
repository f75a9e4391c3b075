"""The review: step through a round on the table, learn where it went wrong, and try again."""

from golf.analysis.study import Study
from golf.engine.round import Round
from golf.engine.rules import DRAW
from golf.records.result import Result
from golf.records.training import Mistake
from golf.ui.activities.practice import Practice
from golf.ui.activities.retry import Retrying
from golf.ui.activities.review_lines import PRO, RIVAL, YOURS, ReviewLines
from golf.ui.app import Activity, App
from golf.ui.commands import AskHint, Command, Draw, FocusEnd, Move, Redo, StepThrough, Undo
from golf.ui.drawing.markup import Html, button
from golf.ui.text import cards, commentary, scores
from golf.ui.text.commentary import Comment
from golf.ui.text.language import _
from golf.ui.views import coach, review
from golf.ui.views.board import Board
from golf.ui.views.review import UNLUCKY, Marks

_WATCH_MILLISECONDS = {"slow": 1000, "normal": 650, "fast": 400, "instant": 400}


class ContinueTour(Command):
    """To the next thing worth seeing in the player's own round."""


class ShowHindsight(Command): ...


class FindBetterMoves(Command): ...


class Practise(Command): ...


class Reviewing(Activity):
    view = "review"

    def __init__(self, app: App, result: Result, played: Round) -> None:
        super().__init__(app)
        self.key = result.key
        match = self.game.rivals.match_of(result)
        self._lines = ReviewLines(played, result.rating.par, match, self.agenda, self._on_news)
        self._line = YOURS
        self._place = 0  # moves made; it may lie past the end of a shorter line
        # A marked move is explained before it is made. Any other comment is on the last move made.
        self._looks_ahead = False
        self._shows_hindsight = False
        self._tour_steps = 0
        self._last_spoken = ""

    @property
    def home(self) -> str:
        return "review-slider"

    @property
    def prompt(self) -> object:
        return self._tour_steps

    @property
    def viewpoint(self) -> tuple[str, int, bool]:
        return self._line, self._place, self._looks_ahead

    def return_to(self, line: str, place: int, looks_ahead: bool) -> None:
        """To a `viewpoint`, even on a line that is not worked out yet."""
        self._place, self._looks_ahead = max(0, place), looks_ahead
        self._choose(line if line in self._lines.names else YOURS)

    def watch_rival(self) -> None:
        self._choose(RIVAL if RIVAL in self._lines.names else PRO)
        self._watch_from(0)

    def heading(self) -> str:
        return scores.facts(_("Review"), scores.deal_name(self._line_round.deal))

    def board(self) -> Board:
        at, studied = self._step, self._study
        board = Board(self._line_round.rewound(at), is_live=False, shows_unseen=True)
        if not (self._mark and studied):
            return board
        if studied.mistakes and at in studied.mistakes:
            return board.explaining(studied.mistakes[at], self._line_round.moves[at])
        if studied.best and at == studied.best.at:
            marked = board.explaining(studied.best.advice, studied.best.next_best)
            return marked._replace(advised=self._line_round.moves[at])
        if self._shows_hindsight:
            return board._replace(advised=studied.hindsight[at] or DRAW)
        return board

    def panel(self) -> Html:
        whole, step, marks, comment = self._line_round, self._step, self._marks, self._comment()
        reachable = self._study.review.reachable if self._study else ()
        said = Comment(comment.title, self.notice.text or comment.text)
        return coach.sheet(
            "review",
            review.line_buttons(self._lines.names, self._line),
            _("Close the review"),
            review.graph(reachable, marks, step, len(whole.moves)),
            coach.words("review", said, self._mark),
            review.controls("watch" in self.agenda, self._side_button(), self._tour_button()),
            review.move_list(whole, marks, step if self._mark else step - 1),
        )

    def handle(self, command: Command) -> bool:
        match command:
            case review.ChooseLine(line):
                self._choose(line)
            case StepThrough(1) if self._step in self._marks and not self._looks_ahead:
                self._go_to(self._step)
            case StepThrough(by):
                self._go_to(self._step + by, looks_ahead=self._step + by >= 0)
            case FocusEnd(is_last):
                self._go_to(len(self._line_round.moves) * is_last, looks_ahead=is_last)
            case review.GoToStep(step):
                self._go_to(step)
            case review.ShowMove(at):
                self._go_to(at if at in self._marks else at + 1, looks_ahead=at in self._marks)
            case review.Watch() if "watch" in self.agenda:
                self.agenda.cancel("watch")
            case review.Watch():
                self._watch_from(0 if self._step == len(self._line_round.moves) else self._step)
            case ContinueTour():
                stop, self._line = self._next_stop(), YOURS
                self._tour_steps += 1
                self._go_to(stop or 0, looks_ahead=stop is not None)
            case ShowHindsight():
                self._shows_hindsight = True
                self._announce_comment()
            case FindBetterMoves() if mistakes := self._mistakes():
                self.agenda.cancel("watch")
                self.app.begin(Retrying(self.app, mistakes))
            case Practise() if not self.board().round.is_over:
                self.agenda.cancel("watch")
                self.app.begin(Practice(self.app, self.board().round))
                spoken = cards.sentences(_practice_note(), cards.table_report(self.board().round))
                self.app.say(_practice_note, spoken, lasting=True)
            case Practise() | FindBetterMoves():  # its button is greyed out
                pass
            case Move() | Draw() | Undo() | Redo() | AskHint():
                self.app.say(_("This is a review. Go to any move and choose “Try from here”."))
            case _:
                return False
        return True

    def uncovered(self) -> None:
        self._last_spoken = ""
        self._announce_comment()

    @property
    def _line_round(self) -> Round:
        return self._lines.rounds.get(self._line) or self._lines.rounds[YOURS].rewound(0)

    @property
    def _study(self) -> Study | None:
        return self._lines.studies.get(self._line)

    @property
    def _step(self) -> int:
        return min(self._place, len(self._line_round.moves))

    @property
    def _marks(self) -> Marks:
        return review.marks_of(self._study) if self._study and self._line == YOURS else {}

    @property
    def _mark(self) -> str | None:
        """The next move's mark, such as a mistake, if the comment is about that move."""
        return self._marks.get(self._step) if self._looks_ahead else None

    @property
    def _tour(self) -> Marks:
        studied, par = self._lines.verdicts, self._lines.par
        return {} if studied is None or par is None else review.tour_of(studied, par)

    @property
    def _is_at_summary(self) -> bool:
        return self._line == YOURS and not (self._step or self._mark)

    def _comment(self) -> Comment:
        whole, at, studied = self._line_round, self._step, self._study
        if studied and self._mark:
            return commentary.on_marked(studied, at, self._shows_hindsight)
        if at:
            return commentary.on_move(whole.rewound(at), studied, at == len(whole.moves))
        if self._line == YOURS:
            return commentary.summary(whole, studied, self._lines.par)
        return self._lines.introduction(self._line)

    def _side_button(self) -> Html:
        """Hindsight, retry or practice. They share one id, so the focus survives a change."""
        if self._mark == UNLUCKY and not self._shows_hindsight:
            # Translators: shows the move that someone who knew the stock would have made.
            return button("plain", ShowHindsight(), _("With hindsight"), id="review-try")
        if self._is_at_summary and self._mistakes():
            # Translators: a heading, and also a narrow button of two short lines.
            return button("plain", FindBetterMoves(), _("Find the better move"), id="review-try")
        usable = coach.usable(not self.board().round.is_over)
        return button(
            "plain", Practise(), _("Try from here"), id="review-try", aria_disabled=usable
        )

    def _tour_button(self) -> Html:
        stop = self._next_stop()
        label = review.tour_label(self._tour, stop, self._mark)
        usable = coach.usable(stop is not None or not self._is_at_summary)
        return button("primary", ContinueTour(), label, id="review-tour", aria_disabled=usable)

    def _next_stop(self) -> int | None:
        """None for the summary."""
        stops = list(self._tour)
        if self._mark and self._step in stops:
            del stops[: stops.index(self._step) + 1]
        return stops[0] if stops else None

    def _mistakes(self) -> list[Mistake]:
        studied = self._lines.studies.get(YOURS)
        if not studied:
            return []
        deal, mode, moves, _positions = studied.round
        kinds = sorted(studied.kinds.items())
        return [Mistake(deal, mode, moves[:at], moves[at], kind) for at, kind in kinds]

    def _choose(self, line: str) -> None:
        self._line = line
        self._lines.want(line)
        self.agenda.cancel("watch")
        self._shows_hindsight = False
        self._announce_comment()

    def _go_to(self, step: int, looks_ahead: bool = True) -> None:
        self.agenda.cancel("watch")
        self._place = max(0, min(step, len(self._line_round.moves)))
        self._looks_ahead, self._shows_hindsight = looks_ahead, False
        self._announce_comment()

    def _watch_from(self, step: int) -> None:
        self._go_to(step, looks_ahead=step > 0)
        if step < len(self._line_round.moves) or self._line not in self._lines.rounds:
            pace = _WATCH_MILLISECONDS[self.game.settings.speed]
            self.agenda.after("watch", pace, self._watch_on)

    def _watch_on(self) -> None:
        """It waits under a dialog, and for a line that is still being worked out."""
        can_go_on = self.is_on_top and self._line in self._lines.rounds
        self._watch_from(self._step + can_go_on)

    def _on_news(self, line: str) -> None:
        if line == YOURS:
            studied = self._lines.studies[YOURS]
            self.game.training.note_mistakes(studied.round, studied.kinds)
        if self._lines.verdicts if self._line == YOURS else line == self._line:
            self._announce_comment()

    def _announce_comment(self) -> None:
        self.clear_notice()
        chain = commentary.chain_spelled(self.board().advised.strip(DRAW))
        words = cards.sentences(self._comment().spoken, chain)
        if self.is_on_top and words != self._last_spoken:
            self._last_spoken = words
            self.app.announce(words)


def _practice_note() -> str:
    return _("Practice: nothing here goes in your scorebook.")
