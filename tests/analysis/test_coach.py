import pytest

from benchmarks.baselines import longest_chain_round
from golf.analysis.coach import advice_on, best_move, is_as_sound
from golf.analysis.hints import hint_with_chain
from golf.analysis.judge import judge
from golf.analysis.reasons import Kind, Reason
from golf.analysis.review import review, review_with_chains
from golf.analysis.work import finish
from golf.engine.round import Round
from golf.engine.rules import CLASSIC, DRAW, RELAXED
from tests.analysis.tables import careless_round, replayed, reshuffled, table


def test_a_mistake_gets_the_sound_chain_and_a_reason():
    advice = finish(advice_on(table("4 T9876", "5", "KKA"), CLASSIC, "1"))
    assert (advice.move, advice.chain) == ("2", "22222")
    assert advice.reason == Reason(Kind.MORE_CARDS, 5, 1)
    assert advice.saving == pytest.approx(4)


def test_bad_luck_gets_no_advice():
    assert finish(advice_on(table("26 Q8", "7", "J73"), CLASSIC, "1")) is None


@pytest.mark.parametrize("mode", [CLASSIC, RELAXED], ids=lambda mode: mode.name)
def test_advice_is_the_judges_whatever_the_order_of_the_stock(mode):
    reasons = []
    for deal in range(1, 5):
        round = longest_chain_round(deal, mode)
        for slip in finish(review(round)).slips:
            position = round.positions[slip.index]
            advice = finish(advice_on(position, mode, slip.played))
            assert finish(advice_on(reshuffled(position, deal), mode, slip.played)) == advice
            if advice:
                assert advice.move == finish(judge(position, mode, slip.played)).sounder
                replayed(position, advice.chain, mode)
                reasons.append(advice.reason)
    assert any(reasons)


def test_any_move_as_sound_as_the_advice_answers_a_mistake():
    position = table("456 T98 Q6", "7", "22")
    advice = finish(advice_on(position, CLASSIC, DRAW))
    sound = [move for move in "123d" if finish(is_as_sound(position, CLASSIC, move, advice))]
    assert sound == ["1", "2"]


def test_each_slip_comes_with_the_chain_that_a_hint_would_give():
    round = careless_round(1, CLASSIC)
    found, chains = finish(review_with_chains(round))
    hinted = [finish(hint_with_chain(round.rewound(slip.index)))[1] for slip in found.slips]
    assert chains == hinted
    assert any(chains)


def round_from(position, moves):
    return Round(1, CLASSIC, "", (position,)).play(moves)


def test_the_best_move_is_a_choice_before_it_is_the_only_play():
    round = round_from(table("4 T9876 23456K", "Q", "5AA"), "3d22222dd")
    assert finish(best_move(round, finish(review(round)))).at == 2


def test_a_move_that_cost_strokes_is_never_the_best():
    round = round_from(table("4 T9876", "5", "KK"), "1dd")
    assert finish(best_move(round, finish(review(round)))) is None
