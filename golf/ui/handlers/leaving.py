"""The ways of leaving a round, each of which first says what it would cost."""

from collections.abc import Callable
from functools import partial

from golf.analysis.solver import best_strokes
from golf.analysis.work import Work
from golf.engine.addresses import Address, PuzzleCode, read_address
from golf.engine.codes import BadCode, Link, read_code
from golf.engine.deal import opening
from golf.engine.rules import Mode
from golf.game import Cost, Game
from golf.game.days import day_of
from golf.game.first_deal import make_first_deal_clearable
from golf.game.links import (
    cost_of,
    cost_of_teeing_off,
    is_on_table,
    is_own_address,
    new_course,
    new_deal,
    resumes_course,
    todays_deal,
)
from golf.game.results import finished_course
from golf.ui.app import App
from golf.ui.commands import (
    Command,
    Concede,
    Deal,
    DealtUnasked,
    FollowLink,
    NewCourse,
    NextHole,
    OpenCode,
    OpenPuzzle,
    PlayAgain,
    PlayDaily,
    ReplayCourse,
    Restart,
    TakeOn,
)
from golf.ui.dialogs.daily import Today
from golf.ui.dialogs.scorecard import CourseCard
from golf.ui.dialogs.simple import Question
from golf.ui.handlers import challenges
from golf.ui.text import costs, scores
from golf.ui.text.cards import sentences
from golf.ui.text.codes import code_refusal
from golf.ui.text.language import _


def handle(app: App, command: Command) -> bool:
    game = app.game
    match command:
        case FollowLink(text):
            _follow(app, text)
        case OpenCode(address):
            _play_again(app, address)
        case PlayAgain(fragment):
            _play_again(app, Address(read_code(fragment)))
        case Deal(mode):
            _deal(app, mode)
        case TakeOn(opponent):
            game.change_setting("opponent", opponent)
            _deal(app, game.mode)
        case DealtUnasked() if game.settings.clearable_only:
            _find_clearable(app, game.link, lambda link: _deal_unasked(app, link))
        case DealtUnasked():
            _deal_first(app)
        case PlayDaily(mode):
            _play_daily(app, mode)
        case NewCourse(mode):
            _go(app, Address(new_course(game, mode)))
        case ReplayCourse(fragment):
            _replay_course(app, read_code(fragment))
        case Restart(mode) if mode == game.mode:
            _restart(app)
        case Restart(mode):
            _go(app, Address(Link(game.table.round.deal, mode=mode)))
        case NextHole():
            game.next_hole()
            _arrive(app)
        case Concede():
            _concede(app)
        case _:
            return False
    return True


def _follow(app: App, text: str) -> None:
    app.game.note_visit()  # so that the day's greeting does not cover what was asked for
    try:
        address = read_address(text)
    except BadCode as error:
        app.say(partial(_refusal, error), lasting=True)
        return
    if isinstance(address, PuzzleCode):
        app.send(OpenPuzzle(address.code))
    elif not is_own_address(app.game, address):
        _go(app, address)


def _refusal(error: BadCode) -> str:
    return sentences(_("That link did not open."), code_refusal(error))


def _play_again(app: App, address: Address) -> None:
    game, link = app.game, address.link
    if link.mode is None and not resumes_course(game, link):  # the mode that New was showing
        link = link._replace(mode=game.mode)
    if is_on_table(game, link) and game.table.is_over and not (link.is_course or link.beat):
        _restart(app)
    else:
        _go(app, address._replace(link=link))


def _go(app: App, address: Address) -> None:
    game, link = app.game, address.link
    challenge = "" if link.beat is None else challenges.receive(app, address)
    if challenge is None:
        return

    def leave() -> None:
        parks = game.table.start.hole and game.unfinished_course and not link.is_course
        game.open(link)
        note = _("Your course will wait. Carry on with it from New.") if parks else ""
        _arrive(app, challenge or note or _replay_note(game))

    if not resumes_course(game, link) and (card := finished_course(game, link)):
        app.close_dialogs()
        app.show(CourseCard(app, card.holes[-1].key))
        app.say(challenge)
    elif is_on_table(game, link):
        _arrive(app, challenge)
    else:
        _ask_first(app, cost_of(game, link), _leaving_for(address), _("Leave"), leave)


def _leaving_for(address: Address) -> str:
    if not address.link.beat:
        return _("Leave this round?")
    if not address.sender:
        return _("Leave this round for your friend’s challenge?")
    return _("Leave this round for a challenge from {name}?").format(name=address.sender)


def _replay_course(app: App, link: Link) -> None:
    def tee_off() -> None:
        app.game.replay_course(link)
        _arrive(app, _replay_note(app.game))

    _ask_first(app, cost_of_teeing_off(app.game), _("Leave this round?"), _("Leave"), tee_off)


def _restart(app: App) -> None:
    def start_again() -> None:
        app.game.restart()
        _arrive(app, _replay_note(app.game))

    cost = cost_of(app.game, None)
    _ask_first(app, cost, _("Start this deal again?"), _("Start again"), start_again)


def _play_daily(app: App, mode: Mode) -> None:
    """Resume today's deal, or start it; if it is done, show its result."""
    game, today = app.game, app.ports.clock.today()
    link = todays_deal(game, mode)
    is_under_way = is_on_table(game, link) and not game.table.is_over
    day = day_of(game, today, mode)
    if is_under_way or not (day.is_played_out and day.result and day.result.mode == mode):
        _go(app, Address(link))
    else:
        app.close_dialogs()
        app.show(Today(app, mode))


def _deal(app: App, mode: Mode) -> None:
    if not app.game.settings.clearable_only:
        _go(app, Address(new_deal(app.game, mode)))
        return
    app.back_to_table()
    app.say(_("Finding a deal that can be cleared…"))
    _find_clearable(app, new_deal(app.game, mode), lambda link: _deal_asked(app, link))


def _find_clearable(app: App, first: Link, found: Callable[[Link], None]) -> None:
    """What is found is dropped if the player has meanwhile played on, or left for another round."""
    mode, before = first.mode or app.game.mode, _progress(app.game)

    def search() -> Work[Link]:
        link = first
        while (yield from best_strokes(opening(link.number), mode)):
            link = new_deal(app.game, mode)
        return link

    def deliver(link: Link) -> None:
        if _progress(app.game) == before:
            found(link)

    app.activities[0].agenda.start("deal", search(), deliver)


def _progress(game: Game) -> tuple[str, bool, str]:
    return game.table.key, game.table.is_touched, game.table.round.moves


def _deal_asked(app: App, link: Link) -> None:
    if len(app.activities) == 1:
        _go(app, Address(link))


def _deal_unasked(app: App, link: Link) -> None:
    """A puzzle or the lesson stays open, and the new deal waits under it."""
    if not is_on_table(app.game, link):
        app.game.open(link, asked=False)
        if len(app.activities) == 1:
            app.table_changed()


def _deal_first(app: App) -> None:
    dealt = app.game.link
    make_first_deal_clearable(app.game)
    if app.game.link != dealt:
        app.table_changed()


def _concede(app: App) -> None:
    def concede() -> None:
        app.game.concede()
        _arrive(app)

    lines = costs.of_leaving(app.game, app.game.table)
    app.show(Question(app, _("Concede this hole?"), lines, _("Concede"), concede))


def _ask_first(app: App, cost: Cost, title: str, verb: str, leave: Callable[[], None]) -> None:
    if cost == Cost():
        leave()
        return
    lines = costs.explained(app.game, cost, app.ports.clock.today())
    if cost.course:
        title, verb = _("Give up your course?"), _("Give it up")
    app.show(Question(app, title, lines, verb, leave))


def _arrive(app: App, note: str = "") -> None:
    table = app.game.table
    name = (scores.hole_name if table.start.hole else scores.deal_name)(table.round.deal)
    app.close_dialogs()
    app.table_changed(scores.facts(name, scores.mode_name(app.game.mode)), note)


def _replay_note(game: Game) -> str:
    return _("A Replay: you have started this deal before.") if game.table.start.replay else ""
