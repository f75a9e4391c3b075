"""Export, import and erase, and telling the player when their data is at risk."""

import js
from pyodide.ffi import to_js

from golf.records.merge import merged
from golf.records.store import Trouble
from golf.records.transfer import BadFile, check_size, read_export, write_export
from golf.web import dialogs, wording
from golf.web.app import App
from golf.web.browser import by_id, call_async, document, options

_last_download: list[str] = []


def export(app: App, _: str = "") -> None:
    app.game.book.read_all()  # which may set a damaged page aside
    text = write_export(app.game.state, app.store.set_aside())
    while _last_download:  # released late, since a browser may still be asking where to save it
        js.URL.revokeObjectURL(_last_download.pop())
    blob = js.Blob.new(to_js([text]), options(type="application/json"))
    link = document.createElement("a")
    link.href = js.URL.createObjectURL(blob)
    link.download = f"golf-solitaire-{app.device.today()}.json"
    link.click()
    _last_download.append(link.href)
    dialogs.note(f"Exported as {link.download}.")


def choose_file(_: App, __: str = "") -> None:
    by_id("import-file").click()


def import_file(app: App, _: str = "") -> None:
    chooser = by_id("import-file")
    if not (file := chooser.files.item(0)):
        return
    try:
        check_size(file.size)
    except BadFile as error:
        _refuse(str(error))
    else:
        dialogs.note("Reading the file…")
        call_async(
            file,
            "arrayBuffer",
            done=lambda buffer: _import(app, buffer.to_bytes()),
            failed=lambda _: _refuse("That file could not be read."),
        )
    chooser.value = ""  # so that the same file can be chosen again


def erase(app: App, _: str = "") -> None:
    dialogs.close(app, "erase")
    app.end_review()
    app.game.erase()
    app.store.discard_set_aside()
    app.say("")
    app.commit()
    dialogs.redraw(app, "scorebook")
    dialogs.note(
        "The scorebook is erased."
        if app.is_saving
        else "Erased here, but storage refused the change."
    )


def report_trouble(app: App) -> None:
    is_newer = app.store.trouble is Trouble.NEWER
    cause = "was made by a newer version of the game" if is_newer else "was damaged"
    by_id("trouble-cause").textContent = f"Your saved game {cause}."
    dialogs.show(app, "trouble")


def _refuse(cause: str) -> None:
    dialogs.note(f"{cause} Nothing was changed.")


def _import(app: App, data: bytes) -> None:
    try:
        theirs = read_export(data)
    except BadFile as error:
        _refuse(str(error))
        return
    if app.is_elsewhere:
        return
    before = app.game.totals().rounds
    app.end_review()
    app.game.replace_state(lambda mine: merged(mine, theirs))
    app.say("")
    app.commit()
    dialogs.redraw(app, "scorebook")
    added = app.game.totals().rounds - before
    report = (
        f"Imported {wording.counted(added, 'new result')}."
        if added > 0
        else "Imported. There were no new results."
    )
    if theirs.table and not theirs.table.is_over and not theirs.table.is_droppable:
        is_here = theirs.table.key == app.game.table.key
        report += (
            " Its unfinished round is on the table."
            if is_here
            else " Your own round stays on the table."
        )
    if theirs.course and app.game.course and theirs.course.link != app.game.course.link:
        report += " Your own course is kept, not the file’s."
    dialogs.note(report + " Storage is full or blocked, so keep the file." * (not app.is_saving))
