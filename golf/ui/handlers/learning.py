"""Opens the lesson, or takes over one that began before Python was up."""

from golf.ui.activities.lesson import Lesson
from golf.ui.app import App
from golf.ui.commands import Command, OpenLesson
from golf.ui.drawing.scene import Scene


def handle(app: App, command: Command) -> bool:
    if not isinstance(command, OpenLesson):
        return False
    app.close_dialogs()
    if isinstance(app.activity, Lesson):
        app.back()
    lesson = Lesson(app)
    app.begin(lesson)
    lesson.present()
    return True


def resume(app: App, painted: Scene) -> None:
    if painted.get("welcome", {}).get("hidden") is not None:  # it was finished and left
        app.game.change_setting("finished_lesson", True)
    if step := painted.get("lesson", {}).get("data-step"):
        lesson = Lesson(app, int(step), held_notice=app.activity.notice.text)
        app.begin(lesson)
        lesson.carry_on_from(painted)
