"""Round, lit shapes that can be turned, from which the large bosses are built."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from kit.cel import Cel
from kit.palette import Colour, shade

Spot = tuple[float, float]
Ramp = Sequence[Colour]
# Gives a colour for a place in a shape, from -1 to 1 each way, and the light there.
Skin = Callable[[float, float, float], Colour | None]


@dataclass(frozen=True)
class Joint:
    """Turns a part clockwise about `hinge`, in degrees, squashes it, and moves it, within its parent."""

    hinge: Spot = (0, 0)
    degrees: float = 0
    shift: Spot = (0, 0)
    squash: float = 1
    parent: "Joint | None" = None

    def to(self, spot: Spot) -> Spot:
        x, y = turned(spot[0] - self.hinge[0], spot[1] - self.hinge[1], self.degrees)
        at = (x + self.hinge[0] + self.shift[0], (y + self.hinge[1]) * self.squash + self.shift[1])
        return self.parent.to(at) if self.parent else at


STILL = Joint()


def turned(x: float, y: float, degrees: float) -> Spot:
    sin, cos = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    return x * cos - y * sin, x * sin + y * cos


def light(x: float, y: float) -> float:
    """How lit a ball is at this offset from its middle, in radii. The light is above and ahead."""
    return 0.2 + 0.2 * x - 0.4 * y + 0.42 * math.sqrt(max(0, 1 - x * x - y * y))


def plain(ramp: Ramp) -> Skin:
    return lambda _u, _v, lit: shade(ramp, lit)


def blob(joint: Joint, centre: Spot, radii: Spot, skin: Skin) -> Cel:
    """An ellipse. Its skin turns with it, and the light does not."""
    cx, cy = joint.to(centre)
    (ax, ay), (bx, by) = (
        (x - cx, y - cy)
        for x, y in (joint.to((centre[0] + radii[0], centre[1])), joint.to((centre[0], centre[1] + radii[1])))
    )
    area, reach = ax * by - ay * bx, math.ceil(max(radii) * 1.2) + 1
    cel: Cel = {}
    for y in range(round(cy) - reach, round(cy) + reach):
        for x in range(round(cx) - reach, round(cx) + reach):
            dx, dy = x + 0.5 - cx, y + 0.5 - cy
            u, v = (dx * by - dy * bx) / area, (ax * dy - ay * dx) / area
            if (out := math.hypot(u, v)) < 1:
                scale = out / (math.hypot(dx, dy) or 1)
                if colour := skin(u, v, light(dx * scale, dy * scale)):
                    cel[x, y] = colour
    return cel


def tube(joint: Joint, spine: Sequence[tuple[float, float, float]], ramp: Ramp) -> Cel:
    """A limb through points that each have a radius."""
    nearest: dict[tuple[int, int], tuple[float, float]] = {}
    for start, end in pairwise(spine):
        (ax, ay), (bx, by) = joint.to(start[:2]), joint.to(end[:2])
        reach = math.ceil(max(start[2], end[2])) + 1
        for y in range(round(min(ay, by)) - reach, round(max(ay, by)) + reach):
            for x in range(round(min(ax, bx)) - reach, round(max(ax, bx)) + reach):
                px, py, dx, dy = x + 0.5 - ax, y + 0.5 - ay, bx - ax, by - ay
                share = min(max((px * dx + py * dy) / (dx * dx + dy * dy or 1), 0), 1)
                radius = start[2] + (end[2] - start[2]) * share
                u, v = (px - dx * share) / radius, (py - dy * share) / radius
                if (out := math.hypot(u, v)) < nearest.get((x, y), (1, 0))[0]:
                    nearest[x, y] = out, light(u, v)
    return {at: shade(ramp, lit) for at, (_, lit) in nearest.items()}


def above_ground(cel: Cel) -> Cel:
    return {(x, y): colour for (x, y), colour in cel.items() if y < 0}
