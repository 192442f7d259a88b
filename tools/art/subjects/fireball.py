"""Moving lava: a molten lump that fills its box, with flames outside it that do no harm."""

import math
from collections.abc import Sequence

from kit.cel import Cel, field, moved, outlined
from kit.palette import LAVA, Colour, shade
from kit.sheet import Clip, Frame, Sheet

FRAMES = 6

# A tongue of flame: its offset across the lump, its length from the centre and its half width.
Tongue = tuple[float, float, float]


def lump(turn: float, sideways: bool, tongues: Sequence[Tongue], squareness: float) -> Cel:
    """One frame. Every wave runs a whole number of times as `turn` goes round, so the clip loops."""

    def colour_at(x: float, y: float) -> Colour | None:
        behind, across = (-x, y) if sideways else (-y, x)
        radius = (abs(x) ** squareness + abs(y) ** squareness) ** (1 / squareness)
        edge = 7.5 + 0.35 * math.sin(3 * math.atan2(y, x) + turn)
        heat = 0.0
        if radius < edge:
            churn = math.sin(behind * 0.8 - turn + 1.6 * math.sin(across * 0.7)) * 0.11
            heat = max(0.4, 1.08 - (math.hypot(behind + 1.3, across) / 8.6) ** 1.3 * 0.8 + churn)
        for i, (offset, length, half) in enumerate(tongues):
            along = behind / (length + 2 * math.sin(turn + i * 2.3))
            if 0 < along < 1:
                sway = math.sin(behind * 0.5 - turn + i * 2) * 1.4 * along
                inside = half * (1 - along**1.6) - abs(across - offset - sway)
                if inside > 0:
                    heat = max(heat, min(0.36 + inside * 0.13, 0.8))
        return shade(LAVA, heat) if heat else None

    cel = outlined(field(22, colour_at), LAVA[0])
    for i, side in enumerate((-4, 3)):
        age = (turn / math.tau + i / 2) % 1
        away = -round(max(length for _, length, _ in tongues) - 2 + age * 7)
        cel.setdefault((away, side) if sideways else (side, away), shade(LAVA, 0.9 - age * 0.6))
    return moved(cel, 0, -8)


def clip(name: str, sideways: bool, tongues: Sequence[Tongue], squareness: float) -> Clip:
    turns = [math.tau * i / FRAMES for i in range(FRAMES)]
    return Clip(name, [Frame(lump(turn, sideways, tongues, squareness), 70) for turn in turns])


def sheet() -> Sheet:
    clips = [
        clip("slide", True, [(-4.2, 13, 3), (0, 17, 3.8), (4.2, 12, 3)], 2.5),
        # Short flames only: the same clip is shown going up and coming down.
        clip("bounce", False, [(-4, 9.5, 3), (0, 11, 3.4), (4, 9.5, 3)], 2.6),
        clip("drip", False, [(0, 17, 5.5)], 2.2),
    ]
    return Sheet("fireball", (48, 40), (24, 36), clips)


SHEETS = (sheet,)
