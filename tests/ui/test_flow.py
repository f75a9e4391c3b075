"""The one flow: scenes, commands, languages, and seeded random use of every control."""

import random
from gettext import NullTranslations

import pytest

from golf.ui.commands import NAMED, Seen
from golf.ui.markup import tag
from golf.ui.scene import differences
from tests.ui.english import ENGLISH
from tests.ui.fakes import Clock
from tests.ui.visitor import Visitor, piles_of

KEYS = [*"1234567" * 2, *"ssssuurhhndp?", "Home", "ArrowRight", "ArrowLeft", "Escape", "Escape"]
LINKS = ["#deal=2", "#deal=3&mode=challenge", "#deal=2026-12-24", "#course=123456789", "#deal=x"]
LINKS += ["#deal=2&mode=classic&beat=3d", "#course=111111111&mode=classic", "#puzzle=1-5"]


def test_differences_set_what_changed_and_remove_what_is_no_longer_mentioned():
    before = {"a": {"x": "1", "y": "2"}, "gone": {"open": "", "text": "stays"}, "same": {"x": "1"}}
    after = {"a": {"x": "3", "hidden": None}, "same": {"x": "1"}}
    assert differences(before, after) == {
        "gone": {"open": None},
        "a": {"x": "3", "y": None, "hidden": None},
    }


def test_text_never_becomes_markup():
    assert (
        tag("p", "<b>", tag("i", "&"), title='">')
        == '<p title="&quot;&gt;">&lt;b&gt;<i>&amp;</i></p>'
    )


def test_every_control_in_the_templates_names_a_command():
    actions = {each.get("data-action") for each in Visitor().screen.root.descendants()} - {None}
    assert len(actions) > 8
    assert actions <= NAMED.keys()


def test_a_setting_changed_during_a_review_is_drawn():
    player = (
        Visitor("#deal=2")
        .finish()
        .click("outcome-review")
        .set("theme", "dark")
        .set("tracker", True)
    )
    assert (player.view, player["root"].get("data-theme"), player.shows("tracker")) == (
        "review",
        "dark",
        True,
    )


def test_a_message_over_the_result_goes():
    player = Visitor("#deal=2").finish().click("copy-code")
    assert (player.message, player.outbox.clipboard) == ("Code copied.", "2")
    assert player.wait(6000).message == ""


def test_the_language_changes_under_a_round_and_a_failure_says_so():
    class Shouting(NullTranslations):
        def gettext(self, message):
            return message if "{" in message else message.upper()

    player = Visitor("#deal=2").play("d").click("open-settings")
    assert "could not be downloaded" in player.enter("language", "fr").message
    player.languages.catalogues["de"] = ENGLISH._replace(code="de", catalogue=Shouting())
    player.enter("language", "de")
    assert (player["settings-title"].text, player["draw-label"].text) == ("SETTINGS", "DRAW CARD")
    assert player.game.table.round.moves == "d"


def use_a_control(player, source):
    control = source.choice(player.controls())
    if not control.has("data-change"):
        player.clock.milliseconds += source.choice([0, 1000])
        player.tap(control, source.randrange(300), 100)
    elif control.get("type") == "text":
        player.enter(control.get("id") or control.get("name"), source.choice([*LINKS, "<b>", ""]))
    elif control.get("type") == "range":
        player.enter(control.get("id"), source.randint(0, int(control.get("max"))))
    elif control.get("type") == "checkbox":
        player.enter(control.get("name"), not control.has("checked"))
    elif control.get("type") == "radio":
        player.enter(control.get("name"), control.get("value"))


@pytest.mark.parametrize("seed", range(3))
def test_random_use_raises_no_fault_and_keeps_the_screen_and_the_save_true(seed):
    source, player = random.Random(seed), Visitor(clock=Clock(seed))
    views, dialogs = set(), set()
    for _ in range(500):
        roll = source.random()
        if roll < 0.55:
            use_a_control(player, source)
        elif roll < 0.8:
            player.press(source.choice(KEYS))
        elif roll < 0.87:
            player.play("d" * 16 + "1234567" * 2).press(source.choice(["h", "x"]))
        elif roll < 0.9:
            player.paste(source.choice(LINKS))
        elif roll < 0.93 and len(player.app.layers) > 1:
            player.go_back()
        elif roll < 0.94:
            before = player.game.table.round, player.game.totals().rounds
            player = player.reloaded()
            assert (player.game.table.round, player.game.totals().rounds) == before
        elif roll < 0.95:
            player.send(Seen(False))
            player.clock.midnight()
            player.send(Seen(True))
        else:
            player.wait(300)
        views.add(player.view)
        dialogs.add(player.dialog)
        assert player.screen.dialogs == [dialog.name for dialog in player.app.dialogs]
        shown = (
            player.game.table.round if player.view == "play" else player.app.activity.board().round
        )
        assert player.piles == piles_of(shown)
        assert player.view != "play" or player.game.practice is None
    assert len(views) > 1
    assert len(dialogs) > 6
