"""Plain shapes for the village and its people, as sets of pixels, and ways to colour them."""

import math
from collections.abc import Sequence
from itertools import pairwise

from kit.cel import Cel, Point, outlined
from kit.palette import Colour

Area = set[Point]
Ramp = Sequence[Colour]


def box(x: int, y: int, w: int, h: int) -> Area:
    return {(x + dx, y + dy) for dy in range(h) for dx in range(w)}


def oval(x: float, y: float, rx: float, ry: float) -> Area:
    around = box(math.floor(x - rx), math.floor(y - ry), math.ceil(2 * rx) + 2, math.ceil(2 * ry) + 2)
    return {(u, v) for u, v in around if math.hypot((u + 0.5 - x) / rx, (v + 0.5 - y) / ry) <= 1}


def polygon(*corners: tuple[float, float]) -> Area:
    edges = list(pairwise([*corners, corners[0]]))
    area: Area = set()
    for y in range(math.floor(min(y for _, y in corners)), math.ceil(max(y for _, y in corners))):
        row = y + 0.5
        cuts = sorted(
            ax + (row - ay) * (bx - ax) / (by - ay)
            for (ax, ay), (bx, by) in edges
            if (ay > row) != (by > row)
        )
        for start, end in zip(cuts[::2], cuts[1::2], strict=True):
            area |= {(x, y) for x in range(math.floor(start + 0.5), math.floor(end + 0.5))}
    return area


def stroke(*points: tuple[float, float], width: int = 1) -> Area:
    area: Area = set()
    for (ax, ay), (bx, by) in pairwise(points):
        steps = max(1, round(max(abs(bx - ax), abs(by - ay))))
        for step in range(steps + 1):
            x, y = (math.floor(a + (b - a) * step / steps + 0.5) for a, b in ((ax, bx), (ay, by)))
            area |= box(x - width // 2, y - width // 2, width, width)
    return area


def flat(area: Area, colour: Colour) -> Cel:
    return dict.fromkeys(sorted(area), colour)


def lit(area: Area, ramp: Ramp, depth: int = 2) -> Cel:
    """Shades a shape in three tones, as lit from the upper right. Its shadow is `depth` pixels deep."""

    def tone(x: int, y: int) -> int:
        if (x - depth, y + (depth + 1) // 2) not in area:
            return 0
        return 1 if (x + 1, y - 1) in area else 2

    return {at: ramp[tone(*at)] for at in sorted(area)}


def part(area: Area, ramp: Ramp, depth: int = 2) -> Cel:
    """The same with a ramp of four, whose darkest colour parts it from whatever lies behind."""
    return outlined(lit(area, ramp[1:], depth), ramp[0])
