"""What the review says at each point of a round."""

from golf.analysis.judge import Verdict
from golf.analysis.review import Review, Slip
from golf.engine.round import Round
from golf.engine.rules import DRAW
from golf.web.wording import card_name, counted, move_name, sentence_case


def on_line(line: str, played: Round, found: Review) -> str:
    strokes = counted(played.strokes, "stroke")
    if line == "best":
        return f"The best line, knowing the stock: {strokes}."
    if line == "pro":
        return f"The pro, who cannot see the stock, scored {strokes}. That is par."
    if line == "friend":
        return f"Your friend scored {strokes}."
    verb = "scored" if played.is_over else "left at"
    opening = f"You {verb} {strokes}; the best possible was {found.reachable[0]}."
    if not found.slips:
        return f"{opening} No move that you made gave anything away."
    key = "a dot is a mistake, a ring is bad luck"
    return f"{opening} The graph marks {counted(len(found.slips), 'move')} that cost you: {key}."


def on_move(played: Round, found: Review, is_last: bool) -> str:
    step = len(played.moves)
    verb = "drew" if played.moves[-1] == DRAW else "played"
    report = f"Move {step}: {verb} the {card_name(played.position.top)}."
    if played.is_over:
        return f"{report} The round ends with {counted(played.strokes, 'stroke')}."
    left = " The round was left here." * is_last
    return f"{report} Best still possible: {found.reachable[step]}.{left}"


def on_slip(played: Round, slip: Slip, found: Review, verdict: Verdict | None) -> str:
    position = played.positions[slip.index]
    chosen, better = move_name(position, slip.played), move_name(position, slip.better)
    best = found.reachable[slip.index]
    cost = counted(slip.cost, "stroke")
    fact = f"{sentence_case(chosen)} cost {cost}; {better} kept {best or 'a clear'} in reach."
    if verdict is None:
        return f"Move {slip.index + 1}. {fact}"
    if not verdict.mistake or verdict.sounder is None:
        return f"Move {slip.index + 1}: unlucky. {fact} Your move was sound on what you could see."
    sounder = (
        "That"
        if verdict.sounder == slip.better
        else sentence_case(move_name(position, verdict.sounder))
    )
    judgement = f"{sounder} was clearly better on what you could see."
    return f"Move {slip.index + 1}: a mistake. {fact} {judgement}"
