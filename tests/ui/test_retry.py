import pytest

from golf.analysis.reasons import Kind
from golf.engine.round import Round
from golf.engine.rules import CLASSIC
from golf.ui.text import reasons
from tests.ui.test_review import SLOPPY, numbered, reviewing

MISTAKES = 5
FIRST = SLOPPY.rewound(4)  # 6 was played, 1 is also wrong, and 4 is as sound as the advice
ADVICE = "22621"


@pytest.fixture
def player():
    return reviewing(SLOPPY).click("Find the better move")


def answer(player, move):
    player.play(move).until(lambda: "Checking" not in player["retry-text"].text)
    return player["retry-text"].text


def test_the_answer_is_hidden_and_a_wrong_move_is_taken_back(player):
    player.wait(2000).sees(FIRST)
    assert (player.hinted, numbered(player)) == (None, [])
    assert "made before" in answer(player, "6")
    assert "There is a better move" in answer(player, "1")
    assert "There is a better move" in answer(player, "d")
    assert "does not fit" in answer(player, "3")
    player.sees(FIRST)
    assert len(player.game.training.mistakes()) == MISTAKES


@pytest.mark.parametrize(("move", "words"), [(ADVICE[0], "5 cards in a row"), ("4", "as good as")])
def test_any_sound_move_answers_it_for_good(player, move, words):
    assert words in answer(player, move)
    player.sees(FIRST.play(move)).click("Next mistake").sees(SLOPPY.rewound(16))
    again = player.reloaded().press("h").wait(5000)
    assert len(again.game.training.mistakes()) == MISTAKES - 1


def test_a_hint_is_a_tip_and_being_shown_is_no_answer(player):
    assert reasons.tip(Kind.MORE_CARDS) in player.press("h")["retry-text"].text
    assert player.hinted is None
    player.click("Show me").until(lambda: player.hinted)
    assert (player.hinted, len(numbered(player))) == (ADVICE[0], len(ADVICE))
    player.play(ADVICE[0]).wait(2000).sees(FIRST)
    assert len(player.game.training.mistakes()) == MISTAKES


def test_a_verdict_still_to_come_is_not_given_to_the_next_mistake(player):
    player.wait(2000).play("4").click("Skip").wait(2000)
    assert "Find the better move" in player["retry-text"].text
    assert len(player.game.training.mistakes()) == MISTAKES


def test_the_last_mistake_leads_back_to_the_review(player):
    assert player.click(*["Skip"] * (MISTAKES - 1), "Done").view == "review"
    assert player.game.table.round == SLOPPY


def test_mistakes_come_back_under_puzzles_with_their_usual_kind_but_not_mid_challenge(player):
    player = player.reloaded().paste("#deal=7").play("d").click("new", "chooser-puzzles")
    assert reasons.tip(Kind.MORE_CARDS) in player["puzzle-habit"].text
    own, first = player.game.table, player.game.training.mistakes()[0]
    player.click(f"Retry {MISTAKES} mistakes").sees(first.round).press("Escape").sees(own.round)
    player.finish().paste("#deal=305&mode=challenge").click("new", "chooser-puzzles")
    assert not player.shows("puzzle-own")
    assert not player.shows("puzzle-habit")


def test_a_stored_mistake_that_is_none_is_let_go(player):
    for mistake in player.game.training.mistakes():
        player.game.training.answer(mistake)
    player.game.training.note_mistakes(Round.of(906, CLASSIC, "d"), {0: "unheard-of"})
    player.press("n").click("chooser-puzzles", "puzzle-own").wait(1000)
    assert "No mistake after all" in player["retry-text"].text
    assert player.game.training.mistakes() == []
