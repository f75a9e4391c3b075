from datetime import date

import pytest

from golf.engine.codes import Link
from golf.engine.round import Round
from golf.engine.rules import CHALLENGE, CLASSIC, RELAXED
from golf.game import contest
from golf.game.leaderboard import (
    YOU,
    Player,
    Tally,
    friends,
    leaderboard,
    tally,
    unplayed,
    week_standings,
)
from tests.friends import at_random, receive, sent_by, share
from tests.playing import CLEARABLE, best_line, device

COURSE, DAILY = 123456789, 20261225
CARDS, NINE = Link(CLEARABLE, mode=RELAXED), Link(COURSE, True, RELAXED)
NOVICE, ANN, BOB = Player("novice", is_opponent=True), Player("Ann"), Player("Bob")
WON, TIED, LOST = Tally(won=1), Tally(tied=1), Tally(lost=1)


def best(deal, mode=RELAXED):
    return Round.of(deal, mode, best_line(deal, mode))


def order(tab, link=CARDS):
    board = leaderboard(tab.book, link)
    return list(zip(board.places, (entry.player for entry in board.entries), strict=True))


def with_opponents(tab):
    return tab.work_out("novice", "best", "pro", "choices")


def test_an_entry_is_the_first_attempt_to_end_even_if_it_was_abandoned():
    tab = receive(device(1).deal(CLEARABLE).play_all("d"), sent_by("Ann", CARDS.address))
    assert leaderboard(tab.book, CARDS).mine is None
    tab.start_again(RELAXED)
    mine = leaderboard(tab.play_best().reloaded().book, CARDS).mine
    assert (mine.score.strokes, mine.is_abandoned, tally(tab.book, ANN)) == (35, True, LOST)


def test_each_mode_has_its_own_entry():
    tab = device(1).deal(CLEARABLE).play_badly().deal(CLEARABLE, CLASSIC).play_best()
    assert leaderboard(tab.book, CARDS).mine.score.strokes > 0
    assert leaderboard(tab.book, CARDS._replace(mode=CLASSIC)).mine.score.strokes == 0


def test_a_later_attempt_is_played_alone():
    tab = device(1).deal(CLEARABLE).play_badly()
    assert tab.table.opponent == "novice"
    receive(tab, sent_by("Ann", CARDS.address)).start_again(RELAXED)
    assert (tab.table.opponent, contest.race(tab), contest.invitation(tab)) == ("", None, None)
    assert contest.standing(tab.play_best()) is None


def test_of_two_clears_more_stock_to_spare_ranks_higher_and_equals_share_a_place():
    clears = best(CLEARABLE), Round.of(CLEARABLE, RELAXED, best_line(CLEARABLE, CLASSIC))
    slow, quick = sorted(clears, key=lambda each: len(each.position.stock))
    assert len(slow.position.stock) < len(quick.position.stock)
    rounds = {"Ann": slow, "Bob": quick, "Cy": slow}
    tab = receive(device(1), *(sent_by(name, CARDS.address, each) for name, each in rounds.items()))
    tab.deal(CLEARABLE).play_badly()
    assert order(tab) == [(1, BOB), (2, ANN), (2, Player("Cy")), (4, YOU)]
    assert [each.score.strokes for each in leaderboard(tab.book, CARDS).friends] == [0, 0, 0]


def test_a_deal_counts_once_against_an_opponent_on_however_many_devices():
    phone, laptop = device(1).deal(DAILY).play_badly(), device(2, later=60).deal(DAILY).play_best()
    phone.import_from(laptop)
    assert tally(with_opponents(phone).book, NOVICE) == LOST


def test_an_opponents_score_may_arrive_after_the_round_was_left():
    tab = device(1).deal(CLEARABLE).play_best().deal(5).reloaded()
    assert tally(tab.book, NOVICE) == Tally()
    assert tally(with_opponents(tab).reloaded().book, NOVICE) == WON


def test_a_round_keeps_the_opponent_that_it_began_with():
    tab = device(1).deal(5)
    tab.change_setting("opponent", "member")
    tab.play_all("d").change_setting("opponent", "pro")
    assert (tab.table.opponent, tab.deal(6).table.opponent) == ("member", "pro")


def test_a_friend_who_comes_before_the_first_move_takes_the_opponents_place():
    link = sent_by("novice", CARDS.address, best(CLEARABLE))
    before = receive(device(1).deal(CLEARABLE), link).play_badly()
    after = receive(device(1).deal(CLEARABLE).play_all("d").work_out("novice"), link).play_badly()
    assert order(before) == [(1, Player("novice")), (2, YOU)]
    assert order(after) == [(1, Player("novice")), (2, NOVICE), (3, YOU)]


def test_a_course_is_one_match_on_its_total_against_an_opponent_too():
    tab = device(1).tee_off(COURSE)
    for hole in range(9):  # five holes won, by less than the other four are lost
        tab.work_out("novice")
        (tab.play_best() if hole < 5 else tab).abandon()
        if hole < 8:
            assert tally(tab.book, NOVICE) == Tally()
            tab.change_setting("opponent", "pro")
            tab.play_hole(tab.card)
    novice, mine = leaderboard(tab.book, NINE).entries
    assert sum(a.rank < b.rank for a, b in zip(mine.scores, novice.scores, strict=True)) == 5
    assert (mine.score.strokes, tally(tab.book, NOVICE)) == (tab.card.total, LOST)


def test_a_course_played_again_changes_nothing():
    tab = receive(device(1), sent_by("Ann", NINE.address)).tee_off(COURSE).play_course()
    before = leaderboard(tab.book, NINE)
    tab.play_hole(tab.new_card(NINE))
    assert (contest.race(tab), contest.standing(tab.play_best())) == (None, None)
    assert (leaderboard(tab.play_course().book, NINE), tally(tab.book, ANN)) == (before, LOST)


def test_part_of_the_way_round_only_the_holes_that_were_played_are_compared():
    tab = receive(device(1), sent_by("Ann", NINE.address)).tee_off(COURSE).play_holes(2)
    theirs = sum(at_random(deal, RELAXED, "Ann").strokes for deal in NINE.deals[:2])
    assert [each.score.strokes for each in contest.standing(tab).entries] == [
        theirs,
        tab.card.total,
    ]


def test_the_race_is_against_the_best_entry():
    tab = device(1).deal(CLEARABLE).play_all("d").work_out("novice")
    receive(tab, share(device(2).deal(CLEARABLE).play_badly(), "Ann"))
    assert contest.race(tab).rival == NOVICE
    receive(tab, sent_by("Bob", CARDS.address, best(CLEARABLE), is_helped=True))
    assert (contest.race(tab).rival, contest.race(tab).is_helped) == (BOB, True)


@pytest.mark.parametrize("winner", ["Ann", "Bob"])
def test_challenge_does_not_give_away_who_did_best(winner):
    cards = CARDS._replace(mode=CHALLENGE).address
    rounds = {"Ann": (), "Bob": ()} | {winner: [best(CLEARABLE, CHALLENGE)]}
    tab = receive(device(1), *(sent_by(name, cards, *each) for name, each in rounds.items()))
    assert contest.race(tab.deal(CLEARABLE, CHALLENGE)).rival == ANN


def test_cards_that_friends_played_wait_until_the_player_has_an_entry():
    tab = receive(device(1), sent_by("Ann", CARDS.address)).deal(CLEARABLE).play_all("d").deal(6)
    assert [board.link for board in unplayed(tab.reloaded().book)] == [CARDS]
    assert unplayed(tab.deal(CLEARABLE).play_badly().book) == []


def test_a_removed_friend_leaves_every_leaderboard_until_they_send_again():
    links = [sent_by(name, cards.address) for name in ("Ann", "Bob") for cards in (CARDS, NINE)]
    tab = receive(device(1), *links).deal(CLEARABLE).play_best()
    tab.remove_friend("Ann")
    tab = tab.reloaded()
    assert (friends(tab.book), order(tab, NINE)) == ([BOB], [(1, BOB)])
    assert sum(tally(receive(tab, links[0]).book, ANN)) == 1


def daily(name, day, mode=RELAXED, is_good=False):
    deal = 20261200 + day
    played = best(deal, mode) if is_good else Round.of(deal, mode, "d")
    return sent_by(name, Link(deal, mode=mode).address, played)


def test_the_week_gives_a_point_for_each_daily_and_one_for_each_friend_beaten():
    tab, friday = device(1).deal(DAILY).play_all("d"), date(2026, 12, 25)
    tab.abandon()
    assert week_standings(tab.book, friday) == []
    assert week_standings(receive(tab, daily("", 25), daily("Cy", 20)).book, friday) == []
    receive(tab, daily("Ann", 25, is_good=True), daily("Bob", 25), daily("Ann", 25, CLASSIC))
    assert week_standings(tab.book, friday) == [(1, ANN, 3), (2, YOU, 1), (2, BOB, 1)]
    receive(tab, daily("Bob", 21), daily("Bob", 27), daily("Bob", 28))
    assert week_standings(tab.book, friday) == [(1, ANN, 3), (1, BOB, 3), (3, YOU, 1)]


def test_the_week_does_not_tell_who_won_a_challenge_until_it_is_played():
    ann, bob = daily("Ann", 25, CHALLENGE), daily("Bob", 25, CHALLENGE, is_good=True)
    tab, friday = receive(device(1), ann, bob), date(2026, 12, 25)
    assert week_standings(tab.book, friday) == [(1, ANN, 1), (1, BOB, 1)]
    tab.deal(DAILY, CHALLENGE).play_all("d").abandon()
    assert week_standings(tab.book, friday) == [(1, BOB, 3), (2, YOU, 1), (2, ANN, 1)]
