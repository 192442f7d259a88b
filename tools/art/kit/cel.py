"""Cels, and the ways to make and combine them.

A cel is a sparse picture whose origin is the actor's pivot, with y downwards: (0, -1) is the pixel just
above and right of the pivot. Being sparse, it has no size to outgrow and no half-transparent pixels.
"""

from collections.abc import Callable, Mapping

from kit.palette import OUTLINE, Colour

Point = tuple[int, int]
Cel = dict[Point, Colour]

ANCHOR = "@"


def grid(text: str, ink: Mapping[str, Colour]) -> Cel:
    """Reads a text grid in which `.` is clear. The origin is its `@`, or else its top left."""
    marks = {(x, y): mark for y, row in enumerate(text.split()) for x, mark in enumerate(row) if mark != "."}
    left, top = next((at for at, mark in marks.items() if mark == ANCHOR), (0, 0))
    return {(x - left, y - top): ink[mark] for (x, y), mark in marks.items()}


def strip(text: str, ink: Mapping[str, Colour]) -> dict[str, Cel]:
    """Reads grids set side by side under a line of names. A blank line starts another row of them."""
    cels = {}
    for block in text.strip().split("\n\n"):
        for name, *rows in zip(*(line.split() for line in block.splitlines()), strict=True):
            cels[name] = grid(" ".join(rows), ink)
    return cels


def field(reach: int, colour_at: Callable[[float, float], Colour | None]) -> Cel:
    """Samples a function at the centre of each pixel within `reach` of the origin."""
    span = range(-reach, reach)
    return {(x, y): colour for y in span for x in span if (colour := colour_at(x + 0.5, y + 0.5))}


def moved(cel: Cel, dx: int, dy: int) -> Cel:
    return {(x + dx, y + dy): colour for (x, y), colour in cel.items()}


def standing(cel: Cel, lift: int = 0) -> Cel:
    """Centres a cel over the pivot, with its lowest row `lift` pixels above it."""
    left, top, width, height = bounds(cel)
    return moved(cel, -left - width // 2, -top - height - lift)


def transposed(cel: Cel) -> Cel:
    """Takes what stands on a tile's floor to its left wall, keeping the light at the top."""
    return {(-9 - y, x - 8): colour for (x, y), colour in cel.items()}


def mirrored(cel: Cel) -> Cel:
    """Mirrors about the pivot, as the game does."""
    return {(-1 - x, y): colour for (x, y), colour in cel.items()}


def recoloured(cel: Cel, swaps: Mapping[Colour, Colour]) -> Cel:
    return {at: swaps.get(colour, colour) for at, colour in cel.items()}


def flashed(cel: Cel, colour: Colour) -> Cel:
    """Floods all but the outline with one colour."""
    return {at: old if old == OUTLINE else colour for at, old in cel.items()}


def stacked(*cels: Cel) -> Cel:
    """Lays cels over each other, the last on top."""
    return {at: colour for cel in cels for at, colour in cel.items()}


def outlined(cel: Cel, colour: Colour = OUTLINE) -> Cel:
    """Adds a one-pixel rim. Diagonals are left out, which rounds the corners."""
    rim = {(x + dx, y + dy): colour for x, y in cel for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))}
    return rim | cel


def bounds(cel: Cel) -> tuple[int, int, int, int]:
    """Left, top, width and height. An empty cel is one clear pixel, as an atlas has no empty frames."""
    if not cel:
        return 0, -1, 1, 1
    xs, ys = [x for x, _ in cel], [y for _, y in cel]
    return min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1


def chance(*keys: int) -> float:
    """A hash in [0, 1). Unlike a seeded generator, it does not depend on the order of drawing."""
    state = 0x9E3779B9
    for key in keys:
        state = (state ^ key) * 0x85EBCA6B & 0xFFFFFFFF
        state = (state ^ state >> 15) * 0xC2B2AE35 & 0xFFFFFFFF
        state ^= state >> 13
    return state / 2**32
