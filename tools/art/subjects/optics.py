"""Lenses, mirrors and sunstones. A lens points up, and its pivot is its middle, as it is turned."""

import math

from kit.cel import Cel, chance, field, flashed, grid, moved, outlined, recoloured, stacked, standing
from kit.effects import glint, sheen
from kit.palette import GOLD, ICE, IRON, LAVA, OUTLINE, WHITE, Colour, inks, shade
from kit.sheet import Clip, Frame, Sheet, fitted, looped, still, timed

INK = inks("01234", IRON) | inks("abcde", GOLD) | {"k": OUTLINE}
AMBER = ("6a2c24", "b05a24", "e09030", "ffc85a", "fff0b8")
MOUNT = grid(
    """
    e............d
    ed..........dc
    dc..........cb
    dc..........cb
    dcb........bcb
    .dcb......bcb.
    .eddddddddccb.
    ..bbbbbbbbba..
    .344444443332.
    23222222222211
    """,
    INK,
)
SUN = standing(
    grid(
        """
        kkkkkkkkkkkkkkkk
        k44443333333332k
        k41111133111110k
        k41311122111310k
        k41121111112110k
        k31111344311110k
        k31113444331110k
        k33214443321230k
        k33214433221230k
        k31113332221110k
        k31111222211110k
        k31121111112110k
        k31311122111310k
        k31111133111110k
        k20000000000000k
        kkkkkkkkkkkkkkkk
        """,
        inks("01234", AMBER) | {"k": OUTLINE},
    )
)


def eye(heat: float, pulses: bool = True) -> Cel:
    """A glass ball in a mount, which is brass if it shines steadily and iron if it pulses."""

    def colour_at(x: float, y: float) -> Colour | None:
        radius = math.hypot(x, y)
        return shade(LAVA, heat + 0.3 - radius / 9) if radius < 5.2 else None

    mount = recoloured(MOUNT, dict(zip(GOLD, IRON, strict=True))) if pulses else MOUNT
    glass = moved(field(6, colour_at) | {(-3, -3): WHITE, (-2, -3): LAVA[5]}, 0, -1)
    return stacked(outlined(glass), outlined(moved(mount, -7, -3)))


def splash(beat: int) -> Cel:
    """Where a beam comes down on a floor at the origin."""

    def colour_at(x: float, y: float) -> Colour | None:
        radius = math.hypot(x / 1.5, y) / (4.6 + beat % 2)
        return shade(LAVA[2:], 1.35 - radius) if y < 1 and radius < 1 else None

    sparks: Cel = {}
    for i in range(6):
        angle, flown = math.pi * (0.08 + 0.84 * chance(i)), (beat + 2 * i) % 6
        for tail in (0, 1):
            reach = 6 + 1.8 * flown + tail
            sparks[round(reach * math.cos(angle)), -round(reach * math.sin(angle))] = LAVA[5 - flown // 2]
    return field(10, colour_at) | sparks


def lens() -> Sheet:
    flicker = (1, 0.9, 1.1, 0.95)
    return fitted(
        "lens",
        looped("steady", [eye(heat, pulses=False) for heat in flicker], 90),
        timed("dark", 12, [eye(0.6), eye(0.4), eye(0.15)]),
        timed("tell", 30, [eye(0.3 + i / 9) for i in range(6)]),
        looped("burn", [eye(heat) for heat in flicker], 60),
        looped("splash", [splash(beat) for beat in range(6)], 50),
    )


def pane(degrees: float, gleam: float = 99) -> Cel:
    """A glass with brass ends, on a ring. At 45 degrees it rises to the right."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))

    def glass(x: float, y: float) -> Colour | None:
        along, aside = x * cos - y * sin, x * sin + y * cos
        if abs(along) > 11 or abs(aside) > 2.2:
            return None
        if abs(along) > 8.4:
            return GOLD[4 if aside < -0.4 else 3 if aside < 1 else 2]
        return WHITE if abs(along - gleam) < 2 else ICE[3 if aside < -0.4 else 2 if aside < 1 else 1]

    def hoop(x: float, y: float) -> Colour | None:
        return shade(GOLD, 0.5 - (x + y) / 30) if 6 < math.hypot(x, y) < 7.5 else None

    return moved(stacked(outlined(field(9, hoop)), outlined(field(13, glass))), 0, -8)


def mirror() -> Sheet:
    gleams = [Frame(pane(45, along), 50) for along in range(-8, 9, 4)]
    swing = (120, 85, 50, 28, 34, 50, 53, 45, 42, 45)
    return fitted(
        "mirror",
        Clip("dull", [Frame(pane(45), 1400), *gleams]),
        looped("lit", [pane(45, 0) | glint((0, -8), arm, LAVA[5]) for arm in (4, 6, 5, 7)], 80),
        timed("swing", 30, [pane(degrees) for degrees in swing]),
    )


def puddle(progress: float) -> Cel:
    """Each pair of columns runs down at its own pace."""
    return {
        (x, y): shade(AMBER[2:], chance(x // 2, 1) + 0.3 - progress / 2)
        for x in range(-8, 8)
        for y in range(-16, 0)
        if y + 16 > progress * (17 + 12 * chance(x // 2))
    }


def sunstone() -> Sheet:
    brighter = dict(zip(AMBER, (*AMBER[1:], WHITE), strict=True))
    warm = recoloured(SUN, brighter)
    hot = recoloured(warm, brighter)
    return fitted(
        "sunstone",
        still("whole", SUN),
        timed("heat", 30, [sheen(SUN, -8, AMBER), warm, warm, hot, hot, flashed(SUN, AMBER[4])]),
        timed("melt", 15, [*(puddle(i / 6) for i in range(1, 6)), {}]),
    )


SHEETS = (lens, mirror, sunstone)
