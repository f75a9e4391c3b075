"""Find the better move: a player's own mistakes, one at a time, with the answer hidden."""

from enum import Enum, auto

from golf.analysis.coach import Advice, advice_on, is_as_sound
from golf.engine.rules import DRAW
from golf.records.attempt import practice_from
from golf.records.training import Mistake
from golf.ui import feedback
from golf.ui.activities.practice import Practice
from golf.ui.app import App
from golf.ui.commands import AskHint, Back, Command, Redo, Undo
from golf.ui.markup import Html, button, tag
from golf.ui.scene import Scene
from golf.ui.text import cards, commentary, reasons
from golf.ui.text.commentary import Comment
from golf.ui.text.language import _
from golf.ui.views import coach
from golf.ui.views.board import Board


class NextMistake(Command): ...


class Stage(Enum):
    ASKING = auto()
    CHECKING = auto()
    WRONG = auto()
    RIGHT = auto()
    SHOWN = auto()


class Retrying(Practice):
    view = "retry"

    def __init__(self, app: App, mistakes: list[Mistake]) -> None:
        super().__init__(app, mistakes[0].round)
        self._mistakes = mistakes
        self._pose(0)

    def frame(self) -> Scene:
        return {}

    def board(self) -> Board:
        played, advice = self.attempt.round, self._advice
        if self._stage is Stage.SHOWN and advice:
            return Board(played, False, advice.chain or DRAW, self._mistake.move)
        if self._stage in (Stage.ASKING, Stage.WRONG):
            return Board(played, True, played=self._tried)
        follows = self._stage is Stage.RIGHT and advice and self._tried == advice.move
        return Board(played, False, advice.chain[1:] if advice and follows else "")

    def panel(self) -> Html:
        is_settled, total = self._stage in (Stage.RIGHT, Stage.SHOWN), len(self._mistakes)
        title = _("Mistake {number} of {total}").format(number=self._number + 1, total=total)
        is_last = self._number + 1 == total
        onward = _("Done") if is_last else _("Next mistake") if is_settled else _("Skip")
        usable, comment = coach.usable(not is_settled), self._comment()
        return coach.sheet(
            "retry",
            tag("h2", title),
            _("Close"),
            coach.words("retry", Comment(comment.title, self.notice.text or comment.text)),
            tag(
                "div.coach-choices",
                button("plain", AskHint(), _("Hint"), id="retry-hint", aria_disabled=usable),
                button(
                    "plain", coach.ShowMe(), _("Show me"), id="retry-show", aria_disabled=usable
                ),
                button(
                    "primary" if is_settled else "plain", NextMistake(), onward, id="retry-next"
                ),
            ),
        )

    def handle(self, command: Command) -> bool:
        is_open = self._stage not in (Stage.RIGHT, Stage.SHOWN)
        match command:
            case NextMistake() if self._number + 1 < len(self._mistakes):
                self._pose(self._number + 1)
            case NextMistake():
                self.app.send(Back())
            case AskHint() if is_open:
                self.app.say(reasons.tip(self._mistake.kind), lasting=True)
            case coach.ShowMe() if is_open:
                self._enter(Stage.SHOWN)
            case AskHint() | coach.ShowMe() | Undo() | Redo():
                self._speak()
            case _:
                return super().handle(command)
        return True

    def move(self, move: str) -> None:
        if self._stage not in (Stage.ASKING, Stage.WRONG):
            self._speak()
        elif self._allowed(lambda: self.hold(self.attempt.played(move)), move):
            self._tried = move
            feedback.give(self.app, "draw" if move == DRAW else "play")
            self._enter(Stage.CHECKING)

    def _pose(self, number: int) -> None:
        self._number, self._mistake = number, self._mistakes[number]
        self._start, self._tried = self._mistake.round, self._mistake.move
        self._advice: Advice | None = None
        work = advice_on(self._start.position, self._start.mode, self._mistake.move)
        self.agenda.start("advice", work, self._advised)
        self._enter(Stage.ASKING)
        self.app.focus = f"move-{self.app.tab_stop}"

    def _enter(self, stage: Stage) -> None:
        self._stage = stage
        self.agenda.cancel("check")
        if stage not in (Stage.CHECKING, Stage.RIGHT):
            self.hold(practice_from(self._start))
        if stage is Stage.CHECKING and self._advice:
            work = is_as_sound(self._start.position, self._start.mode, self._tried, self._advice)
            self.agenda.start("check", work, self._checked)
        self._speak()

    def _advised(self, advice: Advice | None) -> None:
        self._advice = advice
        if advice is None:  # it came from a backup, or from a coach that judged otherwise
            self._checked(True)
        elif self._stage in (Stage.CHECKING, Stage.SHOWN):
            self._enter(self._stage)

    def _checked(self, is_sound: bool) -> None:
        if is_sound:
            self.game.training.answer(self._mistake)
            self.app.focus = None if self.app.dialogs else "retry-next"
        feedback.give(self.app, "triumph" if is_sound else "refusal")
        self._enter(Stage.RIGHT if is_sound else Stage.WRONG)

    def _comment(self) -> Comment:
        position, mistake, advice = self._start.position, self._mistake.move, self._advice
        question = _("Play another card, or draw.") if mistake != DRAW else _("Play a card.")
        match self._stage:
            case Stage.ASKING:
                did = commentary.what_you_did(position, mistake)
                return Comment(_("Find the better move"), cards.sentences(did, question))
            case Stage.WRONG if self._tried == mistake:
                return Comment(_("That is the move you made before"), question)
            case Stage.WRONG:
                return Comment(_("There is a better move"), _("Try again, or ask for a hint."))
            case Stage.RIGHT if advice is None:
                return Comment(_("No mistake after all"), _("Your move here was fine."))
            case Stage.RIGHT if advice and self._tried != advice.move:
                return Comment(_("Well found"), _("That is as good as any other move here."))
            case Stage.RIGHT | Stage.SHOWN if advice:
                title = _("Well found") if self._stage is Stage.RIGHT else _("The better move")
                return Comment(title, commentary.better_move(advice, position, mistake))
        return Comment(_("Checking…"))

    def _speak(self) -> None:
        self.clear_notice()
        board = self.board()
        table = cards.table_report(board.round) if board.is_live else ""
        chain = commentary.chain_spelled(board.advised.strip(DRAW))
        if self._stage is not Stage.CHECKING:
            self.app.announce(cards.sentences(self._comment().spoken, chain, table))
