import random

import pytest

from golf.engine.packing import count_moves, pack, unpack
from golf.engine.round import Round
from golf.engine.rules import CLASSIC, MODES, legal_moves


@pytest.mark.parametrize("seed", range(12))
def test_every_position_of_a_round_comes_back(seed):
    source = random.Random(seed)
    played = Round.of(source.randrange(1, 10**9), source.choice(list(MODES.values())))
    while True:
        packed = pack(played)
        assert unpack(played.deal, played.mode, packed) == played
        assert count_moves(packed) == len(played.moves)
        if played.is_over:
            break
        played = played.play(source.choice(legal_moves(played.position, played.mode)))


def test_the_packing_never_changes():
    assert pack(Round.of(25, CLASSIC, "d4377121d5d4612ddd1414dddd4d6dd72253ddd")) == "pn"


@pytest.mark.parametrize("packed", ["", "z" * 30, "1f", "-"])
def test_a_number_that_is_no_round_is_refused(packed):
    with pytest.raises(ValueError, match=r"not made on these cards|invalid literal"):
        unpack(1, CLASSIC, packed)
