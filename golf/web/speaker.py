"""Sound and vibration. The tones are made on the spot, so there is nothing to download."""

import asyncio
from functools import cached_property
from typing import Any

from pyscript import window
from pyscript.ffi import to_js

_BEAT_SECONDS, _TONE_SECONDS, _REST_SECONDS = 0.09, 0.22, 2


class BrowserSpeaker:
    def __init__(self) -> None:
        self._rest: asyncio.Handle | None = None

    def vibrate(self, pulses: list[int]) -> None:
        if hasattr(window.navigator, "vibrate"):
            window.navigator.vibrate(to_js(pulses))

    def sound(self, frequencies: list[float]) -> None:
        context = self._context
        context.resume()
        for beat, frequency in enumerate(frequencies):
            start = context.currentTime + beat * _BEAT_SECONDS
            tone, volume = context.createOscillator(), context.createGain()
            tone.type = "triangle"
            tone.frequency.value = frequency
            volume.gain.setValueAtTime(0.14, start)
            volume.gain.exponentialRampToValueAtTime(0.001, start + _TONE_SECONDS)
            tone.connect(volume).connect(context.destination)
            tone.start(start)
            tone.stop(start + _TONE_SECONDS)
        if self._rest:
            self._rest.cancel()
        # A running audio context keeps the processor awake.
        self._rest = asyncio.get_event_loop().call_later(_REST_SECONDS, context.suspend)

    @cached_property
    def _context(self) -> Any:
        return window.AudioContext.new()
