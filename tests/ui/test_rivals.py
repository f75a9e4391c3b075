"""Opponents, friends, and what is shared with them."""

import re

import pytest

from golf.analysis.opponents import opponent_round
from golf.analysis.work import finish
from golf.engine.addresses import read_address
from golf.engine.codes import read_code
from golf.engine.round import Round
from golf.engine.rules import CHALLENGE, CLASSIC
from golf.records.beat import read_beat
from tests.playing import best_line
from tests.ui.fakes import SITE, Clock
from tests.ui.visitor import Visitor, careless

CLASSIC_2 = "#deal=2&mode=classic"
WON = Round.of(2, CLASSIC, best_line(2, CLASSIC))
LOST = careless(Round.of(2, CLASSIC))


def friend(seed, fragment=""):
    return Visitor(fragment, clock=Clock(seed))


def shared(player, control, name=None):
    player.click(control)
    if name is not None:
        player.enter("name", name)
    player.click("share-copy").press("Escape")
    return player.outbox.clipboard


def link_in(text):
    return text.rpartition(SITE)[2]


def head_to_head(player):
    player.click("open-scorebook")
    section = player.screen.find("scorebook-rivals")
    rows = [each.text for each in section.descendants() if each.tag == "tr"] if section else []
    player.press("Escape")
    return rows[1:]


def against(opponent, code):
    return Visitor().click("new").enter("opponent", opponent).enter("code", code).submit()


def play_well(player):
    return player.play(best_line(player.game.table.round.deal, player.game.mode))


def test_an_opponents_score_is_the_target_and_their_round_can_be_watched():
    theirs = finish(opponent_round("member", 2, CLASSIC))
    player = against("member", CLASSIC_2).wait(1000)
    assert player["rival-figure"].text == f"{theirs.strokes} To beat Club member"
    assert player.play(WON.moves)["outcome-verdict"].text == "You beat the club member."
    assert "Your first win over this opponent!" in player["outcome-remarks"].text
    assert head_to_head(player) == ["Club member 1 0 0"]
    player.click("outcome-watch").wait(60_000).sees(theirs)


def test_challenge_shows_no_target_until_the_round_ends():
    player = against("novice", "#deal=2&mode=challenge").wait(1000)
    assert player["rival-strokes"].text == "?"
    assert player.finish()["rival-strokes"].text == str(
        finish(opponent_round("novice", 2, CHALLENGE)).strokes
    )


def test_a_newcomer_climbs_from_the_novice_to_the_member():
    player = Visitor().click("new")
    player.enter("opponent", "novice").click("chooser-deal")
    for _ in range(3):
        play_well(player.wait(500)).click("outcome-onward")
    assert re.search("Suggested: (Club member|Champion|Pro)", player.click("new")["chooser"].text)


def test_a_course_against_a_rival_is_match_play_with_both_rows_on_the_card():
    player, up = against("novice", "C123456789"), 0
    for hole in (1, 2, 3):
        theirs = finish(opponent_round("novice", 1234567890 + hole, player.game.mode)).strokes
        up += play_well(player.wait(500)).game.table.round.strokes < theirs
        assert player["outcome-verdict"].text == f"Against Novice: {up} up with {9 - hole} to play."
        player.click("Next hole")
    rows = [
        each.text
        for each in player.click("course-figure")["course"].descendants()
        if each.tag == "tr"
    ]
    assert [row.split()[0] for row in rows] == ["Hole", "Par", "You", "Rival", "Best"]


def test_two_players_trade_a_daily_by_links_and_agree_on_the_score():
    ana = play_well(friend(1).press("d"))
    challenge = shared(ana, "outcome-share", "Ana")
    bo = friend(2, link_in(challenge))
    assert bo["rival-name"].text == "Ana"
    assert bo.finish()["outcome-verdict"].text == "Ana won."
    assert bo["outcome-share"].get("class") == "primary"
    answer = shared(bo, "Send your answer", "Bo")

    ana.paste("#deal=5").play("d")
    for _ in range(2):
        assert ana.paste(link_in(answer))["comparison-title"].text == "You beat Bo."
    assert ana.press("Escape").game.table.round.moves == "d"
    assert (head_to_head(ana.reloaded()), head_to_head(bo)) == (["Bo 1 0 0"], ["Ana 0 0 1"])


def test_two_players_trade_the_course_of_the_week_and_agree_on_the_score():
    ana, bo = (friend(seed).click("new", "chooser-course", "course-weekly") for seed in (1, 2))
    assert ana["deal-code"].text == bo["deal-code"].text
    for _ in range(9):
        play_well(ana).click("outcome-onward")
    challenge = shared(ana, "course-share", "Ana")
    assert len(challenge) < 2000
    bo.click("new").enter("code", challenge).submit()
    for _ in range(9):
        bo.finish().click("outcome-onward")
    assert bo["course-match"].text.startswith("Ana won. Holes won:")
    answer = shared(bo, "Send your answer", "Bo")
    assert ana.paste(link_in(answer))["course-match"].text.startswith("You beat Bo.")
    assert head_to_head(ana.press("Escape")) == ["Bo 1 0 0"]
    assert head_to_head(bo.press("Escape")) == ["Ana 0 0 1"]

    total = ana.game.scorecard.total
    ana.paste("#course=111111111").click("open-scorebook")
    assert f"Best total: {total}." in ana["scorebook-courses"].text
    ana.click(f"Scorecard · Course {bo['deal-code'].text}")
    assert ana["course-match"].text.startswith("You beat Bo.")


def test_the_players_own_link_is_recognised_and_deals_nothing():
    player = Visitor(CLASSIC_2).finish()
    link = link_in(shared(player, "outcome-share"))
    assert "your own link" in player.click("outcome-onward").paste(link).message
    assert (player["deal-code"].text != "2", head_to_head(player)) == (True, [])


def test_a_friends_round_stays_with_the_result_and_their_name_can_be_removed():
    player = (
        Visitor(f"{CLASSIC_2}&beat={WON.moves}&from=%3Cb%3EAl").finish().click("outcome-onward")
    )
    player.paste(f"{CLASSIC_2}&beat={WON.moves}&from=%3Cb%3EAl").click("Watch their round")
    player.wait(60_000).sees(WON).press("Escape")
    assert head_to_head(player) == ["<b>Al 0 0 1"]
    player.click("open-scorebook", "Remove <b>Al", "confirm-yes").press("Escape")
    assert head_to_head(player.reloaded()) == []


@pytest.mark.parametrize("name", ["", "Ana María"])
def test_the_name_is_asked_for_once_and_may_be_declined(name):
    player = Visitor(CLASSIC_2).finish()
    assert read_address(shared(player, "outcome-share", name or None)).sender == (name or None)
    assert "Your name" not in player.reloaded().click("outcome-share")["share"].text


def test_a_shared_result_is_a_line_a_row_of_squares_and_the_link_to_beat_it():
    player = Visitor().press("d").finish()
    player.until(lambda: player["outcome-par"].text != "…")
    played, text = player.game.table.round, shared(player, "outcome-share")
    line, squares, link = text.split("\n")
    assert re.fullmatch(
        r"Golf Solitaire · Daily Deal 2026-12-25 · Relaxed · "
        r"\d+ cards left · \d+ over par · 1-day streak",
        line,
    )
    assert [square == "⬜" for square in squares] == [not chain for chain in played.chains]
    assert link.startswith(f"Can you beat it? {SITE}#deal=2026-12-25")
    assert read_beat(read_code(text), played.mode) == (played,)


def test_a_shared_result_owns_up_to_help_and_to_a_second_attempt():
    player = Visitor(CLASSIC_2).press("s", "u").play(WON.moves)
    assert shared(player, "outcome-share").split("\n")[0].endswith("With help")
    player.click("outcome-restart").play(WON.moves)
    assert shared(player, "outcome-share").split("\n")[0].endswith("Not a first attempt")


def test_a_result_can_be_copied_beside_a_share_sheet_and_by_hand_if_need_be():
    player = Visitor(CLASSIC_2)
    player.outbox.can_share = True
    player.click("share-deal", "share-send", "share-copy")
    assert player.outbox.shared == player.outbox.clipboard == SITE + CLASSIC_2
    player.outbox.can_copy = False
    assert player.click("share-copy")["copy-text"].text == SITE + CLASSIC_2
