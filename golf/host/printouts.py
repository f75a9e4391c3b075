"""Rounds and puzzles as the command line prints them, for programs and for people."""

import json
from collections.abc import Iterator
from itertools import zip_longest

from golf.analysis.puzzles import Puzzle
from golf.engine.addresses import PuzzleCode
from golf.engine.codes import deal_code
from golf.engine.round import Round
from golf.engine.rules import COLUMN_MOVES, DRAW, Position


def round_as_json(round: Round) -> str:
    return json.dumps({"deal": str(round.deal), "strokes": round.strokes, "moves": round.moves})


def round_as_text(round: Round, label: str) -> str:
    start = round.positions[0]
    lines = (
        f"Deal {deal_code(round.deal)}, {round.mode.name.title()}\n",
        *_columns(start),
        f"\nStock: {' '.join(map(str, start.stock))}\n",
        *_chains(round),
        f"\n{label}: {round.strokes} {'stroke' if round.strokes == 1 else 'strokes'}",
        f"Moves: {round.moves}\n",
    )
    return "\n".join(lines)


def puzzle_as_json(code: PuzzleCode, puzzle: Puzzle) -> str:
    return json.dumps(
        {
            "puzzle": code.code,
            "columns": [" ".join(map(str, column)) for column in puzzle.position.columns],
            "foundation": str(puzzle.position.top),
            "moves": puzzle.moves,
        }
    )


def puzzle_as_text(code: PuzzleCode, puzzle: Puzzle) -> str:
    lines = (
        f"Puzzle {code.code}\n",
        *_columns(puzzle.position),
        "",
        *_chains(puzzle.round.play(puzzle.moves)),
        f"\nMoves: {puzzle.moves}\n",
    )
    return "\n".join(lines)


def _columns(position: Position) -> Iterator[str]:
    for row in (COLUMN_MOVES, *zip_longest(*position.columns, fillvalue="")):
        yield "".join(f"{cell!s:>4}" for cell in row).rstrip()


def _chains(round: Round) -> Iterator[str]:
    line = f"Start {round.positions[0].top}"
    for move, position in zip(round.moves, round.positions[1:], strict=True):
        if move == DRAW:
            yield line
            line = f"Draw  {position.top}"
        else:
            line += f"  {move}:{position.top}"
    yield line
