"""The village's buildings. Every window and lantern is centred on a cell, so that a wick fits it."""

import math
from collections.abc import Callable

from kit.cel import Cel, Point, chance, moved, outlined, stacked
from kit.palette import GOLD, VERDIGRIS, shade
from kit.sheet import Clip, Frame, Sheet, fitted, looped, still
from subjects.figures_brush import Area, Ramp, box, flat, lit, oval, part, polygon, stroke

EDGE = "1e1428"
PLASTER = ("6e5670", "97788a", "b89a9c", "d0b4a8")
TIMBER = (EDGE, "3a2030", "56323a", "7a4a40")
THATCH = ("3a2430", "6b4438", "94643e", "b8884c", "d4aa62")
SLATE = (EDGE, "2c2c50", "3e4270", "565e8c", "747ea6")
TILES = (EDGE, "54243a", "7c3440", "a04c44", "c06c50")
STONE = ("2a2238", "4c4260", "665a78", "82748c", "a092a2")
CLOTH = ("6a5a78", "a898ac", "cfc2c4", "e8dcd4")
RED = ("40182e", "7c2840", "a83c4c", "c86060")
TEAL = ("14283a", "1f4858", "2e6a70", "4a908a")
LEAVES = ("142630", "1e443e", "33664a", "5a8c54")
GLASS = ("181a38", "262c54", "46508a")
SMOKE = ("6a5a7c", "86748e", "a08ea0")


def coursed(area: Area, ramp: Ramp, size: Point = (9, 5)) -> Cel:
    """Stones or tiles in staggered courses, each of its own tone, darker towards the left."""
    w, h = size
    cel: Cel = {}
    for x, y in sorted(area):
        along = x + y // h % 2 * (w // 2)
        tone = (
            2 + (chance(along // w, y // h) > 0.6) + (y % h == 0 and along % w > 1) - ((x - 5, y) not in area)
        )
        cel[x, y] = ramp[1 if y % h == h - 1 or along % w == 0 else tone]
    return outlined(cel, EDGE)


def thatched(area: Area) -> Cel:
    def tone(x: int, y: int) -> int:
        layer = (y + round(2 * chance(x // 2, 3))) % 11
        straw = chance(x, (y + x * 3) // 6)
        return 2 + (straw > 0.55) + (layer < 3 and straw > 0.3) - (layer > 8) - ((x - 7, y) not in area)

    return outlined({at: THATCH[max(tone(*at), 1)] for at in sorted(area)}, EDGE)


def plastered(area: Area) -> Cel:
    def tone(x: int, y: int) -> int:
        return 2 + (chance(x // 3, y // 2, 7) > 0.9) - ((x, y - 5) not in area) - ((x - 4, y) not in area)

    return outlined({at: PLASTER[tone(*at)] for at in sorted(area)}, EDGE)


def pane(x: int, y: int, is_lit: bool) -> Cel:
    area = box(x - 4, y - 5, 8, 10)
    if is_lit:
        return {(u, v): shade(GOLD, 0.95 - (abs(u - x + 0.5) + abs(v - y - 1)) / 22) for u, v in sorted(area)}
    return {(u, v): GLASS[2 if u - x + v - y in (-5, -4, -1) else int(v > y - 3)] for u, v in sorted(area)}


def window(x: int, y: int, is_lit: bool, shutters: Ramp | None = None) -> Cel:
    cel = flat(box(x - 5, y - 6, 10, 12), TIMBER[1]) | pane(x, y, is_lit)
    if shutters:
        cel = part(box(x - 9, y - 5, 3, 10) | box(x + 6, y - 5, 3, 10), shutters, 1) | cel
    return cel | part(box(x - 6, y + 7, 12, 1), (EDGE, *TIMBER[1:]), 1)


def flower_box(x: int, y: int) -> Cel:
    blooms = {
        (x + dx, y + 6 + dx % 2): ("e07080", LEAVES[3], "f0c060", LEAVES[2])[dx % 4] for dx in range(-6, 6)
    }
    return part(box(x - 6, y + 8, 12, 3), TIMBER, 1) | blooms


def door(x: int, ramp: Ramp) -> Cel:
    area = box(x - 7, -21, 14, 21) | oval(x, -21, 7, 6)
    planks = {(u, v) for u, v in area if (u - x) % 4 == 1}
    return (
        outlined(part(area, ramp), TIMBER[2]) | flat(planks, ramp[1]) | flat(box(x + 3, -13, 2, 2), GOLD[2])
    )


def chimney(x: int, top: int) -> Cel:
    return coursed(box(x - 5, top + 3, 10, 30), STONE, (5, 4)) | part(box(x - 6, top, 12, 3), STONE[:4], 1)


def smoke(x: int, y: int) -> Clip:
    def puffs(turn: float) -> Cel:
        cel: Cel = {}
        for number in range(4):
            age = (number + turn) / 4
            size = 1 + 4.5 * math.sin(math.pi * age**0.8)
            cel |= lit(
                oval(x + 14 * age**2 + 2 * math.sin(age * 9), y - 2 - 36 * age, size, size * 0.8), SMOKE
            )
        return cel

    return looped("smoke", [puffs(i / 8) for i in range(8)], 150)


def halo(*centres: Point) -> Clip:
    def ring(x: int, y: int) -> Cel:
        return (
            flat(oval(x, y, 16, 16), "120802")
            | flat(oval(x, y, 12, 12), "241004")
            | flat(oval(x, y, 8, 9), "381c06")
        )

    return still("glow", stacked(*(ring(*centre) for centre in centres)))


def grounded(cel: Cel) -> Cel:
    return {at: colour for at, colour in cel.items() if at[1] < 0}


def cottage(is_lit: bool) -> list[Clip]:
    beams = box(-36, -42, 3, 36) | box(33, -42, 3, 36) | box(-1, -42, 2, 36) | box(-36, -9, 72, 2)
    beams |= stroke((24, -42), (34, -31), width=2) | stroke((-25, -42), (-34, -32), width=2)
    roof = polygon((-45, -38), (-38, -58), (-28, -76), (28, -76), (38, -58), (45, -38)) | oval(0, -75, 29, 4)
    ridge = {(x, y) for x, y in roof if y < -73 + abs(x % 8 - 4)}
    body = stacked(
        chimney(22, -92),
        plastered(box(-36, -42, 72, 42)),
        lit(beams, TIMBER[1:], 1),
        coursed(box(-37, -6, 74, 6), STONE, (7, 3)),
        door(17, TEAL),
        window(-16, -24, is_lit, TEAL),
        flower_box(-16, -24),
        thatched(roof),
        lit(ridge, THATCH[1:4], 1),
        thatched(oval(0, -55, 15, 14) & box(-20, -80, 40, 33)),
        plastered(oval(0, -53, 9, 11) & box(-20, -80, 40, 33)),
        window(0, -56, is_lit),
    )
    return [still("house", grounded(body)), *([smoke(22, -92), halo((-16, -24), (0, -56))] if is_lit else [])]


def town_house(is_lit: bool) -> list[Clip]:
    gable = polygon((-31, -42), (-31, -74), (0, -108), (31, -74), (31, -42))
    beams = box(-31, -44, 62, 3) | box(-31, -74, 62, 2) | box(-31, -74, 2, 32) | box(29, -74, 2, 32)
    beams |= stroke((-7, -72), (6, -45), width=2) | stroke((7, -72), (-6, -45), width=2)
    roof = polygon((-39, -69), (-39, -76), (0, -118), (39, -76), (39, -69), (0, -105))
    places = ((16, -24), (-16, -56), (16, -56), (0, -88))
    body = stacked(
        chimney(-20, -116),
        coursed(box(-28, -42, 56, 42), STONE),
        plastered(gable),
        lit(beams, TIMBER[1:], 1),
        coursed(roof, SLATE, (5, 3)),
        door(-11, RED),
        *(window(x, y, is_lit, RED if y == -24 else None) for x, y in places),
        flower_box(-16, -56),
        flower_box(16, -56),
    )
    return [still("house", grounded(body)), *([smoke(-20, -116), halo(*places)] if is_lit else [])]


def bakery(is_lit: bool) -> list[Clip]:
    awning = polygon((-40, -43), (8, -43), (12, -35), (-44, -35))
    awning |= {at for x in range(-40, 12, 8) for at in oval(x, -35, 4, 3)}
    stripes = {(x, y): (RED, CLOTH)[(x + 44) // 8 % 2][2 if y > -36 else 3] for x, y in sorted(awning)}
    bread = (EDGE, *THATCH[2:])
    sign = part(oval(59, -44, 9, 4.5), bread) | flat(
        {(x + d, -45 - d) for x in (54, 58, 62) for d in (0, 1)}, CLOTH[3]
    )
    places = ((-32, -24), (-16, -24), (0, -24), (-16, -56), (16, -56))
    body = stacked(
        chimney(-28, -104),
        plastered(box(-44, -68, 88, 68)),
        coursed(box(-44, -12, 88, 12), TILES, (7, 3)),
        lit(box(-44, -46, 88, 2) | box(-44, -68, 2, 56) | box(42, -68, 2, 56), TIMBER[1:], 1),
        coursed(polygon((-51, -65), (-38, -92), (38, -92), (51, -65)), TILES, (6, 4)),
        door(26, THATCH[:4]),
        *(window(x, y, is_lit, TEAL if y == -56 else None) for x, y in places),
        outlined(stripes, EDGE),
        *(part(oval(x, -16, 3.5, 2), bread, 1) for x in (-34, -25, -16, -7, 2) if is_lit or x == -7),
        part(box(-40, -13, 48, 2), TIMBER, 1),
        flat(
            stroke((44, -54), (68, -54)) | stroke((54, -54), (54, -48)) | stroke((64, -54), (64, -48)), EDGE
        ),
        sign,
    )
    return [still("house", grounded(body)), *([smoke(-28, -104), halo(*places)] if is_lit else [])]


def mill() -> Sheet:
    axle = (0, -104)
    tower = polygon((-32, 0), (-18, -96), (18, -96), (32, 0))
    cap = oval(0, -95, 23, 24) & box(-30, -130, 60, 36)
    body = stacked(
        coursed(tower, (STONE[0], *PLASTER), (10, 6)),
        coursed(cap, TILES, (5, 4)),
        door(0, TEAL),
        window(0, -56, False),
        part(box(-33, -39, 66, 2), TIMBER, 1),
        flat(box(-33, -47, 66, 1) | {(x, y) for x, y in box(-33, -47, 66, 8) if x % 5 == 2}, TIMBER[1]),
    )
    frame = {(x, y) for x, y in box(2, -68, 15, 52) if x % 7 == 2 or y % 6 == 4}
    sail = outlined(
        flat(box(2, -68, 15, 52), CLOTH[2])
        | flat(frame, TIMBER[3])
        | lit(box(-1, -70, 3, 70), TIMBER[1:], 1),
        EDGE,
    )
    sails: Cel = {}
    for _ in range(4):
        sail = {(-1 - y, x): colour for (x, y), colour in sail.items()}
        sails |= sail
    sails |= part(oval(0, 0, 4, 4), TIMBER)
    return fitted(
        "mill",
        still("tower", grounded(body)),
        Clip("turn", [Frame(moved(sails, *axle), 1000, {"axle": axle})]),
    )


def great_lamp() -> Sheet:
    """The middle of its glass is seven cells above the one that it stands in."""
    metal, brass = (EDGE, *VERDIGRIS[1:4]), (EDGE, *GOLD[1:4])
    glass = polygon((-15, -102), (-22, -142), (22, -142), (15, -102))
    ribs = stroke((-15, -102), (-22, -142), width=2) | stroke((15, -102), (22, -142), width=2)
    curls: Area = set()
    for side in (-1, 1):
        turns = (step / 4 for step in range(38))
        curls |= stroke(
            *(
                (side * (15 + (10 - a * 0.85) * math.cos(a + 2.6)), -84 + (10 - a * 0.85) * math.sin(a + 2.6))
                for a in turns
            ),
            width=2,
        )
    dome = polygon((-28, -143), (-14, -152), (-5, -164), (5, -164), (14, -152), (28, -143))
    body = stacked(
        part(curls, brass, 1),
        part(polygon((-7, -26), (-4, -98), (4, -98), (7, -26)), metal, 3),
        *(part(box(-w, y, 2 * w, 3), brass, 1) for w, y in ((8, -36), (7, -66))),
        coursed(box(-13, -27, 26, 20), STONE, (13, 7)),
        part(box(-16, -30, 32, 3), STONE[1:], 1),
        part(box(-22, -7, 44, 7), STONE[1:]),
        part(oval(0, -17, 4, 5), brass, 1),
        {(x, y): GLASS[2 if x + y in (-146, -145, -144, -139) else int(y > -134)] for x, y in sorted(glass)},
        part(ribs, brass, 1),
        part(polygon((-18, -104), (18, -104), (14, -98), (5, -93), (-5, -93), (-14, -98)), metal),
        part(box(-7, -107, 14, 3), brass, 1),
        part(dome, metal, 4),
        part(box(-29, -143, 58, 3), brass, 1),
        part(oval(0, -167, 4, 4) | box(-1, -178, 2, 10), brass, 1),
    )
    return fitted("great-lamp", still("lamp", grounded(body)))


def dwelling(name: str, clips: Callable[[bool], list[Clip]], is_lit: bool) -> Callable[[], Sheet]:
    return lambda: fitted(name + "-lit" * is_lit, *clips(is_lit))


HOUSES = {"cottage": cottage, "town-house": town_house, "bakery": bakery}
SHEETS = (
    mill,
    great_lamp,
    *(dwelling(name, clips, on) for name, clips in HOUSES.items() for on in (False, True)),
)
