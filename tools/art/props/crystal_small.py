"""Small props of the Crystal Galleries."""

from kit import materials as m
from kit.motifs import chain, crack, crystals, gear, rivets, rubble, scatter, vary
from kit.prop import Prop, sheets
from kit.shapes import arch, bar, blob, box, curve, lathe, leaf, oval, placed, points, poly, star


def crystal_cluster(p: Prop) -> None:
    crystals(p, -3, 0, 36, m.AMETHYST)
    crystals(p, 12, 0, 17, m.AZURE, 75)
    rubble(p, -14, 16, 4, m.STONE)
    p.halo(0, 16, 24, "181030")


def geode(p: Prop) -> None:
    p.ball(oval(0, 13, 17, 15).rough(1.5, 5), m.STONE(m.crags(7)))
    p.slab(oval(2, 14, 12, 11).rough(1, 4), m.MARBLE, 0.6)
    p.hollow(oval(2, 14, 10, 9).rough(1, 3), m.AMETHYST(m.facets(3, 4)), 0.8)
    p.flat(star(2, 14, 7, 6, 3), m.AMETHYST, -2.4)
    p.halo(2, 14, 16, "201038")


def cog(p: Prop) -> None:
    p.slab(poly("-9,0 9,0 3,20 -3,20"), m.IRON)
    gear(p.turning(0, 20), 0, 0, 14, m.BRASS, 4)
    gear(p.turning(21, 11, back=True), 0, 0, 7, m.COPPER, 3)


def hanging_crystal(p: Prop) -> None:
    p.slab(lathe("5,0 2,-3"), m.BRASS)
    drop = p.swaying(0, -2)
    # A string of dim beads: one bright point would pass for a dash crystal.
    chain(drop, "0,-1 0,-46", 4, m.BRASS)
    for y, radius in ((-13, 2.5), (-22, 3), (-32, 3.5), (-43, 4.5)):
        drop.ball(oval(0, y, radius, radius), m.AMETHYST, -1)
    p.halo(0, -36, 16, "140c20")


def nest(p: Prop) -> None:
    x: float
    y: float
    p.flat(oval(0, 10, 15, 4), m.BARK, -2)
    for x, turn in ((-6, 15), (6, -15), (0, 0)):
        p.ball(oval(x, 13, 4.3, 6, turn), m.FROST(m.mottle(1.5, 1.4)))
    p.ball(oval(0, 10, 17, 11) & box(-18, 0, 18, 10), m.BARK, -0.4)
    for x, y in scatter(20, -14, 2, 14, 10):
        p.slab(bar(placed("-6,0 6,0", x, y, x * 1.5 + vary(x, y, -25, 25)), 1.3), m.ROPE(None), y / 5 - 1)
    p.slab(leaf(12, 10, 15, 55), m.MARBLE, 1)


def rib(p: Prop) -> None:
    p.ball(curve("-2,0 -3,14 4,29 14,35", 6, 5, 1.5).at(11, 0), m.BONE, -1)
    p.ball(curve("-8,0 -13,20 -6,43 10,56", 9, 7, 6, 2), m.BONE)
    p.ball(oval(-7, 2, 7, 5), m.BONE)
    crack(p, "-16,24 -11,22")


def mooring_post(p: Prop) -> None:
    p.column(box(3, 0, 10, 19), m.POST, -0.8)
    p.column(box(-6, 0, 4, 28), m.POST)
    p.slab(oval(-1, 28, 5, 2), m.TIMBER, 1.5)
    for y in (14, 17, 20):
        p.slab(bar([(-6, y), (4, y - 1)], 2.6), m.ROPE)
    p.slab(curve("-6,15 -11,6 -17,2 -22,1", 2.2), m.ROPE)
    p.stain(m.MOSS, 0.6, box(-7, 0, 11, 9))


def padlock(p: Prop) -> None:
    chain(p, "0,0 0,-18", 6)
    p.ball(arch(0, -32, 8, 16) - arch(0, -32, 5, 13), m.IRON, 1)
    p.slab(blob("-11,-28 -11,-28 11,-28 11,-28 11,-40 0,-48 -11,-40"), m.COPPER, -0.4, 2)
    p.flat(oval(0, -35, 2.5) | poly("0,-34 2.5,-43 -2.5,-43"), m.NIGHT, -2)
    rivets(p, points("-8,-31 7,-31"), 1)


def small_lantern(p: Prop) -> None:
    chain(p, "0,0 0,-14", 4)
    # Dull rose: blue would pass for a dash crystal, and gold for an ember.
    p.luminous(lathe("6,-19 6,-31"), m.REDSTONE(None), -0.5, 3)
    p.slab(bar("-6,-19 -6,-31") | bar("6,-19 6,-31") | box(0, -31, 1, -19) | box(-6, -26, 6, -25), m.IRON)
    p.column(lathe("1,-13 3,-16 8,-20", smooth=False) | lathe("7,-30 7,-33 1,-35"), m.IRON, 0.6)
    p.halo(0, -25, 24, "281820")


def flat_stones(p: Prop) -> None:
    for x, y, half in ((16, 2, 6), (0, 3, 13), (-1, 9, 10), (1, 14, 8), (-1, 19, 6), (0, 23, 3.5)):
        p.ball(oval(x, y, half, 2 + half / 8, vary(x, y, -8, 8)), m.MARBLE if y % 2 else m.STONE, -0.2)


SHEETS = sheets(crystal_cluster, geode, cog, hanging_crystal, nest, rib, mooring_post, padlock, small_lantern, flat_stones)
