"""What the worlds' dressing shares: slow movements, a few computed shapes and the sheet's layout.

Dressing is scenery. It has no outline, no point and no hot colour, so that it never passes for
something that the rules know of.
"""

import math
from collections.abc import Sequence
from itertools import pairwise

from kit.cel import Cel, bounds, moved, outlined, stacked
from kit.palette import Colour, shade
from kit.sheet import Clip, Frame, Sheet

Loop = list[Cel]
Ramp = Sequence[Colour]

STEPS = range(8)
# For each kind of clip: the greatest width and height that the game leaves room for, and a frame's ms.
KINDS = {"floor": (12, 14, 220), "lamp": (22, 18, 180), "hang": (12, 40, 240)}


def wave(step: int, lag: float = 0) -> float:
    """One swing between -1 and 1 in a loop, `lag` turns late."""
    return math.sin(math.tau * (step / len(STEPS) - lag))


def standing(cel: Cel) -> Cel:
    left, top, width, height = bounds(cel)
    return moved(cel, -left - width // 2, -top - height)


def hanging(cel: Cel) -> Cel:
    left, top, width, _ = bounds(cel)
    return moved(cel, -left - width // 2, -top)


def swaying(cel: Cel, reach: float, lag: float = 0, stiff_from: int = 99) -> Loop:
    """Bends a cel from its root in a travelling wave. Rows past `stiff_from` move as one weight."""
    length = min(bounds(cel)[3], stiff_from)

    def shift(step: int, y: int) -> int:
        along = min(abs(y) / length, 1)
        return round(reach * math.pow(along, 1.3) * wave(step, lag + 0.25 * along))

    return [{(x + shift(step, y), y): colour for (x, y), colour in cel.items()} for step in STEPS]


def gleaming(loop: Loop, ramp: Ramp) -> Loop:
    """Sends a slanting band of light, one shade brighter, away from the root."""
    brighter = dict(pairwise(ramp))
    return [
        {
            (x, y): brighter.get(colour, colour) if wave(step, (abs(y) + x / 2) / 28) > 0.8 else colour
            for (x, y), colour in cel.items()
        }
        for step, cel in enumerate(loop)
    ]


def still(cel: Cel) -> Loop:
    return [cel for _ in STEPS]


def together(*loops: Loop) -> Loop:
    return [stacked(*cels) for cels in zip(*loops, strict=True)]


def prism(ramp: Ramp, left: int, slope: float, height: int, width: int) -> Cel:
    """A stubby crystal with a blunt crown. It is sheared, not turned, which keeps its edges clean."""
    ridge = width // 3
    cel: Cel = {}
    for i in range(width):
        top = height - max(ridge - i, i - ridge - 2, 0)
        for up in range(top):
            if up >= top - 2:
                light = 1 if i <= ridge + 1 else 0.6
            else:
                face = 0.6 if i < ridge else 0.85 if i == ridge else 0.45 if i < width * 0.65 else 0.25
                light = face - 0.35 * (1 - up / height) ** 2 + 0.08
            cel[left + i + int(min(up, height - 3) * slope), -1 - up] = shade(ramp, light)
    return cel


def cluster(ramp: Ramp, *prisms: tuple[int, float, int, int]) -> Cel:
    """Prisms, as left, slope, height and width, from the back. Each shades those behind it."""
    cel: Cel = {}
    for each in prisms:
        near = prism(ramp, *each)
        cel |= {at: ramp[0] for at in outlined(near) if at in cel} | near
    return cel


def dressing_sheet(world: str, **loops: Sequence[Loop]) -> Sheet:
    """Numbers the loops of each kind. Each runs at its own pace, so that neighbours drift apart."""
    clips = []
    for kind, (widest, tallest, ms) in KINDS.items():
        for number, loop in enumerate(loops[kind]):
            *_, width, height = bounds(stacked(*loop))
            if width > widest or height > tallest:
                raise ValueError(f"dressing-{world}: {kind}{number} is too large at {width}x{height}")
            clips.append(Clip(f"{kind}{number}", [Frame(cel, ms + 10 * number) for cel in loop]))
    return Sheet(f"dressing-{world}", (24, 60), (12, 20), clips)
