"""The Warden's body: a walking furnace, put together from bevelled plates with molten seams between."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from kit.cel import Cel, Point, field, grid, mirrored, moved, outlined, recoloured, stacked
from kit.effects import flame
from kit.palette import ASH, GOLD, ICE, IRON, LAVA, OUTLINE, Colour, inks, shade

Ramp = Sequence[Colour]
Corners = Sequence[tuple[float, float]]

NEAR = (*IRON[1:], ASH[4])
FAR = IRON
INK = inks("01234", ASH) | inks("mrRoyY", LAVA) | inks("abcde", GOLD) | {"k": OUTLINE}
SHADED = dict(zip(ASH[1:], ASH, strict=False))

# The left halves of the face; the right is their mirror.
HELM = grid(
    """
    ..e.............
    .ed.............
    .ed.............
    edc............4
    edc...........44
    eddc....44444.43
    dddcc..44333343o
    cdddddb43333333o
    .ccdddb44333333R
    ..bbccbk44433333
    .....22kkk444333
    .....32RYkkk4443
    .....32RYYYkkk44
    ....432kRyYYYkk3
    ....4332kRRoyok3
    ...443332kkkkk23
    ...2222222222222
    ......1k44k44k44
    .......k4k.k4...
    ........4.......
    """,
    INK,
)
JAW = grid(
    """
    ....4...........
    ....43..........
    ....332.........
    .....23333333334
    .......112222223
    ..........111112
    """,
    INK,
)
ASLEEP = dict.fromkeys(LAVA[2:], ASH[0])
DAZED = dict.fromkeys(LAVA[2:4], LAVA[0]) | dict.fromkeys(LAVA[4:], LAVA[1])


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
    kneels: bool = False


def plate(corners: Corners, ramp: Ramp, ridge: float = 0) -> Cel:
    """A flat polygon, folded at x = `ridge`. Its upper edges catch the light and its lower ones lose it."""
    edges = list(pairwise([*corners, corners[0]]))

    def inside(x: float, y: float) -> bool:
        crossings = (
            ax + (y - ay) * (bx - ax) / (by - ay) for (ax, ay), (bx, by) in edges if (ay > y) != (by > y)
        )
        return sum(crossing > x for crossing in crossings) % 2 == 1

    xs, ys = (range(math.floor(min(axis)), math.ceil(max(axis))) for axis in zip(*corners, strict=True))
    area = {(x, y) for y in ys for x in xs if inside(x + 0.5, y + 0.5)}

    def step(x: int, y: int) -> int:
        face = 1 + (x >= ridge)
        if (x, y - 1) not in area:
            return face + 2
        if (x, y + 1) not in area:
            return face - 1
        return face + ((x, y - 2) not in area or (x + 1, y) not in area or x == ridge)

    return {at: ramp[step(*at)] for at in sorted(area)}


def seamed(heat: int, *plates: Cel) -> Cel:
    """Joins plates with melt, which shows in the gaps between them and as a glow on their undersides."""
    cel: Cel = {}
    for each in plates:
        cel |= {
            (x, y): LAVA[1 + heat + (heat > 0 and (x + y) % 7 < 4)]
            for x, y in outlined(each)
            if (x, y) in cel
        }
        cel |= each
    return outlined(cel | {(x, y): LAVA[heat + (heat == 1)] for x, y in cel if (x, y + 1) not in cel})


def limb(start: Point, end: Point, widths: tuple[float, float], ramp: Ramp) -> Cel:
    """A tapering bar, of half-widths `widths`."""
    angle = math.atan2(end[1] - start[1], end[0] - start[0])
    ends = ((start, widths[0]), (end, widths[1]), (end, -widths[1]), (start, -widths[0]))
    corners = [(x - half * math.sin(angle), y + half * math.cos(angle)) for (x, y), half in ends]
    return plate(corners, ramp, (start[0] + end[0]) // 2)


def fist(at: Point, ramp: Ramp, heat: int, raised: bool) -> Cel:
    """A clenched gauntlet whose knuckles, which lead, are red-hot. In an attack all of it is."""
    hand = LAVA[1:] if heat == 2 else ramp
    glow = (ramp, LAVA[1:], (*LAVA[2:], LAVA[5]))[heat]
    top = -8 if raised else 1
    back = plate(((-5, -8), (5, -8), (9, -4), (9, 4), (5, 8), (-5, 8), (-9, 4), (-9, -4)), hand, -3)
    knuckles = plate(
        (
            (-8, top),
            (8, top),
            (10, top + 2),
            (10, top + 5),
            (8, top + 7),
            (-8, top + 7),
            (-10, top + 5),
            (-10, top + 2),
        ),
        glow,
        -10,
    )
    creases = {(x, top + y): glow[0] for x in (-5, 0, 5) for y in range(1, 7)}
    thumb = moved(plate(((0, 0), (9, 0), (9, 3), (7, 5), (0, 4)), hand), 1, 0 if raised else -5)
    crease = {point: hand[0] for point in outlined(knuckles | thumb) if point in back}
    return moved(outlined(stacked(back, crease, knuckles, creases, thumb)), *at)


def arm(shoulder: Point, hand: Point, near: bool, heat: int) -> Cel:
    """Two bars, with the elbow outwards, from under a spiked pauldron."""
    ramp = NEAR if near else FAR
    elbow = ((shoulder[0] + hand[0]) // 2 + (-4 if near else 4), (shoulder[1] + hand[1]) // 2)
    bars = seamed(heat, limb(shoulder, elbow, (4, 4), FAR), limb(elbow, hand, (4.5, 6), ramp))
    pauldron = seamed(
        heat,
        plate(((-11, 1), (5, 1), (3, 7), (-12, 9)), ramp, -4),
        plate(((-14, -12), (-5, -7), (3, -7), (8, -2), (6, 3), (-11, 3), (-9, -3)), ramp, -4),
    )
    pauldron = moved(pauldron if near else mirrored(pauldron), *shoulder)
    raised = hand[1] < shoulder[1] - 8
    return stacked(*((pauldron, bars) if raised else (bars, pauldron)), fist(hand, ramp, heat, raised))


def leg(hip: Point, foot: Point, ramp: Ramp, heat: int) -> Cel:
    boot = plate(((-6, -10), (3, -12), (5, -6), (10, -3), (10, -1), (-8, -1)), ramp, -1)
    return seamed(heat, limb(hip, (foot[0] - 1, foot[1] - 5), (6, 4), FAR), moved(boot, *foot))


def shin(ramp: Ramp, knee: int) -> Cel:
    """A leg folded under it, with the knee on the floor and the boot behind."""
    boot = plate(((-25, -12), (-19, -11), (-16, -1), (-27, -1)), ramp, -21)
    lower, upper = limb((-18, -5), (0, -5), (3.5, 4.5), FAR), limb((-7, -15), (1, -5), (6, 5), ramp)
    return moved(seamed(0, lower, boot, upper), knee, 0)


def hearth(pose: Pose, turn: float) -> Cel:
    """The eight-sided door in its belly: fire behind bars, or when it hangs open, the cold core."""

    def colour_at(x: float, y: float) -> Colour | None:
        out = max(abs(x), abs(y), (abs(x) + abs(y)) * 0.75) + 1
        if out > 11:
            return None
        if out > 9:
            return shade(GOLD, 0.6 - y / 26)
        if pose.opened:
            pulse = 7.5 + math.sin(turn * math.tau)
            return shade(ICE, 1.25 - out / pulse) if out < pulse else OUTLINE
        if out > 8.2 or math.floor(x + 9) % 4 == 0:
            return IRON[0]
        lick = math.sin(x * 0.9 + turn * math.tau) * 0.12
        return shade(LAVA, 0.2 + 0.26 * pose.heat + y / 26 + lick + (8 - out) / 40)

    return field(11, colour_at)


def boiler(pose: Pose, turn: float) -> Cel:
    """A wedge of a chest over a narrow waist, with a chimney behind."""
    trunk = seamed(
        pose.heat,
        plate(((-13, 10), (15, 10), (13, 16), (3, 19), (-11, 16)), FAR, 3),
        plate(((-17, 0), (20, 0), (15, 12), (-12, 12)), NEAR, -6),
        plate(((-20, -12), (-12, -18), (16, -18), (23, -12), (21, -1), (4, 6), (-18, -1)), NEAR, -6),
    )
    fire = flame(4, 5 + 6 * pose.heat, turn) if pose.heat else {}
    stack = seamed(
        pose.heat,
        plate(((-3, 2), (3, 2), (5, 16), (-3, 16)), FAR),
        plate(((-6, -1), (6, -1), (4, 3), (-4, 3)), GOLD),
    )
    return stacked(moved(fire | stack, -16, -31), trunk, moved(outlined(hearth(pose, turn)), 5, 4))


def head(pose: Pose, turn: float) -> Cel:
    def whole(half: Cel) -> Cel:
        left = moved(half, -16, 0)
        return recoloured(left, SHADED) | mirrored(left)

    maw = {
        (x, y): shade(
            LAVA,
            0.3 + 0.06 * pose.gape + 0.2 * pose.heat - math.hypot(x / 2, y - 19 - pose.gape / 2) / (7 + turn),
        )
        for x in range(-10, 10)
        for y in range(17, 21 + pose.gape)
    }
    eyes = {} if pose.heat else DAZED if pose.opened else ASLEEP
    # The horns share their yellows with the fire, and must not go out with the eyes.
    helm = {(x, y): eyes.get(c, c) if abs(x) < 10 else c for (x, y), c in whole(HELM).items()}
    return outlined(stacked(maw, outlined(moved(whole(JAW), 0, 18 + pose.gape)), helm))


def body(pose: Pose, turn: float) -> Cel:
    """The whole figure. `turn`, from 0 to 1, is the time in its fires' loop."""
    x, y = pose.lean, pose.crouch - 33
    # A dazed head hangs no lower than this, so that it never hides the core.
    nod = min(pose.nod, 1) if pose.opened else pose.nod
    far_arm = arm((x + 21, y - 12), pose.far_fist, False, pose.heat)
    if pose.kneels:
        under = stacked(shin(FAR, 16), shin(NEAR, -2), moved(boiler(pose, turn), x, y), far_arm)
    else:
        under = stacked(
            far_arm,
            leg((x // 2 + 8, y + 14), pose.far_foot, FAR, pose.heat),
            leg((x // 2 - 7, y + 14), pose.near_foot, NEAR, pose.heat),
            moved(boiler(pose, turn), x, y),
        )
    return stacked(
        under,
        arm((x - 17, y - 11), pose.near_fist, True, pose.heat),
        moved(head(pose, turn), x * 3 // 2 + 6, y - 33 + nod),
    )
