"""The parts of the Snuffer, what the bosses let fall, and the fires of the chase."""

import math

from kit.cel import Cel, chance, field, moved, outlined, stacked
from kit.effects import flame, glint
from kit.palette import ASH, GOLD, IRON, LAVA, OUTLINE, WHITE, WOOD, Colour, shade
from kit.sheet import Sheet, fitted, looped, still, timed
from subjects.mossback_parts import MAGENTA, RED, TURF, YELLOW
from subjects.rounded import STILL, Joint, Ramp, above_ground, blob, plain, tube

SNOW = ("222c60", "3a4c8c", "5c78b8", "8cacdc", "c4dcf8")
BONE = ("5a6fa8", "9fb6dc", "d4e4fc", WHITE)
GLARE = ("2a62c9", "50d0ff", "7ff6ff", "d8fbff", WHITE)
VOID = "05061a"
# From the cloak's pivot, as in the game.
FACE = (34, -146)


def cloud(x: float, y: float, size: float) -> Cel:
    """A billow with a scalloped edge."""

    def vapour(u: float, v: float, lit: float) -> Colour | None:
        scallop = abs(math.sin(math.atan2(v, u) * 3.5 + x))
        return shade((*SNOW[1:], BONE[2]), lit) if math.hypot(u, v) < 0.84 + 0.16 * scallop else None

    return blob(STILL, (x, y), (size * 1.2, size * 0.95), vapour)


def cloak(turn: float) -> Cel:
    """A hood that peaks like a candle snuffer, over folds that fray into the storm."""
    phase = turn * math.tau

    def cloth(x: float, y: float) -> Colour | None:
        down = (y + 132) / 132
        if not 0 < down < 1:
            return None
        ripple = math.sin(down * 7 - phase) * 5 * down
        front, back = 30 + 22 * math.sin(down * 2.6) + ripple, -22 - 62 * down**0.55 + ripple
        across = (x - back) / (front - back)
        fold = math.sin(across * 24 + down * 3 + 0.5 * math.sin(down * 6 - phase))
        if not 0 < across < 1 or down > 0.8 + 0.2 * fold * math.sin(across * 3):
            return None
        grain = 0.05 * ((math.floor(x) + math.floor(y)) % 2)
        return shade(SNOW, 0.3 + 0.45 * across**2 + 0.2 * fold - 0.42 * down + grain)

    whip = 3 * math.sin(phase)
    peak = (
        (24, -148, 35),
        (10, -170, 25),
        (-10, -187, 14),
        (-34, -195 + whip / 2, 7),
        (-60, -190 + whip, 1.5),
    )
    mantle = [
        cloud(x, y + 2 * math.sin(phase + x), size)
        for x, y, size in (
            *((-70, -88, 9), (-58, -102, 13), (-40, -116, 16), (-44, -96, 12), (-18, -122, 17)),
            *((48, -110, 11), (-22, -102, 14), (34, -104, 13), (6, -108, 17), (20, -98, 10)),
        )
    ]
    hood = tube(STILL, peak, SNOW)
    # Snow lies along the top of the hood, and falls within the cloak.
    drift = {
        (x, y): WHITE if (x, y - 3) not in hood else BONE[2]
        for x, y in hood
        if y < -160 and (x, y - 6 - round(2 * math.sin(x * 0.4) + math.sin(x * 1.1))) not in hood
    }
    robe = field(134, cloth)
    flakes = [
        glint(
            (round(120 * chance(i, 1) - 76), round((chance(i, 2) * 100 + turn * 8) - 108)),
            i % 4 // 3,
            BONE[1],
        )
        for i in range(70)
    ]
    fringe = [
        tube(STILL, ((x, y, 2.2), (x, y + long, 0.6)), BONE[1:])
        for x, y, long in ((20, -170, 9), (28, -173, 6), (36, -174, 10), (44, -171, 6), (51, -166, 11))
    ]
    return outlined(
        stacked(
            robe,
            {at: colour for at, colour in stacked(*flakes).items() if at in robe},
            outlined(hood | drift, SNOW[0]),
            *mantle,
            blob(STILL, FACE, (26, 31), plain(SNOW[3:])),
            blob(STILL, (FACE[0] + 1, FACE[1] + 1), (22, 28), plain((VOID,))),
            *fringe,
        )
    )


def face(ramp: Ramp, gape: float, slant: float = 24, wide: float = 3.2) -> Cel:
    """Two eyes and a ragged mouth, which hang in the dark of the hood."""

    def maw(u: float, v: float, _lit: float) -> Colour | None:
        tooth = abs(u * 3 % 1 - 0.5) * 0.9
        return None if abs(v) > 0.95 - tooth else shade(ramp, 1 - math.hypot(u, v))

    def glow(u: float, v: float, _lit: float) -> Colour:
        return shade(ramp, 1.35 - math.hypot(u, v))

    eyes = [
        outlined(blob(Joint((x, -5), side * slant), (x, -5), (size, wide), glow), ramp[0])
        for x, side, size in ((-8, 1, 8), (13, -1, 6.5))
    ]
    return stacked(*eyes, blob(STILL, (3, 13), (11, gape), maw) if gape else {})


def hand(curl: float) -> Cel:
    """It hangs from the wrist, with long fingers spread to close on something."""
    fingers = [
        tube(
            STILL,
            (
                (x * 0.35, 2, 3),
                (x * 0.8, 7 - abs(x) * 0.2, 2.6),
                (x, 16, 2.1),
                (x * (0.86 - curl), long, 0.7),
            ),
            BONE,
        )
        for x, long in ((-20, 25), (20, 25), (-11, 28), (11, 28), (0, 29))
    ]
    return stacked(*map(outlined, fingers), outlined(blob(STILL, (0, -1), (10, 7), plain(BONE))))


def frost(turn: int) -> Cel:
    darts = [
        tube(STILL, ((x - 20, y, 0.6), (x - 7, y, 3.2), (x, y, 0.6)), MAGENTA[2:])
        for i, (tip, y) in enumerate(((-14, -3), (-8, 4), (4, -5), (8, 5), (16, -3), (20, 3), (28, 0)))
        for x in [tip + 3 * chance(i, turn)]
    ]
    wake = [glint((round(-36 - 30 * chance(i, turn, 1)), i * 3 - 7), 1, MAGENTA[3]) for i in range(6)]
    return stacked(*wake, *(outlined(dart, MAGENTA[0]) for dart in darts))


def snuffer() -> Sheet:
    return fitted(
        "snuffer",
        looped("cloak", [cloak(i / 4) for i in range(4)], 130),
        still("idle", face(GLARE, 0)),
        looped("howl", [face(GLARE, gape, 30, 4.5) for gape in (11, 12)], 70),
        still("tell-reach", face(RED, 0, 32)),
        still("reach", face(RED, 4, 32)),
        still("tell-breath", face(MAGENTA, 8, 10, 2)),
        still("breath", face(MAGENTA, 13, 26, 2)),
        still("tell-icicles", face(YELLOW, 3, 8, 5)),
        still("icicles", face(YELLOW, 6, 20)),
        still("fade", face((*GOLD[1:], WHITE), 7, -22, 4.5)),
        looped("hand", [hand(curl) for curl in (0, 0.1, 0.2, 0.1)], 140),
        still("shoulder", cloud(0, 0, 10)),
        still("elbow", cloud(0, 0, 8)),
        still("wrist", cloud(0, 0, 6)),
        looped("frost", [frost(i) for i in range(3)], 50),
    )


def missile() -> Sheet:
    def stone(degrees: float) -> Cel:
        def rough(u: float, v: float, lit: float) -> Colour | None:
            if max(abs(u + v * 0.3), abs(v - u * 0.2), abs(u + v) * 0.75, abs(u - v) * 0.8) > 0.88:
                return None
            return shade(TURF, lit) if v < -0.5 + 0.1 * math.sin(u * 9) else shade(ASH, lit + 0.15 * (u > v))

        return outlined(outlined(blob(Joint((0, -12), degrees), (0, -12), (12, 12), rough)), YELLOW[2])

    def icicle(size: float) -> Cel:
        spikes = [
            tube(
                STILL,
                ((x * size, -24, wide * size), (x * size * 0.8, -24 + long * size, 0.6)),
                (*BONE[1:], WHITE),
            )
            for x, wide, long in ((-4, 3, 13), (4, 3, 16), (0, 4, 24))
        ]
        return outlined(outlined(stacked(*spikes)), YELLOW[2])

    return fitted(
        "missile",
        looped("loose-stone", [moved(stone(0), x, 0) for x in (-1, 1)], 70),
        looped("stone", [stone(90 * i + 20) for i in range(4)], 70),
        timed("growing-icicle", 24, [icicle(size) for size in (0.4, 0.6, 0.8, 1)]),
        still("icicle", icicle(1)),
    )


def hearth() -> Sheet:
    def rock(x: float, y: float, size: float) -> Cel:
        return outlined(blob(STILL, (x, y), (size, size * 0.8), plain(ASH)))

    def bar(start: tuple[int, int], end: tuple[int, int], width: float, ramp: Ramp) -> Cel:
        return outlined(tube(STILL, ((*start, width), (*end, width)), ramp))

    def campfire(height: float, turn: float) -> Cel:
        logs = bar((-10, -4), (5, -12), 2.2, WOOD) | bar((10, -4), (-5, -12), 2.2, WOOD)
        ring = [rock(x, -3, size) for x, size in ((-13, 4.5), (13, 4.5), (-5, 4), (4, 4))]
        fire = moved(flame(6 + height / 7, height, turn), 0, -7)
        return above_ground(stacked(fire, logs, moved(flame(4, height / 2, turn + 0.4), 0, -5), *ring))

    def beacon(fire: Cel) -> Cel:
        braces = [
            bar((s * (19 - i * 3), -8 - i * 22), (-s * (16 - i * 3), -30 - i * 22), 1.5, WOOD[:4])
            for i in range(3)
            for s in (-1, 1)
        ]
        posts = [bar((s * 20, -2), (s * 10, -76), 2.8, WOOD) for s in (-1, 1)]
        logs = [bar((x, -80), (-x // 2 + i, -98), 2.6, WOOD) for i, x in enumerate((-12, 12, -5, 6))]
        basket = [bar((x * 5, -78), (x * 9, -96), 1.3, IRON[1:]) for x in range(-2, 3)]
        hoops = [bar((-w, y), (w, y), 1.8, IRON[1:]) for w, y in ((15, -77), (17, -91))]
        footing = [rock(x, -4, 7) for x in (-22, 22, -11, 11, 0)]
        return above_ground(stacked(*braces, *posts, *logs, moved(fire, 0, -84), *basket, *hoops, *footing))

    def ember(height: float, ramp: Ramp) -> list[Cel]:
        coal = outlined(blob(STILL, (0, -3), (3.5, 3.2), plain(ramp[1:])), OUTLINE)
        return [stacked(moved(flame(4, height, i / 4, ramp), 0, -3), coal) for i in range(4)]

    turns = [i / 6 for i in range(6)]
    return fitted(
        "hearth",
        looped("banked", [campfire(15, turn) for turn in turns], 100),
        looped("burning", [campfire(30, turn) for turn in turns], 70),
        still("dark-beacon", beacon({})),
        looped("lit-beacon", [beacon(flame(20, 58, turn)) for turn in turns], 80),
        looped("ember-high", ember(12, (*LAVA[3:], WHITE)), 70),
        looped("ember", ember(8, LAVA[2:]), 90),
        looped("ember-low", ember(5, LAVA[:4]), 130),
    )


SHEETS = (snuffer, missile, hearth)
