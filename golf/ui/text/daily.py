"""The Daily Deal in words."""

from golf.ui.text.language import _, formats, ngettext


def streak(days: int) -> str:
    words = ngettext("Daily streak: {count} day.", "Daily streak: {count} days.", days)
    return words.format(count=formats().number(days))


def next_deal(seconds: int) -> str:
    hours, minutes = divmod(-(-seconds // 60), 60)
    words = (
        _("Next deal in {hours} h {minutes} min.") if hours else _("Next deal in {minutes} min.")
    )
    return words.format(hours=hours, minutes=minutes)


def at_stake(days: int) -> str:
    if not days:
        return _("The same cards for everyone today.")
    words = ngettext(
        "Play it to the end to keep your streak of {count} day.",
        "Play it to the end to keep your streak of {count} days.",
        days,
    )
    return words.format(count=formats().number(days))
