"""The finish of the Forge's foes: pale, cold steel with a white-hot rim, to stand off its red smoke."""

from kit.cel import Cel, recoloured
from kit.effects import smouldering
from kit.palette import ASH, LAVA

STEEL = dict(zip(ASH, ("3c4468", "6c80ac", "a0b8d8", "cadcec", "eef4f8"), strict=True))


def forged(cel: Cel) -> Cel:
    """Takes an outlined foe in the colours of ash."""
    rim = {
        at: LAVA[5 if colour == LAVA[3] else 4] for at, colour in smouldering(cel).items() if colour != cel[at]
    }
    return recoloured(cel, STEEL) | rim
