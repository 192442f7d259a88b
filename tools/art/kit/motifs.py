"""Things that many props share: rubble, foliage, chains, crystals, wheels and flames."""

from collections.abc import Iterable

import numpy as np

from kit import materials as m
from kit import shapes as s
from kit.cel import chance
from kit.materials import Material
from kit.noise import cells, noise
from kit.picture import Picture
from kit.prop import Prop
from kit.shapes import Path, Shape, Spot


def scatter(count: int, left: float, bottom: float, right: float, top: float) -> list[Spot]:
    """Places in a box, spread evenly from side to side."""
    seed = round(left + 3 * top)
    return [
        (left + (right - left) * (i + chance(seed, i)) / count, bottom + (top - bottom) * chance(i, seed, 1))
        for i in range(count)
    ]


def vary(x: float, y: float, low: float, high: float) -> float:
    """A number between two others that depends only on the place."""
    return low + (high - low) * chance(round(x * 3), round(y * 3), round(high * 7))


def boulder(p: Picture, x: float, y: float, size: float, stone: Material, tone: float = 0) -> None:
    spots = [s.polar(size * vary(x + i, y, 0.8, 1.15), i * 52 + vary(x, y, 0, 50)) for i in range(7)]
    shape = s.poly([(x + u * 1.25, y + v * 0.9) for u, v in spots])
    p.ball(shape, stone(m.facets(max(size * 0.8, 3), 1.2)), tone)


def rubble(p: Picture, left: float, right: float, size: float, stone: Material) -> None:
    for row, scale in ((0.5, 1.0), (0.1, 0.6)):
        for x, y in scatter(round((right - left) / size / 2), left + row * 8, 0, right, size * row):
            boulder(p, x, y, size * scale * vary(x, y, 0.6, 1.2), stone, -row * 1.4)


def grass(p: Picture, left: float, right: float, height: float = 9, blades: Material = m.MOSS) -> None:
    for x, y in scatter(round((right - left) / 2.5), left, -1, right, 0):
        blade = s.leaf(x, y, height * vary(x, y, 0.4, 1.1), vary(x, 1, 60, 120), 2.2 / height)
        p.flat(blade, blades(None), -2, vary(x, 2, 0, 2))


def foliage(p: Picture, places: Path, size: float, leaves: Material, tone: float = 0) -> None:
    """A crown of leaves: round each place, a dark mass with smaller and lighter clumps on it."""
    for x, y in s.points(places):
        p.ball(s.oval(x, y - 2, size * 1.3, size * 0.8).rough(3, 3), leaves, tone - 1.3)
        for u, v in s.around(5, size * 0.62, start=vary(x, y, 60, 130)):
            clump = s.oval(x + u * 1.4, y + v * 0.7 + 1, size * 0.6, size * 0.38).rough(2, 2.5)
            p.ball(clump, leaves, tone + (v - u * 0.5) / size * 1.3 - 0.2)


def vine(p: Picture, path: Path, leaves: Material = m.MOSS, size: float = 6) -> None:
    p.flat(s.curve(path, 1.3), leaves, -1)
    for i, (x, y, heading) in enumerate(s.along(path, size * 0.65)):
        p.slab(s.leaf(x, y, size, heading + (55 if i % 2 else -55), 0.6), leaves(None), vary(x, y, -1, 1))


def thorny(p: Picture, path: Path, *widths: float, tone: float = 0) -> None:
    """A briar. Its thorns are dull and dark, so that they do not pass for a danger."""
    reach = max(widths) * 0.7 + 2.5
    thorns = (
        s.poly(s.placed("-0.45,0 0.45,0 -0.25,1", x, y, heading + 180 * (i % 2), reach))
        for i, (x, y, heading) in enumerate(s.along(path, reach * 1.1))
    )
    p.slab(s.union(thorns), m.CRIMSON, tone - 0.6)
    p.ball(s.curve(path, *widths), m.BRIAR, tone)


def cap(p: Picture, x: float, y: float, radius: float, skin: Material, turn: float = 0) -> Shape:
    """A toadstool's cap, with gills and spots. Gives the spots."""
    dome = s.blob(s.placed("-1,0 -0.8,0.42 -0.35,0.72 0.3,0.72 0.8,0.42 1,0 0,0.06", x, y, turn, radius))
    under = s.oval(x, y, radius * 0.94, radius * 0.22, turn)
    p.flat(under, m.LINEN, -1.2)
    if radius > 14:
        ends = s.placed([(u, v * 0.25) for u, v in s.around(round(radius * 0.6), 1)], x, y, turn, radius)
        p.shade(s.union(s.bar([(x, y), end]) for end in ends) & under, -1.3)
    p.ball(dome, skin)
    places = s.placed("-0.66,0.3 -0.22,0.55 0.05,0.26 0.42,0.5 0.72,0.2 -0.35,0.2", x, y, turn, radius)
    sizes = (0.12, 0.13, 0.15, 0.1, 0.09, 0.06)
    spots = dome & s.union(
        s.oval(u, v, radius * size + 0.4, radius * size * 0.6 + 0.4, turn - (u - x) / radius * 40)
        for (u, v), size in zip(places, sizes, strict=True)
    )
    p.slab(spots, m.LINEN, 0.8)
    return spots


def mushroom(p: Picture, x: float, height: float, radius: float, skin: Material, lean: float = 0) -> Shape:
    stalk = s.curve([(x, 0), (x + lean * 0.3, height / 2), (x + lean, height)], radius * 0.6, radius * 0.35)
    p.column(stalk, m.LINEN, -0.4)
    return cap(p, x + lean, height, radius, skin, -lean / height * 40)


def chain(p: Picture, path: Path, link: float = 6, metal: Material = m.IRON, tone: float = 0.5) -> None:
    places = s.along(path, link * 0.75)
    for x, y, heading in places[::2]:
        hole = s.oval(x, y, link * 0.36, link * 0.15, heading)
        p.slab(s.oval(x, y, link * 0.62, link * 0.42, heading) - hole, metal(None), tone)
    for x, y, heading in places[1::2]:
        p.slab(s.oval(x, y, link * 0.58, max(link * 0.17, 1), heading), metal(None), tone + 0.5)


def rivets(p: Picture, places: Iterable[Spot], size: float = 1.3) -> None:
    for x, y in places:
        head = s.oval(round(x), round(y), size)
        p.shade(head.at(1, -1) - head, -1.6)
        p.shade(head, 0.8)
        p.shade(head - head.at(1, -1), 1)


def crystal(p: Picture, x: float, y: float, length: float, heading: float, stone: Material) -> None:
    faces = (
        ("0,0.13 0.76,0.17 1,0 0.8,0.05 0,0.04", 1.0),
        ("0,0.04 0.8,0.05 1,0 0.78,-0.08 0,-0.06", 0.0),
        ("0,-0.06 0.78,-0.08 1,0 0.74,-0.17 0,-0.13", -1.0),
    )
    p.slab(s.union(s.poly(s.placed(face, x, y, heading, length)) for face, _ in faces), stone)
    rises = 1 if s.polar(1, heading)[1] >= 0 else -1
    for face, side in faces:
        tone = side * rises * 1.4 + 0.3
        p.flat(s.poly(s.placed(face, x, y, heading, length)), stone, tone - rises, tone + rises)
    p.shade(s.bar(s.placed("0.35,0.045 0.8,0.05 0.97,0", x, y, heading, length)), 1.3)


def crystals(p: Picture, x: float, y: float, size: float, stone: Material, heading: float = 90) -> None:
    for turn, share in ((22, 0.75), (-28, 0.68), (-3, 1), (52, 0.48), (-56, 0.42)):
        crystal(p, *s.polar(turn * size / 300, heading + 90, x, y), size * share, heading + turn, stone)


def icicle_row(p: Picture, left: float, right: float, y: float, length: float) -> None:
    for x, _ in scatter(round((right - left) / 4.5), left, 0, right, y):
        long = length * vary(x, y, 0.45, 1) * vary(y, x, 0.5, 1.1)
        half = 1.4 + long / 14
        p.column(s.poly([(x - half, y), (x + half, y), (x, y - long)]), m.FROST, 0.7)
    p.ball(s.bar([(left, y), (right, y)], 4).rough(1, 3), m.FROST, 1)


def wheel(p: Picture, x: float, y: float, radius: float, spokes: int, stuff: Material) -> None:
    thick = max(radius / 7, 2)
    p.ball(
        s.union(s.bar([(x, y), end], thick) for end in s.around(spokes, radius - thick, x, y)), stuff, -0.3
    )
    p.slab(s.ring(x, y, radius, thick * 1.4), stuff, bevel=2 if radius > 12 else 1)
    p.ball(s.oval(x, y, radius / 4), stuff, 0.4)
    p.ball(s.oval(x, y, radius / 9 + 0.5), m.IRON)


def gear(p: Picture, x: float, y: float, radius: float, metal: Material, spokes: int = 5) -> None:
    pitch = 9 if radius > 20 else 7
    count = round(radius * 6.28 / pitch)
    tooth = [
        (radius - 3, -pitch / 3),
        (radius + 3, -pitch / 6),
        (radius + 3, pitch / 6),
        (radius - 3, pitch / 3),
    ]
    p.slab(s.union(s.poly(s.placed(tooth, x, y, 360 * i / count)) for i in range(count)), metal)
    wheel(p, x, y, radius - 1, spokes, metal)
    if radius > 24:
        rivets(p, s.around(spokes * 2, radius * 0.88, x, y))


def wing(p: Picture, arm: Path, first: float, last: float, length: float, stuff: Material) -> None:
    """Three rows of feathers from shoulder to tip, fanning from one heading to another and lengthening."""
    places = s.along(arm, length / 10)
    for share, tone in ((1, -0.5), (0.62, 0.1), (0.32, 0.6)):
        for i, (x, y, _) in reversed(list(enumerate(places))):
            t = i / (len(places) - 1)
            long, heading = length * share * (0.55 + 0.45 * t), first + (last - first) * t
            p.slab(s.leaf(x, y, long, heading, length / 5.6 / long), stuff, tone, 2)
            if share == 1:
                p.shade(s.bar([(x, y), s.polar(long * 0.85, heading, x, y)]), -0.7)
    p.ball(s.curve(arm, length / 5, length / 7, length / 16), stuff, 0.6)


def bell(p: Picture, x: float, y: float, size: float, metal: Material) -> None:
    """It hangs from (x, y), and is `size` tall."""
    side = "0.04,-0.1 0.2,-0.15 0.28,-0.32 0.31,-0.6 0.38,-0.8 0.48,-0.93"
    p.slab(s.ring(x, y - size * 0.08, size * 0.09 + 1, size * 0.04 + 1), metal)
    p.column(s.lathe(s.placed(side, 0, 0, 0, size)).at(x, y), metal, 0.3)
    p.ball(s.oval(x, y - size * 0.97, size * 0.08 + 0.5), metal, -0.6)
    lip = s.box(x - size / 2, y - size * 0.94, x + size / 2, y - size * 0.87)
    p.column(lip, metal, 0.8)
    for half, down in ((0.27, 0.32), (0.35, 0.74)):
        p.carve(s.box(x - size * half, y - size * down, x + size * half, y - size * down + 1), 1.3)


def flame(p: Picture, x: float, y: float, size: float, beat: int = 0, fire: Material = m.FIRE) -> None:
    """One of the four frames of a flame."""
    lean, waist = s.polar(0.08, beat * 90 + 30)
    outline = [(0, -0.04), (-0.22, 0.1), (-0.22 + waist / 2, 0.38), (waist - 0.07, 0.7), (lean, 1 + waist)]
    outline += [outline[-1], (waist + 0.12, 0.64), (0.24 + waist / 2, 0.32), (0.2, 0.07)]
    p.luminous(s.blob(s.placed(outline, x, y, 0, size)), fire, -0.5, 4)


def crack(p: Picture, path: Path) -> None:
    p.carve(s.bar(path, 1.8, 1).rough(1.5, 3), 2.2)


def scorch(p: Prop, height: float, cracks: float = 0.5) -> None:
    """Chars a prop up to about this height and in patches above, and lights cracks in the char."""
    shape = p.outline()
    x, y = shape.grid()
    burn = (height - y) / 130 + noise(x / 22, y / 30, 10) * 0.9 + noise(x / 4, y / 7, 11) * 0.25
    burn = np.where(y > height, burn * 0.5 + noise(x / 22, y / 30, 10) * 0.5 - 0.08, burn)
    p.shade(shape.where(burn > -0.1), -0.6)
    p.dye(shape.where(burn > 0), m.CHAR, 0.7)
    heat = noise(x / 15, y / 19, 12) + cracks - 0.5
    split = cells(x / 10 + noise(x / 4, y / 4) * 0.25, y / 15)[1] < 0.1
    veins = shape.where(split & (burn > 0.03) & (heat > 0)) & shape.grown(-1)
    p.flat(veins, m.FIRE, -1.2)
    p.flat(veins & shape.where(heat > 0.16), m.FIRE, 0.6)
    p.gleam(veins, "701c08", 2)
