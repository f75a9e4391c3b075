"""What is worked out about rounds in the background: opponents, best scores, pars and choices."""

from collections.abc import Callable
from functools import partial
from itertools import chain
from typing import NamedTuple

from golf.analysis.coach import Weighed, weigh
from golf.analysis.opponents import opponent_round
from golf.analysis.solver import best_strokes
from golf.analysis.work import Work
from golf.engine.deal import NINE_DIGITS, opening
from golf.engine.packing import unpack
from golf.engine.round import Round
from golf.engine.rules import MODES, Mode
from golf.game.book import Book, derived
from golf.game.game import Game
from golf.game.handicap import HANDICAP_ROUNDS, rounds_for_handicap
from golf.game.played import Played, Score, in_order
from golf.game.training import Mistake, costliest_habit, latest_mistakes

_LATELY = 20  # rounds of any kind, in which to look for a habit
_CAUGHT_UP = 3 * HANDICAP_ROUNDS  # in each mode of an older scorebook: enough to show a change


class Task(NamedTuple):
    figure: str  # "best", "choices" or an opponent's name; the pro's score is par
    deal: int
    mode: Mode
    packed: str = ""  # the moves to weigh


def next_task(game: Game) -> Task | None:
    """The table's first. Par starts a little before the end, so it is usually there in time."""
    table = game.table
    if table.opponent and not (game.seat.opponent_moves and table.opponent_score):
        return Task(table.opponent, table.deal, table.mode)
    is_closing = table.has_ended or len(game.attempt.round.position.stock) <= 2
    if is_closing and (task := _lacking(table, weighs=True)):
        return task
    return _backlog(game.book) if game.book.is_read else None


def work_on(task: Task) -> Work[Callable[[Game], None]]:
    """Gives the step that keeps what was found."""
    figure, deal, mode, packed = task
    if figure == "best":
        return partial(_keep_best, task, (yield from best_strokes(opening(deal), mode)))
    if figure == "choices":
        round = unpack(deal, mode, packed)
        return partial(_keep_choices, task, round, (yield from weigh(round)))
    return partial(_keep_opponents_round, task, (yield from opponent_round(figure, deal, mode)))


def clearable_deal(game: Game, mode: Mode) -> Work[int]:
    while True:
        deal = game.device.pick(NINE_DIGITS)
        if not (yield from best_strokes(opening(deal), mode)):
            return deal


def note_mistakes(game: Game, mistakes: list[Mistake]) -> None:
    """A position that is known keeps its place in the list."""
    known = {each.position for each in game.save.mistakes}
    new = (each for each in mistakes if each.position not in known)
    game.save.mistakes = latest_mistakes([*game.save.mistakes, *new])


def note_answer(game: Game, mistake: Mistake) -> None:
    known = next(
        (each for each in game.save.mistakes if each.position == mistake.position), mistake
    )
    game.save.mistakes = latest_mistakes([*game.save.mistakes, known._replace(is_answered=True)])


def mistakes_to_retry(game: Game) -> list[Mistake]:
    """Newest first, but for any that would give a Challenge away."""
    return [m for m in game.save.mistakes if not (m.is_answered or game.is_hidden(m.deal))]


def latest_habit(game: Game) -> str | None:
    """The kind of mistake that has cost most lately. One that has been dropped is forgotten."""
    since = min((each.ended for each in game.book.history[-_LATELY:]), default=0)
    return costliest_habit(each for each in game.save.mistakes if each.made >= since)


def is_catching_up(book: Book, mode: Mode) -> bool:
    """Whether earlier rounds are still to be weighed, as those of an older scorebook are."""
    earlier = rounds_for_handicap(book, mode)[-_CAUGHT_UP:-1]
    return any(each.choices is None and each.round for each in earlier)


def _lacking(played: Played, weighs: bool) -> Task | None:
    if played.opponent and played.opponent_score is None:
        return Task(played.opponent, played.deal, played.mode)
    if played.best is None:
        return Task("best", played.deal, played.mode)
    if played.par is None:
        return Task("pro", played.deal, played.mode)
    if weighs and played.is_finished and played.choices is None and played.round:
        return Task("choices", played.deal, played.mode, played.packed)
    return None


@derived
def _backlog(book: Book) -> Task | None:
    """The newest round that lacks a figure. Of an older scorebook, only the latest are weighed."""
    latest = set(book.history[-_LATELY:])
    for mode in MODES.values():
        latest.update(rounds_for_handicap(book, mode)[-_CAUGHT_UP:])
    tasks = chain(
        (_lacking(played, weighs=True) for played in sorted(latest, key=in_order, reverse=True)),
        (_lacking(played, weighs=False) for played in reversed(book.history)),
    )
    return next(filter(None, tasks), None)


def _on_these_cards(game: Game, task: Task) -> list[Played]:
    rounds = {each.key: each for each in [*game.book.own(task.deal), game.table]}.values()
    return [each for each in rounds if (each.deal, each.mode.rules) == (task.deal, task.mode.rules)]


def _keep_best(task: Task, best: int, game: Game) -> None:
    for played in _on_these_cards(game, task):
        game.amend(played._replace(best=best))


def _keep_opponents_round(task: Task, theirs: Round, game: Game) -> None:
    for played in _on_these_cards(game, task):
        if task.figure == "pro" and played.par is None:  # a par that is known never changes
            played = played._replace(par=theirs.strokes)
        if task.figure == played.opponent:
            played = played._replace(opponent_score=Score.of(theirs))
            if played.is_same_attempt(game.table):
                game.note_opponents_moves(theirs.moves)
        game.amend(played)


def _keep_choices(task: Task, round: Round, weighed: Weighed, game: Game) -> None:
    for played in _on_these_cards(game, task):
        if played.packed == task.packed:
            game.amend(played._replace(choices=float(f"{weighed.choices:.1f}")))
            deal, mode, moves, _positions = round
            found = [
                Mistake(deal, mode, moves[:at], moves[at], kind, float(f"{cost:.1f}"), played.ended)
                for at, kind, cost in weighed.mistakes
            ]
            note_mistakes(game, found)
