"""A puzzle of each level, and the player's own mistakes."""

from golf.engine.addresses import PUZZLE_LEVELS, daily_puzzle
from golf.ui.app import Dialog
from golf.ui.commands import Command, OpenPuzzle
from golf.ui.drawing.markup import Html, button, html, icon, joined
from golf.ui.text import cards, puzzles, reasons
from golf.ui.text.language import _, ngettext
from golf.ui.views.puzzles import solved_by_level


class AnotherPuzzle(Command):
    level: int


class RetryMistakes(Command): ...


class PuzzleList(Dialog):
    name = "puzzles"

    def title(self) -> str:
        return _("Puzzles")

    def body(self) -> Html:
        about = _("Clear a few columns in one chain, with no stock.")
        levels = html("ul.puzzle-levels", *map(self._level, PUZZLE_LEVELS))
        return joined((html("p.note", about), levels, solved_by_level(self.game), self._your_own()))

    def _level(self, level: int) -> Html:
        """Today's until it is solved, and then another."""
        code = daily_puzzle(self.app.ports.clock.today(), level)
        command: Command = OpenPuzzle(code.code)
        note, name = _("Today’s puzzle"), f"puzzle-today-{level}"
        if self.game.training.puzzle(*code).is_solved:
            command, name = AnotherPuzzle(level), f"puzzle-another-{level}"
            note = _("Today’s is solved. Try another.")
        label = html("span", puzzles.level_name(level), html("small", note))
        return html(
            "li",
            button(
                "plain", command, label, icon("#icon-chevron-right"), id=name, autofocus=level == 1
            ),
        )

    def _your_own(self) -> Html:
        count, kind = len(self.game.training.mistakes()), self.game.training.usual_kind()
        habit = kind and reasons.habit(kind)
        if not count:
            note = _("Review a round, and its mistakes come back here for you to put right.")
            parts = [html("p.note", note)]
        else:
            label = ngettext("Retry {count} mistake", "Retry {count} mistakes", count)
            parts = [button("plain", RetryMistakes(), label.format(count=count), id="puzzle-own")]
        if kind and habit:
            parts.insert(0, html("p", cards.sentences(habit, reasons.tip(kind)), id="puzzle-habit"))
        return html("section.own-mistakes", html("h3", _("Your own mistakes")), *parts)
