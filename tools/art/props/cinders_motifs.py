"""What the landmarks of the Cinders share: soot, smoke, sparks, lanterns and lettering."""

from kit import materials as m
from kit.motifs import scatter, vary
from kit.noise import noise
from kit.picture import Picture
from kit.prop import Prop
from kit.shapes import (
    Path,
    Shape,
    along,
    bar,
    box,
    curve,
    lathe,
    oval,
    placed,
    points,
    polar,
    ring,
    star,
    union,
)

GOLD = m.AMBER(m.mottle(7, 0.4))
GILT = m.Material(m.AMBER.ramp, None, 1.4)
ENAMEL = m.Material(m.AZURE.ramp, m.mottle(9, 0.3), 2.2)
LACQUER = m.Material(m.CRIMSON.ramp, None, 1.5)

# Strokes on a grid four wide and six tall.
_LETTERS = {
    "A": "0,0 2,6 4,0|0.8,2 3.2,2",
    "D": "0,0 0,6 2.4,6 4,4.4 4,1.6 2.4,0 0,0",
    "E": "4,6 0,6 0,0 4,0|0,3 3,3",
    "L": "0,6 0,0 4,0",
    "O": "1,0 0,1.2 0,4.8 1,6 3,6 4,4.8 4,1.2 3,0 1,0",
    "R": "0,0 0,6 3,6 4,5 4,3.8 3,2.8 0,2.8|2,2.8 4,0",
    "W": "-0.4,6 0.8,0 2,4 3.2,0 4.4,6",
    "1": "1,4.8 2.4,6 2.4,0",
    "6": "3.4,6 1.4,6 0,4 0,1 1,0 3,0 4,1 4,2.6 3,3.6 0,3.2",
}


def lettering(text: str, x: float, y: float, height: float, turn: float = 0) -> Shape:
    """A word whose middle is at (x, y)."""
    return union(
        bar(placed(placed(stroke, i * 6 - len(text) * 3 + 1, -3), x, y, turn, height / 6), height / 5)
        for i, letter in enumerate(text)
        for stroke in _LETTERS[letter].split("|")
    )


def soot(p: Picture, height: float) -> None:
    """Tongues of soot up to about this height. They do not glow, so that none passes for lava."""
    shape = p.outline()
    x, y = shape.grid()
    burn = 1 - y / height + noise(x / 11, y / 40, 10) * 1.5 + noise(x / 3, y / 8, 11) * 0.5
    p.shade(shape.where(burn > -0.3), -0.6)
    p.dye(shape.where(burn > 0), m.CHAR, 0.5)


def singe(p: Picture, patch: Shape, through: bool = True) -> None:
    """Burns a hole or a black mark, whose edge still smoulders here and there."""
    patch = patch.rough(2.5, 5)
    p.shade(patch.grown(6).rough(2, 3), -0.7)
    p.dye(patch.grown(3).rough(1.5, 3), m.CHAR, -0.4)
    rim = (patch.grown(1) - patch) & p.outline()
    x, y = rim.grid()
    p.flat(rim & rim.where(noise(x / 5, y / 5, 4) > -0.08), m.FIRE, 0.8)
    if through:
        p.cut(patch)


def drifts(p: Picture, left: float, right: float) -> None:
    for x, y in scatter(round((right - left) / 26), left, -4, right, -1):
        p.ball(oval(x, y, vary(x, y, 13, 23), vary(y, x, 6, 10)).rough(1, 4), m.ASHES, -0.9)


def smoke(frames: list[Picture], path: Path, size: float, stuff: m.Material = m.ASHES) -> None:
    """Puffs that swell and dwindle along a path, each taking the place of the next as the frames loop."""
    places = along(path, size * 1.3 / len(frames))
    for beat, frame in enumerate(frames):
        for i in range(beat, len(places), len(frames)):
            x, y, _ = places[i]
            age = i / len(places)
            radius = 1.5 + size * min(age * 1.4, (1 - age) * 3.4)
            for turn, share in ((i * 9 + 30, 0.7), (i * 9 + 150, 0.8), (i * 9 + 270, 0.6)):
                puff = oval(*polar(radius * 0.5, turn, x, y), radius * share)
                frame.ball(puff, stuff(None), 1.3 - age)


def tongue(p: Picture, x: float, y: float, length: float, heading: float, phase: float) -> None:
    """A long lick of fire. A short round flame would pass for an ember to collect."""
    wave = [(length * i / 5, polar(length * i / 45, i * 75 - phase)[1]) for i in range(6)]
    p.luminous(
        curve(placed(wave, x, y, heading), length / 4.5, length / 4.5, length / 9, 1), m.FIRE, -0.6, 2.6
    )


def sparks(frames: list[Picture], places: Path, rise: float = 24) -> None:
    for beat, frame in enumerate(frames):
        for i, (x, y) in enumerate(points(places)):
            age = (beat + i * 3) % len(frames) / len(frames)
            size = 2 if age < 0.6 else 1
            speck = box(0, 0, size, size).at(x + age * vary(x, y, -9, 9), y + age * rise)
            frame.flat(speck, m.FIRE, 3 - age * 4)


def twinkle(frames: list[Picture], x: float, y: float, size: float, offset: int = 0) -> None:
    for beat, share in enumerate((0.5, 1, 0.6)):
        frames[(beat + offset) % len(frames)].flat(star(x, y, 4, size * share, 1.6), m.FROST, 4)


def lantern(p: Prop, x: int, y: int, drop: int, glass: m.Material = m.AQUA) -> None:
    """A racer's lantern that swings from (x, y). It is not amber, which is the colour of what is collected."""
    hung = p.swaying(x, y)
    hung.flat(box(0, -drop, 1, 0), m.IRON, 1.5)
    hung.slab(ring(0, -drop - 2, 3, 1.4), m.BRASS, 1)
    hung.luminous(lathe("7,-10 8,-17 5,-26").at(0, -drop), glass, 0.5, 4)
    cage = bar("-3,-10 -4,-17 -3,-26").paired()
    hung.flat(cage.at(0, -drop), m.BRASS, -0.5)
    hung.column((lathe("2,-4 9,-11") | lathe("5,-25 7,-29")).at(0, -drop), m.BRASS, 0.6)
    p.halo(x, y - drop - 17, 36, "184850")
