"""Links, bookmarks, Back, and all the ways from one round to another."""

import re
from datetime import timedelta

import pytest

from golf.engine.round import Round
from golf.engine.rules import CHALLENGE, CLASSIC, MODES, RELAXED, STRICT
from golf.game.totals import best_course
from tests.playing import best_line
from tests.ui.fakes import Clock
from tests.ui.friends import concede_hole, friend, link_in, shared
from tests.ui.visitor import Visitor, careless

COURSE = "#course=123456789&mode=challenge"
FRIENDS_LINK = f"#deal=2&mode=classic&beat={careless(Round.of(2, CLASSIC)).moves}&from=Ann"


def own_total(player):
    rows = (each for each in player["course-card"].descendants() if each.get("class") == "scores")
    [row] = (each for each in rows if each.text.startswith("You"))
    return int(row.children[-1].text)


def endings(player):
    return [(each.deal, each.outcome) for each in player.game.book.history]


def waiting(player):
    """The words of New's buttons that resume something."""
    names = [each.text for each in player.click("new").controls() if "Resume" in each.text]
    player.press("Escape")
    return names


def test_a_first_visit_deals_afresh_and_a_link_then_costs_nothing():
    player = Visitor()
    assert re.fullmatch(r"#deal=\d{9}&mode=relaxed&tag=\w+", player.address)
    player = player.reloaded("#deal=906&mode=challenge").sees(Round.of(906, CHALLENGE))
    assert player.game.book.rounds() == []


def test_a_deal_in_the_query_opens_and_other_queries_do_not_matter():
    Visitor(query="?deal=5").sees(Round.of(5, RELAXED))
    assert Visitor(query="?utm_source=x").message == ""


WAYS_TO_LEAVE = {
    "a link": lambda player: player.paste("#deal=907"),
    "a link in a new tab": lambda player: player.reloaded("#deal=907"),
    "a friend's link": lambda player: player.paste(FRIENDS_LINK),
    "a code": lambda player: player.click("new").enter("code", "907").submit(),
    "the Daily": lambda player: player.click("open-daily", "daily-play"),
    "a course": lambda player: player.click("new", "chooser-course"),
}


@pytest.mark.parametrize("way", WAYS_TO_LEAVE)
def test_a_round_that_is_left_waits_unasked_and_uncounted_until_its_link_resumes_it(way):
    player = WAYS_TO_LEAVE[way](Visitor("#deal=906&mode=classic").play("dd"))
    assert (player.dialog, player.round.moves, endings(player)) == (None, "", [])
    assert player.message == "Your round will wait. Carry on with it from New."
    player = player.reloaded().paste("#deal=000906").sees(Round.of(906, CLASSIC, "dd"))
    assert (player.message, waiting(player)) == ("", [])


def test_a_round_is_resumed_by_the_address_that_it_had():
    player = Visitor("#deal=906&mode=strict").play("dd")
    bookmark = player.address
    player.paste("#deal=5").play("d").reloaded(bookmark).sees(Round.of(906, STRICT, "dd"))


def test_new_lists_the_waiting_rounds_with_the_last_played_first_and_resumes_any():
    player = Visitor()
    for deal, mode in enumerate(MODES, 1):
        player.clock.wait(60)
        player.paste(f"#deal={deal}&mode={mode}").play("d" * deal)
    assert waiting(player) == [
        "Resume Deal 3 Strict · 35 cards left",
        "Resume Deal 2 Classic · 35 cards left",
        "Resume Deal 1 Relaxed · 35 cards left",
    ]
    player.click("new", "chooser-resume").sees(Round.of(3, STRICT, "ddd"))
    player.click("new", "Show more", "chooser-resume-more").sees(Round.of(1, RELAXED, "d"))
    assert endings(player) == []


def test_today_resumes_its_own_deal_and_an_earlier_days():
    player = Visitor().press("d").play("dd").paste("#deal=5")
    player.click("open-daily", "daily-play").sees(Round.of(20261225, RELAXED, "dd"))
    player.paste("#deal=2026-12-01").play("d").paste("#deal=5")
    player.click("open-daily", "daily-resume").sees(Round.of(20261201, RELAXED, "d"))


def test_a_waiting_challenge_keeps_its_time_and_is_no_replay():
    player = Visitor("#deal=2&mode=challenge").play("d").wait(3100).paste("#deal=5&mode=classic")
    player.wait(60_000).paste("#deal=2&mode=challenge")
    assert (player["timer"].text, player["context"].text) == ("0:03", "Challenge")


@pytest.mark.parametrize(
    ("start", "way"),
    [
        ("#deal=2", ("new", "chooser-deal")),
        ("#deal=2", ("new", "chooser-restart")),
        ("#deal=2026-12-25", ("new", "chooser-restart")),
        (COURSE, ("new", "chooser-restart")),
        (COURSE, ("course-figure", "Concede hole")),
    ],
)
def test_a_round_is_abandoned_only_once_the_player_has_agreed(start, way):
    player = Visitor(start).play("d")
    begun = player.round
    assert "with 35 cards left" in player.click(*way)["confirm"].text
    assert player["confirm-no"].get("class") == "primary"
    assert (player.click("Keep playing").sees(begun).dialog, endings(player)) == (None, [])
    assert endings(player.click(*way).press("Escape", "Escape").sees(begun)) == []
    assert endings(player.click(*way, "confirm-yes")) == [(begun.deal, "abandoned")]
    assert "Left unfinished" in player.click("open-scorebook")["scorebook-latest"].text


@pytest.mark.parametrize("start", ["#deal=2026-12-25", COURSE])
def test_a_new_deal_leaves_a_daily_or_a_hole_waiting(start):
    player = Visitor(start).play("d")
    begun = player.round
    assert "will wait" in player.click("new", "chooser-deal").message
    assert endings(player.click("new", "chooser-resume").sees(begun)) == []


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("cards", ["deal=2", "deal=2026-12-25", "course=123456789"])
def test_an_untouched_round_is_left_for_free_and_leaves_no_record(cards, mode):
    link = f"#{cards}&mode={mode}"
    player = Visitor(link).wait(1500).click("new", "chooser-restart")
    assert player.dialog is None
    assert (player.click("new", "chooser-deal").dialog, player.message) == (None, "")
    assert player.reloaded().game.book.rounds() == []
    assert "Replay" not in player.paste(link)["context"].text


def test_a_hint_or_an_undone_move_touches_a_round():
    hinted, undone = Visitor("#deal=2").press("h"), Visitor("#deal=2").press("s", "u")
    for player in (hinted.until(lambda: hinted.hinted), undone):
        assert player.click("new", "chooser-deal").dialog == "confirm"


def test_start_again_on_a_hole_leaves_its_ending_on_the_card_and_plays_a_plain_deal():
    player = Visitor("#course=123456789&mode=classic").play("d").click("new", "chooser-restart")
    assert "Hole 1 will stay on your card, with 35 cards left" in player["confirm"].text
    player.click("confirm-yes").sees(Round.of(1234567891, CLASSIC))
    assert "Your course will wait" in player.message
    assert not player.shows("course-figure")
    assert player.finish().round.strokes < 35
    player.click("new", "chooser-resume").sees(Round.of(1234567892, CLASSIC))
    assert (player["course-hole"].text, player["course-total"].text) == ("Hole 2 of 9", "35")


def test_a_course_that_start_again_completes_is_not_said_to_wait():
    player = Visitor(COURSE)
    for _hole in range(8):
        player.click("course-figure", "Concede hole", "confirm-yes", "outcome-onward")
    player.play("d").click("new", "chooser-restart", "confirm-yes")
    assert len(endings(player)) == 9
    assert "will wait" not in player.message


@pytest.mark.parametrize("starts_again", [False, True])
def test_a_waiting_daily_is_resumed_though_another_attempt_is_on_the_table(starts_again):
    link = "#deal=2026-12-25&mode=relaxed"
    backup = friend(1, link).play("ddd").exported()
    for resume in (lambda p: p.paste(link), lambda p: p.click("open-daily", "daily-play")):
        player = friend(2, link).finish().import_file(backup).press("Escape")
        if starts_again:
            player.click("new", "chooser-restart")
        assert resume(player).round.moves == "ddd"


def test_a_waiting_course_is_resumed_though_a_finished_card_of_it_is_on_the_table():
    backup = friend(1, COURSE).finish().click("Next hole").play("d").exported()
    player = friend(2, COURSE)
    for _hole in range(9):
        concede_hole(player).click("outcome-onward")
    player.press("Escape").import_file(backup).press("Escape").paste(COURSE)
    player.sees(Round.of(1234567892, CHALLENGE, "d"))


def test_back_to_an_erased_round_deals_its_cards_and_not_a_friends_copy():
    player = Visitor("#deal=2&mode=classic").finish()
    link = link_in(shared(player, "outcome-share", "Ann"))
    player.paste("#deal=5").click("open-scorebook", "open-erase", "erase-yes").press("Escape")
    player.paste(link).go_back().go_back().sees(Round.of(2, CLASSIC))
    assert player.game.table.friend is None


def test_several_courses_wait_at_once_each_at_its_own_hole():
    player = Visitor(COURSE).finish().click("Next hole").play("d")
    player.clock.wait(600)
    player.paste("#course=111111111&mode=strict").play("dd")
    player = player.click("new", "chooser-course").reloaded()
    assert waiting(player) == [
        "Resume Course C111111111 Strict · Hole 1 of 9",
        "Resume Course C123456789 Challenge · Hole 2 of 9",
    ]
    player.click("new", "chooser-resume").sees(Round.of(1111111111, STRICT, "dd"))
    player.paste(COURSE).sees(Round.of(1234567892, CHALLENGE, "d"))
    assert endings(player) == [(1234567891, "finished")]


@pytest.mark.parametrize("link", [FRIENDS_LINK, "#deal=2&mode=classic"])
def test_a_friends_link_leaves_the_players_own_mode_alone(link):
    player = Visitor().click("new").enter("chooser-mode", "strict").click("chooser-deal").play("d")
    player = player.paste(link).sees(Round.of(2, CLASSIC)).finish().reloaded()
    assert player.click("new", "chooser-deal").round.mode == STRICT
    assert player.paste(link).press("Escape", "d").round == Round.of(20261225, STRICT)


def test_a_newcomer_who_follows_a_friends_score_still_starts_in_relaxed():
    assert Visitor(FRIENDS_LINK).click("new", "chooser-deal").round.mode == RELAXED


def test_only_someone_who_has_yet_to_play_takes_up_a_plain_links_mode():
    player = Visitor("#deal=2&mode=classic").finish().paste("#deal=3&mode=strict").finish()
    assert player.click("New deal").round.mode == CLASSIC


@pytest.mark.parametrize("start", ["#deal=2&mode=challenge", "#deal=2026-12-25"])
def test_a_finished_deals_bookmark_opens_the_game_as_it_was_left_and_gives_a_friend_the_deal(start):
    player = Visitor(start).finish()
    bookmark, dealt = player.address, player.round.rewound(0)
    player.paste("#deal=5&mode=classic").play("d")
    for again in (player.paste(bookmark), player.reloaded(bookmark)):
        assert again.sees(Round.of(5, CLASSIC, "d")).dialog is None
    Visitor(bookmark, clock=Clock(seed=1)).sees(dealt)


def test_a_bad_link_gets_a_message_that_is_not_hidden_by_a_dialog():
    player = Visitor("#deal=2026-02-30")
    assert "no such date" in player.message
    before = player.address, player.piles
    player.click("open-settings").paste("#deal=<img src=x>")
    assert "no letters" in player["settings-status"].text
    assert (player.address, player.piles) == before


def test_back_closes_one_thing_at_a_time_and_then_leaves():
    player = Visitor("#deal=2").finish().click("outcome-review", "review-try", "open-help")
    for view in ("practice", "review", "play"):
        assert (player.go_back().view, player.dialog) == (view, None)
    assert player.shows("outcome")
    assert not player.history.has_left
    assert player.go_back().history.has_left


def test_what_is_closed_by_its_button_leaves_back_nothing_to_do():
    player = Visitor()
    for _ in range(3):
        player.click("new", "chooser-deal")
    assert len(player.history.entries) == 2
    assert player.go_back().history.has_left


def test_deal_opens_a_typed_code_in_the_chosen_mode():
    player = Visitor().click("new").enter("code", "03/04/2026").submit()
    assert "ambiguous" in player.message
    player.enter("code", "\u200bＤec 25 2026.").enter("chooser-mode", "challenge")
    assert player.message == ""
    player.click("chooser-deal").sees(Round.of(20261225, CHALLENGE))


def test_start_again_takes_the_chosen_mode():
    player = Visitor("#deal=2").finish().click("new").enter("chooser-mode", "classic")
    assert player.click("chooser-restart").round == Round.of(2, CLASSIC)


def test_the_finished_rounds_own_code_plays_it_again():
    player = Visitor("#deal=2").finish().click("new").enter("code", "2").submit()
    assert endings(player.sees(Round.of(2, RELAXED))) == [(2, "finished")]


def test_an_untouched_replay_is_left_without_a_question():
    player = Visitor("#deal=2&mode=challenge").finish().click("outcome-restart")
    assert "Replay" in player["context"].text
    assert player.click("new", "chooser-deal").dialog is None
    assert endings(player) == [(2, "finished")]


def test_a_broken_friends_link_deals_its_cards_with_no_score_to_beat():
    player = Visitor().paste("#deal=2&mode=classic&beat=dd").sees(Round.of(2, CLASSIC))
    assert "no score to beat" in player.message
    assert player.game.book.rounds() == []


def test_the_daily_sheet_left_open_over_midnight_deals_the_new_day():
    for redraws in (True, False):
        player = Visitor().click("open-daily")
        player.clock.midnight()
        if redraws:
            assert "Saturday 26 December" in player.wait(61_000)["daily-name"].text
        assert player.click("daily-play")["deal-code"].text == "2026-12-26"


def test_the_daily_resumes_then_shows_its_result():
    player = Visitor().press("d", "s", "D").sees(Round.of(20261225, RELAXED, "d")).finish()
    assert "Daily streak: 1 day" in player["outcome"].text
    assert f"{player['strokes'].text} cards left" in player.press("d")["daily-score"].text
    assert "Next deal in 6 h 0 min" in player["daily-today"].text


def test_a_played_day_shows_its_result_with_replay_as_a_choice():
    player = Visitor().press("d").finish()
    strokes = player["strokes"].text
    player.clock.day += timedelta(2)
    player.paste("#deal=5").click("open-daily", "day-2026-12-25").sees(Round.of(5, RELAXED))
    assert player["daily-title"].text == "25 December"
    assert f"{strokes} cards left" in player["daily-score"].text
    assert player.click("Replay")["context"].text == "Relaxed · Daily · Replay"


def test_nine_holes_with_a_wait_a_reload_concessions_and_a_final_card():
    player = Visitor(COURSE).finish()
    total = player.round.strokes + 8 * 35
    player.click("Next hole").play("d").paste("#deal=5&mode=relaxed")
    assert "course will wait" in player.message
    player = player.reloaded()
    player.click("new", "chooser-resume").sees(Round.of(1234567892, CHALLENGE, "d"))
    for hole in range(2, 10):
        assert player["course-hole"].text == f"Hole {hole} of 9"
        player.click("course-figure", "Concede hole", "confirm-yes", "outcome-onward")
    assert player["course-title"].text == "Final scorecard"
    assert own_total(player) == total
    assert best_course(player.game.book, CHALLENGE) == total


def finished_course(fragment):
    player = Visitor(fragment)
    for _ in range(9):
        player.click("course-figure", "Concede hole", "confirm-yes", "outcome-onward")
    return player


def test_a_finished_courses_code_plays_it_in_another_mode():
    player = finished_course(COURSE).paste("#deal=5").click("new")
    player.enter("chooser-mode", "relaxed").enter("code", "C123456789").submit()
    assert player.sees(Round.of(1234567891, RELAXED)).dialog is None


@pytest.mark.parametrize("detour", [None, "#deal=5&mode=relaxed", "#course=111111111"])
def test_a_finished_courses_link_shows_its_card_with_replay_as_a_choice(detour):
    player = Visitor("#course=123456789&mode=classic")
    for _ in range(8):
        player.finish().click("Next hole")
    total = player.finish().game.card.total
    table = (player.paste(detour) if detour else player).game.table.key
    assert own_total(player.paste("#course=123456789&mode=classic")) == total
    assert player.game.table.key == table
    player.click("Replay").sees(Round.of(1234567891, CLASSIC))


def test_someone_whose_only_round_waits_is_not_welcomed_again():
    player = Visitor("#deal=2")
    assert player.shows("learn")
    assert not player.play("d").paste("#deal=3").shows("learn")


def test_another_mode_tells_nothing_of_cards_on_which_a_challenge_waits():
    player = Visitor("#deal=1&mode=challenge").play("d").paste("#deal=1&mode=classic")
    waits = "A Challenge on these cards is waiting under New. Finish it first."
    assert (player.press("h").wait(1000).message, player.hinted) == (waits, None)
    player.play(best_line(1, CLASSIC)).until(lambda: player.game.table.best is not None)
    assert "Nobody could leave fewer" not in player["outcome"].text
    assert (player.click("outcome-review").view, player.message) == ("play", waits)
