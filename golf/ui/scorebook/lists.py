"""The scorebook's lists of rivals, of friends' challenges and of finished courses."""

from datetime import date

from golf.analysis.opponents import OPPONENTS
from golf.engine.rules import Mode
from golf.game.book import Book
from golf.game.course import Scorecard, finished_cards
from golf.game.game import Game
from golf.game.leaderboard import Leaderboard, Player, tally, unplayed
from golf.game.totals import best_course
from golf.ui.core.actions import Action, act, page_action
from golf.ui.core.app import App
from golf.ui.core.markup import Html, button, html, icon, joined, spoken
from golf.ui.core.sheets import Question
from golf.ui.course.sheet import show_card
from golf.ui.rivals.leaderboard import face
from golf.ui.table.dealing import play
from golf.ui.words import players, scores
from golf.ui.words.language import _, dated, formats, pgettext

_MOST_CHALLENGES = 5


@page_action
def remove_friend(app: App, name: str) -> None:
    title = _("Remove {name}?").format(name=_name(Player(name)))
    lines = [_("Their rounds will go from every leaderboard. Your own results stay.")]

    def remove() -> None:
        app.game.remove_friend(name)

    app.show(Question(app, title, lines, _("Remove"), remove, _("Cancel"), lambda: None))


def rivals(book: Book, friends: list[Player]) -> Html | None:
    """Friends, and then the opponents who have been played."""
    opponents = (Player(name, is_opponent=True) for name in OPPONENTS)
    met = [opponent for opponent in opponents if any(tally(book, opponent))]
    return _head_to_head(book, friends + met, _("Rivals"), "scorebook-rivals")


def more_friends(book: Book, friends: list[Player], most: int, more: Action) -> Html | None:
    table = _head_to_head(book, friends[:most], _("Friends"), "scorebook-friends")
    return table and joined((table, _more(more) if len(friends) > most else None))


def challenges(book: Book) -> Html | None:
    rows = [_challenge(board) for board in unplayed(book)[:_MOST_CHALLENGES]]
    return html("ol.results", *rows, id="scorebook-waiting") if rows else None


def courses(game: Game, mode: Mode, most: int, more: Action) -> Html | None:
    cards, best = finished_cards(game.book, mode)[::-1], best_course(game.book, mode)
    if not cards:
        return None
    record = None if best is None else html("p.note", _("Best total: {total}.").format(total=best))
    rows = html("ol.results", *(_course(game, card) for card in cards[:most]))
    rest = _more(more) if len(cards) > most else None
    return html("section", record, rows, rest, id="scorebook-courses")


def _more(action: Action) -> Html:
    return button("plain", action, _("Show more"))


def _name(rival: Player) -> str:
    return players.name_of(rival) if rival.name else _("Friends with no name")


def _head_to_head(book: Book, rivals: list[Player], title: str, name: str) -> Html | None:
    if not rivals:
        return None
    # Translators: these head narrow columns that count matches.
    names = pgettext("matches", "Won"), pgettext("matches", "Tied"), pgettext("matches", "Lost")
    heads = (html("h3", title), *names, spoken(_("Remove")))
    head = html("thead", html("tr", *(html("th", each, scope="col") for each in heads)))
    rows = html("tbody", *(_rival(book, rival) for rival in rivals))
    return html("table.rivals", head, rows, id=name, aria_label=title)


def _rival(book: Book, rival: Player) -> Html:
    label = _("Remove {name}").format(name=_name(rival))
    action = act(remove_friend, rival.name or "")
    remove = button("round", action, icon("#icon-trash-2"), aria_label=label)
    return html(
        "tr",
        html("th", html("div", face(rival), html("bdi", _name(rival))), scope="row"),
        *(html("td", formats().number(count)) for count in tally(book, rival)),
        html("td", remove if rival.is_friend else None),
    )


def _challenge(board: Leaderboard) -> Html:
    friends = sorted(entry.player for entry in board.entries)
    names = formats().listed([players.name_of(friend) for friend in friends[:3]])
    mode = board.entries[0].rounds[0].mode
    about = scores.facts(scores.cards_name(board.link), scores.mode_name(mode))
    label = pgettext("verb", "Play")
    go = button(
        "plain", act(play, board.link.address), label, aria_label=scores.facts(label, names, about)
    )
    words = html("div", html("p", html("b", html("bdi", names))), html("p.note", about))
    return html("li", face(friends[0]), words, go)


def _course(game: Game, card: Scorecard) -> Html:
    name = scores.course_name(card.link)
    par = game.par_of(*card.holes)
    about = scores.facts(
        dated(date.fromtimestamp(card.holes[-1].ended), "short", game.device.today()),
        "" if par is None else _("par {par}").format(par=par),
        _("Replay") if card.replay else "",
    )
    total = html(
        "b.score",
        html("span", card.total, aria_hidden="true"),
        spoken(scores.total_left(card.total)),
    )
    show = button(
        "round",
        act(show_card, card.holes[-1].key),
        icon("#icon-table"),
        aria_label=scores.facts(_("Scorecard"), name),
    )
    return html(
        "li", total, html("div", html("p", html("span.code", name)), html("p.note", about)), show
    )
