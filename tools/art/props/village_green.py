"""What stands between the village's houses."""

import math

from kit.cel import Cel, chance, outlined, stacked
from kit.palette import GOLD, SCARF, VERDIGRIS
from kit.sheet import Sheet, fitted, looped, still
from props.village import (
    CLOTH,
    EDGE,
    LEAVES,
    RED,
    SLATE,
    STONE,
    TEAL,
    THATCH,
    TIMBER,
    coursed,
    grounded,
    pane,
    thatched,
)
from subjects.figures_brush import Area, Ramp, box, flat, lit, oval, part, polygon, stroke

AUTUMN = ("40202e", "7c3434", "b05a34", "d88c40")
METAL = (EDGE, *VERDIGRIS[:3])


def prop(name: str, *cels: Cel) -> Sheet:
    return fitted(name, still(name, grounded(stacked(*cels))))


def foliage(clumps: list[tuple[int, int, int]], ramp: Ramp) -> Cel:
    """Clumps of leaves, each an x, a y and a radius, from the back to the front."""
    cel: Cel = {}
    for x, y, radius in clumps:
        area = oval(x, y, radius, radius * 0.8)
        for tuft in range(radius):
            angle = tuft * math.tau / radius + chance(x, y, tuft)
            area |= oval(x + radius * 0.9 * math.cos(angle), y + radius * 0.72 * math.sin(angle), 3, 2.5)
        for u, v in sorted(area):
            light = (u - x - 1.6 * (v - y)) / radius + 0.9 * chance((u + v // 2 % 2) // 3, v // 2)
            cel[u, v] = ramp[(light > -0.9) + (light > 0.3) + (light > 1.3)]
    return outlined(cel, EDGE)


def tree() -> Sheet:
    trunk = polygon((-10, 0), (-5, -8), (-4, -44), (5, -44), (5, -8), (11, 0))
    trunk |= stroke((0, -32), (-18, -56), width=4) | stroke((1, -36), (20, -58), width=4)
    crown = [
        (0, -92, 19),
        (-22, -80, 17),
        (23, -80, 17),
        (-33, -61, 13),
        (34, -62, 13),
        (-8, -70, 16),
        (14, -66, 13),
    ]
    bark = stroke((0, -5), (1, -18)) | stroke((-2, -21), (-1, -32))
    return prop("autumn-tree", part(trunk, TIMBER, 3), flat(bark, TIMBER[1]), foliage(crown, AUTUMN))


def poplar() -> Sheet:
    crown = [(0, -88, 6), (-1, -76, 9), (2, -63, 11), (-2, -49, 12), (2, -36, 12), (-1, -25, 10)]
    return prop("poplar", part(box(-2, -24, 5, 24), TIMBER), foliage(crown, LEAVES))


def bush() -> Sheet:
    blooms = {(x, y): "e07080" for x, y in ((-10, -8), (-3, -14), (4, -9), (10, -6), (-5, -5))}
    wide = {(x + dx, y + dy): colour for (x, y), colour in blooms.items() for dx in (0, 1) for dy in (0, 1)}
    return prop("rose-bush", foliage([(-1, -9, 9), (-9, -4, 7), (8, -4, 7)], LEAVES), wide)


def fence() -> Sheet:
    pickets: Area = set()
    for x in range(-22, 24, 6):
        top = -13 - round(2 * chance(x, 1))
        pickets |= box(x, top, 3, -top) | {(x + 1, top - 1)}
    return prop(
        "fence",
        part(box(-24, -10, 48, 1) | box(-24, -4, 48, 1), TIMBER, 1),
        part(pickets, (EDGE, *CLOTH[:3]), 1),
    )


def street_lamp() -> Sheet:
    """Its lantern is two cells above the one that it stands in."""
    post = box(-1, -34, 2, 34) | box(-3, -6, 6, 6) | box(-2, -10, 4, 4) | box(-6, -29, 12, 1)
    lantern = box(-5, -46, 10, 12) | polygon((-8, -45), (-1, -52), (1, -52), (8, -45)) | box(-1, -54, 2, 2)
    return prop("street-lamp", part(post | lantern, METAL, 1), pane(0, -40, False))


def well_head() -> Sheet:
    return prop(
        "well-head",
        part(box(-19, -48, 3, 34) | box(16, -48, 3, 34), TIMBER, 1),
        part(box(-16, -36, 32, 4), TIMBER, 1),
        flat(box(0, -34, 1, 20) | {(x, y) for x, y in box(-6, -37, 12, 6) if x % 2}, THATCH[4]),
        flat(stroke((19, -34), (24, -34), (24, -27), (28, -27)), STONE[4]),
        coursed(box(-21, -14, 42, 14), STONE, (8, 5)),
        part(box(-23, -17, 46, 3), STONE[1:], 1),
        coursed(polygon((-28, -45), (-17, -62), (17, -62), (28, -45)), SLATE, (5, 4)),
    )


def pump() -> Sheet:
    iron = (
        box(-3, -26, 6, 26)
        | box(-5, -4, 10, 4)
        | oval(0, -27, 4, 3)
        | stroke((2, -19), (9, -19), (10, -16), width=3)
    )
    handle = stroke((-1, -29), (-7, -27), (-11, -14), width=2)
    return prop(
        "hand-pump",
        part(handle, METAL, 1),
        part(iron, RED),
        part(polygon((6, -8), (16, -8), (15, 0), (7, 0)), THATCH[:4]),
    )


def haystack() -> Sheet:
    fork = stroke((24, 0), (13, -30)) | stroke((10, -34), (11, -29), (16, -31), (15, -36))
    return prop("haystack", thatched(oval(0, 0, 20, 30) | oval(0, -27, 4, 6)), flat(fork, TIMBER[3]))


def pumpkins() -> Sheet:
    def one(x: int, size: float) -> Cel:
        ribs = {(x + dx, y) for dx in (-2, 1) for y in range(round(-size * 1.3), -1)}
        stalk = flat(box(x, round(-size * 1.6) - 2, 2, 3), LEAVES[2])
        return part(oval(x, -size * 0.8, size, size * 0.8), AUTUMN) | flat(ribs, AUTUMN[1]) | stalk

    return prop("pumpkins", one(-4, 7), one(7, 5))


def washing() -> Sheet:
    def sag(x: int) -> int:
        return round(-33 - (x / 32) ** 2 * 5)

    def hung(turn: float) -> Cel:
        sheet, scarf = box(-26, 0, 17, 20), box(20, 0, 4, 19)
        shirt = box(-3, 0, 16, 5) | box(0, 0, 10, 14)
        cel: Cel = {}
        for area, ramp in ((sheet, CLOTH[1:]), (shirt, TEAL[1:]), (scarf, (RED[1], *SCARF[:2]))):
            for (x, y), colour in lit(area, ramp).items():
                blown = x + round(y / 9 * (0.6 + math.sin(turn * math.tau - y / 7)))
                cel[blown, y + sag(blown) + 1] = colour
        return outlined(cel, EDGE) | flat({(x, sag(x)) for x in range(-32, 32)}, CLOTH[1])

    posts = part(box(-33, -41, 2, 41) | box(31, -41, 2, 41), TIMBER, 1)
    return fitted(
        "washing", still("posts", grounded(posts)), looped("line", [hung(i / 8) for i in range(8)], 170)
    )


def bunting() -> Sheet:
    def strung(turn: float) -> Cel:
        cel = flat({(x, round(-50 - (x / 48) ** 2 * 12)) for x in range(-48, 48)}, EDGE)
        for number, x in enumerate(range(-42, 44, 9)):
            y, swing = -49 - (x / 48) ** 2 * 12, 1.5 * math.sin(turn * math.tau + number)
            colour = (SCARF[1], GOLD[3], TEAL[3], CLOTH[3])[number % 4]
            cel |= outlined(flat(polygon((x - 3, y), (x + 4, y), (x + swing, y + 9)), colour), TIMBER[1])
        return cel

    posts = part(box(-49, -64, 2, 64) | box(47, -64, 2, 64), TIMBER, 1)
    return fitted(
        "bunting", still("posts", grounded(posts)), looped("flags", [strung(i / 6) for i in range(6)], 170)
    )


SHEETS = (tree, poplar, bush, fence, street_lamp, well_head, pump, haystack, pumpkins, washing, bunting)
