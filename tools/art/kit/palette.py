"""Every colour, as RRGGBB. Ramps run dark to light and shift hue, so that shadows never turn grey."""

import itertools
from collections.abc import Sequence

Colour = str

OUTLINE = "0b0d21"
WHITE = "ffffff"

ROCK = ("070818", "0e1230", "182048", "243364", "35497f", "4f68a0", "7b93c4")
MOSS = ("12424f", "1c7a70", "3fb98a", "a5efa8")
LAVA = ("5e1030", "a81f2e", "e2452b", "fb8231", "ffc247", "fff3b0")
GOLD = ("5a2a1c", "a85424", "d9822b", "ffc247", "fff3b0")
BASALT = ("22142a", "432c48", "6b4a60", "97707a", "cca596")
ICE = ("2a62c9", "50d0ff", "7ff6ff", "d8fbff")
CLOAK = ("1b1b3f", "5a6fa8", "9fb6dc", "e6f0ff")
SCARF = ("a82245", "f04a4a", "ff9480")
# What foes are made of: paler than any backdrop or wall, and no kin to wood.
ASH = ("33223f", "66507c", "917ea6", "b9aac8", "e0d4de")
LEATHER = ("5e3c56", "9c6660", "d49c74")
IRON = ("1c1830", "353050", "565274", "84829f", "b9bad0")
WOOD = ("3a2030", "6b3f38", "9c6644", "cf9a5e", "ecc88a")
SAND = ("3d3040", "6e5a5a", "9c8672", "c4b08c", "e2d6ac")
VIOLET = ("2c1a5e", "5632a0", "8a56d6", "c08cf4", "ecd2ff")
VERDIGRIS = ("123a44", "1f6468", "389490", "74c8b4", "c8f0dc")
SKIN = ("d08c80", "ffc9a0")

# The lava ramp, a step either way: how anything molten flares or dies down.
HOTTER = dict(itertools.pairwise(LAVA))
COOLER = dict(zip(LAVA[1:], LAVA, strict=False))


def shade(ramp: Sequence[Colour], light: float) -> Colour:
    """The ramp's nearest colour, from 0 (darkest) to 1 (lightest)."""
    return ramp[min(max(round(light * (len(ramp) - 1)), 0), len(ramp) - 1)]


def inks(letters: str, ramp: Sequence[Colour]) -> dict[str, Colour]:
    """Names a ramp's colours for use in text grids."""
    return dict(zip(letters, ramp, strict=True))
