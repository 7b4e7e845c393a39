"""Touches that pass through the browser's own gestures, such as scrolling and flinging."""

import time

#: Playwright's clock stamps an event when the page first looks at it, which on a busy machine
#: turns a double tap into two slow ones. This keeps the browser's own stamps for a finger's use.
KEEP_TIME_STAMPS = "window.stamps = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp')"


class Finger:
    def __init__(self, player):
        self._send = player.page.context.new_cdp_session(player.page).send
        self._time = 0
        player.page.evaluate("void Object.defineProperty(Event.prototype, 'timeStamp', stamps)")

    def touch(self, kind, *points, **fields):
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        self._send(
            "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points, **fields}
        )

    def flick(self, start, end, steps=5):
        self.touch("Start", start)
        for step in range(1, steps + 1):
            self.touch(
                "Move", [a + (b - a) * step / steps for a, b in zip(start, end, strict=True)]
            )
        self.touch("End")

    def tap(self, point, times=1):
        """Taps a tenth of a second apart, and at least a second after the last call's.

        That is by their own clock, however quick or busy the machine is.
        """
        self._time = max(self._time + 1, time.time())
        for _ in range(times):
            self.touch("Start", point, timestamp=self._time)
            self.touch("End", timestamp=self._time)
            self._time += 0.1
