"""Shapes that are better computed than drawn: slashes and embers."""

import math

from kit.cel import Cel, Point, bounds, chance, field, moved
from kit.palette import ICE, LAVA, WHITE, Colour, shade


def crescent(
    centre: Point, radii: Point, sweep: tuple[int, int], width: float, slope: float, faded: bool = False
) -> Cel:
    """A slash along the inside of an ellipse, between two angles in degrees (0 is ahead, 90 below).

    `slope` shears the ellipse, so that it points down (positive) or up without changing its reach.
    """
    start, end = sweep
    ramp = ICE[:3] if faded else (*ICE[1:], WHITE, WHITE)

    def colour_at(x: float, y: float) -> Colour | None:
        u, v = x / radii[0], (y - slope * x) / radii[1]
        along = (math.degrees(math.atan2(v, u)) - start) / (end - start)
        if not 0 < along < 1:
            return None
        # The bulge sits late in the sweep, which shows which way the blade went.
        thickness = width * math.sin(math.pi * along**1.2) ** 1.2
        depth = (1 - math.hypot(u, v)) * max(radii)
        return shade(ramp, 1 - depth / thickness) if 0 <= depth < thickness else None

    return moved(field(sum(radii), colour_at), *centre)


def embers(cel: Cel, progress: float) -> Cel:
    """Burns a cel away from the top down as `progress` goes from 0 to 1."""
    _, top, _, height = bounds(cel)
    body: Cel = {}
    sparks: Cel = {}
    for (x, y), colour in cel.items():
        # Two-pixel clumps burn and fly together: lone pixels would read as noise.
        clump = (x // 2, y // 2)
        age = progress - 0.4 * (y // 2 * 2 - top) / height - 0.14 * chance(*clump)
        if age < 0:
            body[x, y] = colour
        elif age < 0.12:
            body[x, y] = shade(LAVA, 1 - age * 4)
        elif chance(*clump, 1) < 0.5 - age * 0.42 and (age < 0.45 or x % 2 == y % 2 == 0):
            dx = (clump[0] * 3 + (chance(*clump, 2) - 0.5) * 16) * age
            dy = (6 + 16 * chance(*clump, 3)) * age
            sparks[x + round(dx), y - round(dy)] = shade(LAVA, 1.1 - age)
    return body | sparks
