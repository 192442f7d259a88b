"""Landmarks of Moss Hollow that grew, or that water made."""

from kit import materials as m
from kit.motifs import boulder, cap, foliage, grass, mushroom, scatter, thorny, vary, vine
from kit.picture import Picture
from kit.prop import Prop, sheets
from kit.shapes import (
    along,
    arch,
    bar,
    blob,
    box,
    curve,
    lathe,
    leaf,
    oval,
    placed,
    points,
    polar,
    poly,
    ring,
    spiral,
    star,
    union,
)


def cave_mouth(p: Prop) -> None:
    hole = blob("-52,70 -62,120 -40,170 4,188 46,166 62,116 48,74 0,60").rough(4, 10)
    p.flat(hole, m.AMBER(m.grain(40, 5, 0.8)), 3.2, 0.4)
    p.flat(oval(22, 122, 15), m.AMBER, 4)
    p.flat(hole & blob("-80,60 -60,116 -24,104 10,112 70,100 70,60"), m.MAGENTA(None), 0.6, 1.6)
    p.flat(hole & blob("-80,50 -60,90 0,88 40,96 70,84 70,50"), m.LEAF(None), -1, 0.8)
    for x, y in points("16,90 31,93"):
        p.flat(poly(placed("-5,0 5,0 5,7 8,7 0,14 -8,7 -5,7", x, y)) & hole, m.REDSTONE(None), -0.6)
        p.flat(box(x - 1, y + 3, x + 1, y + 6), m.AMBER, 3)
    rock = blob("-112,-8 -96,60 -94,130 -66,196 0,218 62,200 92,140 94,66 116,-8").rough(5, 14) - hole
    p.ball(rock, m.STONE(m.crags(22)), -0.8)
    p.dye(hole.grown(4).rough(2, 4) & rock, m.SANDSTONE, 1.8)
    for x, y in points("-62,70 -30,54 52,62 -76,26 74,24 22,44 -40,16 44,10 -96,6 98,4"):
        boulder(p, x, y, vary(x, y, 15, 22), m.STONE, -0.3)
    p.coat(m.MOSS, 0.6)
    for path in ("-42,174 -44,150 -40,130", "28,182 30,166 27,150", "42,172 46,150 44,134"):
        vine(p, path, size=7)
    for y in range(14, 186, 13):
        x = -12 + (190 - y) * (190 - y) / 3600
        p.log(bar([(x - 13, y), (x + 13, y + y % 3 - 1)], 3.5), m.TIMBER, 0.9)
    for x in (-22, -2):
        p.slab(curve([(x, 196), (x + 2, 110), (x + 10, 2)], 2.8), m.ROPE, 0.2)
    grass(p, -110, 110, 12)
    for shaft in ("-40,150 -20,160 56,0 14,0", "0,170 24,160 118,0 80,0"):
        p.gleam(poly(shaft), "20180a", 5)
    p.halo(4, 128, 92, "382410")


def giant_toadstool(p: Prop) -> None:
    p.gleam(mushroom(p, 52, 78, 40, m.AMETHYST(m.mottle()), 24), "281838")
    stalk = blob("-34,-6 -26,24 -18,70 -20,136 10,136 16,70 26,24 36,-6")
    p.column(stalk, m.LINEN(m.grain(2, 22, 1.1)), -0.4)
    p.gleam(cap(p, -6, 138, 100, m.MAGENTA, 5), "301c28")
    p.column(lathe("25,98 21,110 15,128").at(-4, 0).rough(1.6, 3), m.LINEN(m.flutes(5)), -0.1)
    p.light(-4, 130, 26, -2.6)
    for x, y in scatter(13, -92, 0, 84, 20):
        drop = oval(x, 122 + x / 12 - y, 1.6, 2.4)
        if abs(x + 4) > 28:
            p.flat(bar([(x, 130 + x / 12), (x, 122 + x / 12 - y)]), m.MAGENTA, 0)
            p.flat(drop, m.MAGENTA, 4)
            p.gleam(drop.grown(2), "582048")
    for y, half in ((58, 13), (47, 9)):
        p.ball(oval(22, y, half, 4, 8), m.AMBER, -0.6)
    for x, height, radius, lean in ((-52, 40, 25, -16), (-34, 16, 13, -3), (36, 20, 15, 6), (-78, 12, 10, -5)):
        p.gleam(mushroom(p, x, height, radius, m.MAGENTA, lean), "301828")
    grass(p, -88, 76, 11)
    p.halo(-6, 116, 84, "280c28")


def sword_tree(p: Prop) -> None:
    foliage(p, "-70,168 66,172 -30,196 30,198", 26, m.AUTUMN, -1)
    limbs = "-14,60 -36,110 -50,146 -84,166", "14,60 38,108 48,150 82,172", "-46,136 -34,180", "46,140 30,186"
    roots = "-16,30 -44,10 -84,-2", "16,30 48,12 86,-2"
    wood = lathe("40,0 28,24 28,60 30,74") | union(curve(limb, 30 if i < 2 else 12, 6) for i, limb in enumerate(limbs))
    p.ball((wood | union(curve(root, 24, 4) for root in roots)).rough(1.5, 7), m.BARK, 0.3)
    p.hollow(poly("-14,84 14,84 5,44 0,22 -6,46").rough(1, 3), m.BARK, -2)
    foliage(p, "-88,158 88,162 -56,186 58,188", 20, m.AUTUMN)
    blade = poly("-9,132 9,132 8,50 0,30 -8,50")
    p.slab(blade, m.STEEL, 1.8)
    p.shade(blade & box(0, 0, 12, 140), -1.8)
    runes = union(star(0, y, 2, 4, 2) for y in range(76, 124, 11))
    p.flat(runes, m.AMBER, 3)
    p.column(box(-4, 136, 4, 164), m.CRIMSON(m.twist), 0.3)
    p.ball(curve("-29,128 -20,135 0,136 20,135 29,128", 4, 7, 9, 7, 4) | oval(0, 168, 7), m.BRASS, 1.2)
    p.ball(oval(0, 136, 4), m.AQUA, 1)
    for coil in ("-28,70 -8,60 12,62 26,52", "-28,34 -6,42 10,40 28,30"):
        p.ball(curve(coil, 9, 6, 8), m.BARK, 0.6)
    p.coat(m.MOSS, 0.6, box(-90, 0, 90, 76))
    for x, y in scatter(22, -90, 0, 90, 5):
        p.slab(leaf(x, y, 7, vary(x, y, 0, 180), 0.55), m.AUTUMN, 0.8)
    p.halo(0, 112, 62, "403010")


def _rose(p: Picture, x: float, y: float, size: float) -> None:
    for count, reach, tone in ((7, 0.62, -0.5), (6, 0.42, 0.1), (5, 0.24, 0.5)):
        for i in range(count):
            turn = 360 * i / count + reach * 200
            u, v = polar(size * reach, turn, x, y + size * (0.62 - reach) * 0.25)
            petal = oval(u, v, size * (0.16 + reach * 0.35), size * (0.18 + reach * 0.42), turn).rough(1, 6)
            p.slab(petal, m.CRIMSON, tone + 1.3, 2)
            p.shade(petal & oval(x, y + size * 0.06, size * (reach * 1.2 + 0.05)).rough(1, 4), -1.6, 2)
    p.ball(oval(x, y + size * 0.12, size * 0.22), m.CRIMSON, 1)
    p.carve(bar(spiral(x, y + size * 0.12, size * 0.2, 0.5, 2), 1.4), 2.4)


def briar_rose(p: Prop) -> None:
    thorny(p, "30,0 78,36 96,96 74,138 54,116 70,98", 10, 3, tone=-0.8)
    thorny(p, "-20,0 -70,26 -98,80 -84,132 -60,118 -72,100", 10, 3, tone=-0.8)
    for x, y, heading in ((-20, 116, 205), (20, 112, -25), (-26, 160, 150), (28, 164, 35), (6, 56, 15), (-8, 40, 165)):
        p.slab(leaf(x, y, 52, heading, 0.5).rough(1, 2), m.MOSS(m.mottle()), -0.5, 3)
        p.carve(bar([(x, y), polar(46, heading, x, y)]), 1.5)
        for u, v, _ in along([(x, y), polar(40, heading, x, y)], 8):
            p.carve(bar([polar(12, heading - 45, u, v), (u, v), polar(12, heading + 45, u, v)]), 0.8)
    thorny(p, "0,0 -12,36 8,76 0,120", 16, 10, tone=0.4)
    thorny(p, "-70,0 -44,30 10,22 48,44 52,72", 9, 4, tone=0.5)
    thorny(p, "76,0 40,12 -30,52 -58,64", 8, 4)
    _rose(p, 0, 142, 54)
    _rose(p, -62, 66, 19)
    _rose(p, 54, 76, 16)
    p.halo(0, 146, 70, "300818")


def waterfall(p: Prop) -> None:
    cliff = poly("-98,0 -84,70 -76,150 -62,206 -30,226 30,228 64,208 78,140 86,66 100,0").rough(5, 12)
    p.ball(cliff, m.STONE(m.crags(20)), -1)
    p.hollow(arch(0, 190, 30, 30), m.NIGHT, -1.5)
    for x, y in points("-50,190 52,184 -60,124 66,104 -72,56 74,44"):
        boulder(p, x, y, 19, m.STONE, -0.3)
    p.coat(m.MOSS, 0.8)
    for path in ("-62,196 -68,170 -64,146", "62,186 68,160 66,132"):
        vine(p, path, size=7)
    upper, lower = lathe("24,202 30,190 33,160 35,112"), lathe("36,118 46,104 50,60 53,0")
    for beat, water in enumerate(p.frames(4, 90)):
        for fall in (upper, lower):
            water.column(fall, m.AZURE(m.grain(2.5, 60, 2.2)), 0.9)
            starts = [(x, y - beat * 12) for x, y in scatter(34, -52, 0, 52, 48)]
            streaks = (bar([(x, y + down), (x, y + down + 17)], 2, 1) for x, y in starts for down in range(0, 250, 48))
            water.shade(union(streaks) & fall, 1.7)
        for half, y, size in ((36, 116, 5), (62, 8, 10)):
            for x, v in scatter(13, -half, y - 3, half, y + 4):
                puff = oval(x, v, size * vary(x, beat, 0.7, 1.2)).rough(1, 3)
                water.luminous(puff, m.FROST, 0.6, 2.6)
    rocks = p.front()
    for x, y, size in ((-72, 6, 17), (68, 4, 15), (-10, 108, 9)):
        boulder(rocks, x, y, size, m.STONE)
    rocks.coat(m.MOSS, 0.8)
    p.halo(0, 20, 80, "142838")


def great_tree(p: Prop) -> None:
    foliage(p, "-92,172 -50,198 0,204 52,198 94,174 -30,170 34,170", 27, m.LEAF, -0.9)
    limbs = "-14,96 -52,134 -98,152", "14,96 54,132 100,154", "-8,110 -26,150 -44,182", "8,110 22,154 44,186"
    roots = "-24,44 -58,16 -116,-2", "24,44 62,18 118,-2"
    wood = lathe("52,0 38,34 32,80 36,116") | union(curve(limb, 32, 16, 8) for limb in (*limbs, *roots))
    p.ball(wood.rough(2, 8), m.BARK, 0.3)
    for root in ("-22,70 -30,30 -56,-4", "24,76 30,34 54,-4"):
        p.ball(curve(root, 6, 18, 12).rough(1.5, 7), m.BARK, 0.5)
    den = arch(0, 0, 17, 58, pointed=True).rough(2, 6)
    p.ball(den.grown(5), m.BARK, 0.6)
    p.flat(den, m.LEAF(None), 0.6, -4.5)
    p.ball(ring(-6, 100, 9, 4, 12), m.BARK, 0.8)
    p.flat(oval(-6, 100, 5, 8), m.NIGHT, -3)
    p.coat(m.MOSS, 0.75)
    foliage(p, "-106,154 -66,166 106,158 68,168 -24,192 26,196", 19, m.LEAF, 0.1)
    for x, y in scatter(9, -116, 92, 116, 122):
        if abs(x) > 44:
            vine(p, [(x, 148), (x + 2, y + 14), (x, y)])
            p.ball(oval(x, y - 3, 2.5, 3.5), m.PATINA, 3)
            p.halo(x, y - 3, 12, "205830")
    for x, y, half in ((-36, 78, 11), (-37, 69, 8), (37, 58, 10)):
        p.ball(oval(x, y, half, 3.5), m.PATINA, 1.5)
    grass(p, -118, 118, 11)
    p.halo(0, 14, 40, "184020")


SHEETS = sheets(cave_mouth, giant_toadstool, sword_tree, briar_rose, waterfall, great_tree)
