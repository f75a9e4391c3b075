"""The part of a migration that needs the whole state, where `versions` sees only the head."""

from golf.records.hole_moves import HoleMoves
from golf.records.ledger import holes_not_counted
from golf.records.merge import merged
from golf.records.state import State


def upgraded(state: State, moves: dict[str, str]) -> State:
    """Puts into the results the moves that versions 1 and 2 kept beside them, by key."""
    book = state.book
    of_holes = {ended.split()[0]: played for _, ended, played in book.extras.hole_moves.holes}
    book.add_moves(of_holes | moves)
    book.keep(hole_moves=HoleMoves())
    if holes_not_counted(state):
        return merged(state, state)
    if state.course:
        holes = tuple(book.named(hole.key) or hole for hole in state.course.holes)
        return state._replace(course=state.course._replace(holes=holes))
    return state
