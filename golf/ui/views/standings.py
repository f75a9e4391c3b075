"""The scorebook's lists of rivals and of finished courses."""

from datetime import date

from golf.engine.rules import Mode
from golf.game import Game
from golf.records.course import Scorecard
from golf.records.match import Rival, Tally
from golf.ui.commands import Command, ShowCard
from golf.ui.markup import Html, button, icon, spoken, tag
from golf.ui.text import rivals, scores
from golf.ui.text.language import _, formats, pgettext

COURSES_AT_A_TIME = 5


class RemoveFriend(Command):
    name: str


class MoreCourses(Command): ...


def head_to_head(game: Game) -> Html | None:
    rows = [_rival(rival, tally) for rival, tally in game.rivals.tallies().items()]
    if not rows:
        return None
    # Translators: these head narrow columns that count matches.
    names = pgettext("matches", "Won"), pgettext("matches", "Tied"), pgettext("matches", "Lost")
    heads = (spoken(_("Name")), *names, spoken(_("Remove")))
    table = (
        tag("thead", tag("tr", *(tag("th", head, scope="col") for head in heads))),
        tag("tbody", *rows),
    )
    heading = tag("h3", _("Head to head, in all modes"), id="rivals-title")
    return tag(
        "section",
        heading,
        tag("table.rivals", *table, aria_labelledby="rivals-title"),
        id="scorebook-rivals",
    )


def courses(game: Game, mode: Mode, most: int) -> Html | None:
    best = game.totals()[mode].best_course
    cards = game.finished_courses(mode, most + 1)
    if not cards:
        return None
    record = None if best is None else tag("p.note", _("Best total: {total}.").format(total=best))
    rows = tag("ol.results", *map(_course, cards[:most]))
    more = button("plain", MoreCourses(), _("Show more")) if len(cards) > most else None
    return tag(
        "section", tag("h3", _("Finished courses")), record, rows, more, id="scorebook-courses"
    )


def _rival(rival: Rival, tally: Tally) -> Html:
    name = rivals.name_of(rival) if rival.name else _("Friends with no name")
    label = _("Remove {name}").format(name=name)
    remove = button("round", RemoveFriend(rival.name), icon("#icon-trash-2"), aria_label=label)
    return tag(
        "tr",
        tag(
            "th",
            icon("#icon-bot" if rival.is_opponent else "#icon-user"),
            tag("bdi", name),
            scope="row",
        ),
        *(tag("td", formats().number(count)) for count in tally),
        tag("td", None if rival.is_opponent else remove),
    )


def _course(card: Scorecard) -> Html:
    name = scores.course_name(card.link)
    about = scores.facts(
        formats().date(date.fromtimestamp(card.holes[-1].ended), "short"),
        "" if card.par is None else scores.against_par(card.total - card.par),
        _("Replay") * card.replay,
    )
    total = tag(
        "b.score", tag("span", card.total, aria_hidden="true"), spoken(scores.strokes(card.total))
    )
    show = button(
        "round",
        ShowCard(card.holes[-1].key),
        icon("#icon-table"),
        aria_label=scores.facts(_("Scorecard"), name),
    )
    return tag(
        "li", total, tag("div", tag("p", tag("span.code", name)), tag("p.note", about)), show
    )
