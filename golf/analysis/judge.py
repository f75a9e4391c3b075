"""Tells a mistake from bad luck, using only what the player could see."""

from typing import NamedTuple

from golf.analysis.chains import CLEARED, Tableau, cards_left, layout_of, spot_at
from golf.analysis.endgame import ENDGAME_STOCK, Endgame
from golf.analysis.instinct import instinct_for
from golf.analysis.network import tuned_network
from golf.analysis.race import Playouts, favourites, lead, race
from golf.analysis.sight import Sight, sight_of
from golf.analysis.work import Work
from golf.engine.rules import COLUMN_MOVES, DRAW, Mode, Position, after, legal_moves

DRAWS_A_RACE = 5000
DECIDING_HEATS = 24
CROWDED = 18  # cards in the columns, above which a whole endgame takes too long to weigh
SURE = 3.0  # standard errors
NOTICEABLE = 0.2  # strokes; playouts are not perfect play, so smaller gaps prove nothing


class Verdict(NamedTuple):
    mistake: bool
    sounder: str | None  # the move that was clearly better, for a mistake
    margin: float  # the strokes that the best other move was expected to save; may be negative
    noise: float  # the standard error of the margin; 0 when it is exact


def judge(position: Position, mode: Mode, played: str) -> Work[Verdict]:
    """Raises MalformedMove or IllegalMove."""
    verdict, _chain = yield from judge_with_chain(position, mode, played)
    return verdict


def judge_with_chain(position: Position, mode: Mode, played: str) -> Work[tuple[Verdict, str]]:
    """The verdict, and the best chain that starts with another move: empty for a draw."""
    after(position, played, mode)
    return (yield from _verdict(sight_of(position, mode), legal_moves(position, mode), played))


def _verdict(sight: Sight, moves: list[str], played: str) -> Work[tuple[Verdict, str]]:
    if len(moves) == 1:
        return Verdict(False, None, 0.0, 0.0), ""
    tableau = Tableau(sight.columns, sight.wraps)
    others: dict[int, str] = {}
    for move in moves:
        if move != played:
            others |= yield from stops_after(tableau, sight, move)
    own = yield from stops_after(tableau, sight, played)
    is_crowded = sum(map(len, sight.columns)) > CROWDED
    is_small = len(sight.unseen) <= (ENDGAME_STOCK // 2 if is_crowded else ENDGAME_STOCK)
    compare = _exactly if is_small else _by_playouts
    rival, margin, noise = yield from compare(sight, list(own), list(others))
    mistake, chain = is_clear_lead(margin, noise), others[rival]
    return Verdict(mistake, (chain[:1] or DRAW) if mistake else None, margin, noise), chain


def is_clear_lead(margin: float, noise: float) -> bool:
    return margin > max(NOTICEABLE, SURE * noise)


def stops_after(tableau: Tableau, sight: Sight, move: str) -> Work[dict[int, str]]:
    """The layouts at which the next draw could come after this move, each with its chain."""
    layout = layout_of(sight.columns)
    if move == DRAW:
        return {layout: ""}
    column = COLUMN_MOVES.index(move)
    spot = spot_at(column, len(sight.columns[column]))
    chains = yield from tableau.chains(layout - spot // 2, tableau.rank_at[spot])
    stops = [CLEARED] if CLEARED in chains else reversed(chains)
    return {stop: move + chains[stop] for stop in stops}


def _exactly(sight: Sight, own: list[int], others: list[int]) -> Work[tuple[int, float, float]]:
    endgame, strokes = Endgame(Tableau(sight.columns, sight.wraps)), {}
    for layout in own + others:
        strokes[layout] = yield from endgame.expected_strokes(layout, sight.unseen)
        yield
    rival = min(others, key=lambda layout: (strokes[layout], cards_left(layout)))
    return rival, min(strokes[layout] for layout in own) - strokes[rival], 0.0


def _by_playouts(sight: Sight, own: list[int], others: list[int]) -> Work[tuple[int, float, float]]:
    """A race's winner was partly lucky, so the two winners meet again on fresh shuffles."""
    instinct = yield from instinct_for(sight, (yield from tuned_network(sight.wraps)))
    playouts, finalists = Playouts(sight, instinct), []
    for layouts in (others, own):
        tables = yield from favourites(layouts, sight, instinct)
        finalists.append((yield from race(tables, playouts, DRAWS_A_RACE)))
    heats = []
    for _ in range(DECIDING_HEATS):
        heats.append((yield from playouts.heat(finalists)))
    return finalists[0][0], *lead([rival for rival, _ in heats], [mine for _, mine in heats])
