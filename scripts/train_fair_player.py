"""Train the fair player's nets by self-play, and write each beside its game in kernel/.

New weights change grades. Then build the kernel, fit the lifts and list the easy deals again.
"""

import argparse

from training.lift import lift_to_add
from training.recipes import GAMES_A_ROUND, RECIPES, as_c_string, tests_of, train, weights_path

from winnable.games import find_variant


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--net", choices=RECIPES, help="only this one")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--lift", type=int, metavar="DEALS", help="do not train: fit the lift on so many deals"
    )
    options = parser.parse_args()
    for net in [options.net] if options.net else RECIPES:
        if options.lift:
            change = lift_to_add(find_variant(net), options.lift)
            print(f"{net}: change the lift in player.c by {change:+.3f}")
            continue
        weights, share = train(net, RECIPES[net], options.seed)
        weights_path(net).write_text(as_c_string(weights))
        deals = tests_of(RECIPES[net]) * GAMES_A_ROUND
        print(f"{net}: the net alone wins {share:.2%} of {deals:,} deals")


if __name__ == "__main__":
    main()
