"""The scorecard of nine holes."""

from collections.abc import Callable

from golf.engine.deal import HOLES
from golf.records.course import Scorecard
from golf.records.result import ABANDONED, Result
from golf.web import dialogs, leaving, wording
from golf.web.app import App
from golf.web.browser import by_id
from golf.web.dialogs import confirm
from golf.web.markup import Child, Html, button, icon, joined, tag, unseen


def prepare(app: App) -> None:
    redraw(app)


def redraw(app: App) -> None:
    if card := app.game.scorecard:
        by_id("course-title").textContent = "Final card" if card.is_complete else "Scorecard"
        about = [f"Course {card.link.code}", wording.mode_name(card.link.mode or app.game.mode)]
        parts = (
            tag("p.note", " · ".join(about + ["Replay"] * card.replay)),
            _table(card),
            tag("p.note", "Circle: under par. Square: over par. Star: conceded."),
            tag("p.standing", _standing(app, card)),
            tag("div.choices", *_choices(app, card)),
        )
        dialogs.fill("course-card", joined(parts))


def concede(app: App, _: str = "") -> None:
    def give_up() -> None:
        dialogs.close_all()
        app.end_review()
        app.game.concede()
        app.say("", app.table_report)
        app.commit()

    line = confirm.price(app, app.game.table, "It")
    confirm.ask(app, "Concede this hole?", [line], "Concede", give_up, "Keep playing")


def another(app: App, _: str = "") -> None:
    leaving.go(app, app.game.new_course(app.game.course.mode if app.game.course else app.game.mode))


def _table(card: Scorecard) -> Html:
    def row(title: str, figure: Callable[[Result], Child], total: int | None) -> Html:
        cells = [tag("td", figure(hole)) for hole in card.holes]
        cells += [tag("td")] * (HOLES - len(cells))
        return tag("tr", tag("th", title, scope="row"), *cells, tag("td.total", _known(total)))

    playing = len(card.holes) + 1 if card.in_play else None
    heads = (
        tag("th", hole, scope="col", aria_current="step" if hole == playing else None)
        for hole in range(1, HOLES + 1)
    )
    return tag(
        "table.scorecard",
        tag(
            "thead",
            tag("tr", tag("th", "Hole", scope="col"), *heads, tag("th", "Total", scope="col")),
        ),
        tag(
            "tbody",
            row("Par", lambda hole: _known(hole.rating.par), card.par),
            row("You", _marked_strokes, card.total),
            row("Best", lambda hole: _known(hole.rating.best), card.best),
        ),
        aria_labelledby="course-title",
    )


def _known(figure: int | None) -> Child:
    return "…" if figure is None else figure


def _marked_strokes(hole: Result) -> Html:
    par = hole.rating.par
    shape = (
        "level" if par is None or par == hole.strokes else "under" if hole.strokes < par else "over"
    )
    term = None if par is None else unseen(f", {wording.golf_score(hole.strokes, par)}")
    star = tag("sup", "*", aria_hidden="true"), unseen(", conceded")
    return tag(
        f"span.mark.{shape}",
        hole.strokes,
        *(star if hole.outcome == ABANDONED else ()),
        term,
    )


def _standing(app: App, card: Scorecard) -> str:
    if not card.holes:
        return "Nine deals, one total."
    standing = wording.counted(card.total, "stroke")
    standing += "" if card.is_complete else f" after {wording.counted(len(card.holes), 'hole')}"
    standing += "." if card.par is None else f", {wording.against_par(card.total - card.par)}."
    record = app.game.totals()[card.link.mode or app.game.mode].course_record
    return standing + " Your record!" * (
        card.is_complete and not card.replay and card.total == record
    )


def _choices(app: App, card: Scorecard) -> list[Html]:
    if card.is_complete:
        return [
            button("plain", "sharing.share_course", icon("#icon-share-2"), "Share"),
            button("primary", "dialogs.course.another", "New course"),
        ]
    if app.game.table.is_over:
        return [button("primary", "leaving.onward", "Next hole")]
    return [
        button("plain", "dialogs.course.concede", "Concede hole"),
        button("primary", "dialogs.close", "Play on", value="course"),
    ]
