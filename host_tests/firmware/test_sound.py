"""The speaker and its amplifier."""

import pytest


def amplified_ms(toy, ms):
    total = 0
    for _ in range(0, ms, 60):
        toy.run(60)
        total += 60 * toy.chip.pins["SPEAKER_ENABLE"]
    return total


@pytest.mark.parametrize("board", ["cpx", "cpb", "pybadge"])
def test_the_amplifier_is_on_only_for_a_sound(toy, board):
    toy = toy(board).move()
    assert amplified_ms(toy, 10_000) == 0
    toy.begin_move()
    assert amplified_ms(toy, 1000) > 500


def test_the_switch_mutes_with_the_amplifier_off(toy):
    toy = toy().settle()
    toy.slide()
    toy.run(3000)
    toy.tones.clear()
    toy.begin_move()
    assert amplified_ms(toy, 4000) == 0 and not toy.tones
    toy.slide()
    assert toy.move().tones


@pytest.mark.parametrize(
    ("board", "groups"),
    [
        ("pybadge", [["select", "down"]]),
        ("trellis", [["row 1 key 1", "row 1 key 8"]]),
        ("pico", [["B"], ["A"]]),
    ],
)
def test_a_chord_mutes_a_board_without_a_switch(toy, board, groups):
    toy = toy(board).settle()
    for audible in (False, True):
        for step, buttons in enumerate(groups):
            for button in buttons:
                toy.press(button, 3500 * (len(groups) - step))
            toy.run(3500)
        toy.settle().tones.clear()
        assert bool(toy.move().tones) == audible


@pytest.mark.parametrize("board", ["cpb", "pico"])
def test_a_repeated_note_has_a_gap_where_notes_cannot_fade(toy, board):
    toy = toy(board, grain=1)
    toy.run_until(lambda: toy.tones)
    toy.run_until(lambda: not toy.chip.sounding)
    silent_from = toy.now
    toy.run_until(lambda: len(toy.tones) == 2)
    assert toy.tones[0].hz == toy.tones[1].hz and toy.tones[1].ms - silent_from >= 10


def test_volume_scales_the_sound_down_to_none(toy):
    full, half = (toy(volume=volume).settle().tones[0].level for volume in (1, 0.5))
    assert half == pytest.approx(full / 2, rel=0.01) and full <= 1
    assert not toy(volume=0).move().tones
