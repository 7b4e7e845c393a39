"""Submissions a minute for each client. Addresses stay in memory, and only for that minute."""

import ipaddress
from collections import Counter
from datetime import datetime

from winnable.leaderboard.errors import Reason, RefusedError


class RateLimit:
    def __init__(self, per_minute: int) -> None:
        self._per_minute = per_minute
        self._minute = 0
        self._counts: Counter[str] = Counter()

    def admit(self, address: str, now: datetime) -> None:
        """Count a submission against the current minute of the clock, or refuse it."""
        minute = int(now.timestamp() // 60)
        if minute != self._minute:
            self._minute, self._counts = minute, Counter()
        client = _client(address)
        self._counts[client] += 1
        if self._counts[client] > self._per_minute:
            raise RefusedError(
                Reason.RATE_LIMITED,
                f"more than {self._per_minute} submissions in a minute from one address",
            )


def _client(address: str) -> str:
    """One household has a whole IPv6 /64, so that is one client."""
    if ":" not in address:
        return address
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Address(int(parsed) >> 64 << 64))
