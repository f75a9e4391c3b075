"""One day's deal, its puzzles and its week's course, each ticked when it is done."""

from datetime import date

from golf.engine.addresses import PuzzleCode
from golf.engine.codes import Link
from golf.engine.deal import daily_deal, hole_deal
from golf.engine.rules import Mode
from golf.engine.weeks import course_of_week
from golf.game import Game
from golf.game.days import Day, card_of_week, streak_of
from golf.game.links import is_on_table
from golf.records.course import Scorecard
from golf.ui.commands import Command, OpenPuzzle, PlayAgain, PlayDaily, ShowCard
from golf.ui.drawing.markup import Html, button, html, icon, spoken
from golf.ui.text import puzzles, rivals, scores
from golf.ui.text.language import _, formats, pgettext
from golf.ui.views import marks


def rows(game: Game, day: date, done: Day, mode: Mode, today: date) -> Html:
    return html(
        "ul.checklist",
        _deal(game, day, done, mode, today),
        _puzzles(done, is_due=day == today and done.is_played_out),
        _course(game, day, mode),
    )


def _deal(game: Game, day: date, done: Day, mode: Mode, today: date) -> Html:
    link, result = Link(daily_deal(day), mode=mode), done.result
    status = _("The same cards for everyone") if day == today else _("Not played")
    if result:
        status = scores.facts(marks.in_words(result), _other_mode(result.mode, mode))
    command: Command = PlayAgain(link.address)
    if is_on_table(game, link) and not game.table.is_over:
        label, status = _("Resume"), status if result else _("Under way")
    elif result and result.mode == mode:
        label = pgettext("verb", "Replay")
    else:
        label = pgettext("verb", "Play")
        command = PlayDaily(mode) if day == today else command
    is_next = not done.is_played_out and streak_of(game, today).needs in (today, day, None)
    play = button(
        "primary" if is_next else "plain",
        command,
        label,
        id="daily-play",
        aria_describedby="daily-name daily-score",
    )
    name = html("span", _("Daily Deal"), spoken(f" {formats().date(day, 'full')}"), id="daily-name")
    return _row(done.is_played_out, name, html("small", status, id="daily-score"), play)


def _puzzles(done: Day, is_due: bool) -> Html:
    def puzzle(code: PuzzleCode) -> Html:
        is_solved, is_next = done.puzzles[code], is_due and code == done.next_puzzle
        return button(
            "primary" if is_next else "plain",
            OpenPuzzle(code.code),
            icon("#icon-check") if is_solved else code.level,
            id=f"daily-puzzle-{code.level}",
            aria_label=scores.facts(
                _("Puzzle"), puzzles.level_name(code.level), _("Solved") * is_solved
            ),
        )

    status = _("{solved} of {count} solved").format(
        solved=sum(done.puzzles.values()), count=len(done.puzzles)
    )
    is_done = done.next_puzzle is None
    return _row(is_done, _("Puzzles"), html("small", status), *map(puzzle, done.puzzles))


def _course(game: Game, day: date, mode: Mode) -> Html:
    link, card = Link(course_of_week(day), is_course=True, mode=mode), card_of_week(game, day, mode)
    status, label = _("A course of nine holes"), pgettext("verb", "Play")
    command: Command = PlayAgain(link.address)
    if card and not card.is_complete:
        hole = scores.hole_name(hole_deal(link.number, len(card.holes) + 1))
        status = scores.facts(hole, _other_mode(card.link.mode, mode))
        command, label = PlayAgain(card.link.address), _("Resume")
    elif card:
        status = scores.facts(_how_it_went(game, card), _other_mode(card.link.mode, mode))
        if card.link.mode == mode:
            command, label = ShowCard(card.holes[-1].key), _("Scorecard")
    play = button("plain", command, label, id="course-weekly", aria_describedby="weekly-name")
    name = html("span", scores.course_name(link), id="weekly-name")
    return _row(bool(card and card.is_complete), name, html("small", status), play)


def _how_it_went(game: Game, card: Scorecard) -> str:
    match = game.rivals.course_match(card)
    is_settled = match and match.verdict is not None
    return rivals.headline(match) if match and is_settled else scores.total_left(card.total)


def _other_mode(played: Mode | None, chosen: Mode) -> str:
    return scores.mode_name(played) if played and played != chosen else ""


def _row(is_done: bool, name: str, status: Html, *controls: Html) -> Html:
    tick = html("span.tick", *([icon("#icon-check"), spoken(_("Done"))] if is_done else []))
    return html("li", tick, html("p", name, status), html("div", *controls), data_done=is_done)
