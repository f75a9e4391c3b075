"""The day's puzzles, more of each level, and the player's own mistakes."""

from golf.engine.addresses import PUZZLE_LEVELS, daily_puzzle
from golf.ui.app import Dialog
from golf.ui.commands import Command, OpenPuzzle
from golf.ui.markup import Html, button, icon, joined, tag
from golf.ui.text import cards, puzzles, reasons
from golf.ui.text.language import _, ngettext
from golf.ui.views.puzzles import solved_by_level


class AnotherPuzzle(Command):
    level: int


class RetryMistakes(Command): ...


class Puzzles(Dialog):
    name = "puzzles"

    def title(self) -> str:
        return _("Puzzles")

    def body(self) -> Html:
        about = _("Clear a few columns in one chain, with no stock. Each day has three new ones.")
        levels = tag("ul.puzzle-levels", *map(self._level, PUZZLE_LEVELS))
        return joined((tag("p.note", about), levels, solved_by_level(self.game), self._your_own()))

    def _level(self, level: int) -> Html:
        training, today = self.game.training, self.app.ports.clock.today()
        code = daily_puzzle(today, level)
        standing = training.puzzle(*code)
        is_next = not standing.is_solved and all(
            training.puzzle(*daily_puzzle(today, easier)).is_solved for easier in range(1, level)
        )
        # Translators: today's puzzle of level 1, 2 or 3.
        name = _("Today’s level {level}").format(level=level)
        todays = button(
            "primary" if is_next else "plain",
            OpenPuzzle(code.code),
            tag("span", name, tag("small", puzzles.standing_name(standing))),
            icon("#icon-circle-check" if standing.is_solved else "#icon-chevron-right"),
            id=f"puzzle-today-{level}",
            autofocus=is_next,
        )
        another = button(
            "plain",
            AnotherPuzzle(level),
            # Translators: another puzzle of the same level. One short word.
            _("Another"),
            id=f"puzzle-another-{level}",
            aria_label=_("Another puzzle of level {level}").format(level=level),
        )
        return tag("li", todays, another)

    def _your_own(self) -> Html:
        count, kind = len(self.game.training.mistakes()), self.game.training.usual_kind()
        habit = kind and reasons.habit(kind)
        if not count:
            note = _("Review a round, and its mistakes come back here for you to put right.")
            parts = [tag("p.note", note)]
        else:
            label = ngettext("Retry {count} mistake", "Retry {count} mistakes", count)
            parts = [button("plain", RetryMistakes(), label.format(count=count), id="puzzle-own")]
        if kind and habit:
            parts.insert(0, tag("p", cards.sentences(habit, reasons.tip(kind)), id="puzzle-habit"))
        return tag("section.own-mistakes", tag("h3", _("Your own mistakes")), *parts)
