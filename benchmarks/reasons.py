"""How many mistakes get a reason that can be counted: python3 -m benchmarks.reasons"""

from argparse import ArgumentParser
from collections import Counter

from benchmarks.baselines import longest_chain_round
from golf.analysis.coach import advice_on
from golf.analysis.reasons import Kind, reasons_for
from golf.analysis.review import review
from golf.analysis.sight import Sight, sight_of
from golf.analysis.work import finish
from golf.engine.rules import CLASSIC, DRAW, RELAXED, Mode


def kinds(sight: Sight, chain: str, move: str) -> set[Kind]:
    return {reason.kind for reason in finish(reasons_for(sight, chain, move))}


def measure(mode: Mode, deals: range) -> None:
    costly = mistakes = 0
    given: Counter[Kind] = Counter()
    holds: Counter[Kind] = Counter()
    misleads: Counter[Kind] = Counter()
    for deal in deals:
        round = longest_chain_round(deal, mode)
        for slip in finish(review(round)).slips:
            costly += 1
            position = round.positions[slip.index]
            if advice := finish(advice_on(position, mode, slip.played)):
                mistakes += 1
                sight, own = sight_of(position, mode), round.moves[slip.index :].split(DRAW)[0]
                given.update([advice.reason.kind] if advice.reason else [])
                holds.update(kinds(sight, advice.chain, slip.played))
                misleads.update(kinds(sight, own, advice.move))
    print(f"{mode.name}, deals {deals[0]} to {deals[-1]}")
    print(f"  {costly} moves cost strokes, and {mistakes} of them are mistakes")
    print(f"  {given.total()} have a countable reason: {given.total() / mistakes:.0%}")
    print(f"  {'kind':12}{'given':>7}{'favours the advice':>20}{'favours the mistake':>21}")
    for kind in Kind:
        print(f"  {kind:12}{given[kind]:7}{holds[kind]:20}{misleads[kind]:21}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200)
    deals = range(1, 1 + parser.parse_args().deals)
    for mode in (CLASSIC, RELAXED):
        measure(mode, deals)


if __name__ == "__main__":
    main()
