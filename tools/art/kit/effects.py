"""Shapes that are better computed than drawn: slashes, embers, shards, flames and glints."""

import itertools
import math
from collections.abc import Sequence

from kit.cel import Cel, Point, bounds, chance, field, flashed, moved, outlined
from kit.palette import ASH, ICE, LAVA, OUTLINE, WHITE, Colour, shade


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


def shards(cel: Cel, progress: float, spread: float, fall: float, size: int = 5) -> Cel:
    """Breaks a cel into pieces about `size` across, which fly apart and dwindle. Distances are in pixels."""
    left, top, width, height = bounds(cel)
    seeds = [
        (x + chance(x, y) * size * 0.8, y + chance(y, x, 1) * size * 0.8)
        for y in range(top, top + height, size)
        for x in range(left, left + width, size)
    ]
    flown = 1 - (1 - progress) ** 2
    pieces: Cel = {}
    for (x, y), colour in cel.items():
        gap, (sx, sy) = min((math.dist(seed, (x, y)), seed) for seed in seeds)
        if colour != OUTLINE and gap < size * (1 - progress) * 0.75 + 0.5:
            dx, dy = (sx - left) * 2 / width - 1, (sy - top) * 2 / height - 1
            drop = fall * progress**2 * (0.6 + 0.8 * chance(round(sx), round(sy)))
            pieces[x + round(dx * spread * flown), y + round(dy * spread * flown + drop)] = colour
    return outlined(pieces)


def flame(half_width: float, height: float, turn: float, ramp: Sequence[Colour] = LAVA[1:]) -> Cel:
    """A fire that stands on the origin. It loops as `turn` goes from 0 to 1."""
    phase = turn * math.tau

    def colour_at(x: float, y: float) -> Colour | None:
        heat = 0.0
        for i, (offset, tall, wide) in enumerate(((0, 1, 0.9), (-0.5, 0.62, 0.5), (0.5, 0.55, 0.5))):
            up = -y / (height * (tall + 0.13 * math.sin(phase + i * 2.2)))
            if 0 < up < 1:
                sway = math.sin(up * 5 - phase + i * 2) * half_width * 0.3 * up
                girth = half_width * wide * math.sin(math.pi * (0.12 + 0.88 * up) ** 0.7)
                heat = max(heat, (girth - abs(x - offset * half_width - sway)) / half_width)
        return shade(ramp, heat * 1.35) if heat > 0 else None

    return field(math.ceil(max(height * 1.15, half_width * 1.3)), colour_at)


def ring(centre: Point, radius: float, colour: Colour, dashes: int = 0) -> Cel:
    """A circle one pixel thick, whole or in dashes."""

    def colour_at(x: float, y: float) -> Colour | None:
        drawn = math.cos(math.atan2(y, x) * dashes) > 0
        return colour if drawn and abs(math.hypot(x, y) - radius) < 0.5 else None

    return moved(field(math.ceil(radius) + 1, colour_at), *centre)


def glint(at: Point, arm: int, colour: Colour) -> Cel:
    """A four-pointed star with a white heart."""
    rays = {point: colour for i in range(-arm, arm + 1) for point in ((i, 0), (0, i))}
    return moved(rays | {(0, 0): WHITE}, *at)


def sheen(cel: Cel, diagonal: int, ramp: Sequence[Colour]) -> Cel:
    """Lifts the ramp's colours by a step in a slanting band, where x + y is about `diagonal`."""
    lighter = dict(itertools.pairwise(ramp))
    return {(x, y): lighter.get(c, c) if 0 <= x + y - diagonal < 4 else c for (x, y), c in cel.items()}


def ghost(cel: Cel, colour: Colour, dotted: bool = True) -> Cel:
    """The edge of a cel: where something was, and will be again. Dots suit only straight edges."""
    return {
        (x, y): colour
        for x, y in cel
        if not (dotted and (x + y) % 2)
        and any(at not in cel for at in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)))
    }


def smouldering(cel: Cel) -> Cel:
    """Gives an outlined foe a hot rim along its top and back, just inside the outline."""
    edge = {at for at in outlined(dict.fromkeys(outlined(cel).keys() - cel.keys(), OUTLINE)) if at in cel}
    rim = {
        (x, y): LAVA[3 if (x, y - 1) in edge else 2]
        for (x, y), colour in cel.items()
        if colour in ASH and {(x, y - 1), (x - 1, y)} & edge
    }
    return cel | rim


def alarm(bottom: int) -> Cel:
    """The exclamation mark that every small foe shows before it attacks."""
    heats = {0: 4, -2: 3, -3: 4, -4: 4, -5: 5, -6: 5}
    return outlined({(x, bottom + y): LAVA[heat] for y, heat in heats.items() for x in (-1, 0)}, LAVA[0])


def burned(cel: Cel) -> list[Cel]:
    """A small foe's death: a flash, a burst of pieces and sparks, then nothing."""
    burst = [embers(cel, 0.5 + t * 0.7) | shards(cel, t, 9, 6) for t in (0.15, 0.35, 0.55, 0.75, 0.95)]
    return [flashed(cel, LAVA[5]), *burst, {}]
