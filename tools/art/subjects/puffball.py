"""The puffball: a round fungus with a soft cream cap and a ruff of stinging spines."""

import math

from kit.cel import Cel, field, grid, moved, outlined, stacked
from kit.palette import LAVA, OUTLINE, WHITE, Colour, inks, shade
from kit.sheet import Sheet, fitted, timed

CREAM = ("8a5a62", "c08c7c", "e4bc94", "f6e0b4", "fff6dc")
INK = inks("01234", CREAM) | {"k": OUTLINE, "w": WHITE, "p": "f0788c"}
FACES = {
    "calm": ".kw..kw. .kk..kk. p..kk..p",
    "strain": ".k....k. ..k..k.. pk.kk.kp",
    "glee": ".kw..kw. .kk..kk. p..kk..p ...kk...",
    "ouch": ".kk..kk. p......p",
}
# Spots on the cap, as shares of its radii.
SPOTS = ((-0.5, -0.45), (0.05, -0.72), (0.5, -0.5))


def ball(wide: float, tall: float, face: str, sting: float = 3, feet: int = 0) -> Cel:
    """The radii and the length of the spines are in pixels. `feet` is how far they dangle."""

    def skin(x: float, y: float) -> Colour | None:
        u, v = x / wide, y / tall
        if math.hypot(u, v) > 1:
            return None
        light = 1.08 - 0.5 * math.hypot(u + 0.25, v + 0.55)
        spotted = any(math.hypot((u - su) * wide, (v - sv) * tall) < 1.2 for su, sv in SPOTS)
        return shade(CREAM, light - 0.35 * spotted)

    def spines(x: float, y: float) -> Colour | None:
        for degrees in (-12, 20, 160, 192):
            cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
            dx, dy = x - wide * cos, y - tall * sin
            along, aside = dx * cos + dy * sin, abs(dy * cos - dx * sin)
            if sting and -2 < along < sting and aside < 1.7 * (1 - along / (sting + 1)):
                return shade(LAVA[2:5], along / sting)
        return None

    middle = -round(tall) - 2
    toes = {(x + toe, -2 + feet): CREAM[1] for x in (-4, 2) for toe in range(3)}
    body = stacked(field(16, spines), field(16, skin), moved(grid(FACES[face], INK), -3, -1))
    return stacked(outlined(toes), outlined(moved(body, 0, middle)))


def sheet() -> Sheet:
    rest = [ball(9.5, 5, "ouch"), ball(7.5, 7, "calm"), ball(8, 6.4, "calm"), ball(8, 6.4, "calm")]
    crouch = [ball(8.5, 6, "calm"), ball(9, 5.4, "strain", 4)]
    quiver = [moved(ball(9.6, 4.6, "strain", 4), i % 2, 0) for i in range(4)]
    hop = [(6.2, 8.2, 1), (6.8, 7.6, 1), (7.5, 7, 0), (8, 6.4, -1), (8, 6.4, -1), (7.5, 7, 0), (7, 7.4, 1)]
    wobble = [(11, 3.2, 0), (10.4, 3.6, 0), (6.6, 8, 0), (9, 5.4, 0), (7.5, 7, 1), (8.4, 6, 2), (8, 6.4, 2)]
    return fitted(
        "puffball",
        timed("rest", 16, rest),
        timed("tell", 24, crouch + quiver),
        timed("hop", 32, [ball(wide, tall, "glee", feet=feet) for wide, tall, feet in hop]),
        timed("squashed", 30, [ball(wide, tall, "ouch", sting) for wide, tall, sting in wobble]),
    )


SHEETS = (sheet,)
