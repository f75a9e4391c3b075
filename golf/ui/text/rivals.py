"""Opponents, friends and matches in words. A friend's name is only ever a placeholder."""

from golf.records.match import Match, MatchPlay, Rival, Tally, Verdict
from golf.ui.text.language import _, formats, ngettext, pgettext


def opponent_name(opponent: str) -> str:
    return {
        "novice": pgettext("opponent", "Novice"),
        # Translators: an ordinary member of a golf club.
        "member": pgettext("opponent", "Club member"),
        "champion": pgettext("opponent", "Champion"),
        "pro": pgettext("opponent", "Pro"),
    }[opponent]


def opponent_style(opponent: str) -> str:
    return {
        "novice": _("Plays any card that fits."),
        "member": _("Always takes the longest chain."),
        "champion": _("Judges every chain by what it leaves."),
        "pro": _("Plans ahead, and sets par."),
    }[opponent]


def name_of(rival: Rival) -> str:
    return opponent_name(rival.name) if rival.is_opponent else rival.name or _("Your friend")


def standing(match: Match) -> str:
    """Who won or, part of the way round a course, who leads."""
    name = name_of(match.rival)
    if match.verdict is not None:
        return _verdict(match.verdict, match.rival)
    if match.link.is_course and len(match.theirs) >= len(match.mine):
        # Translators: {standing} is, for example, "2 up with 3 to play".
        words = (
            _("Against {name}: {standing}.")
            if match.rival.name
            else _("Against your friend: {standing}.")
        )
        return words.format(name=name, standing=match_play(match.play))
    return _("{name} is still playing…").format(name=name)


def match_play(play: MatchPlay) -> str:
    # Translators: the player has won ("up") or lost ("down") {lead} more holes than the rival, and
    # {count} holes remain.
    ahead = ngettext(
        "{lead} up with {count} to play", "{lead} up with {count} to play", play.to_play
    )
    behind = ngettext(
        "{lead} down with {count} to play", "{lead} down with {count} to play", play.to_play
    )
    level = ngettext("Level with {count} to play", "Level with {count} to play", play.to_play)
    words = ahead if play.up > 0 else behind if play.up < 0 else level
    return words.format(lead=abs(play.up), count=play.to_play)


def holes_won(match: Match) -> str:
    return _("Holes won: {won} to {lost}.").format(won=match.holes.won, lost=match.holes.lost)


def tally(score: Tally) -> str:
    won, tied, lost = map(formats().number, score)
    return _("So far: {won} won, {tied} tied, {lost} lost.").format(won=won, tied=tied, lost=lost)


def _verdict(verdict: Verdict, rival: Rival) -> str:
    if rival.is_opponent:
        return {
            "novice": (
                _("You beat the novice."),
                _("You tied with the novice."),
                _("The novice won."),
            ),
            "member": (
                _("You beat the club member."),
                _("You tied with the club member."),
                _("The club member won."),
            ),
            "champion": (
                _("You beat the champion."),
                _("You tied with the champion."),
                _("The champion won."),
            ),
            "pro": (_("You beat the pro."), _("You tied with the pro."), _("The pro won.")),
        }[rival.name][verdict]
    if not rival.name:
        return (_("You beat your friend."), _("You tied with your friend."), _("Your friend won."))[
            verdict
        ]
    named = (_("You beat {name}."), _("You tied with {name}."), _("{name} won."))
    return named[verdict].format(name=rival.name)
