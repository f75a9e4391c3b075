"""The scorebook's lists of rivals and of finished courses."""

from datetime import date

from golf.engine.rules import Mode
from golf.game import Game
from golf.game.results import finished_courses, totals_of
from golf.game.verdicts import put_off
from golf.records.course import Scorecard
from golf.records.match import Match, Rival, Tally
from golf.ui.commands import Command, PlayAgain, ShowCard
from golf.ui.drawing.markup import Html, button, html, icon, spoken
from golf.ui.text import rivals, scores
from golf.ui.text.language import _, formats, pgettext
from golf.ui.views import versus

COURSES_AT_A_TIME = 5
MOST_FRIENDS = 12  # the latest, so that thousands do not slow the scorebook


class RemoveFriend(Command):
    name: str


class MoreCourses(Command): ...


def head_to_head(tallies: dict[Rival, Tally], title: str, name: str) -> Html | None:
    rows = [_rival(rival, tally) for rival, tally in tallies.items()]
    if not rows:
        return None
    # Translators: these head narrow columns that count matches.
    names = pgettext("matches", "Won"), pgettext("matches", "Tied"), pgettext("matches", "Lost")
    heads = (html("h3", title), *names, spoken(_("Remove")))
    head = html("thead", html("tr", *(html("th", each, scope="col") for each in heads)))
    return html("table.rivals", head, html("tbody", *rows), id=name, aria_label=title)


def waiting(game: Game) -> Html | None:
    """The challenges that were put off."""
    rows = [_challenge(match, game.mode) for match in put_off(game, MOST_FRIENDS)]
    return html("ol.results", *rows, id="scorebook-waiting") if rows else None


def courses(game: Game, mode: Mode, most: int) -> Html | None:
    best = totals_of(game)[mode].best_course
    cards = finished_courses(game, mode, most + 1)
    if not cards:
        return None
    record = None if best is None else html("p.note", _("Best total: {total}.").format(total=best))
    rows = html("ol.results", *map(_course, cards[:most]))
    more = button("plain", MoreCourses(), _("Show more")) if len(cards) > most else None
    return html("section", record, rows, more, id="scorebook-courses")


def _rival(rival: Rival, tally: Tally) -> Html:
    name = rivals.name_of(rival) if rival.name else _("Friends with no name")
    label = _("Remove {name}").format(name=name)
    remove = button("round", RemoveFriend(rival.name), icon("#icon-trash-2"), aria_label=label)
    return html(
        "tr",
        html("th", html("div", versus.face(rival), html("bdi", name)), scope="row"),
        *(html("td", formats().number(count)) for count in tally),
        html("td", None if rival.is_opponent else remove),
    )


def _challenge(match: Match, usual_mode: Mode) -> Html:
    link, name = match.link, rivals.name_of(match.rival)
    cards = scores.course_name(link) if link.is_course else scores.deal_name(link.number)
    about = scores.facts(cards, scores.mode_name(link.mode or usual_mode))
    label = pgettext("verb", "Play")
    play = button(
        "plain", PlayAgain(link.address), label, aria_label=scores.facts(label, name, about)
    )
    words = html("div", html("p", html("b", html("bdi", name))), html("p.note", about))
    return html("li", versus.face(match.rival), words, play)


def _course(card: Scorecard) -> Html:
    name = scores.course_name(card.link)
    about = scores.facts(
        formats().date(date.fromtimestamp(card.holes[-1].ended), "short"),
        "" if card.par is None else _("par {par}").format(par=card.par),
        _("Replay") * card.replay,
    )
    total = html(
        "b.score",
        html("span", card.total, aria_hidden="true"),
        spoken(scores.total_left(card.total)),
    )
    show = button(
        "round",
        ShowCard(card.holes[-1].key),
        icon("#icon-table"),
        aria_label=scores.facts(_("Scorecard"), name),
    )
    return html(
        "li", total, html("div", html("p", html("span.code", name)), html("p.note", about)), show
    )
