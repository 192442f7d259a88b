"""Shapes for big pictures, as masks that can be joined, cut and moved.

Unlike in a cel, y runs upwards from the pivot, so a standing thing is drawn in heights. Only arithmetic,
square roots and rounded sines are used, so that every machine paints the same pixels.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from kit.noise import Field, noise

Mask = NDArray[np.bool_]
Spot = tuple[float, float]
# Points, as pairs or written out as "x,y x,y".
Path = str | Sequence[Spot]


@dataclass(frozen=True)
class Shape:
    left: int
    bottom: int
    mask: Mask

    @property
    def right(self) -> int:
        return self.left + int(self.mask.shape[1])

    @property
    def top(self) -> int:
        return self.bottom + int(self.mask.shape[0])

    def grid(self) -> tuple[Field, Field]:
        """The centres of the pixels of its box."""
        x, y = np.meshgrid(np.arange(self.left, self.right) + 0.5, np.arange(self.bottom, self.top) + 0.5)
        return x, y

    def covers(self, x: Field, y: Field) -> Mask:
        column = np.clip(np.floor(x).astype(int) - self.left + 1, 0, self.mask.shape[1] + 1)
        row = np.clip(np.floor(y).astype(int) - self.bottom + 1, 0, self.mask.shape[0] + 1)
        return np.asarray(self.padded(1).mask[row, column])

    def where(self, mask: Mask) -> "Shape":
        """Another shape in the same box."""
        return Shape(self.left, self.bottom, mask)

    def seen_in(self, other: "Shape") -> Mask:
        """Its mask, cut or widened to the other's box."""
        seen = np.zeros_like(other.mask)
        x0, x1 = max(self.left, other.left), min(self.right, other.right)
        y0, y1 = max(self.bottom, other.bottom), min(self.top, other.top)
        if x0 < x1 and y0 < y1:
            part = self.mask[y0 - self.bottom : y1 - self.bottom, x0 - self.left : x1 - self.left]
            seen[y0 - other.bottom : y1 - other.bottom, x0 - other.left : x1 - other.left] = part
        return seen

    def padded(self, by: int) -> "Shape":
        wider = box(self.left - by, self.bottom - by, self.right + by, self.top + by)
        return wider.where(self.seen_in(wider))

    def __or__(self, other: "Shape") -> "Shape":
        return union((self, other))

    def __and__(self, other: "Shape") -> "Shape":
        return self.where(self.mask & other.seen_in(self))

    def __sub__(self, other: "Shape") -> "Shape":
        return self.where(self.mask & ~other.seen_in(self))

    def at(self, dx: float, dy: float) -> "Shape":
        return Shape(self.left + round(dx), self.bottom + round(dy), self.mask)

    def facing(self, side: int) -> "Shape":
        """Itself for a side of 1, and its mirror image about the pivot for -1."""
        return self if side > 0 else Shape(-self.right, self.bottom, self.mask[:, ::-1])

    def paired(self) -> "Shape":
        return self | self.facing(-1)

    def grown(self, by: int) -> "Shape":
        """Wider by so many pixels, or narrower if they are negative."""
        shape = self.padded(max(by, 1))
        mask = shape.mask ^ (by < 0)
        for step in range(abs(by)):
            across = mask | np.roll(mask, 1, 1) | np.roll(mask, -1, 1)
            # Taking the corners on every second step keeps round things round.
            upright = across if step % 2 else mask
            mask = across | np.roll(upright, 1, 0) | np.roll(upright, -1, 0)
        return shape.where(mask ^ (by < 0))

    def edge(self, width: int = 1) -> "Shape":
        return self - self.grown(-width)

    def rough(self, by: float = 2, size: float = 6) -> "Shape":
        """Its outline, pushed about by up to `by` pixels in lumps of that size."""
        wider = self.padded(math.ceil(by))
        x, y = wider.grid()
        dx, dy = (noise(x / size, y / size, seed) * 2 * by for seed in (1, 2))
        return wider.where(self.covers(x + dx, y + dy))


def points(path: Path) -> list[Spot]:
    if isinstance(path, str):
        return [(float(x), float(y)) for x, y in (pair.split(",") for pair in path.split())]
    return list(path)


def polar(radius: float, degrees: float, x: float = 0, y: float = 0) -> Spot:
    """Angles run anticlockwise from the right."""
    angle = math.radians(degrees)
    return x + radius * round(math.cos(angle), 6), y + radius * round(math.sin(angle), 6)


def around(count: int, radius: float, x: float = 0, y: float = 0, start: float = 90) -> list[Spot]:
    return [polar(radius, start + 360 * i / count, x, y) for i in range(count)]


def placed(path: Path, x: float, y: float, turn: float = 0, scale: float = 1) -> list[Spot]:
    """Points scaled and turned about the pivot, which is then moved to (x, y)."""
    cos, sin = polar(scale, turn)
    return [(x + u * cos - v * sin, y + u * sin + v * cos) for u, v in points(path)]


def spline(path: Path, closed: bool = False) -> list[Spot]:
    """A smooth line through the points. A point given twice is a corner."""
    knots = points(path)
    knots = [knots[-1], *knots, *knots[:2]] if closed else [knots[0], *knots, knots[-1]]
    line = []
    for a, b, c, d in zip(knots, knots[1:], knots[2:], knots[3:], strict=False):
        for t in (i / 6 for i in range(6)):
            x, y = (
                q + t * (r - p + t * (2 * p - 5 * q + 4 * r - s + t * (3 * (q - r) + s - p))) / 2
                for p, q, r, s in zip(a, b, c, d, strict=True)
            )
            line.append(b if b == c else (x, y))
    return [*line, knots[-2]]


def along(path: Path, step: float) -> list[tuple[float, float, float]]:
    """Evenly spaced places on the smooth line through the points, each with its heading in degrees."""
    places = []
    ahead = 0.0
    for (x, y), (u, v) in pairwise(spline(path)):
        length = math.sqrt((u - x) * (u - x) + (v - y) * (v - y))
        heading = round(math.degrees(math.atan2(v - y, u - x)), 3)
        while ahead < length:
            places.append((x + (u - x) * ahead / length, y + (v - y) * ahead / length, heading))
            ahead += step
        ahead -= length
    return places


def union(shapes: Iterable[Shape]) -> Shape:
    parts = list(shapes)
    left, bottom = min(part.left for part in parts), min(part.bottom for part in parts)
    size = max(part.top for part in parts) - bottom, max(part.right for part in parts) - left
    mask = np.zeros(size, bool)
    for part in parts:
        mask[part.bottom - bottom : part.top - bottom, part.left - left : part.right - left] |= part.mask
    return Shape(left, bottom, mask)


def box(left: float, bottom: float, right: float, top: float) -> Shape:
    x0, x1 = sorted((round(left), round(right)))
    y0, y1 = sorted((round(bottom), round(top)))
    return Shape(x0, y0, np.ones((max(y1 - y0, 1), max(x1 - x0, 1)), bool))


def oval(x: float, y: float, across: float, up: float | None = None, turn: float = 0) -> Shape:
    """An ellipse with these two radii, or a disc with one."""
    up = up or across
    wide, high = (max(across, up),) * 2 if turn else (across, up)
    frame = box(x - wide - 1, y - high - 1, x + wide + 1, y + high + 1)
    gx, gy = frame.grid()
    cos, sin = polar(1, turn)
    u, v = ((gx - x) * cos + (gy - y) * sin) / across, ((gy - y) * cos - (gx - x) * sin) / up
    return frame.where(u * u + v * v <= 1)


def ring(x: float, y: float, radius: float, width: float, up: float | None = None) -> Shape:
    return oval(x, y, radius, up) - oval(x, y, radius - width, (up or radius) - width)


def poly(path: Path) -> Shape:
    corners = points(path)
    xs, ys = zip(*corners, strict=True)
    frame = box(min(xs) - 1, min(ys) - 1, max(xs) + 2, max(ys) + 1)
    # Mark where each edge crosses each row; a pixel is inside after an odd number of marks.
    marks = np.zeros_like(frame.mask)
    for (x, y), (u, v) in pairwise([*corners, corners[0]]):
        for row in range(math.ceil(min(y, v) - 0.5), math.ceil(max(y, v) - 0.5)):
            column = math.ceil(x + (row + 0.5 - y) * (u - x) / (v - y) - 0.5)
            marks[row - frame.bottom, column - frame.left] ^= True
    return frame.where(np.logical_xor.accumulate(marks, axis=1))


def blob(path: Path) -> Shape:
    return poly(spline(path, closed=True))


def lathe(profile: Path, smooth: bool = True) -> Shape:
    """A turned thing, from its radius at each height: "radius,y radius,y"."""
    side = spline(profile) if smooth else points(profile)
    return poly([*side, *((-x, y) for x, y in reversed(side))])


def bar(path: Path, *widths: float) -> Shape:
    """Straight strokes with round ends. Several widths are spread evenly along it."""
    knots = points(path)
    spread = np.linspace(0, 1, len(knots)), np.linspace(0, 1, len(widths) or 1)
    radii = np.round(np.interp(*spread, widths or (1.0,)) / 2, 4).tolist()
    strokes = []
    for ((x, y), (u, v)), (r, s) in zip(pairwise(knots), pairwise(radii), strict=True):
        reach = max(r, s) + 1
        frame = box(min(x, u) - reach, min(y, v) - reach, max(x, u) + reach, max(y, v) + reach)
        # The nudge keeps a line that runs between two rows of pixels from taking both.
        gx = np.arange(frame.left, frame.right)[None, :] + (0.49 - x)
        gy = np.arange(frame.bottom, frame.top)[:, None] + (0.49 - y)
        dx, dy = u - x, v - y
        t = np.minimum(np.maximum((gx * dx + gy * dy) / (dx * dx + dy * dy or 1), 0), 1)
        ox, oy, radius = gx - t * dx, gy - t * dy, r + (s - r) * t
        strokes.append(frame.where(ox * ox + oy * oy <= radius * radius))
    return union(strokes)


def curve(path: Path, *widths: float) -> Shape:
    return bar(spline(path), *widths)


def beam(path: Path, width: float) -> Shape:
    """A straight stroke between two points, with square ends."""
    (x, y), (u, v) = points(path)
    scale = width / 2 / math.sqrt((u - x) * (u - x) + (v - y) * (v - y))
    dx, dy = (y - v) * scale, (u - x) * scale
    return poly([(x + dx, y + dy), (u + dx, v + dy), (u - dx, v - dy), (x - dx, y - dy)])


def leaf(x: float, y: float, length: float, heading: float, width: float = 0.3) -> Shape:
    """Also a feather or a petal. Its width is a share of its length."""
    side = [(t, half * width) for t, half in ((0, 0.1), (0.25, 0.4), (0.5, 0.5), (0.7, 0.44), (0.87, 0.26))]
    return poly(placed([*side, (1, 0), *((t, -half) for t, half in reversed(side))], x, y, heading, length))


def arch(x: float, y: float, half: float, height: float, pointed: bool = False) -> Shape:
    if not pointed:
        return box(x - half, y, x + half, y + height - half) | oval(x, y + height - half, half)
    spring = y + height - half * 1.7
    head = oval(x - half, spring, half * 2) & oval(x + half, spring, half * 2)
    return (head & box(x - half, spring, x + half, y + height + 1)) | box(x - half, y, x + half, spring)


def star(x: float, y: float, count: int, outer: float, inner: float, start: float = 90) -> Shape:
    return poly([polar(inner if i % 2 else outer, start + 180 * i / count, x, y) for i in range(2 * count)])


def spiral(x: float, y: float, outer: float, inner: float, turns: float, start: float = 0) -> list[Spot]:
    steps = round(abs(turns) * 24)
    return [
        polar(outer + (inner - outer) * i / steps, start + 360 * turns * i / steps, x, y)
        for i in range(steps + 1)
    ]
