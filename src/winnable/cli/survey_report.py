"""What the survey command prints."""

from typing import NamedTuple

from winnable.games import AnyVariant
from winnable.surveys import PairedSurvey, PlayerSurvey, Survey

_MOST_LISTED = 20


class Report(NamedTuple):
    counts: Survey
    variant: AnyVariant
    deals: range
    is_solved: bool
    #: Named where two surveys stand together.
    player: str | None = None

    def as_json(self) -> dict[str, object]:
        intervals = {key: _rounded(getattr(self.counts, key)) for key in self._intervals()}
        return {**self._counts(), **intervals, "variant": self.variant.id}

    def as_text(self) -> str:
        played = f", played by {self.player}" if self.player else ""
        lines = [f"{self.variant}, deals {self.deals[0]:,} to {self.deals[-1]:,}{played}"]
        for name, count in self._counts().items():
            share = count / self.counts.deals
            lines.append(f"  {name.replace('_', ' '):<19}{count:>11,}{share:>9.2%}")
        for key, what in self._intervals().items():
            low, high = getattr(self.counts, key)
            lines.append(f"95% interval for the share of {what}: {low:.2%} to {high:.2%}")
        return "\n".join(lines)

    def _counts(self) -> dict[str, int]:
        verdicts = ("winnable", "unwinnable", "unknown") if self.is_solved else ()
        played = ("player_wins",) if isinstance(self.counts, PlayerSurvey) else ()
        names = ("deals", *verdicts, "rule_of_thumb_wins", *played)
        return {name: getattr(self.counts, name) for name in names}

    def _intervals(self) -> dict[str, str]:
        intervals = {"interval": "winnable deals"} if self.is_solved else {}
        if isinstance(self.counts, PlayerSurvey):
            intervals["player_interval"] = "deals that the player wins"
        return intervals


class PairedReport(NamedTuple):
    paired: PairedSurvey
    first: Report
    second: Report

    def as_json(self) -> dict[str, object]:
        return {
            "first": self.first.as_json(),
            "second": self.second.as_json(),
            "difference": round(self.paired.difference, 6),
            "interval": _rounded(self.paired.interval),
            "undecided": self.paired.undecided,
            "only_first": self.paired.only_first,
            "only_second": self.paired.only_second,
        }

    def as_text(self) -> str:
        paired = self.paired
        low, high = (100 * end for end in paired.interval)
        won = "Won" if self.first.player else "Winnable"
        lines = [
            f"{self.first.as_text()}\n\n{self.second.as_text()}\n",
            f"The first less the second: {100 * paired.difference:+.2f} points",
            f"95% paired interval: {low:+.2f} to {high:+.2f}",
            f"{won} only in the first: {_listed(paired.only_first)}",
            f"{won} only in the second: {_listed(paired.only_second)}",
        ]
        if paired.undecided:
            lines.append(f"Unknown in either: {paired.undecided:,}")
        return "\n".join(lines)


def _rounded(interval: tuple[float, float]) -> list[float]:
    return [round(end, 6) for end in interval]


def _listed(deals: tuple[int, ...]) -> str:
    if not deals:
        return "none"
    listed = f"deal{'s' * (len(deals) > 1)} {' '.join(map(str, deals[:_MOST_LISTED]))}"
    more = len(deals) - _MOST_LISTED
    return f"{listed} and {more:,} more, which --json lists" if more > 0 else listed
