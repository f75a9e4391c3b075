import random
import re
from pathlib import Path

from playwright.sync_api import expect

from golf.engine.round import Round
from golf.engine.rules import CHALLENGE, CLASSIC, RELAXED, legal_moves
from tests.engine.pinned import PINNED_DEALS
from tests.playing import best_line

ANIMATED = {"reduced_motion": "no-preference", "viewport": {"width": 720, "height": 640}}
CLASSIC_2 = "#deal=2&mode=classic"


def test_a_first_visit_explains_itself_deals_afresh_and_asks_nobody_else(visit, site_url):
    requests = []
    first = visit(before=lambda context: context.on("request", lambda r: requests.append(r)))
    first.reads("#message", "one higher or lower")
    assert re.fullmatch(r"#deal=\d{9}&mode=relaxed", first.address)
    expect(first["#timer"]).to_be_hidden()
    assert visit().address != first.address
    assert {(r.method, r.url.startswith((site_url, "data:"))) for r in requests} == {("GET", True)}


def test_pinned_deals_have_the_same_cards_in_the_browser(visit):
    player = visit()
    for deal, piles in PINNED_DEALS.items():
        player.paste(f"#deal={deal}")
        if player["#confirm"].is_visible():
            player.click("#confirm-yes")
        shown = player.piles
        shown["stock"].reverse()
        assert [" ".join(shown[name]) for name in [*"1234567", "foundation", "stock"]] == piles


def test_a_round_won_with_the_mouse(visit):
    player, moves = visit(CLASSIC_2), best_line(2, CLASSIC)
    for move in moves:
        player.click("#draw" if move == "d" else f'[data-move="{move}"]')
    player.sees(Round.of(2, CLASSIC, moves))
    player.reads("#outcome-title", "Cleared!")
    expect(player["#confetti"]).to_be_visible()
    player.click("#outcome-onward")
    expect(player["#strokes"]).to_have_text("35")
    assert player.totals()["Wins"] == "1"


def test_a_refusal_says_why_and_changes_nothing(visit):
    player = visit(CLASSIC_2)
    for key, reason in (
        ("1", "The 2 takes an Ace or 3, not the 6 of spades"),
        ("u", "nothing to undo"),
    ):
        player.press(key)
        player.reads("#message", reason)
    player.sees(Round.of(2, CLASSIC))
    player.play("d" * 11 + "3")
    player.reads("#message", "Ace and King don’t join in Classic")


def test_undo_and_redo_survive_a_reload_and_work_after_the_end(visit):
    player, won = visit(CLASSIC_2), Round.of(2, CLASSIC, best_line(2, CLASSIC))
    player.play(won.moves)
    player.press("U", "Control+z")
    player.reload().sees(won.rewound(len(won.moves) - 2))
    assert player.totals() == {}
    player.press("r", "Control+Shift+Z")
    player.sees(won)
    assert player.totals()["Rounds"] == "1"
    player.press(*"u" * len(won.moves))
    player.sees(won.rewound(0))


def test_challenge_says_why_it_gives_no_help(visit):
    player = visit("#deal=2&mode=challenge")
    for key in "uhr":
        player.press("s", key)
        player.reads("#message", "Challenge has no hints, undo or redo")
    player.sees(Round.of(2, CHALLENGE, "ddd"))
    expect(player["[data-hint]"]).to_have_count(0)


def test_the_cards_are_one_tab_stop_with_arrows_inside(visit):
    player = visit(CLASSIC_2)
    player["#open-help"].focus()
    for key, move in (
        ("Tab", "1"),
        ("End", "d"),
        ("ArrowLeft", "7"),
        ("Home", "1"),
        ("ArrowLeft", "d"),
    ):
        player.press(key)
        expect(player[f'[data-move="{move}"]']).to_be_focused()
    player.press("Enter", "Space", "Tab")
    expect(player["#new"]).to_be_focused()
    player.sees(Round.of(2, CLASSIC, "dd"))


def test_a_held_key_draws_once(visit):
    player = visit(CLASSIC_2)
    player['[data-move="d"]'].focus()
    for key in ("s", "Enter", "Space"):
        for _ in range(5):
            player.page.keyboard.down(key)
        player.page.keyboard.up(key)
    player.sees(Round.of(2, CLASSIC, "ddd"))


def test_shortcuts_keep_out_of_the_way(visit):
    player = visit(CLASSIC_2)
    player.press("Alt+s", "Control+3", "Meta+s", "?")
    player.reads("#shortcuts", "Draw from the stock")
    player.press("s", "Escape", "n")
    player["#code"].press_sequentially("s3u")
    expect(player["#code"]).to_have_value("s3u")
    player.press("Escape")
    player.change_setting("[name=shortcuts]")
    player.press("s", "3")
    player.sees(Round.of(2, CLASSIC))
    player.click("#draw", "#draw")
    player.press("Control+z")
    player.sees(Round.of(2, CLASSIC, "d"))


def test_200_inputs_during_animations_lose_and_double_nothing(visit):
    player, played = visit("#deal=7&mode=relaxed", **ANIMATED), Round.of(7, RELAXED)
    source, controls = random.Random(1), []
    while len(controls) < 200:
        if played.moves and (played.is_over or source.random() < 0.42):
            played = played.rewound(len(played.moves) - 1)
            controls.append("#undo")
        else:
            played = played.play(source.choice(legal_moves(played.position, RELAXED)))
            controls.append(f'[data-move="{played.moves[-1]}"]')
    boxes = {control: player[control].bounding_box() for control in set(controls)}
    for box in map(boxes.get, controls):
        player.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    player.sees(played)
    player.page.wait_for_function("() => !document.getAnimations().length")
    for column, cards in enumerate(played.position.columns, 1):
        lane = player[f'[data-move="{column}"]'].bounding_box()
        places = [player[f'[data-card="{card}"]'].bounding_box() for card in cards]
        assert all(0 <= place["x"] - lane["x"] < lane["width"] / 4 for place in places)
        assert [place["y"] for place in places] == sorted({place["y"] for place in places})


def test_every_control_names_a_real_action(site_files):
    web = Path(__file__).parents[2] / "golf/web"
    page = site_files["index.html"].decode()
    actions = set(re.findall(r'data-(?:action|change|submit)="([\w.]+)"', page))
    assert len(actions) > 25
    for action in actions:
        *module, function = action.split(".")
        path = web.joinpath(*module)
        source = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
        assert f"def {function}(" in source.read_text(), action
