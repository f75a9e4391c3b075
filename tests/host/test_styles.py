"""What the style sheets must keep to, and no screenshot would show."""

import re

import tinycss2

from golf.host.workspace import CHECKOUT


def rules_in(content):
    return tinycss2.parse_stylesheet(content, skip_whitespace=True, skip_comments=True)


def test_every_animation_of_a_card_names_both_its_ends_so_that_the_compositor_can_run_it():
    sheets = (CHECKOUT / "static/css").glob("*.css")
    rules = [rule for sheet in sheets for rule in rules_in(sheet.read_text(encoding="utf-8"))]
    on_cards = {
        name
        for rule in rules
        if re.search(r"\.(card|face|back)\b", tinycss2.serialize(rule.prelude))
        for name in re.findall(r"animation(?:-name)?: ([\w-]+)", rule.serialize())
    }
    stops = {
        tinycss2.serialize(rule.prelude).strip(): {
            token.serialize()
            for frame in rules_in(rule.content)
            if "transform:" in frame.serialize()
            for token in frame.prelude
        }
        for rule in rules
        if rule.type == "at-rule" and rule.at_keyword == "keyframes"
    }
    assert {"deal-a", "shake-b", "wheel"} <= on_cards
    assert [name for name in on_cards if not {"from", "to"} <= stops[name]] == []
