"""The title: carved stone letters that stand in their own melt."""

import math
from itertools import pairwise

from kit.cel import Cel, Point, chance, moved, outlined, stacked
from kit.palette import LAVA, Colour, shade
from kit.sheet import Clip, Frame, Sheet

WORD = "EMBERDEEP"
# In pixels. The outer letters are the tallest, like the posts of a gate.
HEIGHTS = (60, 54, 51, 49, 48, 49, 51, 54, 60)
SPACING = 3
BEVEL = 3
THICKNESS = 4
FRAMES = 8
FRAME_MS = 150

STONE = ("1b1b3f", "2f3462", "48548a", "6879ac", "90a4cc", "c0d0ea", "eef4ff")
SCORCHED = ("22142a", "432040", "6e3450", "9c5460", "c87c70", "eeb08c", "ffe0b8")
DITHER = ((0.125, 0.625), (0.875, 0.375))

# Corners in a box 50 tall: the outer edge, and after each `/` a hole.
STEM = "0,50 0,46 4,42 4,8 0,4 0,0"
SHAPES = {
    "E": f"{STEM} 36,0 36,16 32,16 27,11 17,11 17,20 27,20 31,25 27,30 17,30 17,39 27,39 33,33 37,33 37,50",
    "M": f"{STEM} 17,0 28,19 39,0 56,0 56,4 52,8 52,42 56,46 56,50 36,50 36,46 39,43 39,21 30,37 26,37"
    " 17,21 17,43 20,46 20,50",
    "B": f"{STEM} 29,0 38,8 38,18 32,24 40,30 40,41 31,50 / 17,10 23,10 26,13 26,17 23,20 17,20"
    " / 17,29 24,29 27,32 27,37 24,40 17,40",
    "R": f"{STEM} 30,0 39,8 39,21 32,28 39,42 43,46 43,50 28,50 20,32 17,32 17,43 20,46 20,50"
    " / 17,10 23,10 26,13 26,19 23,22 17,22",
    "D": f"{STEM} 28,0 40,11 40,39 28,50 / 17,11 22,11 27,16 27,34 22,39 17,39",
    "P": f"{STEM} 30,0 39,8 39,23 30,32 17,32 17,42 22,46 22,50 / 17,10 23,10 26,13 26,19 23,22 17,22",
}


def letter(name: str, height: int) -> set[Point]:
    """The pixels inside a shape, by the even-odd rule, standing on y = 0."""
    rings = [
        [tuple(map(int, corner.split(","))) for corner in ring.split()] for ring in SHAPES[name].split("/")
    ]
    edges = [edge for ring in rings for edge in pairwise([*ring, ring[0]])]
    pixels: set[Point] = set()
    for row in range(height):
        y = (row + 0.5) * 50 / height
        cuts = sorted(
            ax + (y - ay) * (bx - ax) / (by - ay) for (ax, ay), (bx, by) in edges if (ay < y) != (by < y)
        )
        for start, end in zip(cuts[::2], cuts[1::2], strict=True):
            pixels |= {(x, row - height) for x in range(int(start + 0.45), int(end + 0.55))}
    return pixels


def word() -> set[Point]:
    pixels: set[Point] = set()
    left = 0
    for name, height in zip(WORD, HEIGHTS, strict=True):
        pixels |= {(left + x, y) for x, y in letter(name, height)}
        left = max(x for x, _ in pixels) + 1 + SPACING
    return {(x - (left - SPACING) // 2, y) for x, y in pixels}


def slab(x: int, y: int) -> Point:
    """Which of the stone's slabs holds a pixel. Cracks run between them."""

    def distance(cell: Point) -> float:
        return math.hypot(x / 13 - cell[0] - chance(*cell, 1), y / 17 - cell[1] - chance(*cell, 2))

    return min(((x // 13 + i, y // 17 + j) for i in (-1, 0, 1) for j in (-1, 0, 1)), key=distance)


def bevel(face: set[Point], x: int, y: int) -> float:
    """How much a pixel's chamfer turns to a light at the upper left; 0 on the flat."""
    for reach in range(1, BEVEL + 1):
        turns = [
            light
            for dx, dy, light in ((0, -1, 0.36), (-1, 0, 0.2), (1, 0, -0.24), (0, 1, -0.34))
            if (x + dx * reach, y + dy * reach) not in face
        ]
        if turns:
            return sum(turns) / len(turns)
    return 0


class Carving:
    """The parts of the picture that no frame changes."""

    def __init__(self) -> None:
        self.face = word()
        slabs = {at: slab(*at) for at in self.face}
        # Cracks thin out with height, so that the tops of the letters stay whole.
        self.cracks = {
            (x, y)
            for (x, y), here in slabs.items()
            for beside in (slabs.get((x + 1, y), here), slabs.get((x, y + 1), here))
            if beside != here and -y < 20 + 42 * chance(*min(here, beside), *max(here, beside)) ** 1.5
        }
        self.relief = {at: bevel(self.face, *at) for at in self.face}
        self.grain = {
            (x, y): 0.08 * chance(*here) - 0.14 * (chance(x // 2, y, 3) < 0.03)
            for (x, y), here in slabs.items()
        }

    def colour(self, x: int, y: int, turn: float) -> Colour:
        relief = self.relief[x, y]
        above_melt = -y - 13 - 2 * math.sin(x / 9 + 1) - 1.2 * math.sin(x / 4.3 + turn)
        throb = math.sin(turn + y / 7 + x / 31)
        if above_melt < 0:
            flow = math.sin(x / 5 + 2 * math.sin(y / 2.2 + x / 13) - turn)
            return shade(LAVA, 0.5 + min(-above_melt / 20, 0.31) + 0.115 * flow + 0.6 * relief * (y < -4))
        if (x, y) in self.cracks:
            heat = 0.95 - above_melt / 38 + 0.14 * throb
            return shade(LAVA, heat) if heat > 0.15 else STONE[1]
        if above_melt < 1.5:
            return LAVA[1]
        near_crack = (x - 1, y) in self.cracks or (x, y - 1) in self.cracks
        if near_crack and above_melt < 11 + 4 * throb:
            return LAVA[2 if above_melt < 5 else 1]
        light = 0.3 + min(above_melt / 90, 0.33) + relief + self.grain[x, y] + 0.12 * near_crack
        is_scorched = above_melt < 7 + 7 * DITHER[y % 2][x % 2]
        return shade(SCORCHED if is_scorched else STONE, light)

    def frame(self, step: int) -> Cel:
        turn = math.tau * step / FRAMES
        sides = {
            (x + depth // 2, y + depth): LAVA[depth < 3] if y > -12 else STONE[0]
            for depth in range(THICKNESS, 0, -1)
            for x, y in self.face
        }
        front = {(x, y): self.colour(x, y, turn) for x, y in self.face}
        return outlined(stacked(sides, front, self.drips(turn)))

    def drips(self, turn: float) -> Cel:
        cel: Cel = {}
        for x in range(-200, 200, 7):
            if chance(x, 5) < 0.45 and all((x + dx, -1) in self.face for dx in range(-2, 4)):
                length = round(4.5 + 2.4 * math.sin(turn + math.tau * chance(x, 6)))
                cel |= {(x - 1, 0): LAVA[4], (x + 2, 0): LAVA[3]}
                for y in range(length):
                    cel[x, y], cel[x + 1, y] = LAVA[5 if y == length - 2 else 4], LAVA[3]
        return cel


def sheet() -> Sheet:
    carving = Carving()
    frames = [Frame(moved(carving.frame(step), -1, -8), FRAME_MS) for step in range(FRAMES)]
    return Sheet("logo", (396, 70), (198, 70), [Clip("burn", frames)])


SHEETS = (sheet,)
