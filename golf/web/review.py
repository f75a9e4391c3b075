"""The review: step through a round on the table, see where it slipped, and try again."""

from golf.analysis.judge import Verdict, judge
from golf.analysis.pro import pro_round
from golf.analysis.review import Review, Slip, review
from golf.engine.codes import deal_code
from golf.engine.round import Round
from golf.engine.rules import MODES
from golf.web import charts, commentary, dialogs, scene, wording
from golf.web.app import App
from golf.web.background import Job
from golf.web.browser import Alarm, by_id
from golf.web.scene import Scene, flag, text

YOURS, BEST, PRO, FRIEND = LINES = ("yours", "best", "pro", "friend")
_WATCH_MILLISECONDS = {"slow": 1000, "normal": 650, "fast": 400, "instant": 400}


class Reviewing:
    def __init__(self, app: App, played: Round, rival: Round | None) -> None:
        self._app = app
        self.lines = {YOURS: played} | ({FRIEND: rival} if rival else {})
        self.line = YOURS
        self.step = 0
        self._reviews: dict[str, Review] = {}
        self._verdicts: dict[int, Verdict] = {}  # of the player's own slips, by move
        self._was_nudged = False
        self._watching = Alarm(self._watch_next)

    @property
    def whole(self) -> Round:
        return self.lines.get(self.line) or self.lines[YOURS].rewound(0)

    @property
    def shown(self) -> Round:
        return self.whole.rewound(self.step)

    @property
    def slips(self) -> dict[int, Slip]:
        found = self._reviews.get(self.line) if self.line == YOURS else None
        return {slip.index: slip for slip in found.slips} if found else {}

    def choose(self, line: str) -> None:
        self.line = line
        self.go_to(0)
        self._analyse()

    def go_to(self, step: int, keep_watching: bool = False) -> None:
        if not keep_watching:
            self._watching.cancel()
        self.step = max(0, min(step, len(self.whole.moves)))
        self._was_nudged = False
        self._draw()
        self._app.say("", self._commentary())

    def toggle_watching(self) -> None:
        if self._watching.is_set:
            self.go_to(self.step)
        else:
            self._watching.set(_WATCH_MILLISECONDS["fast"])
            self.go_to(0 if self.step == len(self.whole.moves) else self.step, keep_watching=True)

    def nudge(self) -> None:
        self._was_nudged = True
        self._app.refresh()

    def stop(self) -> None:
        self._watching.cancel()
        self._app.background.cancel(Job.REVIEW, Job.PRO_ROUND, Job.VERDICTS)

    def scene(self) -> Scene:
        app = self._app
        code, settings = deal_code(self.whole.deal), app.game.settings
        if practice := app.game.practice:
            cannot_draw = "true" if practice.is_over or not practice.round.position.stock else None
            parts = (
                scene.study(practice.round, settings, "practice", f"Practice · Deal {code}"),
                scene.tools(practice),
                {"draw-label": text("Draw Card"), "draw": {"aria-disabled": cannot_draw}},
                scene.marks(app.hinted),
            )
        else:
            slip = self.slips.get(self.step)
            parts = (
                scene.study(self.shown, settings, "review", f"Review · Deal {code}"),
                self._controls(),
                {"review-text": text(self._commentary())},
                scene.marks(slip.better, slip.played) if slip else scene.marks(None),
            )
        return scene.layered(*parts)

    def _controls(self) -> Scene:
        length, is_watching = len(self.whole.moves), self._watching.is_set
        controls: Scene = {
            f"review-{line}": {"aria-pressed": str(line == self.line).lower()} for line in LINES
        }
        controls[f"review-{FRIEND}"]["hidden"] = flag(FRIEND not in self.lines)
        is_slip = self.step in self.slips  # where the commentary is on the move to come
        place = f"Before move {self.step + 1}" if is_slip else f"After move {self.step}"
        return controls | {
            "review-slider": {"aria-valuetext": f"{place} of {length}"},
            "review-watch": {"aria-label": "Pause" if is_watching else "Watch"},
            "review-watch-icon": {"href": "#icon-pause" if is_watching else "#icon-play"},
            "review-slip": {"aria-disabled": None if self.slips else "true"},
            "review-try": {"aria-disabled": "true" if self.shown.is_over else None},
        }

    def _commentary(self) -> str:
        if self._was_nudged:
            return "This is a review. Choose “Try from here” to play on."
        found = self._reviews.get(self.line)
        if self.line not in self.lines or found is None:
            return "The pro is playing these cards…" if self.line == PRO else "Studying the round…"
        if slip := self.slips.get(self.step):
            return commentary.on_slip(self.whole, slip, found, self._verdicts.get(slip.index))
        if self.step == 0:
            return commentary.on_line(self.line, self.whole, found)
        return commentary.on_move(self.shown, found, is_last=self.step == len(self.whole.moves))

    def _draw(self) -> None:
        slider, found = by_id("review-slider"), self._reviews.get(self.line)
        slider.max, slider.value = len(self.whole.moves), self.step
        marks = {index: self._mark(index) for index in self.slips}
        graph = charts.steps(found.reachable, marks, len(self.whole.moves)) if found else ""
        by_id("review-graph").innerHTML = graph
        self._app.refresh()

    def _mark(self, index: int) -> str:
        if index not in self._verdicts:
            return "unjudged"
        return "mistake" if self._verdicts[index].mistake else "unlucky"

    def _watch_next(self) -> None:
        if self.step + 1 < len(self.whole.moves) or self.line not in self.lines:
            self._watching.set(_WATCH_MILLISECONDS[self._app.game.settings.speed])
        self.go_to(self.step + 1, keep_watching=True)

    def _analyse(self) -> None:
        """Start on whatever the chosen line still lacks; each answer asks again."""
        background, yours = self._app.background, self.lines[YOURS]
        line = self.line if YOURS in self._reviews else YOURS
        if line == PRO and PRO not in self.lines:
            if not background.is_running(Job.PRO_ROUND):
                background.start(Job.PRO_ROUND, pro_round(yours.deal, yours.mode), self._pro_played)
        elif line not in self._reviews:
            work = review(self.lines[line])
            background.start(Job.REVIEW, work, lambda found: self._reviewed(line, found))
        elif unjudged := [slip for slip in self.slips.values() if slip.index not in self._verdicts]:
            index, played = unjudged[0].index, unjudged[0].played
            judging = judge(yours.positions[index], yours.mode, played)
            background.start(Job.VERDICTS, judging, lambda verdict: self._judged(index, verdict))

    def _pro_played(self, played: Round) -> None:
        self.lines[PRO] = played
        self._analyse()

    def _reviewed(self, line: str, found: Review) -> None:
        self._reviews[line] = found
        if line == YOURS:
            self.lines[BEST] = self.lines[YOURS].rewound(0).play(found.best_line)
        self._learned(is_news=line == self.line)

    def _judged(self, index: int, verdict: Verdict) -> None:
        self._verdicts[index] = verdict
        self._learned(is_news=self.line == YOURS and index == self.step)

    def _learned(self, is_news: bool) -> None:
        self._draw()
        if is_news and not self._app.game.practice:
            self._app.say("", self._commentary())
        self._analyse()


def show(app: App, key: str = "") -> None:
    """Review one of the latest results or, without a key, the round that has just ended."""
    game = app.game
    if game.practice and not key:
        leave(app)
        return
    results = (result for mode in MODES.values() for result in game.latest(mode))
    result = next((each for each in results if each.key == (key or game.table.key)), None)
    played = result and game.round_of(result)
    if result is None or played is None:
        dialogs.note("That round’s moves were not kept, so it cannot be reviewed.")
        return
    dialogs.close_all()
    app.end_review()
    app.review = Reviewing(app, played, game.table.rival if result.key == game.table.key else None)
    app.review.choose(YOURS)
    by_id("review-slider").focus()


def leave(app: App, _: str = "") -> None:
    """From practice back to the review, or from the review back to the table."""
    if app.review and app.game.practice:
        app.game.practise(None)
        app.position_changed()
        app.review.go_to(app.review.step)
        by_id("review-try").focus()
    else:
        app.end_review()
        app.say("", f"Back at the table. {app.table_report}")
        app.refresh()


def choose_line(app: App, line: str) -> None:
    if app.review:
        app.review.choose(line)


def step(app: App, by: str) -> None:
    if app.review:
        app.review.go_to(app.review.step + int(by))


def slide(app: App, _: str = "") -> None:
    if app.review:
        app.review.go_to(int(by_id("review-slider").value))


def watch(app: App, _: str = "") -> None:
    if app.review:
        app.review.toggle_watching()


def next_slip(app: App, _: str = "") -> None:
    if app.review and (slips := app.review.slips):
        app.review.go_to(next((at for at in slips if at > app.review.step), min(slips)))


def practise(app: App, _: str = "") -> None:
    if app.review and not app.review.shown.is_over:
        app.review.go_to(app.review.step)
        app.game.practise(app.review.shown)
        message = "Practice: nothing here goes in your scorebook."
        app.say(message, f"{message} {wording.table_report(app.shown)}")
        app.refresh()
