"""Small props of Moss Hollow."""

from kit import materials as m
from kit.motifs import boulder, crack, grass, mushroom, thorny, vine
from kit.prop import Prop, sheets
from kit.shapes import along, bar, box, curve, lathe, leaf, oval, placed, poly, ring, spiral, union


def toadstool(p: Prop) -> None:
    p.gleam(mushroom(p, -1, 24, 17, m.MAGENTA, 3), "301828")
    p.slab(poly("-4,17 5,17 7,13 -6,13").rough(1, 2), m.LINEN)
    grass(p, -9, 9, 6)


def toadstools(p: Prop) -> None:
    for x, height, radius, lean in ((3, 22, 11, 3), (-9, 13, 9, -5), (14, 8, 7, 4), (-1, 5, 5, 0)):
        p.gleam(mushroom(p, x, height, radius, m.AMETHYST if x < 0 else m.MAGENTA, lean), "281830")
    grass(p, -16, 18, 5)


def fern(p: Prop) -> None:
    fronds = "0,0 -4,16 -13,27", "0,0 6,17 16,24", "0,0 -10,12 -22,11", "0,0 11,10 23,7"
    for i, frond in enumerate(fronds):
        for j, (x, y, heading) in enumerate(along(frond, 3)[1:]):
            pair = (leaf(x, y, 7.5 - j * 0.55, heading + side, 0.36) for side in (-62, 62))
            p.flat(union(pair), m.LEAF(None), i * 0.4 - 1 + j % 2)
        p.flat(curve(frond), m.LEAF(None), 1.6)
    p.slab(curve("0,0 1,14 0,27", 1.6) | bar(spiral(4, 27, 4, 1, -1.3, 180), 1.5), m.MOSS, 1)


def bramble(p: Prop) -> None:
    thorny(p, "-20,0 -17,16 -3,27 10,21 8,12 1,15", 3, 1.5, tone=-0.4)
    thorny(p, "20,0 17,13 4,12 -8,0", 3, tone=0.4)
    for x, y, heading in ((-17, 16, 150), (12, 20, 30), (-6, 4, 130), (18, 8, 10)):
        p.slab(leaf(x, y, 8, heading, 0.55), m.MOSS, -0.5)
    for x, y in ((-9, 24), (15, 13)):
        p.ball(oval(x, y, 4).rough(1, 2), m.CRIMSON, 1)
        p.shade(bar(spiral(x, y, 2.6, 0.4, 1.2)), -1.5)


def hanging_roots(p: Prop) -> None:
    roots = "-12,1 -14,-12 -10,-22 -13,-34", "11,1 14,-10 10,-20 12,-29", "0,1 3,-15 -2,-30 2,-44 0,-54"
    for root in ("2,-14 8,-26 6,-40", "-1,-26 -7,-35 -6,-45", "-13,-9 -19,-15 -19,-24"):
        p.ball(curve(root, 2.5, 1), m.BARK(None), -0.3)
    for root, width in zip(roots, (6, 5, 9), strict=True):
        p.column(curve(root, width, width / 2, 1), m.BARK, 0.5)
    vine(p, "-6,0 -5,-10 -7,-20", size=5)


def broken_pillar(p: Prop) -> None:
    p.column(poly("-8,6 8,6 8,33 4,36 2,42 -2,40 -5,46 -8,44"), m.LICHEN(m.flutes(4)))
    p.column(box(-10, 4, 10, 8), m.LICHEN, 0.3)
    p.slab(box(-12, 0, 12, 4), m.LICHEN)
    crack(p, "8,24 1,21 -3,25")
    boulder(p, 16, 3, 5, m.LICHEN)
    p.coat(m.MOSS, 0.6)
    vine(p, "-11,2 -6,13 3,16 7,28", size=5)


def pinwheel(p: Prop) -> None:
    p.column(box(-1, 0, 2, 30), m.POST, 0.5)
    grass(p, -5, 6, 6)
    sails = p.turning(0, 30)
    for i, cloth in enumerate((m.PATINA, m.LINEN) * 2):
        sails.flat(poly(placed("0,0 0,12 6,6", 0, 0, i * 90)), cloth(None), 1)
        sails.flat(poly(placed("0,0 6,6 6,0", 0, 0, i * 90)), cloth(None), -1)
    sails.ball(oval(0, 0, 1.8), m.BRASS)


def snail_shell(p: Prop) -> None:
    p.ball(oval(-1, 12, 13, 12) | oval(9, 6, 8, 6.5), m.SANDSTONE, 0.4)
    p.dye(bar(spiral(-2, 13, 10, 2, 1.6, -20), 2), m.RUST)
    p.carve(bar(spiral(-2, 13, 8.5, 0.5, -2, 300)), 2.2)
    p.slab(oval(14, 6, 4.5, 6.5, 20), m.LINEN)
    p.hollow(oval(14, 6, 3, 5, 20), m.BASALT)
    grass(p, -14, 6, 5)


def bucket(p: Prop) -> None:
    p.slab(ring(0, 14, 9, 1.3, 10) & box(-10, 14, 10, 26), m.IRON, 1)
    p.column(lathe("7,0 9,15"), m.TIMBER(m.planks(4, upright=True)), 0.4)
    for half, y in ((8, 2), (9, 10)):
        p.column(box(-half, y, half, y + 2), m.IRON, 0.5)
    p.slab(oval(0, 15, 9, 2.6), m.TIMBER, 1)
    p.flat(oval(0, 15, 7, 1.5), m.AZURE, -0.5)


SHEETS = sheets(toadstool, toadstools, fern, bramble, hanging_roots, broken_pillar, pinwheel, snail_shell, bucket)
