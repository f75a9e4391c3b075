"""A mouse, a pen and fingers, as Chromium gets them from real hardware.

Each event carries the time at which it was meant, so a busy machine cannot change a gesture.
"""

import time

KINDS = ("mouse", "finger", "pen")

_MOUSE_EVENTS = {"down": "mousePressed", "move": "mouseMoved", "up": "mouseReleased"}
_TOUCH_EVENTS = {"down": "touchStart", "move": "touchMove", "up": "touchEnd"}


class Hand:
    def __init__(self, player, kind):
        self._session = player.page.context.new_cdp_session(player.page)
        self._kind = kind
        self._places = {}
        self._time = 0

    def down(self, place, finger=0, after=None):
        """`after` is the milliseconds since the last event, or None for a gesture of its own."""
        if after is None:
            self._time = max(self._time, time.time())
        self._places[finger] = place
        return self._send("down", finger, after or 0)

    def move(self, place, finger=0, after=150):
        self._places[finger] = place
        return self._send("move", finger, after)

    def up(self, finger=0, after=40):
        self._send("up", finger, after)
        del self._places[finger]
        return self

    def cancel(self):
        self._session.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
        self._places.clear()

    def tap(self, place, finger=0, after=None):
        return self.down(place, finger, after).up(finger)

    def double_tap(self, place):
        return self.tap(place).tap(place, after=110)

    def stroke(self, start, *path, step=150):
        self.down(start)
        for place in path:
            self.move(place, after=step)
        return self.up(after=step)

    def pause(self):
        """For long enough that the next tap stands alone."""
        time.sleep(0.5)
        return self

    def _send(self, phase, finger, after):
        self._time += after / 1000
        time.sleep(max(0, self._time - time.time()))
        if self._kind == "finger":
            fingers = [finger] if phase == "up" else self._places
            points = [{"id": each, **self._point(each)} for each in fingers]
            method, event = "Touch", {"type": _TOUCH_EVENTS[phase], "touchPoints": points}
        else:
            button = {"button": "left", "buttons": int(phase != "up"), "clickCount": 1}
            event = {"type": _MOUSE_EVENTS[phase], "pointerType": self._kind, **button}
            method, event = "Mouse", event | self._point(finger)
        self._session.send(f"Input.dispatch{method}Event", event | {"timestamp": self._time})
        return self

    def _point(self, finger):
        return dict(zip("xy", self._places[finger], strict=True))


def between(start, end, share):
    return tuple(one + (other - one) * share for one, other in zip(start, end, strict=True))
