"""The ways of leaving a round, each of which first says what it would cost."""

from collections.abc import Callable, Generator

from golf.engine.codes import BadCode, Link, read_code
from golf.engine.deal import HOLES, opening
from golf.engine.rules import Mode
from golf.game import Cost
from golf.web import dialogs, wording
from golf.web.app import App
from golf.web.background import Job


def follow_address(app: App, address: str) -> None:
    if address in ("", "#", app.game.link.address):
        app.refresh()
        return
    try:
        go(app, read_code(address))
    except BadCode as error:
        app.say(f"That link did not open. {error}")
        app.refresh()


def go(app: App, link: Link) -> None:
    game = app.game
    if game.is_on_table(link):
        _arrive(app, link, is_new=False)
        return

    def leave() -> None:
        parks = game.table.start.hole and game.unfinished_course and not link.is_course
        game.open(link)
        _arrive(app, link, note="Your course is parked. Resume it from New." if parks else "")

    _asking_first(app, game.cost_of(link), "Leave this round?", "Leave", leave)


def play_again(app: App, address: str) -> None:
    """Like following a link, except that a finished round on the table starts over."""
    link = read_code(address)
    if app.game.is_on_table(link) and app.game.table.is_over and not link.is_course:
        restart(app)
    else:
        go(app, link)


def restart(app: App, _: str = "") -> None:
    def start_again() -> None:
        app.game.restart()
        _arrive(app, app.game.link)

    _asking_first(app, app.game.cost_of(None), "Start this deal again?", "Restart", start_again)


def new_deal(app: App, mode: Mode) -> None:
    if not app.game.settings.clearable_only:
        go(app, app.game.new_deal(mode))
        return
    dialogs.close_all()
    app.say("Finding a deal that can be cleared…")

    def found(link: Link) -> None:
        app.say("")
        go(app, link)

    app.background.start(Job.DEAL, _clearable_deal(app, mode), found)


def onward(app: App, _: str = "") -> None:
    """What comes after a finished round: the next hole, the final card or a new deal."""
    game = app.game
    if not game.table.start.hole:
        new_deal(app, game.mode)
    elif game.unfinished_course:
        game.next_hole()
        _arrive(app, game.link)
    else:
        dialogs.show(app, "course")


def _clearable_deal(app: App, mode: Mode) -> Generator[None, None, Link]:
    from golf.analysis.solver import best_strokes

    while True:
        link = app.game.new_deal(mode)
        if (yield from best_strokes(opening(link.number), mode)) == 0:
            return link


def _arrive(app: App, link: Link, is_new: bool = True, note: str = "") -> None:
    game = app.game
    dialogs.close_all()
    app.end_review()
    if link.beat is not None and not link.is_course:
        note = _take_on(app, link.beat)
    elif is_new and not note and game.table.start.replay:
        note = "A Replay: you have started this deal before."
    played = game.table.round
    name = (
        f"Hole {played.deal % 10} of {HOLES}"
        if game.table.start.hole
        else wording.deal_name(played.deal)
    )
    heading = f"{wording.sentence_case(name)}, {wording.mode_name(game.mode)}."
    shown = note or (wording.WELCOME if app.is_first_visit and not played.moves else "")
    app.say(shown, f"{heading} {shown} {app.table_report}")
    app.commit()
    app.is_first_visit = False


def _take_on(app: App, moves: str) -> str:
    try:
        app.game.take_on(moves)
    except ValueError as fault:
        return f"Your friend’s round {fault}, so there is no score to beat."
    assert app.game.table.rival
    strokes = wording.counted(app.game.table.rival.strokes, "stroke")
    how = "Open the review" if app.game.table.is_over else "Finish your round"
    return f"Your friend scored {strokes}. {how} to watch theirs."


def _asking_first(app: App, cost: Cost, title: str, verb: str, leave: Callable[[], None]) -> None:
    if cost == Cost():
        leave()
        return
    from golf.web.dialogs import confirm

    confirm.ask_to_leave(app, cost, title, verb, leave)
