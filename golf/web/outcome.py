"""The panel at the end of a round."""

from datetime import date

from golf.engine.deal import HOLES, daily_date
from golf.game import Game
from golf.records.result import FINISHED, Result
from golf.web import wording
from golf.web.scene import Scene, flag, text

_PENDING = "…"


def panel(game: Game, today: date) -> Scene:
    result = game.result
    best, par = result.rating
    card = game.scorecard if result.start.hole else None
    onward = "New deal" if card is None else "Final card" if card.is_complete else "Next hole"
    term = (
        "The pro is playing these cards" if par is None else wording.golf_score(result.strokes, par)
    )
    return {
        "outcome": {"data-triumph": flag(is_triumph(result))},
        "outcome-title": text(title(result)),
        "outcome-term": {"text": wording.sentence_case(term), "data-pending": flag(par is None)},
        "outcome-strokes": text(result.strokes),
        "outcome-par": text(_PENDING if par is None else par),
        "outcome-best": text(_PENDING if best is None else best),
        "outcome-remarks": text(" ".join(remarks(game, today))),
        "outcome-onward": text(onward),
        "outcome-dare": {"hidden": flag(result.outcome != FINISHED)},
    }


def is_triumph(result: Result) -> bool:
    return result.outcome == FINISHED and result.strokes in (0, result.rating.best)


def title(result: Result) -> str:
    if result.outcome != FINISHED:
        return "Hole conceded"
    if result.won:
        return "Cleared!"
    return "A perfect round" if is_triumph(result) else "Round over"


def report(game: Game, today: date) -> str:
    """The panel in words, for a screen reader."""
    result = game.result
    score = f"{title(result).rstrip('!')}: {wording.counted(result.strokes, 'stroke')}."
    return " ".join(filter(None, [score, rating_report(result), *remarks(game, today)]))


def rating_report(result: Result) -> str:
    best, par = result.rating
    parts = [] if par is None else [f"Par {par}: {wording.golf_score(result.strokes, par)}."]
    return " ".join(parts if best is None else [*parts, f"Best possible {best}."])


def remarks(game: Game, today: date) -> list[str]:
    result, rival = game.result, game.table.rival
    said = []
    if is_triumph(result) and not result.won:
        said.append("Nobody could clear this deal, or leave fewer cards.")
    if rival:
        verb = "beat" if result.strokes < rival.strokes else "tied with"
        won = f"You {verb} your friend’s {rival.strokes}."
        lost = f"Your friend did better, with {rival.strokes}."
        said.append(lost if result.strokes > rival.strokes else won)
    if not result.mode.assists and result.won:
        record = game.totals()[result.mode].fastest_win
        is_record = not result.start.replay and result.milliseconds == record
        said.append(f"Time {wording.clock(result.milliseconds)}{', your record' * is_record}.")
    if result.start.hole and (card := game.scorecard):
        said.append(f"Total {card.total} after {len(card.holes)} of {HOLES} holes.")
    elif result.start.on_its_day and daily_date(result.deal):
        streak = game.totals().daily_streak(today)
        said += [f"Daily streak: {wording.counted(streak, 'day')}."] if streak else []
    chain = f"Longest chain: {wording.counted(result.longest_chain, 'card')}."
    return said or ([chain] if result.won else ["No moves left.", chain])
