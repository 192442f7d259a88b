"""The parts of the Prism, each about its own middle: the eye, its halo, and the mirrors that the game turns."""

import math
from itertools import pairwise

from kit.cel import Cel, chance, field, outlined, stacked
from kit.palette import CLOAK, GOLD, ICE, OUTLINE, VIOLET, WHITE, Colour, shade
from kit.sheet import Sheet, fitted, looped, still, timed
from subjects.mossback_parts import MAGENTA, RED, YELLOW
from subjects.rounded import STILL, Ramp, tube

GLASS = ("5a64b4", "94a8e4", "c8dcfc", "eef8ff", WHITE)
FROST = (*ICE, WHITE)
STONE = ("1b1b3f", "343c70", CLOAK[1], "8094c4", CLOAK[2])
RADIUS = 23


def eye(ramp: Ramp, lids: float, iris: Ramp | None = None) -> Cel:
    """A cut gem of eight sides. `lids` is how far the eye in it is open, from 0 to 1."""

    def colour_at(x: float, y: float) -> Colour | None:
        out = max(abs(x), abs(y), (abs(x) + abs(y)) * 0.7071)
        if out > RADIUS:
            return None
        almond = 12 * lids * (1 - (x / 19) ** 2) - abs(y)
        if abs(x) < 19 and almond > -1.3:
            if almond < 0.6:
                return OUTLINE
            return shade(iris or ramp, 1.15 - math.hypot(x, y) / 26 - 0.3 * (almond < 3 and y < 0))
        facet = round(math.atan2(y, x) / math.tau * 8) * math.tau / 8
        lit = 0.45 - 0.33 * math.sin(facet - 0.5)
        return shade(ramp, lit + 0.3 if out > RADIUS - 1.5 else lit if out > 17 else 0.62 - lit * 0.6)

    return outlined(field(RADIUS + 1, colour_at))


def halo() -> Cel:
    """A gilt wheel with twelve points."""

    def colour_at(x: float, y: float) -> Colour | None:
        out, spoke = math.hypot(x, y), abs((math.atan2(y, x) / math.tau * 12) % 1 - 0.5)
        if abs(out - 43) < 1.2 or abs(out - 27) < 1:
            return GOLD[3]
        return GOLD[2] if 27 < out < 43 and spoke * out < 1.6 + (43 - out) * 0.12 else None

    return outlined(field(46, colour_at), GOLD[0])


def kite(length: float, width: float, gleam: float) -> Cel:
    """A mirror that points right. A band of light lies `gleam` pixels along it."""

    def colour_at(x: float, y: float) -> Colour | None:
        waist = -length * 0.35
        taper = (length - x) / (length - waist) if x > waist else (x + length) / (length + waist)
        if abs(y) > width * taper:
            return None
        return WHITE if abs(x + y - gleam) < 2.5 else GLASS[(3 if x > waist else 2) + (1 if y < 0 else -1)]

    return outlined(field(math.ceil(length), colour_at))


def pupil(width: float, height: float) -> Cel:
    shape = field(9, lambda x, y: OUTLINE if abs(x) / width + (y / height) ** 2 < 1 else None)
    return shape | {(-2, -3): WHITE, (-1, -3): WHITE, (-2, -2): WHITE}


def crack(angle: float) -> Cel:
    points = [
        (reach * math.cos(turn), reach * math.sin(turn), 0.9)
        for reach in (23, 18, 13, 8, 4)
        for turn in [angle + (chance(reach, round(angle * 9)) - 0.5) * 0.7]
    ]
    line = stacked(*(tube(STILL, pair, (OUTLINE,)) for pair in pairwise(points)))
    return {(x + 1, y): WHITE for x, y in line} | line


def sheet() -> Sheet:
    def gleaming(length: float, width: float) -> list[Cel]:
        return [*[kite(length, width, 99)] * 5, *(kite(length, width, at * length) for at in (-0.6, 0, 0.6))]

    waking = (
        [eye(STONE, 0)] * 3 + [eye(VIOLET, 0)] * 3 + [eye(VIOLET, lids, GLASS) for lids in (0.3, 0.7, 1, 1)]
    )
    attacks = (("lance", RED), ("sweep", YELLOW), ("fan", MAGENTA))
    return fitted(
        "prism",
        still("sleep", eye(STONE, 0)),
        timed("wake", 110, waking),
        still("idle", eye(VIOLET, 1, GLASS)),
        *(still(f"tell-{name}", eye(ramp, 0.7)) for name, ramp in attacks),
        *(still(name, eye(ramp, 1.1, (ramp[4], WHITE))) for name, ramp in attacks),
        still("open", eye(FROST, 1.25)),
        still("hurt", eye(GLASS, 0)),
        still("broken", {}),
        still("halo", halo()),
        still("pupil", pupil(5, 7)),
        still("slit", pupil(2.6, 7)),
        *(still(f"crack-{i + 1}", crack(angle)) for i, angle in enumerate((-1.0, 2.2, 3.9))),
        looped("shard", gleaming(13, 5), 90),
        looped("mirror", gleaming(18, 6.5), 90),
    )


SHEETS = (sheet,)
