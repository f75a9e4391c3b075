"""The review: step through a round on the table, see where it went wrong, and try again."""

from functools import partial

from golf.analysis.judge import Verdict, judge
from golf.analysis.pro import pro_round
from golf.analysis.review import Review, Slip, review
from golf.engine.round import Round
from golf.ui.activities.practice import Practice
from golf.ui.app import Activity, App
from golf.ui.commands import AskHint, Back, Command, Move, Redo, Step, Undo
from golf.ui.markup import Html, button, field, icon, joined, tag
from golf.ui.text import cards, scores
from golf.ui.text.language import _
from golf.ui.views.board import Board

YOURS, BEST, PRO, RIVAL = "yours", "best", "pro", "friend"
_WATCH_MILLISECONDS = {"slow": 1000, "normal": 650, "fast": 400, "instant": 400}


class ChooseLine(Command):
    line: str


class GoToMove(Command):
    step: int


class Watch(Command): ...


class NextSlip(Command): ...


class Practise(Command): ...


class Reviewing(Activity):
    view = "review"

    def __init__(self, app: App, played: Round, rival: Round | None) -> None:
        super().__init__(app)
        self._lines = {YOURS: played} | ({RIVAL: rival} if rival else {})
        self._line, self._step = YOURS, 0
        self._found: Review | None = None
        self._verdicts: dict[int, Verdict] = {}
        self.agenda.start("review", review(played), self._reviewed)
        app.focus = "review-slider"

    @property
    def _whole(self) -> Round:
        return self._lines.get(self._line) or self._lines[YOURS].rewound(0)

    @property
    def _slips(self) -> dict[int, Slip]:
        found = self._found if self._line == YOURS else None
        return {slip.index: slip for slip in found.slips} if found else {}

    def board(self) -> Board:
        slip = self._slips.get(self._step)
        marks = (slip.better, slip.played) if slip else ()
        return Board(self._whole.rewound(self._step), False, *marks)

    def heading(self) -> str:
        return scores.facts(_("Review"), scores.deal_name(self._whole.deal))

    def handle(self, command: Command) -> bool:
        match command:
            case ChooseLine(line):
                self._line = line
                self._go_to(0)
                if line == PRO and PRO not in self._lines:
                    work = pro_round(self._whole.deal, self._whole.mode)
                    self.agenda.start("pro", work, partial(self._lines.__setitem__, PRO))
            case Step(by):
                self._go_to(self._step + by)
            case GoToMove(step):
                self._go_to(step)
            case Watch() if "watch" in self.agenda:
                self._go_to(self._step)
            case Watch():
                self._watch_from(0 if self._step == len(self._whole.moves) else self._step)
            case NextSlip() if slips := self._slips:
                self._go_to(next((at for at in slips if at > self._step), min(slips)))
            case Practise() if not self.board().round.is_over:
                self._go_to(self._step)
                self.app.begin(Practice(self.app, self.board().round))
                self.app.say(_("Practice: nothing here goes in your scorebook."), lasting=True)
            case Move() | Undo() | Redo() | AskHint():
                self.app.say(_("This is a review. Choose “Try from here” to play on."))
            case _:
                return False
        return True

    def uncovered(self) -> None:
        self.app.focus = "review-try"

    def panel(self) -> Html:
        names = {YOURS: _("Yours"), BEST: _("Best"), PRO: _("Pro"), RIVAL: _("Friend")}
        lines = (
            button(
                "line",
                ChooseLine(line),
                name,
                id=f"review-{line}",
                aria_pressed=str(line == self._line).lower(),
            )
            for line, name in names.items()
            if line != RIVAL or line in self._lines
        )
        slider = field(
            "range",
            GoToMove,
            id="review-slider",
            min=0,
            max=len(self._whole.moves),
            value=self._step,
            aria_label=_("Move"),
        )
        is_watching = "watch" in self.agenda
        controls = (
            button(
                "round",
                Step(-1),
                icon("#icon-chevron-left"),
                id="review-back",
                aria_label=_("Previous move"),
            ),
            button(
                "round",
                Watch(),
                icon("#icon-pause" if is_watching else "#icon-play"),
                id="review-watch",
                aria_label=_("Pause") if is_watching else _("Watch"),
            ),
            button(
                "round",
                Step(1),
                icon("#icon-chevron-right"),
                id="review-forward",
                aria_label=_("Next move"),
            ),
            button("plain", NextSlip(), _("Next turning point"), id="review-slip"),
            button("primary", Practise(), _("Try from here"), id="review-try"),
        )
        return joined(
            (
                tag("div.review-lines", *lines),
                button(
                    "round",
                    Back(),
                    icon("#icon-x"),
                    id="review-close",
                    aria_label=_("Close the review"),
                ),
                tag("div.review-graph", slider),
                tag("p", self.notice.text or self._commentary(), id="review-text"),
                tag("div.review-controls", *controls),
            )
        )

    def _commentary(self) -> str:
        shown = self.board().round
        if self._line not in self._lines or self._found is None:
            return _("Studying the round…")
        if slip := self._slips.get(self._step):
            verdict = self._verdicts.get(slip.index)
            if verdict is None:
                return _("Studying the round…")
            return _("A mistake.") if verdict.mistake else _("Bad luck.")
        return cards.move_report(shown) if shown.moves else scores.cards_left(self._whole.strokes)

    def _go_to(self, step: int) -> None:
        self.agenda.cancel("watch")
        self._step = max(0, min(step, len(self._whole.moves)))
        self.app.say("", self._commentary())

    def _watch_from(self, step: int) -> None:
        self._go_to(step)
        if step < len(self._whole.moves):
            pace = _WATCH_MILLISECONDS[self.game.settings.speed]
            self.agenda.after("watch", pace, lambda: self._watch_from(self._step + 1))

    def _reviewed(self, found: Review) -> None:
        self._found, yours = found, self._lines[YOURS]
        self._lines[BEST] = yours.rewound(0).play(found.best_line)
        for slip in reversed(found.slips):
            judging = judge(yours.positions[slip.index], yours.mode, slip.played)
            self.agenda.start(
                f"judge {slip.index}", judging, partial(self._verdicts.__setitem__, slip.index)
            )
