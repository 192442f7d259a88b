"""Small props of the Long Stair and of the Cinders."""

from kit import materials as m
from kit.motifs import bell, boulder, chain, crack, rivets, rubble, scatter, scorch
from kit.prop import Prop, sheets
from kit.shapes import bar, beam, blob, box, curve, lathe, oval, points, polar, poly, union


def pit_prop(p: Prop) -> None:
    p.slab(beam("0,36 15,54", 4) | beam("0,36 -15,54", 4), m.POST, -1)
    p.column(box(-4, 0, 4, 56), m.POST, -0.2)
    p.slab(poly("-21,52 19,54 22,57 18,60 -20,59 -18,56"), m.TIMBER, -0.6)
    p.column(box(-5, 33, 5, 37), m.IRON)
    rivets(p, points("-13,55 0,56 13,56"), 1)
    p.stain(m.MOSS, 0.55, box(-5, 0, 5, 18))


def weed(p: Prop) -> None:
    for beat, frame in enumerate(p.frames(6, 200)):
        for x, height, tone in ((-7, 30, -1), (7, 36, -0.6), (0, 48, 0.3)):
            ys = range(0, height, 6)
            stem = [(x + x * y / 50 + polar(y / 14 + 1, y * 11 - beat * 60 + x * 9)[0], y) for y in ys]
            frame.slab(curve(stem, 2, 5, 4, 1), m.PATINA(m.grain(4, 3, 1)), tone)


def pickaxe(p: Prop) -> None:
    p.ball(bar("-6,13 17,27", 3), m.POST, 1)
    p.ball(curve("-11,28 -8,20 -4,13 1,7 5,0", 1, 5, 2), m.STEEL, -0.2)
    boulder(p, 4, 2, 6, m.STONE)
    rubble(p, -12, 16, 3, m.STONE)


def small_bell(p: Prop) -> None:
    p.slab(box(-4, -2, 4, 0), m.IRON)
    swing = p.swaying(0, -1)
    chain(swing, "0,-1 0,-13", 4)
    bell(swing, 0, -12, 20, m.PATINA)


def flag(p: Prop) -> None:
    p.column(box(-1, 0, 2, 50) | oval(0.5, 51, 2.4), m.POST, 0.6)
    rubble(p, -7, 7, 4, m.STONE)
    for beat, frame in enumerate(p.frames(4)):
        for x in range(2, 27):
            slope, lift = polar(1, x * 20 - beat * 90)
            y, half = 42 + lift * x / 10, 6.5 - x / 5
            frame.flat(box(-x, y - half, 1 - x, y + half), m.LINEN if 7 < x < 12 else m.AZURE, slope + 0.5)


def windsock(p: Prop) -> None:
    p.column(box(-1, 0, 2, 44), m.IRON, 0.8)
    p.slab(lathe("5,0 2,5"), m.IRON)
    for beat, frame in enumerate(p.frames(4, 110)):
        frame.flat(bar("-1,40 -6,45") | bar("-1,40 -6,35"), m.LINEN)
        for x in range(6, 31):
            y, half = 40 - x / 10 + polar(x / 18, x * 18 - beat * 90)[1], 6.2 - x / 8
            cloth = m.LINEN if (x - 6) // 5 % 2 else m.RUST(None)
            frame.flat(box(-x, y - half, 1 - x, y + half), cloth, -1.2, 2)


def pine(p: Prop) -> None:
    p.column(lathe("4,0 2,6 2,20"), m.BARK)
    for y, half in ((9, 19), (20, 16), (31, 12), (41, 9), (50, 5)):
        tier = poly(
            [(-half, y), (-half / 2, y + 2), (0, y - 1), (half / 2, y + 2), (half, y), (0, y + half + 7)]
        )
        p.ball(tier.rough(1.3, 2), m.LEAF(m.grain(1.5, 4)), -0.9)
    p.coat(m.FROST, 0.55)


def burnt_tree(p: Prop) -> None:
    for limb in ("0,22 -10,32 -13,44 -19,49", "1,30 11,37 18,50", "-10,32 -20,35", "12,39 9,50"):
        p.ball(curve(limb, 4, 1), m.CHAR, 0.6)
    p.column(curve("0,0 -2,14 2,32 -2,48 1,60", 12, 7, 5, 1.5), m.CHAR(m.bark), 0.8)
    scorch(p, 40, 0.75)


def ash_heap(p: Prop) -> None:
    p.ball(bar("2,6 15,20", 4, 2.5) | bar("-4,6 -12,17", 3), m.CHAR, 0.5)
    p.ball(blob("-23,-3 -12,6 -2,13 8,9 23,-3").rough(1, 4), m.ASHES, -0.5)
    coals = union(oval(x, y, 1.4, 1) for x, y in scatter(6, -12, 1, 13, 6))
    p.flat(coals, m.FIRE)
    p.gleam(coals, "802808")


def skull(p: Prop) -> None:
    p.ball(curve("5,14 13,18 17,14 15,8", 5, 1.5).paired(), m.ASHES, -0.3)
    p.ball(blob("0,19 7,16 8,9 4,4 3,-1 -3,-1 -4,4 -8,9 -7,16"), m.BONE)
    p.flat(oval(4, 10, 2.4, 2, 30).paired() | oval(0, 4, 1.2, 2), m.CHAR, -3)
    crack(p, "1,19 -1,14")


SHEETS = sheets(pit_prop, weed, pickaxe, small_bell, flag, windsock, pine, burnt_tree, ash_heap, skull)
