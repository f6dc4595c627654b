"""Paces the frames. All waiting goes through `act`, which draws, sounds and listens.

A press arrives as an intent: "go", "next", "back", or a key's number from 1.
A tune is a string with a character per beat: a digit for a note, "." for a rest.
"""

import random
import time

import supervisor
from micropython import const

import save
import speaker
from device import controls, noise, open_audio

if False:  # for the type checker; costs no heap
    from collections.abc import Callable
    from typing import Any

_TICKS = const(0x1FFFFFFF)  # `ticks_ms` wraps here, so every difference is masked with it
_FRAME_MS = const(16)
_BEAT_MS = const(125)
_BAR = const(12)  # beats: 1.5 s
_BARS_AWAKE = const(80)  # two minutes

draw: "Any" = None  # a view's, which is handed `game` and `seat`
game: "Any" = None
seat = 0  # who is in the spotlight
pressed = 0  # when, in ticks

random.seed(noise())


class SetUp(Exception):
    """A grown-up has made the set-up gesture."""


def perform(view: "Callable[..., None]", script: "Callable[..., None]", *cast: object) -> None:
    """Run `script(*cast)`, drawn by `view`, until it ends or set-up is asked for."""
    global draw
    draw = view
    with open_audio() as speaker.audio:  # or CircuitPython 9.0 would leak its timer
        try:
            script(*cast)
        except SetUp:
            if game:  # and in set-up, the gesture leaves it
                save.keep(game.state)
                supervisor.set_next_code_file("/toy/on_setup.py")


def _listen(since: int, ms: int, anyone: bool, nap: float) -> "str | int":
    """Wait for a press until `ms` after `since`. Returns its intent, or 0."""
    global pressed
    while True:
        now = supervisor.ticks_ms()
        intent = controls.read(now, -1 if anyone else seat)
        if intent == "setup":
            raise SetUp
        if intent:
            pressed = now
            random.seed(random.getrandbits(29) ^ now)
        if intent or (now - since) & _TICKS >= ms:
            return intent
        time.sleep(nap)


def chance(options: bytes) -> int:
    """One of `options`, fairly."""
    for _ in range(8):  # the first numbers after a `seed` are loaded
        random.getrandbits(8)
    return random.choice(options)


def act(verb: str, thing: int, beats: int, tune: str = "", key: int = 0) -> "str | int":
    """Draw `verb` for `beats`, to `tune` raised by `key`.

    A press cuts "ready" short and is returned. Any other act drops it.
    """
    start = supervisor.ticks_ms()
    notes = tune.encode()  # here, because taking a character from a string can allocate
    age, beat, frame = 0, -1, 0
    while True:
        # Listening comes first, so that a press between two acts need not wait for a picture.
        intent = _listen(start + age, frame, not game or game.verb == "wins", 0.001)
        if intent and verb == "ready":
            draw(game, seat, "pressed", thing, 0)  # before anything slow, to feel instant
            return intent
        age = frame and (supervisor.ticks_ms() - start) & _TICKS  # the first picture is at 0
        if age >= beats * _BEAT_MS:
            break
        draw(game, seat, verb, thing, age * 256 // (beats * _BEAT_MS))
        if beat != age // _BEAT_MS:
            beat = age // _BEAT_MS
            note = notes[beat] - 48 if beat < len(tune) else -1
            speaker.pluck(note if note < 0 else note + key, beat < len(tune) and controls.audible)
        speaker.fade(age % _BEAT_MS)
        # Drawing delays the answer to a press, so a waiting toy draws half as often.
        frame = 2 * _FRAME_MS if verb == "ready" else _FRAME_MS
    speaker.pluck(-1, False)
    return 0


def wait(thing: int, call: str = "", bars: int = 0) -> "str | int":
    """Wait for a press. Left alone, remind twice with `call`, and then sleep until woken.

    Given `bars` of 1.5 s, play `call` at once, and return 0 when they are over.
    """
    while True:
        draw(game, seat, "rests", thing, 0)  # "ready" redraws only what pulses, to answer quickly
        for bar in range(bars or _BARS_AWAKE):
            intent = act("ready", thing, _BAR, call if bar in ((0,) if bars else (14, 40)) else "")
            if intent:
                return intent
        if bars:
            return 0
        draw(game, seat, "sleeps", 0, 0)
        while not _listen(supervisor.ticks_ms(), 1000, True, 0.008):
            pass
        act("greets", thing, 6, call)


def hammered() -> bool:
    """Whether there was a press in the last half second."""
    return (supervisor.ticks_ms() - pressed) & _TICKS < 500
