import json
from pathlib import Path

from playwright.sync_api import expect

from golf.engine.round import Round
from golf.engine.rules import CHALLENGE, CLASSIC, RELAXED
from golf.records.result import salvage
from golf.records.store import ASIDE, HEAD, PAGE
from tests.browser.player import Player, careless
from tests.playing import best_line

FIXTURES = Path(__file__).parents[1] / "fixtures"
SAVE = json.loads((FIXTURES / "save-v1.json").read_text())
WON = Round.of(2, CLASSIC, best_line(2, CLASSIC))

UNTOUCHED = {"deal": "9", "mode": "classic", "played": "", "undone": "", "hole": False}
UNTOUCHED |= {"hints": 0, "undos": 0, "rival": None}

FILL_STORAGE = """() => {
  for (let size = 2 ** 22, n = 0; size >= 1; n++) {
    try { localStorage.setItem(`other${n}`, "x".repeat(size)); } catch { size /= 2; }
  }
}"""


def exported(player, control):
    with player.page.expect_download() as download:
        player.click(control)
    return Path(download.value.path()).read_bytes()


def choose_file(player, folder, data):
    file = folder / "golf.json"  # on disk, since Playwright is slow to hand over megabytes
    file.write_bytes(data)
    with player.page.expect_file_chooser() as chooser:
        player.click("#import")
    chooser.value.set_files(file)


def test_closing_the_tab_on_the_winning_move_is_exactly_one_win(visit):
    player = visit("#deal=2&mode=classic")
    player.play(WON.moves)
    player.page.close()
    again = player.another_tab()
    again.press("n", "Enter")
    totals = again.totals()
    assert (totals["Rounds"], totals["Wins"]) == ("1", "1")


def test_export_erase_import_restores_everything_and_twice_doubles_nothing(visit, tmp_path):
    player = visit(stored=SAVE | {"other-site": "kept"})
    before = player.totals(CHALLENGE)["Average strokes"], player.piles
    player.click("#open-scorebook", "#open-erase")
    data = exported(player, "#erase >> text=Export >> nth=-1")
    player.click("#erase-yes")
    expect(player["#scorebook-empty"]).to_be_visible()
    assert player.storage["other-site"] == "kept"
    for file, report in (
        (data, "Imported 123 new results"),
        (data.decode().encode("utf-16"), "no new"),
    ):
        choose_file(player, tmp_path, file)
        player.reads("#scorebook [role=status]", report)
    player.reload()
    assert (player.totals(CHALLENGE)["Average strokes"], player.piles) == before
    assert player.totals(CHALLENGE)["Rounds"] == "120"


def test_a_bad_file_is_refused_with_its_cause(visit, tmp_path):
    player, good = visit(), (FIXTURES / "export-v1.json").read_bytes()
    before = player.storage[HEAD]
    player.click("#open-scorebook")
    for data, cause in (
        (b"<h1>holiday</h1>", "not a Golf Solitaire export"),
        (good[:900], "cut off"),
        (good.replace(b'"version": 1', b'"version": 2'), "newer version"),
        (
            b'{"format": "golf-solitaire-export", "x":'
            + b'{"x":' * 200_000
            + b"0"
            + b"}" * 200_001,
            "damaged",
        ),
        (bytes(20_000_001), "over 20 MB"),
    ):
        choose_file(player, tmp_path, data)
        player.reads("#scorebook [role=status]", cause)
    assert player.storage[HEAD] == before


def test_a_damaged_or_newer_save_is_set_aside_and_the_player_told(visit):
    damaged, newer = SAVE[HEAD][:-30], SAVE[HEAD].replace('"version":1', '"version":7')
    for head, cause in ((damaged, "was damaged"), (newer, "newer version")):
        player = visit(stored=SAVE | {HEAD: head})
        player.reads("#trouble", cause)
        player.press("Enter")
        assert [text for key, text in player.storage.items() if key.startswith(ASIDE)] == [head]
        assert player.totals(CHALLENGE)["Rounds"] == "120"


def test_a_damaged_page_is_found_without_being_asked_for(visit):
    [key] = [key for key in SAVE if key.startswith(PAGE)]
    damaged = SAVE[key][:-3]
    player = visit(stored=SAVE | {key: damaged})
    player.reads("#trouble", "was damaged")
    assert [text for key, text in player.storage.items() if key.startswith(ASIDE)] == [damaged]
    assert player.reload().totals(CHALLENGE)["Rounds"] == "119"
    expect(player["#trouble"]).to_be_hidden()


def test_a_link_to_a_deal_from_a_sealed_page_opens_as_a_replay(visit):
    [page] = [page for key, page in SAVE.items() if key.startswith(PAGE)]
    old = next(result for result in salvage(page) if result.mode == CHALLENGE)
    head = json.loads(SAVE[HEAD])
    head |= {"course": None, "table": head["table"] | UNTOUCHED}
    player = visit(f"#deal={old.deal}&mode=challenge", stored=SAVE | {HEAD: json.dumps(head)})
    expect(player["#context"]).to_have_text("Challenge · Replay")


def test_full_storage_plays_on_says_so_and_recovers(visit):
    player = visit("#deal=2&mode=classic")
    player.page.evaluate(FILL_STORAGE)
    player.play(WON.moves)
    player.sees(WON)
    player.click("#not-saving")
    assert json.loads(exported(player, "#unsaved .plain"))["table"]["played"] == WON.moves
    player.page.evaluate("localStorage.removeItem('other0')")
    player.press("Escape", "n", "Enter")
    expect(player["#not-saving"]).to_be_hidden()
    assert player.reload().totals()["Wins"] == "1"


def test_blocked_storage_plays_on_and_says_so(visit):
    block = """Object.defineProperty(window, "localStorage", {
      get() { throw new DOMException("blocked", "SecurityError"); } })"""
    player = visit("#deal=2&mode=classic", before=lambda context: context.add_init_script(block))
    player.play(WON.moves)
    expect(player["#not-saving"]).to_be_visible()
    assert player.totals()["Wins"] == "1"


def test_two_tabs_never_lose_or_double_a_result(visit):
    first = visit("#deal=2&mode=classic")
    first.play(WON.moves)
    second = first.another_tab()
    expect(first["#elsewhere"]).to_be_visible()
    assert first.address == "", "so that a reload cannot start its old round again"
    first.play("u")
    second.paste("#deal=1&mode=classic")
    lost = careless(Round.of(1, CLASSIC))
    second.play(lost.moves)
    first.click("#play-here")
    expect(second["#elsewhere"]).to_be_visible()
    expect(first["#deal-code"]).to_have_text("1")
    first.sees(lost)
    totals = first.totals()
    assert (totals["Rounds"], totals["Wins"]) == ("2", "1")


def test_storage_is_asked_to_persist_once_there_is_a_result(visit):
    spy = "async () => { window.asked = (window.asked ?? 0) + 1; }"
    player = visit("#deal=2&mode=classic")
    player.page.evaluate(f"() => {{ navigator.storage.persist = {spy}; }}")
    player.play(WON.moves[:-1])
    assert player.page.evaluate("window.asked") is None
    player.play(WON.moves[-1])
    player.press("n", "Enter")
    assert player.page.evaluate("window.asked") == 1


def test_the_ranks_font_is_in_the_first_frame(visit):
    player = visit("#deal=2&mode=relaxed")
    player.page.add_init_script("""new MutationObserver(() => {
      const loaded = [...document.fonts].filter(({ status }) => status === "loaded");
      window.firstFonts = loaded.map(({ family }) => family.replaceAll('"', ""));
    }).observe(document, { subtree: true, attributeFilter: ["data-painted"] })""")
    player.reload()
    assert "Barlow Semi Condensed" in player.page.evaluate("firstFonts")


def test_the_saved_table_shows_before_python_and_early_taps_are_declined(visit, site_url):
    player = visit("#deal=2&mode=relaxed")
    player.play("dd")
    held = []
    for fragment, faces in (("", 35 + 3), ("#deal=3&mode=challenge", 0)):
        if fragment:
            player.paste(fragment)
            player.click("#confirm-yes")
        expected, context = player.saved_round, player.page.context
        player.page.close()
        player = Player(context.new_page(), site_url)
        player.page.route("**/*.wasm", lambda route: held.append(route))
        with player.page.expect_request("**/*.wasm"):
            player.page.goto(site_url, wait_until="commit")
        expect(player["#deal-code"]).to_have_text(str(expected.deal))
        player.sees(expected)
        expect(player[".card .face >> visible=true"]).to_have_count(faces)
        player.click('[data-move="d"]')
        player.reads("#message", "that was not played")
        held.pop().continue_()
        player.wait_until_ready().sees(expected)
        shifts = """() => new Promise((done) => {
          const moved = ({ sources }) => sources.map(({ node }) => node?.id || node?.textContent);
          new PerformanceObserver((list) => done(list.getEntries().flatMap(moved)))
            .observe({ type: "layout-shift", buffered: true });
          setTimeout(done, 200, []);
        })"""
        assert player.page.evaluate(shifts) == []
    assert player.totals(RELAXED)["Rounds"] == "1"
