import json
import textwrap
import zlib
from base64 import b64encode
from pathlib import Path

import pytest

from golf.engine.rules import CHALLENGE, CLASSIC, RELAXED, STRICT
from golf.game.course import finished_cards
from golf.game.export import LARGEST_BACKUP, BadBackup, Flaw, as_text, read_export, write_export
from golf.game.totals import totals
from tests.game.household import NAMES, exports
from tests.playing import FakeStorage, Tab

FIXTURES = Path(__file__).parents[1] / "fixtures"
FILES = {n: (FIXTURES / f"export-v{n}.json").read_text(encoding="utf-8") for n in (1, 2, 3, 4)}
TEXT = as_text(FILES[4])
BEGIN, *_, END = TEXT.split()

IN_A_MESSAGE = {
    "title": lambda text: f'My "golf" backup {{2026}}\n\n{text}',
    "signature": lambda text: f"{text}\n-- \nSent from my phone :-{{",
    "code block": lambda text: f"```\n{text}\n```",
    "quoted twice": lambda text: "Ann wrote:\n" + textwrap.indent(text, "> > "),
    "one line": lambda text: " ".join(text.split("\n")),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0").replace("\n", "\u00a0\n"),
    "wrapped": lambda text: textwrap.fill(
        text.replace("\n", " "), 40, break_long_words=False, break_on_hyphens=False
    ),
    "flowed": lambda text: " \n".join(text.split()),
    "windows": lambda text: text.replace("\n", "\r\n"),
}


@pytest.mark.parametrize("seed", range(4))
def test_an_export_is_ascii_and_gives_everything_back(seed):
    for contents in exports(seed):
        file = write_export(contents, [])
        assert file.isascii()
        for data in (file, as_text(file)):
            again = read_export(data.encode())
            assert set(again.rounds) >= {r for r in contents.rounds if r.has_ended}
            assert again[1:] == contents[1:]


@pytest.mark.parametrize("kind", ["save", "export"])
def test_version_4_opens_whole(kind):
    tab = Tab(FakeStorage(json.loads((FIXTURES / "save-v4.json").read_text())))
    if kind == "export":
        tab = Tab()
        tab.take_in(read_export(FILES[4].encode()))
    modes = RELAXED, CLASSIC, STRICT, CHALLENGE
    assert [totals(tab.book, mode).rounds for mode in modes] == [2, 9, 1, 201]
    assert [card.total for card in finished_cards(tab.book, CLASSIC)] == [282]
    assert (tab.table.deal, tab.attempt.round.moves, tab.attempt.undone) == (10**20, "d", "d")
    assert sum(not each.has_ended for each in tab.book.rounds()) == 3
    assert {each.friend for each in tab.book.rounds()} == {None, "", "Ann 🏌"}
    assert (len(tab.save.puzzles.standings), len(tab.save.mistakes)) == (2, 2)
    assert (tab.settings.name, tab.settings.language) == ("Zoë", "pl")
    assert tab.store.set_aside(tab.save) == []


@pytest.mark.parametrize("change", IN_A_MESSAGE.values(), ids=IN_A_MESSAGE)
@pytest.mark.parametrize("backup", [TEXT, *FILES.values()], ids=["text", *FILES])
def test_a_backup_survives_a_note_or_an_email(backup, change):
    assert read_export(change(backup).encode()) == read_export(backup.encode())


def test_copied_text_survives_being_wrapped_anywhere_and_then_quoted():
    wrapped = textwrap.indent(textwrap.fill(TEXT, 7), ">\u00a0")
    assert read_export(wrapped.encode()) == read_export(FILES[4].encode())


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: json.dumps(json.loads(text), indent="\t", sort_keys=True).encode(),
        lambda text: json.dumps(json.loads(text), ensure_ascii=False).encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
    ],
)
@pytest.mark.parametrize("version", [2, 4])
def test_a_file_saved_again_by_an_editor_imports_the_same(version, resave):
    assert read_export(resave(FILES[version])) == read_export(FILES[version].encode())


@pytest.mark.parametrize("name", [*NAMES[:4], BEGIN, '"}}', "> x"])
def test_no_name_spoils_a_backup(name):
    tab = Tab()
    tab.change_setting("name", name)
    assert read_export(tab.export()).settings.name == name


def test_a_name_is_kept_as_typed_up_to_24_characters_and_cleaned_on_import():
    tab = Tab()
    tab.change_setting("name", "Zoe\u0308\0 " + "x" * 30)
    assert len(tab.reloaded().settings.name) == 24
    assert read_export(tab.export()).settings.name == "Zoë " + "x" * 18


def changed(version, old, new):
    assert old in FILES[version]
    return FILES[version].replace(old, new)


def with_fields(version, /, **fields):
    return json.dumps(json.loads(FILES[version]) | fields)


REFUSED = {
    Flaw.EMPTY: ["", " \n"],
    Flaw.FOREIGN: ["\x89PNG\r\n\x1a\n\0\0\xff", '{"version": 1}', "golf-solitaire-export"],
    Flaw.TOO_LARGE: [
        " " * (LARGEST_BACKUP + 1),
        BEGIN + b64encode(zlib.compress(bytes(LARGEST_BACKUP + 1))).decode() + END,
    ],
    Flaw.NEWER: [with_fields(4, version=5)],
    Flaw.CUT_OFF: [FILES[1][:-400], FILES[4][:-3], FILES[4][1:], TEXT[:-400], TEXT[400:]],
    Flaw.DAMAGED: [
        TEXT[:200] + TEXT[261:],
        TEXT[:200] + TEXT[200:].swapcase()[:9] + TEXT[209:],
        '{"format": "golf-solitaire-export", "x": ' + "[" * 100_000 + "}",
        changed(1, '"version": 1,', '"version": 1'),
        changed(1, '"150,', '"<b>'),
        changed(1, '"played": "d"', '"played": "9"'),
        changed(2, '"100,36vtqlo01,1,', '"100,36vtqlo01,zzzzzzz,'),
        changed(2, '"1798200116 20261225', '"999999999999 20261225'),
        changed(2, '"1798200116 20261225', '"1798200116 0'),
        changed(2, '"1798200116 20261225', '"1798200116 C20261225'),
        changed(2, '"last_active": 1798200117', '"last_active": 783641640950'),
        with_fields(3, puzzles={"tried": "<b>"}),
        with_fields(3, mistakes={"found": ["1 5 classic 1111111d early"], "answered": ""}),
        with_fields(3, friends={"received": [3]}),
        with_fields(4, version=0),
        with_fields(4, rounds=["<b>"]),
        with_fields(4, table=None),
        with_fields(4, puzzles={}),
        with_fields(4, mistakes=["1,5,classic,1111111d,early,0,0"]),
    ],
}


@pytest.mark.parametrize("flaw", Flaw)
def test_a_bad_backup_is_refused_with_its_cause(flaw):
    for text in REFUSED[flaw]:
        with pytest.raises(BadBackup) as refusal:
            read_export(text.encode())
        assert refusal.value.flaw is flaw, text[:200]


@pytest.mark.parametrize("version", FILES)
def test_no_value_in_any_field_is_a_fault(version):
    plain = json.loads(FILES[version])
    plain |= {name: plain[name][:2] for name in ("results", "rounds") if name in plain}
    plain |= {"moves": {}}
    for part in [plain, *(each for each in plain.values() if isinstance(each, dict))]:
        for name, value in list(part.items()):
            for part[name] in (None, -1, 10**30, "x", "", [[]], ["x"], {"x": 5}):
                tab = Tab()
                try:
                    tab.take_in(read_export(json.dumps(plain).encode()))
                except BadBackup:
                    continue
                again = tab.reloaded()
                assert set(again.book.rounds()) == set(tab.book.rounds()), (name, part[name])
                assert again.store.set_aside(again.save) == [], (name, part[name])
            part[name] = value
