"""Landmarks of the Crystal Galleries that are of stone."""

from kit import materials as m
from kit.motifs import crystal, crystals, foliage, grass, scatter, vary, wing
from kit.prop import Prop, sheets
from kit.shapes import arch, bar, blob, box, curve, lathe, leaf, oval, placed, points, polar, poly, ring


def winged_statue(p: Prop) -> None:
    for side in (-1, 1):
        arm = [(side * x, y) for x, y in points("8,134 30,150 46,176 62,196")]
        wing(p, arm, 90 - side * 165, 90 - side * 66, 62, m.MARBLE)
    p.column(lathe("42,0 42,7 34,11 30,16 30,28 37,33 37,37", smooth=False), m.STONE(m.flutes(7)), 0.3)
    robe = blob("-12,142 -16,126 -10,110 -18,80 -26,38 -26,38 0,35 36,40 36,40 20,72 10,108 16,126 12,142")
    p.ball(robe, m.MARBLE, 0.9)
    for x in (-18, -8, 3, 15, 27):
        p.carve(curve([(x / 4, 106), (x / 2 - 2, 74), (x, 38)], 1, 3), 1.4)
    p.carve(curve("-12,138 -2,126 10,116") | curve("-4,140 4,130 13,124"), 1.2)
    p.ball(curve("-10,109 0,106 10,109", 4), m.BRASS, 0.6)
    p.ball(blob("0,168 -11,160 -13,142 13,142 11,160"), m.MARBLE, -0.4)
    p.ball(bar("14,138 24,160 12,184", 9, 6, 5).paired(), m.MARBLE, 1.2)
    p.ball(oval(0, 153, 7, 9), m.MARBLE(None), 1.8)
    p.shade(box(2, 153, 5, 154).paired() | box(-1, 148, 1, 149), -2.6)
    p.slab(lathe("0,178 12,196 0,220", smooth=False), m.AQUA, 2.4)
    p.shade(poly("0,178 12,196 0,220") | poly("-12,196 0,192 0,178"), -1.5)
    crystals(p, -44, 0, 34, m.AQUA, 105)
    crystals(p, 42, 0, 26, m.AQUA, 75)
    p.halo(0, 197, 46, "185868")


def stone_bird(p: Prop) -> None:
    x: float
    y: float
    p.column(lathe("50,0 36,16 34,40").rough(4, 9), m.STONE(m.crags(15)), -0.4)
    wing(p, "-8,112 4,150 -10,186", 190, 128, 52, m.STONE)
    for heading in (205, 192, 179, 166):
        p.slab(leaf(-36, 78, 78, heading, 0.17), m.MARBLE, -0.3, 2)
        p.carve(bar([(-36, 78), polar(70, heading, -36, 78)]), 1)
    for heading in (160, 138, 116):
        p.slab(leaf(36, 152, 32, heading, 0.24), m.MARBLE, 0.4)
    body = blob("-52,78 -24,108 14,116 24,140 38,160 58,154 62,136 54,114 56,86 30,54 -20,52")
    p.ball(body, m.MARBLE(m.scallops(8, 6)), 0.6)
    p.ball(oval(44, 146, 17, 15), m.MARBLE, 1)
    p.ball(blob("56,152 72,150 82,138 80,132 80,132 72,139 56,138"), m.BRASS, 0.9)
    p.carve(curve("55,142 68,143 76,139"))
    p.flat(oval(48, 149, 4.6), m.NIGHT)
    p.luminous(oval(48, 149, 3), m.AQUA, 1.5, 4)
    wing(p, "22,96 -6,122 -44,150", 235, 166, 68, m.MARBLE)
    p.ball(oval(0, 58, 74, 30) & box(-80, 0, 80, 58), m.BARK, -0.5)
    for x, turn in ((62, -20), (46, 5)):
        p.ball(oval(x, 64, 9, 12, turn), m.AQUA(m.mottle(2, 1.2)), 1)
    for x, y in sorted(scatter(80, -66, 0, 66, 1), key=lambda spot: spot[1]):
        twig = placed("-15,1 0,-1 15,1", x, 58 - (1 - y) * (26 - x * x / 230), x * 0.3 + vary(x, y, -22, 22))
        p.slab(bar(twig, 2.6, 1.5), m.ROPE(None), y * 2 - 1.3)
    p.halo(54, 66, 28, "103840")
    p.halo(48, 149, 12, "185058")


def cairn(p: Prop) -> None:
    slate = m.STONE(m.grain(22, 2.2, 1))
    stacks = (
        (-74, "25,8 20,7 21,5 14,6 10,4 6,4"),
        (76, "22,7 17,6 12,5 8,4"),
        (0, "58,15 47,12 52,10 37,12 41,8 28,10 30,7 19,8 13,6 8,6"),
    )
    for x, stones in stacks:
        y = -2.0
        for i, (half, thick) in enumerate(points(stones)):
            u, y = x + vary(half, i, -5, 5), y + thick
            stone = oval(u, y, half, thick + 1, vary(i, half, -5, 5)).rough(1.2, 12)
            p.ball(stone, (slate, m.MARBLE, slate, m.LICHEN)[i % 4], 0.3 - i % 2 * 0.5)
            if i % 3 == 2:
                p.shade(curve([(u - 14, y + 12), (u - 6, y), (u - 9, y - 12)], 2) & stone, 2)
            y += thick - 1
    skips = curve("-30,12 -19,22 -8,12 -8,12 1,19 10,12 10,12 16,16 22,12", 1.8) | oval(29, 15, 3, 1.6)
    p.flat(skips, m.AQUA, 2.4)
    p.gleam(skips.grown(1), "144858")
    p.coat(m.MOSS, 0.3)
    p.ball(ring(0, 189, 13, 7), m.MARBLE, 0.4)
    p.halo(0, 189, 22, "184858")
    grass(p, -100, 100, 9, m.PATINA)


def floating_isle(p: Prop) -> None:
    for x, length in ((-40, 34), (34, 40), (-4, 46)):
        crystal(p, x, 62 if x != -4 else 48, length, -90 + x / 3, m.MAGENTA(None))
    rock = poly("-92,112 -80,88 -58,76 -46,54 -26,56 -8,32 14,46 40,54 54,80 78,90 92,114 0,124").rough(3, 8)
    p.ball(rock, m.BASALT(m.crags(16)), 0.6)
    for root in ("-72,104 -78,76 -72,52", "60,100 68,70 62,46", "-24,104 -30,84 -22,66"):
        p.ball(curve(root, 4, 1), m.BARK, 0.8)
    p.slab(arch(46, 116, 24, 58) - arch(46, 110, 14, 54) - poly("54,180 76,180 76,146"), m.MARBLE(m.courses(10, 7)))
    trunk = curve("-30,116 -36,140 -26,164", 16, 9, 7) | curve("-34,142 -54,158 -62,172", 7, 3)
    p.ball(trunk | curve("-28,158 -8,174", 6, 3), m.BARK, 0.6)
    foliage(p, "-62,176 -4,182 -34,194", 20, m.MAGENTA(m.leaves), 1)
    turf = blob("-96,112 -60,122 0,128 60,123 96,114 60,110 0,106 -60,108").rough(2.5, 3)
    p.ball(turf, m.PATINA(m.mottle(3)), 0.5)
    p.flat(curve("14,122 18,108 19,60 19,24", 8, 6, 1), m.FROST(m.grain(1.5, 14, 2.4)), 0.6)
    for x, y, size in ((-108, 70, 10), (104, 62, 8), (-66, 24, 6), (64, 18, 5), (112, 140, 6)):
        p.ball(poly(placed("-1.2,0.4 0,0.7 1.2,0.4 0.2,-1.5", x, y, 0, size)).rough(1, 3), m.BASALT, 0.8)
        p.ball(oval(x, y + size * 0.5, size * 1.2, size * 0.3), m.PATINA, 0.5)
    p.halo(-2, 44, 44, "401030")


SHEETS = sheets(winged_statue, stone_bird, cairn, floating_isle)
