"""The deals with known answers in tests/data."""

import csv
from pathlib import Path


def rows(name):
    with (Path(__file__).parents[1] / "data" / f"{name}.tsv").open(encoding="ascii") as file:
        return list(csv.DictReader(file, delimiter="\t"))
