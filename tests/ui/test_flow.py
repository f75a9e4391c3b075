"""The one flow: scenes, commands, notices and languages."""

from gettext import NullTranslations

from golf.ui.commands import NAMED
from golf.ui.markup import tag
from golf.ui.scene import differences
from tests.ui.english import ENGLISH
from tests.ui.visitor import Visitor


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


def test_a_landing_wakes_nothing_but_the_work_that_waited_for_it():
    player = Visitor("#deal=2&mode=classic").wait(3000).play("d")
    assert player.clock.alarm - player.clock.milliseconds >= 1000
    player.press("s").press("h")
    assert 250 < player.clock.alarm - player.clock.milliseconds <= 280
    player.until(lambda: player.game.table.hints)
