"""The wisp: a rose-red flame with a face. It dozes until a dash wakes it."""

import math

from kit.cel import Cel, field, flashed, grid, moved, outlined, stacked
from kit.effects import alarm, ring
from kit.palette import ASH, OUTLINE, WHITE, Colour, shade
from kit.sheet import Sheet, fitted, looped, timed

ROSE = ("d42864", "ff5a78", "ff9a88", "ffd8b0", "fff4dc")
INK = {"k": OUTLINE, "w": WHITE, "r": ROSE[0]}
FACES = {
    "asleep": "........ k..kk..k .kk..kk. ........ ....r...",
    "startled": ".kk..kk. .kw..kw. .kk..kk. ........ ...kk... ...kk...",
    "keen": ".k....k. .kk..kk. .kw..kw. ........ ..kkkk.. ...rr...",
    "ahead": "........ ..kw..kw ..kk..kk ........ ....kk..",
    "behind": "........ wk..wk.. kk..kk.. ........ ..kk....",
}
# The offset, height and half width of each tongue of flame.
TONGUES = ((0, 15, 4.6), (-4, 10, 2.6), (4, 9, 2.4))


def spirit(turn: float, face: str = "", size: float = 1, lean: float = 0) -> Cel:
    """It loops as `turn` goes from 0 to 1. `lean` blows its flames back."""
    phase = turn * math.tau

    def colour_at(x: float, y: float) -> Colour | None:
        x, y = x / size, y / size
        depth = 6.6 - math.hypot(x, y)
        for i, (offset, tall, half) in enumerate(TONGUES):
            up = -y / (tall * (1 - 0.2 * lean) + 1.6 * math.sin(phase + i * 2.1))
            if 0 < up < 1:
                sway = 1.8 * up * math.sin(up * 4 - phase + i) - lean * 9 * up
                depth = max(depth, half * (1 - up**1.6) - abs(x - offset - sway))
        return shade(ROSE, depth / 4.6) if depth > 0.2 else None

    features = moved(grid(FACES[face], INK), -4, -2) if face else {}
    return moved(outlined(field(22, colour_at)) | features, 0, -7 + round(math.sin(phase)))


def sheet() -> Sheet:
    turns = [i / 8 for i in range(8)]
    flaring = [spirit(turn * 2, "startled", 1.25 - turn / 5) | alarm(-29) for turn in turns]
    smoke = [ring((0, -7 - 2 * i), 5 - i, ASH[3 - i // 2], 4) for i in range(4)]
    corners = [stacked(ring((0, -8), 7 - i % 4 / 2, ROSE[1], 4), ring((0, -8), 1, ROSE[3])) for i in range(4)]
    return fitted(
        "wisp",
        looped("doze", [spirit(turn, "asleep") for turn in turns], 110),
        timed("tell", 24, flaring),
        looped("drift", [spirit(turn, "keen", lean=1) for turn in turns], 50),
        looped("peer", [spirit(turn, face) for face in ("ahead", "behind") for turn in turns], 60),
        timed("out", 18, [flashed(spirit(0), ROSE[4]), *smoke, {}]),
        timed("kindle", 30, [spirit(turn * 2, size=0.3 + turn * 0.7) for turn in turns]),
        looped("mark", corners, 80),
    )


SHEETS = (sheet,)
