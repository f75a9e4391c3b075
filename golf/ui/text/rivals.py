"""Opponents, friends and matches in words. A friend's name is only ever a placeholder."""

from golf.ui.text.language import _, pgettext


def opponent_name(opponent: str) -> str:
    return {
        "novice": pgettext("opponent", "Novice"),
        # Translators: an ordinary member of a golf club.
        "member": pgettext("opponent", "Club member"),
        "champion": pgettext("opponent", "Champion"),
        "pro": pgettext("opponent", "Pro"),
    }[opponent]
