"""The Warden's body: a walking furnace of iron and basalt, put together from lit, rounded parts."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from kit.cel import Cel, Point, chance, field, grid, moved, outlined, recoloured, stacked
from kit.effects import flame
from kit.palette import BASALT, COOLER, GOLD, ICE, IRON, LAVA, OUTLINE, Colour, inks, shade

INK = inks("01234", IRON) | inks("mrRoyY", LAVA) | inks("abcde", GOLD) | {"k": OUTLINE}

HELM = grid(
    """
    d..................d..
    dc................dc..
    cdb..............cdb..
    .cdb.2344444332.cdb...
    .bccb3444333332bccb...
    ..ab233333333322ba3...
    ...12333332332222334..
    ...1223kkk2332222kk3..
    ...1222kYYkk222kkYk2..
    ...1122kkyYYk2kYYyk2..
    ...11222kkkkk2kkkkk2..
    ...011222223323322221.
    ....01112kk4k4k4k4k1..
    """,
    INK,
)
JAW = grid(
    """
    011k4kk4kk4kk43.
    0122333333333332
    .01122222222221.
    """,
    INK,
)
ASLEEP = {LAVA[5]: IRON[0], LAVA[4]: IRON[0]}
DAZED = {LAVA[5]: LAVA[1], LAVA[4]: LAVA[0]}


@dataclass(frozen=True)
class Pose:
    """Places are from the pivot. `heat` runs from 0 (banked) to 2 (about to attack)."""

    near_fist: Point = (-20, -14)
    far_fist: Point = (25, -16)
    crouch: int = 0
    lean: int = 0
    nod: int = 0
    gape: int = 0
    near_foot: Point = (-11, 0)
    far_foot: Point = (11, 0)
    heat: int = 1
    opened: bool = False


def lump(centre: Point, radii: Point, ramp: Sequence[Colour], squareness: float = 2.6) -> Cel:
    """A rounded mass, lit from above and ahead, with a band of shade low on its far side."""

    def colour_at(x: float, y: float) -> Colour | None:
        u, v = x / radii[0], y / radii[1]
        out = (abs(u) ** squareness + abs(v) ** squareness) ** (1 / squareness)
        if out >= 1:
            return None
        pit = 0.2 if chance(math.floor(x / 2), math.floor(y), *radii) < 0.07 else 0
        return shade(ramp, 0.52 + (0.25 * u - 0.62 * v) * (0.35 + 0.65 * out**3) - pit)

    return moved(field(max(radii), colour_at), *centre)


def fist(at: Point, ramp: Sequence[Colour], heat: int) -> Cel:
    """A boulder with molten seams between its knuckles."""
    seams = {(x, y): LAVA[min(heat + 1 + (y in (2, 3)), 5)] for x in (-4, 0, 4) for y in range(6)}
    ridge = {(x, -1): ramp[0] for x in range(-6, 7)}
    return outlined(moved(stacked(lump((0, 0), (9, 8), ramp, 3.2), ridge, seams), *at))


def arm(shoulder: Point, hand: Point, dim: bool, heat: int) -> Cel:
    """Iron joints from the shoulder to the fist, bowed backwards, under a basalt pauldron."""
    iron, stone = (IRON[:4], BASALT[:4]) if dim else (IRON, BASALT)

    def joint(share: float) -> Point:
        x, y = (start + (end - start) * share for start, end in zip(shoulder, hand, strict=True))
        return round(x - 3 * math.sin(math.pi * share)), round(y)

    joints = [outlined(lump(joint(share), (size, size), iron)) for share, size in ((0.35, 5), (0.66, 6))]
    trim = {(x, 3): GOLD[1 if dim else 2 + (x % 4 == 0)] for x in range(-8, 8)}
    pauldron = outlined(moved(stacked(lump((0, 0), (9, 7), stone), trim), *shoulder))
    return stacked(*joints, pauldron, fist(hand, stone, heat))


def leg(hip: Point, foot: Point, ramp: Sequence[Colour]) -> Cel:
    knee = ((hip[0] + foot[0]) // 2, (hip[1] + foot[1] - 5) // 2)
    sole = lump((foot[0] + 1, foot[1] - 5), (9, 4), ramp, 4)
    return stacked(outlined(lump(knee, (6, 7), IRON[: len(ramp) - 1])), outlined(sole))


def hearth(pose: Pose, turn: float) -> Cel:
    """The round door in its belly: fire behind bars, or when it hangs open, the cold core."""

    def colour_at(x: float, y: float) -> Colour | None:
        out = math.hypot(x, y)
        if out > 11:
            return None
        if out > 9:
            return shade(GOLD[:4], 0.55 - y / 22)
        if pose.opened:
            pulse = 7.5 + math.sin(turn * math.tau)
            return shade(ICE, 1.25 - out / pulse) if out < pulse else OUTLINE
        if out > 8.2 or math.floor(x + 9) % 4 == 0:
            return IRON[0]
        lick = math.sin(x * 0.9 + turn * math.tau) * 0.12
        return shade(LAVA, 0.12 + 0.26 * pose.heat + y / 26 + lick + (8 - out) / 40)

    return field(11, colour_at)


def boiler(pose: Pose, turn: float) -> Cel:
    drum = lump((0, 0), (21, 18), IRON)
    hoops = {
        (x, y): GOLD[3] if x % 5 == 0 and y in (-11, 11) else GOLD[1 if y in (-11, 11) else 0]
        for x, y in drum
        if y in (-11, -10, 11, 12)
    }
    fire = flame(4, 5 + 6 * pose.heat, turn) if pose.heat else {}
    stack = stacked(lump((0, 8), (4, 9), IRON[:4], 6), lump((0, 1), (6, 2), GOLD[:4], 6))
    chimney = moved(stacked(fire, outlined(stack)), -12, -30)
    return stacked(chimney, outlined(stacked(drum, hoops, moved(hearth(pose, turn), 7, 2))))


def head(pose: Pose, turn: float) -> Cel:
    maw = {
        (x, y): shade(LAVA, 1.15 - math.hypot(x - 13, y - 14 - pose.gape / 2) / (6 + turn))
        for x in range(7, 19)
        for y in range(12, 15 + pose.gape)
    }
    cel = stacked(maw, HELM, moved(JAW, 4, 13 + pose.gape))
    eyes = ASLEEP if pose.heat == 0 and not pose.opened else DAZED if pose.opened else {}
    return outlined(recoloured(recoloured(cel, eyes), COOLER if pose.heat == 0 else {}))


def body(pose: Pose, turn: float) -> Cel:
    """The whole figure. `turn`, from 0 to 1, is the time in its fires' loop."""
    x, y = pose.lean, pose.crouch - 33
    return stacked(
        arm((x + 18, y - 12), pose.far_fist, True, pose.heat),
        leg((x // 2 + 9, y + 14), pose.far_foot, BASALT[:4]),
        leg((x // 2 - 9, y + 14), pose.near_foot, BASALT),
        moved(boiler(pose, turn), x, y),
        moved(head(pose, turn), x * 3 // 2 - 4, y - 30 + pose.nod),
        arm((x - 17, y - 11), pose.near_fist, False, pose.heat),
    )
