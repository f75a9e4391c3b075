"""Several friends, rematches, and links that come late, twice or broken."""

from itertools import permutations

import pytest

from golf.engine.deal import HOLES
from tests.ui.test_rivals import CLASSIC_2, LOST, WON, friend, head_to_head, link_in, shared
from tests.ui.visitor import Visitor

COURSE = "#course=123456789&mode=classic"
CONCEDED = f"{COURSE}&beat={'-'.join('x' * HOLES)}"


def challenge(name, played):
    return f"{CLASSIC_2}&beat={played.moves}&from={name}"


def conceding(player):
    for _ in range(HOLES):
        player.click("course-figure", "Concede hole", "confirm-yes", "outcome-onward")
    return player


def test_the_friend_to_beat_is_the_one_whose_link_was_opened_last():
    player = Visitor("#deal=5").play("d")
    for link in (challenge("Ana", WON), challenge("Cy", WON)):
        player.paste(link).click("confirm-no")
    player.paste(challenge("Ana", WON)).click("confirm-yes")
    assert player.reloaded()["rival-name"].text == "Ana"


def test_a_courses_card_is_set_against_the_friend_whose_link_was_opened():
    player = conceding(Visitor(COURSE))
    for name in ("Ana", "Cy", "Ana"):
        assert f"You tied with {name}." in player.paste(f"{CONCEDED}&from={name}")["course"].text


def test_a_broken_link_leaves_no_score_to_beat_on_any_hole_or_on_cards_dealt_later():
    player = Visitor(f"{CONCEDED}&from=Ana").paste(CONCEDED[:-4]).finish()
    assert not player.shows("outcome-verdict")
    assert not player.click("Next hole").shows("rival-figure")
    assert player.paste(f"{CONCEDED}&from=Ana")["rival-name"].text == "Ana"
    player.paste(challenge("Cy", WON)).paste("#deal=5").paste(f"{CLASSIC_2}&beat=dd")
    assert ("no score to beat" in player.message, player["rival-name"].text) == (True, "Novice")


def test_a_friend_takes_the_place_of_an_opponent_chosen_before_the_first_move():
    on_a_deal = Visitor(challenge("Ana", WON)).click("new").enter("opponent", "novice")
    on_a_course = Visitor(COURSE).click("new").enter("opponent", "novice").press("Escape")
    assert on_a_course["rival-name"].text == "Novice"
    for player in (on_a_deal.press("Escape"), on_a_course.paste(f"{CONCEDED}&from=Ana")):
        assert [row.split()[0] for row in head_to_head(player.finish().wait(500))] == ["Ana"]


@pytest.mark.parametrize("name", ["Ana", ""])
def test_friends_agree_whichever_of_two_rounds_reach_them_in_whatever_order(name):
    ana = friend(1, CLASSIC_2).play("d" * 16).finish()
    links = [link_in(shared(ana, "outcome-share", name))]
    links += [link_in(shared(ana.click("outcome-restart").play(WON.moves), "outcome-share"))]
    for seed, order in enumerate([links[:1], links[1:], *permutations(links)], 2):
        other = friend(seed, CLASSIC_2).play(LOST.moves)
        answer = link_in(shared(other, "outcome-share", f"Bo{seed}"))
        for link in order:
            assert ("rematch" in other.paste(link).message) == (link == links[1])
        assert head_to_head(other.press("Escape").reloaded()) == [
            f"{name or 'Friends with no name'} 1 0 0"
        ]
        assert head_to_head(ana.paste(answer).press("Escape"))[0] == f"Bo{seed} 0 0 1"
