"""The table of a scorecard: a row for the player, for each rival and for par."""

from collections.abc import Iterable

from golf.engine.deal import HOLES
from golf.game.course import Scorecard
from golf.game.game import Game
from golf.game.leaderboard import YOU, Entry, Leaderboard
from golf.ui.core.markup import Child, Html, button, html, joined, spoken
from golf.ui.rivals import leaderboard, words
from golf.ui.words import players
from golf.ui.words.cards import sentences
from golf.ui.words.language import _, pgettext

_PENDING = "…"


def table(game: Game, card: Scorecard, board: Leaderboard | None) -> Html:
    """Rivals show only the holes that the player has played, since a score tells of the stock."""
    pars = [game.par_of(hole) for hole in card.holes]
    table = game.table
    playing = table.hole if table.card == card.id and not table.has_ended else None
    numbers = (
        html("th", hole, scope="col", aria_current="step" if hole == playing else None)
        for hole in range(1, HOLES + 1)
    )
    # Translators: these head the rows and columns of a narrow table. Five letters at most.
    hole, total = pgettext("scorecard", "Hole"), pgettext("scorecard", "Total")
    head = html("tr", html("th", hole, scope="col"), *numbers, html("th", total, scope="col"))
    par_in_all = game.par_of(*card.holes)
    par = _row("tr.par", pgettext("scorecard", "Par"), map(_known, pars), _known(par_in_all))
    parts = html("thead", head), *_players(game, card, board, pars), html("tfoot", par)
    return html("table.scorecard", *parts, aria_labelledby="course-title")


def key(card: Scorecard, board: Leaderboard | None) -> str:
    if not card.holes:
        return _("Nine deals. The cards that you leave add up to one total.")
    holes = [
        *card.holes,
        *(hole for each in (board.friends if board else []) for hole in each.rounds),
    ]
    return sentences(
        _("Cards left on each hole."),
        _("A circle is under par."),
        "" if all(hole.is_finished for hole in holes) else _("A star marks a conceded hole."),
        _("Tap a score to watch that hole.") if board else "",
    )


def _players(
    game: Game, card: Scorecard, board: Leaderboard | None, pars: list[int | None]
) -> list[Html]:
    """With several rivals the card is the leaderboard: in order, and each row under its name."""
    you = pgettext("scorecard", "You")
    if board is None:
        holes = zip(card.holes, pars, strict=True)
        cells = (_score(hole.strokes, not hole.is_finished, par) for hole, par in holes)
        return [html("tbody", _row("tr.scores", you, cells, card.total))]

    def row(entry: Entry) -> Html:
        face = joined((leaderboard.face(entry.player), spoken(players.name_of(entry.player))))
        cells = (_watched(game, board, entry, at, par) for at, par in enumerate(pars))
        return _row("tr.scores", you if entry.player == YOU else face, cells, entry.score.strokes)

    if board.mine and board.is_duel:
        return [html("tbody", row(board.mine), row(board.rivals[0]))]

    def group(place: int, entry: Entry) -> Html:
        name = leaderboard.name_and_marks(entry.player, words.help_mark(entry))
        line = html("div", html("span.place", place), name)
        head = html("tr.player", html("th", line, colspan=HOLES + 2, scope="rowgroup"))
        return html("tbody", head, row(entry), data_you=entry.player == YOU)

    return list(map(group, board.places, board.entries))


def _watched(game: Game, board: Leaderboard, entry: Entry, at: int, par: int | None) -> Html:
    is_conceded = not (entry.player.is_opponent or entry.rounds[at].is_finished)
    score = _score(entry.scores[at].strokes, is_conceded, par)
    watch = leaderboard.watching(game, board, entry, at)
    label = spoken(" " + _("Watch hole {hole}").format(hole=at + 1))
    return button("watch", watch, score, label) if watch else score


def _row(kind: str, name: str, figures: Iterable[Child], total: Child) -> Html:
    cells = [html("td", figure) for figure in figures]
    cells += [html("td")] * (HOLES - len(cells))
    return html(kind, html("th", name, scope="row"), *cells, html("td.total", total))


def _score(strokes: int, is_conceded: bool, par: int | None) -> Html:
    is_good = par is not None and strokes < par
    return html(
        "span.mark.good" if is_good else "span.mark",
        strokes,
        html("sup", "*", aria_hidden="true") if is_conceded else None,
        spoken(" " + _("Hole conceded")) if is_conceded else None,
        spoken(" " + _("Under par")) if is_good else None,
    )


def _known(figure: int | None) -> Child:
    return _PENDING if figure is None else figure
