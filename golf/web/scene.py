"""What the page should show, as plain data: for each element's id, its attributes and text."""

from golf.analysis.unseen import unseen_ranks
from golf.engine.cards import DECK
from golf.engine.deal import HOLES, daily_date
from golf.engine.round import Round
from golf.engine.rules import COLUMN_MOVES, DRAW, MOVES, Position, plays
from golf.game import Game
from golf.records.attempt import Attempt
from golf.records.settings import Settings
from golf.web import wording

Attributes = dict[str, str | None]  # None removes the attribute; "text" is the element's text
Scene = dict[str, Attributes]

CARD_IDS = {card: f"card-{card}" for card in DECK}
_FANNED = 5
_UNSHOWN: Attributes = {"data-fan": None, "data-exposed": None}


def flag(is_set: object) -> str | None:
    return "" if is_set else None


def text(value: object) -> Attributes:
    return {"text": str(value)}


def layered(*scenes: Scene) -> Scene:
    whole: Scene = {}
    for scene in scenes:
        for name, attributes in scene.items():
            whole[name] = whole.get(name, {}) | attributes
    return whole


def picture(game: Game) -> Scene:
    """The table as the player left it. It is saved, to be shown before Python starts."""
    table, settings, link = game.table, game.settings, game.link
    card = game.scorecard if table.start.hole else None
    hole = f"Hole {table.round.deal % 10} of {HOLES}"
    context = [wording.mode_name(game.mode)]
    if daily_date(table.round.deal):
        context.append("Daily")
    if table.start.replay:
        context.append("Replay")
    scene = layout(table.round, settings) | tools(table)
    scene["root"] |= {
        "data-view": "play",
        "data-address": link.address,
        "data-secret": flag(not game.mode.assists and not table.is_over),
        "data-theme": settings.theme,
        "data-back": settings.back,
        "data-stock-side": settings.stock_side,
        "data-speed": settings.speed,
        "data-four-colours": flag(settings.four_colours),
    }
    return scene | {
        "context": text(" · ".join(context)),
        "code-kind": text("Course" if link.is_course else "Deal"),
        "deal-code": text(link.code),
        "timer": text(wording.clock(game.milliseconds)),
        "timer-figure": {"hidden": flag(not shows_timer(game))},
        "course-figure": {"hidden": flag(not card)},
        "course-hole": text(hole if card else ""),
        "course-total": text(card.total if card else ""),
        "rival-figure": {"hidden": flag(not table.rival)},
        "rival-label": text("To match" if table.rival and not table.rival.strokes else "To beat"),
        "rival-strokes": text(table.rival.strokes if table.rival else ""),
    }


def study(played: Round, settings: Settings, view: str, title: str) -> Scene:
    """A round that is being reviewed or practised, in place of the player's own."""
    scene = layout(played, settings)
    scene["root"] |= {"data-view": view, "data-secret": None}
    hidden: Attributes = {"hidden": ""}
    figures = dict.fromkeys(("timer-figure", "course-figure", "rival-figure"), hidden)
    return scene | figures | {"context": text(title)}


def shows_timer(game: Game) -> bool:
    return game.settings.timer or not game.mode.assists


def layout(played: Round, settings: Settings) -> Scene:
    position = played.position
    piles = {
        **dict(zip(COLUMN_MOVES, position.columns, strict=True)),
        "stock": position.stock[::-1],
        "foundation": position.foundation,
    }
    scene: Scene = {
        CARD_IDS[card]: {"data-pile": name, "data-depth": str(depth), **_UNSHOWN}
        for name, pile in piles.items()
        for depth, card in enumerate(pile)
    }
    for distance, card in enumerate(position.foundation[: -_FANNED - 1 : -1]):
        scene[CARD_IDS[card]]["data-fan"] = str(distance)
    for pile in filter(None, (*position.columns, piles["stock"])):
        scene[CARD_IDS[pile[-1]]]["data-exposed"] = ""
    playable = plays(position, played.mode) if settings.highlight else []
    for move in COLUMN_MOVES:
        height = str(len(piles[move]))
        scene[f"move-{move}"] = {"data-height": height, "data-playable": flag(move in playable)}
    tracks = settings.tracker and played.mode.assists
    for rank, count in unseen_ranks(position).items() if tracks else ():
        scene[f"unseen-{rank}"] = {"text": str(count), "data-none": flag(not count)}
    return scene | {
        "root": {"data-deal": str(played.deal)},
        f"move-{DRAW}": {"data-height": str(len(position.stock))},
        "stock-count": text(len(position.stock)),
        "strokes": text(position.strokes),
        "chain": text(played.chains[-1]),
        "tracker": {"hidden": flag(not tracks)},
    }


def latest_play(position: Position) -> Scene:
    """The part of `layout` that shows the last move: its card, and the strokes."""
    depth = str(len(position.foundation) - 1)
    card: Attributes = {"data-pile": "foundation", "data-depth": depth, "data-fan": "0"}
    return {CARD_IDS[position.top]: card, "strokes": text(position.strokes)}


def tools(attempt: Attempt) -> Scene:
    """Tools are never disabled outright: they keep the focus, and say why they did nothing."""
    assists, played = attempt.round.mode.assists, attempt.round
    available = {
        "undo": assists and (played.moves or attempt.conceded),
        "redo": assists and attempt.undone and not attempt.conceded,
        "hint": assists or attempt.is_over,
        "draw": attempt.is_over or played.position.stock,
    }
    scene: Scene = {
        name: {"aria-disabled": None if usable else "true"} for name, usable in available.items()
    }
    return scene | {
        "hint-label": text("Review" if attempt.is_over else "Hint"),
        "draw-label": text("Result" if attempt.is_over else "Draw Card"),
    }


def labels(played: Round) -> Scene:
    """What a screen reader finds on the table: every face-up card, and only the stock's size."""
    position = played.position
    playable = plays(position, played.mode)
    top = wording.card_name(position.top)
    scene: Scene = {"foundation": {"aria-label": f"Foundation: {top}"}}
    for move, column in zip(COLUMN_MOVES, position.columns, strict=True):
        exposed, *covered = [wording.card_name(card) for card in reversed(column)] or ["empty"]
        label = f"Column {move}: {exposed}{', playable' * (move in playable)}."
        label += f" Under it: {', '.join(covered)}." if covered else ""
        scene[f"move-{move}"] = {"aria-label": label}
    stock = wording.counted(len(position.stock), "card")
    label = f"Stock: {stock}. Draw onto the {top}." if position.stock else "Stock: empty."
    scene[f"move-{DRAW}"] = {"aria-label": label}
    return scene


def marks(hinted: str | None, played: str | None = None) -> Scene:
    return {
        f"move-{move}": {"data-hint": flag(move == hinted), "data-played": flag(move == played)}
        for move in MOVES
    }
