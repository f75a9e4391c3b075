"""New: a mode, an opponent, and what to play in it."""

from golf.engine.addresses import PuzzleCode, read_address
from golf.engine.codes import BadCode
from golf.engine.rules import CHALLENGE, CLASSIC, RELAXED
from golf.ui.app import App
from golf.ui.commands import (
    Command,
    Deal,
    NewCourse,
    OpenCode,
    OpenPuzzle,
    PlayAgain,
    Restart,
    Show,
)
from golf.ui.dialogs.modes import ByMode
from golf.ui.dialogs.settings import switch
from golf.ui.drawing.markup import Html, button, field, html, icon, joined, spoken
from golf.ui.text import scores
from golf.ui.text.codes import code_refusal
from golf.ui.text.language import _, pgettext
from golf.ui.views import ladder


class TypeCode(Command):
    text: str


class SubmitCode(Command): ...


class Chooser(ByMode):
    name = "chooser"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._code = self._fault = ""

    def title(self) -> str:
        return _("New game")

    def handle(self, command: Command) -> bool:
        match command:
            case TypeCode(text):
                self._code, self._fault = text, ""
            case Deal() if self._code.strip():
                self._open_code()
            case SubmitCode():
                self._open_code()
            case _:
                return super().handle(command)
        return True

    def body(self) -> Html:
        about = {
            RELAXED: _("An Ace can go on a King, and a King on an Ace. With hints and undo."),
            CLASSIC: _("An Ace takes only a 2, and a King only a Queen. With hints and undo."),
            CHALLENGE: _("Classic against the clock, with no hints and no undo."),
        }
        name = spoken(f"{scores.mode_name(self.mode)}: ")
        rule = html("p.note", name, about[self.mode], id="chooser-rule", aria_hidden="true")
        mode = html("div.chooser-mode", self.modes(about), rule)
        opponent = ladder.chooser(self.game)
        return joined((mode, opponent, self._deal(), self._other_starts(), self._code_form()))

    def _deal(self) -> Html:
        label = _("Open the code") if self._code.strip() else pgettext("verb", "Deal")
        return html(
            "div.deal",
            button(
                "primary",
                Deal(self.mode),
                label,
                id="chooser-deal",
                autofocus=True,
                aria_describedby="chooser-rule",
            ),
            switch(self.game.settings, "clearable_only", _("Only deals that can be cleared")),
        )

    def _other_starts(self) -> Html:
        return html(
            "div.starts",
            button(
                "plain",
                NewCourse(self.mode),
                icon("#icon-flag"),
                _("Nine holes"),
                id="chooser-course",
            ),
            button(
                "plain", Show("puzzles"), icon("#icon-puzzle"), _("Puzzles"), id="chooser-puzzles"
            ),
            button(
                "plain",
                Restart(self.mode),
                icon("#icon-rotate-ccw"),
                _("Start again"),
                id="chooser-restart",
            ),
            self._resume(),
        )

    def _resume(self) -> Html | None:
        game = self.game
        parked = None if game.table.start.hole else game.unfinished_course
        if parked is None:
            return None
        label = _("Resume your {mode} course at hole {hole}").format(
            mode=scores.mode_name(parked.link.mode or game.mode), hole=len(parked.holes) + 1
        )
        return button(
            "plain.wide",
            PlayAgain(parked.link.address),
            icon("#icon-play"),
            label,
            id="chooser-resume",
        )

    def _code_form(self) -> Html:
        code = field(
            "text",
            TypeCode,
            id="code",
            value=self._code,
            placeholder=_("906 or 2026-12-25"),
            autocomplete="off",
            autocapitalize="off",
            spellcheck="false",
            enterkeyhint="go",
            aria_describedby="code-fault",
            aria_invalid="true" if self._fault else None,
        )
        return html(
            "form.code-form",
            html("label", _("Have a code or a link?"), for_="code"),
            code,
            html("button.plain", pgettext("verb", "Open"), type="submit"),
            html("p.report", self._fault, id="code-fault", role="alert"),
            data_submit=SubmitCode.action,
        )

    def _open_code(self) -> None:
        try:
            address = read_address(self._code)
        except BadCode as error:
            self._fault = code_refusal(error)
            self.app.focus.go_to("code")
            return
        if isinstance(address, PuzzleCode):
            self.app.send(OpenPuzzle(address.code))
            return
        # Set the mode only if the player changed it: with none, a parked course's code resumes it.
        if address.link.mode is None and self.mode != self.game.mode:
            address = address._replace(link=address.link._replace(mode=self.mode))
        self.app.send(OpenCode(address))
