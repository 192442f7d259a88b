"""Paints, fittings and small moving things that the landmarks of the Forge and the Long Stair share."""

from kit import materials as m
from kit.materials import Material, _material
from kit.motifs import rivets, vary
from kit.picture import Picture
from kit.shapes import (
    Path,
    Shape,
    along,
    bar,
    blob,
    box,
    curve,
    leaf,
    oval,
    placed,
    polar,
    poly,
    ring,
    star,
    union,
)

GOLD = _material("30181c 94602c d8a440 fff0b0", None, 1.6)
BRICK = _material("20101e 683034 a4584a dca484", m.courses(12, 6))
ENAMEL = _material("081c24 1c5844 3c9460 b0e4a0", m.mottle(8, 0.5), 1.2)
LUNA = _material("14283c 448074 8cc8a0 e8f8cc", m.mottle(3, 0.5))
SLAG = _material("142418 4c7828 a0c440 f4ffb0")
PAPER = _material("2c1c20 886040 c49c68 f0dcac", m.mottle(8, 0.5))
CORAL = _material("2c1434 904860 d88484 ffd8c0", None, 1)
SNOW = _material("303c70 8498c4 c0d0ec f4f8ff")
SCARLET = _material("280c24 8c2438 d04848 ffac8c", None, 0.6)
INDIGO = _material("0c0c30 282c78 4858b0 9cb0ec")


def bow(x: float, y: float, half: float, sag: float, width: float) -> Shape:
    """A hoop round a turned thing, seen from a little above."""
    return curve(
        [
            (x - half, y),
            (x - half * 0.6, y - sag * 0.75),
            (x, y - sag),
            (x + half * 0.6, y - sag * 0.75),
            (x + half, y),
        ],
        width,
    )


def pipe(p: Picture, path: Path, width: float, metal: Material, tone: float = 0) -> None:
    p.ball(curve(path, width), metal, tone)
    for x, y, heading in along(path, width * 3)[1:]:
        p.ball(
            bar([polar(width * side * 0.55, heading + 90, x, y) for side in (-1, 1)], 3.4), metal, tone + 0.7
        )


def gauge(p: Picture, x: float, y: float, radius: float, needle: float) -> None:
    p.ball(oval(x, y, radius), m.BRASS, 0.8)
    p.flat(oval(x, y, radius - 2.5), m.LINEN, 1.4, 3)
    p.flat(ring(x, y, radius - 3.5, 2) & box(x + 1, y, x + radius, y + radius), SCARLET, 1)
    p.flat(bar([(x, y), polar(radius - 4, needle, x, y)], 2, 1), m.NIGHT)


def porthole(p: Picture, x: float, y: float, radius: float, glass: Material) -> None:
    rim = radius / 4 + 1
    p.luminous(oval(x, y, radius - 1), glass, -0.8, 3)
    p.ball(ring(x, y, radius, rim), GOLD, -0.2)
    rivets(p, [polar(radius - rim / 2, turn, x, y) for turn in range(0, 360, 30 if radius > 16 else 60)])


def window(p: Picture, pane: Shape, frame: Material, tone: float = 0) -> None:
    x, y = (pane.left + pane.right) // 2, (pane.bottom + pane.top) // 2
    p.slab(pane.grown(2), frame(None), 0.8)
    p.flat(pane, m.AMBER, 2.4 + tone, 0.6 + tone)
    p.flat(pane & (box(x, y - 40, x + 1, y + 40) | box(x - 40, y, x + 40, y + 1)), m.TIMBER, -2)


def patch(p: Picture, x: float, y: float, size: float, turn: float, cloth: Material) -> None:
    p.slab(poly(placed("-1,-0.8 1,-0.9 0.9,0.85 -1,0.9", x, y, turn, size)), cloth(None), 0.6)
    for side in range(4):
        for at in (-0.5, 0.1, 0.6):
            p.flat(bar(placed([(at, 0.75), (at, 1.1)], x, y, turn + side * 90, size)), m.LINEN, 2)


def puffs(frames: list[Picture], path: Path, size: float, stuff: Material = SNOW, tone: float = 0) -> None:
    """Steam that swells and then dwindles along a path."""
    places = along(path, size * 1.5 / len(frames))
    for beat, frame in enumerate(frames):
        for i in reversed(range(beat, len(places), len(frames))):
            x, y, _ = places[i]
            age = i / len(places)
            radius = 1.5 + size * min(age * 1.6 + 0.1, (1 - age) * 2.6)
            lobes = [
                oval(*polar(radius * 0.45, turn + age * 200, x, y), radius * 0.62) for turn in (0, 110, 240)
            ]
            frame.ball(union(lobes), stuff(None), tone + 0.6 - age * 1.6)


def pour(frames: list[Picture], path: Path, liquid: Material, *widths: float) -> None:
    stream = curve(path, *widths)
    for beat, frame in enumerate(frames):
        frame.luminous(stream, liquid(None), -0.4, 1.4)
        for lane in (-0.28, 0, 0.28):
            for x, y, heading in along(path, 5)[(beat + round(lane * 7)) % len(frames) :: len(frames)]:
                streak = leaf(*polar(lane * max(widths), heading + 90, x, y), 11, heading, 0.2)
                frame.flat(streak & stream, liquid(None), 3)


def spray(frames: list[Picture], x: float, y: float, reach: float, stuff: Material) -> None:
    """Drops or sparks thrown up from a place."""
    for beat, frame in enumerate(frames):
        for i, heading in enumerate(range(20, 170, 14)):
            age = (beat + i * 3) % len(frames) / len(frames) + 0.25
            u, v = polar(reach * age * vary(i, x, 0.7, 1.1), heading, x, y)
            frame.flat(oval(u, v - age * age * reach * 0.25, 2 - age * 0.8), stuff(None), 3.6 - age * 1.6)


def bubbles(frames: list[Picture], path: Path, stuff: Material = m.AQUA) -> None:
    places = along(path, 18 / len(frames))
    for beat, frame in enumerate(frames):
        for i in range(beat, len(places), len(frames)):
            x, y, _ = places[i]
            radius = 2 + 3 * i / len(places)
            frame.flat(ring(x, y, radius, 1), stuff, 1.6)
            frame.flat(oval(x - radius / 3, y + radius / 3, 1), stuff, 4)


def twinkle(frames: list[Picture], places: list[tuple[float, float]], stuff: Material) -> None:
    for beat, frame in enumerate(frames):
        for i, (x, y) in enumerate(places):
            size = (5, 3.5, 2, 3)[(beat + i) % 4]
            frame.flat(star(x + 0.5, y + 0.5, 4, size + 1, 1.3), stuff(None), size - 1)


def fish(p: Picture, x: float, y: float, size: float, turn: float, skin: Material) -> None:
    p.slab(poly(placed("-0.6,0 -1.3,0.5 -1.15,0 -1.3,-0.5", x, y, turn, size)), skin(None), 0.4)
    p.slab(poly(placed("0.3,0.3 -0.3,0.75 -0.3,0.2", x, y, turn, size)), skin(None))
    p.ball(
        blob(placed("1,0 0.4,0.45 -0.4,0.3 -0.8,0 -0.4,-0.3 0.4,-0.42", x, y, turn, size)), skin(None), 1.2
    )
    p.flat(oval(*placed("0.55,0.12", x, y, turn, size)[0], 1.1), m.NIGHT, -3)


def bird(p: Picture, x: float, y: float, size: float, feathers: Material) -> None:
    """It sits at (x, y) and faces right."""
    p.ball(blob(placed("-1.3,1 -1.3,1 -0.7,0.15 0.3,0 0.9,0.5 0.5,1 -0.4,0.85", x, y, 0, size)), feathers, 1)
    p.slab(poly(placed("0.8,1.5 1.5,1.2 0.8,1.05", x, y, 0, size)), m.FIRE, 1.4)
    p.ball(oval(x + size * 0.5, y + size * 1.3, size * 0.5), feathers, 1.4)
    p.slab(leaf(x + size * 0.3, y + size * 0.5, size * 1.1, 172, 0.45), feathers)
    p.flat(oval(x + size * 0.62, y + size * 1.42, 1), m.NIGHT, -3)
