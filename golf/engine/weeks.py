"""The course of the week is numbered by its ISO year, its ISO week and 000."""

from datetime import date

from golf.engine.deal import DAILY_YEARS


def course_of_week(day: date) -> int:
    year, week, _ = day.isocalendar()
    return (year * 100 + week) * 1000


def week_of_course(course: int) -> int | None:
    """None for any other course."""
    year, week = divmod(course // 1000, 100)
    return week if course % 1000 == 0 and year in DAILY_YEARS and 1 <= week <= 53 else None
