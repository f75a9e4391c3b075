"""Sentences about importing a file, and about a save that could not be read in full."""

from typing import NamedTuple

from golf.engine.deal import HOLES
from golf.records.attempt import Attempt
from golf.records.course import Course
from golf.records.merge import Change, Fate, Imported, Offer, Plan, Replaced
from golf.records.result import FINISHED, Result
from golf.records.state import course_so_far
from golf.records.store import Loss, Store, Trouble
from golf.records.transfer import BadFile, Fault
from golf.ui.text import scores
from golf.ui.text.cards import sentences
from golf.ui.text.language import _, formats, ngettext

_MOST_NAMED = 5  # endings that were replaced


class ImportQuestion(NamedTuple):
    title: str
    lines: list[str]
    keep: str  # the label of the button that keeps this device's play
    take: str


def file_refusal(error: BadFile) -> str:
    cause = {
        Fault.TOO_LARGE: _("That file is over 20 MB, which is too large to be a scorebook."),
        Fault.EMPTY: _("That file is empty."),
        Fault.FOREIGN: _("That file is not a Golf Solitaire export."),
        Fault.NEWER: _("That file is from a newer version of the game. Update, then try again."),
        Fault.CUT_OFF: _("That file is cut off: its end is missing. Export it again."),
        Fault.BAD_LINE: _("That file is damaged at line {number}."),
        Fault.BAD_VERSION: _("That file is damaged: its version is unreadable."),
        Fault.BAD_ROUND: _("That file is damaged: its round is unreadable."),
        Fault.BAD_COURSE: _("That file is damaged: its course is unreadable."),
        Fault.BAD_RESULT: _("That file is damaged: result {number} is unreadable."),
        Fault.DAMAGED: _("That file is damaged. Export it again."),
    }[error.reason]
    return sentences(cause.format(number=error.place), _("Nothing was changed."))


def no_room() -> str:
    """For an import whose outcome could not be saved."""
    return sentences(_("There is no room to store that file here."), _("Nothing was changed."))


def import_question(plan: Plan) -> ImportQuestion:
    lines = []
    here, there = plan.mine.table, plan.theirs.table
    if plan.rounds_clash and here:
        lines.append(_cards_left(here, is_here=True))
        if plan.ended_there(here) and not here.start.hole:
            lines.append(
                _("In the file it ended another way. If you play on, the better ending counts.")
            )
        if there and not (there.is_over or there.start.hole or there.is_droppable):
            lines.append(_cards_left(there, is_here=False))
    mine, theirs = course_so_far(plan.mine), course_so_far(plan.theirs)
    if plan.courses_clash and mine:
        lines.append(_("Here, your course is at hole {hole}.").format(hole=_next_hole(mine)))
        if mine.parked and plan.ended_there(mine.parked):
            lines.append(
                _("In the file it ended another way. If you play on, the better ending counts.")
            )
        if theirs and len(theirs.holes) < HOLES:
            lines.append(_("The file has a course at hole {hole}.").format(hole=_next_hole(theirs)))
    lines.append(_("The file’s results are added either way, and no loss is recorded."))
    return ImportQuestion(
        _("Which do you want to carry on?"), lines, _("Keep mine"), _("Use the file’s")
    )


def import_report(imported: Imported) -> str:
    added, withdrawn = imported.added, imported.withdrawn
    is_changed = withdrawn or imported.replaced
    said = [_("Imported.") if is_changed else _("Imported. There were no new results.")]
    if added:
        sentence = ngettext("Imported {count} new result.", "Imported {count} new results.", added)
        said = [_counted(sentence, added)]
    if withdrawn:
        sentence = ngettext(
            "{count} result was taken back, because its round went on elsewhere.",
            "{count} results were taken back, because their rounds went on elsewhere.",
            withdrawn,
        )
        said.append(_counted(sentence, withdrawn))
    said += map(_replacement, imported.replaced[-_MOST_NAMED:])
    if (more := len(imported.replaced) - _MOST_NAMED) > 0:
        sentence = ngettext(
            "{count} more round ended twice.", "{count} more rounds ended twice.", more
        )
        said.append(_counted(sentence, more))
    said += _round_report(imported) + _course_report(imported.course)
    return sentences(*said)


def trouble_report(store: Store) -> str:
    if store.trouble is None:
        return ""
    if store.trouble is Trouble.BLOCKED:
        return _("Your saved game could not be reached, so nothing is being saved.")
    if store.trouble is Trouble.NEWER:
        cause = _("Your saved game was made by a newer version of the game.")
        remedy = _("It is kept safe, and all of it comes back when the game updates.")
    else:
        cause = _("Your saved game was damaged.")
        remedy = _("A copy of the damaged part is kept, and goes into every export.")
    losses = _losses(store.loss)
    if store.trouble is Trouble.DAMAGED and store.loss.is_altered:
        losses.append(_("A result or the round on the table may have changed."))
    return sentences(cause, *losses, remedy)


def _losses(loss: Loss) -> list[str]:
    if loss.results:
        lost = ngettext(
            "{count} result could not be read.", "{count} results could not be read.", loss.results
        )
        said = [_counted(lost, loss.results)]
    elif loss.results is None:
        said = [_("Some results may be missing.")]
    else:
        said = [_("No result is missing.")]
    if loss.results != 0:
        kept = ngettext(
            "{count} result is still here.", "{count} results are still here.", loss.kept
        )
        said.append(_counted(kept, loss.kept))
    if loss.round:
        said.append(_("The round on the table could not be read."))
    if loss.course:
        said.append(_("Your course could not be read."))
    if loss.extras:
        said.append(_("Some of your puzzles or scores against friends may be missing, or changed."))
    return said


def _replacement(replaced: Replaced) -> str:
    old, new = map(_ending, replaced)
    deal = scores.deal_name(replaced.new.deal)
    # Translators: {deal} is a name such as "Deal 906". {new} and {old} are endings, such as
    # "Cleared" and "31 cards left".
    words = _("{deal} ended twice: “{new}” counts, in place of “{old}”.")
    return words.format(deal=deal, new=new, old=old)


def _ending(result: Result) -> str:
    count = result.strokes
    finished = ngettext("{count} card left", "{count} cards left", count)
    left = ngettext("Abandoned with {count} card", "Abandoned with {count} cards", count)
    return (
        _("Cleared")
        if result.won
        else _counted(finished if result.outcome == FINISHED else left, count)
    )


def _cards_left(attempt: Attempt, is_here: bool) -> str:
    count = attempt.round.strokes
    here = ngettext(
        "Here, your round has {count} card left.", "Here, your round has {count} cards left.", count
    )
    there = ngettext(
        "The file has a round with {count} card left.",
        "The file has a round with {count} cards left.",
        count,
    )
    return _counted(here if is_here else there, count)


def _next_hole(course: Course) -> int:
    return len(course.holes) + 1


def _round_report(imported: Imported) -> list[str]:
    table = imported.state.table
    mine = {
        Fate.KEPT: _("Your own round stays on the table."),
        Fate.CARRIED_ON: _("Your round now stands where you left it on the other device."),
        Fate.ENDED: _("Your round had already ended on the other device, and that result counts."),
        Fate.FILED: _("Your finished round is in the scorebook."),
        Fate.PARKED: _("Your course is parked. Resume it from New."),
        Fate.GIVEN_UP: _("Your own round was dropped, with no loss recorded."),
    }.get(imported.round.mine, "")
    if table is None:
        return [mine, _("A new deal is on the table.")]
    taken = _("The file’s unfinished round is on the table.")
    theirs = {
        Offer.TAKEN: _("The file’s last round is on the table.") if table.is_over else taken,
        Offer.DECLINED: _("The file’s unfinished round was not taken."),
    }.get(imported.round.theirs, "")
    return [mine, theirs]


def _course_report(change: Change) -> list[str]:
    mine = {
        Fate.KEPT: _("Your own course is kept."),
        Fate.CARRIED_ON: _("Your course now stands where you left it on the other device."),
        Fate.ENDED: _("Your course was finished on the other device."),
        Fate.GIVEN_UP: _("Your own course was given up."),
    }.get(change.mine, "")
    theirs = {
        Offer.TAKEN: _("The file’s course is now here."),
        Offer.DECLINED: _("The file’s course was not taken."),
    }.get(change.theirs, "")
    return [mine, theirs]


def _counted(sentence: str, count: int) -> str:
    return sentence.format(count=formats().number(count))
