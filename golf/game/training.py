"""Puzzles and retries. They never touch the round on the table, or any total."""

from collections.abc import Mapping

from golf.engine.round import Round
from golf.game.results import is_hidden
from golf.game.state import GameState
from golf.records.training import Mistake, PuzzleCount, Standing, usual_kind


class Training:
    def __init__(self, game: GameState) -> None:
        self._game = game

    def puzzle(self, level: int, number: int) -> Standing:
        return self._game.book.extras.puzzles.standing(level, number)

    def counts(self, level: int) -> PuzzleCount:
        return self._game.book.extras.puzzles.counts(level)

    def spoil(self, level: int, number: int) -> None:
        """After a dead end or any help, a puzzle cannot be solved at the first try."""
        book = self._game.book
        book.keep(puzzles=book.extras.puzzles.spoilt(level, number))

    def solve(self, level: int, number: int) -> None:
        book = self._game.book
        book.keep(puzzles=book.extras.puzzles.with_solved(level, number))

    def note_mistakes(self, played: Round, kinds: Mapping[int, str]) -> None:
        """`kinds` has each mistake's kind, by the index of its move."""
        found = [
            Mistake(played.deal, played.mode, played.moves[:index], played.moves[index], str(kind))
            for index, kind in kinds.items()
        ]
        book = self._game.book
        book.keep(mistakes=book.extras.mistakes.plus(found, self._game.device.now()))

    def mistakes(self) -> list[Mistake]:
        """Those still to answer, newest first, but for any that would give a round away."""
        waiting = self._game.book.extras.mistakes.waiting
        return [mistake for mistake in waiting if not is_hidden(self._game, mistake.deal)]

    def answer(self, mistake: Mistake) -> None:
        book = self._game.book
        book.keep(mistakes=book.extras.mistakes.with_answer(mistake))

    def usual_kind(self) -> str | None:
        return usual_kind(self.mistakes())
