"""Which course to play."""

from golf.engine.rules import Mode
from golf.ui.app import App, Dialog
from golf.ui.commands import NewCourse, PlayWeekly
from golf.ui.markup import Html, button, icon, joined, tag
from golf.ui.text import scores
from golf.ui.text.language import _


class Courses(Dialog):
    name = "courses"

    def __init__(self, app: App, mode: Mode) -> None:
        super().__init__(app)
        self._mode = mode

    def title(self) -> str:
        return scores.facts(_("Nine holes"), scores.mode_name(self._mode))

    def body(self) -> Html:
        about = _("Nine deals, one total. The course of the week is the same for everyone.")
        weekly = button(
            "primary",
            PlayWeekly(self._mode),
            icon("#icon-calendar-days"),
            _("Course of the week"),
            id="course-weekly",
            autofocus=True,
        )
        fresh = button(
            "plain", NewCourse(self._mode), icon("#icon-flag"), _("New course"), id="course-random"
        )
        return joined((tag("p", about), tag("div.choices", weekly, fresh)))
