"""Opponents, friends and matches in words. A friend's name is only ever a placeholder."""

from golf.game.contests import decision
from golf.records.match import Match, Rival, Tally, Verdict
from golf.ui.text.language import _, formats, ngettext, pgettext
from golf.ui.text.scores import facts


def opponent_name(opponent: str) -> str:
    return {
        "novice": pgettext("opponent", "Novice"),
        # Translators: an ordinary member of a golf club.
        "member": pgettext("opponent", "Club member"),
        # Translators: a woman, pictured as a Queen. The other three are men.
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


def readiness(opponent: str) -> str:
    return {
        "member": _("You are ready for the club member."),
        "champion": _("You are ready for the champion."),
        "pro": _("You are ready for the pro."),
    }[opponent]


def name_of(rival: Rival) -> str:
    return opponent_name(rival.name) if rival.is_opponent else rival.name or _("Your friend")


def invitation(match: Match) -> str:
    """To a friend's challenge. Their score is left out while it is hidden."""
    name = name_of(match.rival)
    if match.link.is_course:
        words = _("{name} challenges you over nine holes. Can you win more of them?")
    elif not match.theirs:
        words = _("{name} has played these cards. Can you leave fewer?")
    elif not match.theirs[0]:
        words = _("{name} cleared this table. Can you?")
    else:
        words = ngettext(
            "{name} left {count} card on this deal. Can you leave fewer?",
            "{name} left {count} cards on this deal. Can you leave fewer?",
            match.theirs[0],
        )
    return words.format(name=name, count=sum(match.theirs))


def headline(match: Match) -> str:
    """Who won or, until a course is decided, who leads."""
    rival, verdict = match.rival, decision(match)
    if verdict is None:
        return _leads(rival)[Verdict.of(match.play.up)].format(name=rival.name)
    return _verdicts(rival)[verdict].format(name=rival.name)


def both_scores(match: Match) -> str:
    """With the winner's figure first."""
    if match.link.is_course:
        lost, won = sorted((match.holes.won, match.holes.lost))
        return _("Holes won: {won} to {lost}").format(won=won, lost=lost)
    fewer, more = sorted((match.mine[0], match.theirs[0]))
    return _("Cards left: {fewer} to {more}").format(fewer=fewer, more=more)


def rematch_note(match: Match) -> str:
    # Translators: {result} is, for example, "Ana won · Cards left: 2 to 5".
    words = _("A rematch. The result that counts: {result}")
    return words.format(result=facts(headline(match), both_scores(match)))


def hole_verdict(mine: int, theirs: int) -> str:
    # Translators: the figures are the cards that each side left on one hole, the winner's first.
    words = (
        _("You won this hole, {fewer} to {more}"),
        _("This hole was tied, {fewer} to {more}"),
        _("Your rival won this hole, {fewer} to {more}"),
    )[Verdict.of(theirs - mine)]
    return words.format(fewer=min(mine, theirs), more=max(mine, theirs))


def holes_to_play(count: int) -> str:
    words = ngettext("{count} hole to play.", "{count} holes to play.", count)
    return words.format(count=count) if count else ""


def tally(score: Tally) -> str:
    won, tied, lost = map(formats().number, score)
    return _("So far: {won} won, {tied} tied, {lost} lost.").format(won=won, tied=tied, lost=lost)


def _verdicts(rival: Rival) -> tuple[str, str, str]:
    """Headlines for a win, a tie and a loss."""
    if rival.is_opponent:
        return {
            "novice": (
                _("You beat the novice"),
                _("You tied with the novice"),
                _("The novice won"),
            ),
            "member": (
                _("You beat the club member"),
                _("You tied with the club member"),
                _("The club member won"),
            ),
            "champion": (
                _("You beat the champion"),
                _("You tied with the champion"),
                _("The champion won"),
            ),
            "pro": (_("You beat the pro"), _("You tied with the pro"), _("The pro won")),
        }[rival.name]
    if rival.name:
        return _("You beat {name}"), _("You tied with {name}"), _("{name} won")
    return _("You beat your friend"), _("You tied with your friend"), _("Your friend won")


def _leads(rival: Rival) -> tuple[str, str, str]:
    """Headlines for being ahead, level and behind, part of the way round a course."""
    if rival.is_opponent:
        return {
            "novice": (_("You lead the novice"), _("Level with the novice"), _("The novice leads")),
            "member": (
                _("You lead the club member"),
                _("Level with the club member"),
                _("The club member leads"),
            ),
            "champion": (
                _("You lead the champion"),
                _("Level with the champion"),
                _("The champion leads"),
            ),
            "pro": (_("You lead the pro"), _("Level with the pro"), _("The pro leads")),
        }[rival.name]
    if rival.name:
        return _("You lead {name}"), _("Level with {name}"), _("{name} leads")
    return _("You lead your friend"), _("Level with your friend"), _("Your friend leads")
