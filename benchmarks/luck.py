"""Whether the review's luck averages zero, whoever plays: python3 -m benchmarks.luck"""

import sys
from argparse import ArgumentParser

from golf.analysis.choices import cost_of_choices, detours_in, turn_from, turn_starts
from golf.analysis.opponents import OPPONENTS, opponent_round
from golf.analysis.pro import pro_round
from golf.analysis.work import finish
from golf.engine.round import Round
from golf.engine.rules import CLASSIC, RELAXED, Mode
from golf.host.survey import mean_and_error, with_progress

FIRST_DEAL = 500_000_400  # choices.REAL_SHARE was set on the 400 deals before it


def choices(round: Round) -> float:
    """As in a review, without the reasons."""
    turns = (detours_in(round, start, turn_from(round, start)) for start in turn_starts(round))
    return finish(cost_of_choices(round, [detour for turn in turns for detour in finish(turn)]))


def measure(mode: Mode, deals: range) -> None:
    print(f"{mode.name}, deals {deals[0]} to {deals[-1]}, with 95% intervals")
    pros = {deal: finish(pro_round(deal, mode)) for deal in with_progress(deals, "par", sys.stderr)}
    for name in OPPONENTS:
        figures: dict[str, list[float]] = {"over par": [], "choices": [], "luck": []}
        for deal in with_progress(deals, name, sys.stderr):
            round = pros[deal] if name == "pro" else finish(opponent_round(name, deal, mode))
            over, cost = round.strokes - pros[deal].strokes, choices(round)
            for values, value in zip(figures.values(), (over, cost, over - cost), strict=True):
                values.append(value)
        means = ("{} {:5.2f} +/- {:.2f}".format(k, *mean_and_error(v)) for k, v in figures.items())
        print(f"  {name:10}{'   '.join(means)}", flush=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=400)
    deals = range(FIRST_DEAL, FIRST_DEAL + parser.parse_args().deals)
    for mode in (RELAXED, CLASSIC):
        measure(mode, deals)


if __name__ == "__main__":
    main()
