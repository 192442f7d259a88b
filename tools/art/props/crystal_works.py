"""Landmarks of the Crystal Galleries that were made by hand."""

from kit import materials as m
from kit.motifs import chain, crystal, crystals, flame, gear, rivets, rubble, vary
from kit.prop import Prop, sheets
from kit.shapes import (
    Shape,
    along,
    arch,
    around,
    bar,
    beam,
    blob,
    box,
    curve,
    lathe,
    leaf,
    oval,
    placed,
    polar,
    poly,
    ring,
    spiral,
    star,
    union,
)


def ferry_boat(p: Prop) -> None:
    for x in (78, 102, 124):
        p.column(box(x - 4, 0, x + 4, 58 if x == 78 else 44), m.POST, -0.6)
    p.slab(beam("78,6 124,34", 4) | beam("78,34 124,6", 4), m.POST, -1.2)
    p.slab(poly("70,33 130,36 128,42 72,39").rough(1, 3), m.TIMBER(m.planks(6, upright=True)), -0.5)
    p.column(lathe("4,30 2,176").at(-22, 0), m.POST, 0.4)
    p.flat(bar("-22,170 -104,70") | bar("-22,170 58,66"), m.ROPE, -0.4)
    sail = blob("-62,150 -62,150 22,164 22,164 36,120 28,76 28,76 -14,78 -56,66 -56,66 -48,110")
    p.ball(sail, m.LINEN(m.grain(4, 40, 0.7)), -0.3)
    for x in (-44, -16, 12):
        p.dye(curve([(x - 4, 164), (x + 9, 114), (x + 1, 64)], 13) & sail, m.PATINA, 0.5)
    p.slab(box(4, 90, 15, 101), m.LINEN(m.mottle()), -0.8)
    p.log(bar("-68,149 28,166", 4), m.TIMBER, 0.6)
    p.slab(poly("-21,176 -21,167 2,174"), m.CRIMSON, 0.5)
    hull = blob("-106,66 -106,66 -74,46 -20,40 34,44 62,62 62,62 48,22 16,2 -54,2 -88,24")
    p.ball(hull, m.TIMBER(m.planks(7)), 0.3)
    p.ball(curve("-104,64 -74,46 -20,40 34,44 60,60", 6), m.PATINA, 0.5)
    p.ball(curve("-90,28 -106,62 -108,88", 8, 7) | bar(spiral(-117, 88, 9, 2, 1.2), 7, 3), m.TIMBER, 0.9)
    p.ball(curve("50,26 62,62 60,82", 7, 4), m.TIMBER, 0.6)
    for x in (-58, -30, -2, 26):
        p.ball(ring(x, 31, 6, 3), m.LINEN, 0.2)
    p.ball(bar("36,66 2,14", 3) | leaf(8, 23, 28, 237, 0.32), m.TIMBER, 1.4)
    p.slab(curve("60,58 68,48 78,52", 2.4), m.ROPE, 0.5)
    p.flat(bar("-122,80 -122,70"), m.IRON, 1)
    p.luminous(lathe("5,66 6,60 4,53").at(-122, 0), m.AQUA, 1, 4)
    p.slab(lathe("1,71 7,65").at(-122, 0) | box(-126, 51, -118, 53), m.IRON, 1)
    p.halo(-122, 60, 30, "205058")
    p.stain(m.MOSS, 0.6, box(-110, 0, 130, 14))


def chandelier(p: Prop) -> None:
    p.column(lathe("18,0 14,-5 4,-9"), m.BRASS)
    hung = p.swaying(0, -6)
    chain(hung, "0,-2 0,-44", 8, m.BRASS)
    for half, y, sag in ((50, -84, 22), (92, -128, 30)):
        for share in (-1, -0.5, 0.5, 1):
            strand = along([(0, y + 42), (half * share * 0.45, y + 12), (half * share, y)], 4)
            hung.flat(union(oval(x, v, 1.3) for x, v, _ in strand), m.FROST, 0.6)
        for share in (1, -1, 0.66, -0.66, 0.3, -0.3):
            x, low = half * share, y - (1 - abs(share)) * 14
            arm = [(0, y - 4), (x * 0.4, low - sag * 0.7), (x * 0.85, low - sag * 0.6), (x, low)]
            hung.ball(curve(arm, 5, 3.5), m.BRASS, 1.2 - abs(share))
            crystal(hung, x * 0.88, low - sag * 0.6, 20, -90, m.FROST)
            hung.column(box(x - 2, low, x + 3, low + 15), m.LINEN, 1.2)
            hung.column(lathe("2,-4 8,1 8,2").at(x, low), m.BRASS, 1)
            flame(hung, x + 0.5, low + 16, 11, round(x), m.AMBER)
    stem = "3,-40 9,-48 4,-56 6,-74 13,-88 5,-100 5,-114 12,-124 19,-138 12,-152 4,-158 7,-164 2,-170"
    hung.column(lathe(stem), m.BRASS, 0.8)
    for half in (26, 44):
        swag = along([(-half, -156), (0, -160 - half / 2), (half, -156)], 4)
        hung.flat(union(oval(x, y, 1.4) for x, y, _ in swag), m.FROST, 1.4)
    crystal(hung, 0, -168, 36, -90, m.FROST)
    p.halo(0, -108, 106, "382810")


def vault_door(p: Prop) -> None:
    x: float
    y: float
    p.slab(arch(0, 0, 100, 196).rough(1.5, 8), m.STONE(m.courses(22, 12)), -1, 3)
    for i in range(20):
        wedge = poly(placed("78,-11.5 98,-14.5 98,14.5 78,11.5", 0, 96, i * 18))
        p.slab(wedge, m.STONE, vary(i, 0, -0.5, 0.5), 2)
    p.hollow(oval(0, 96, 80), m.IRON, -2)
    for i in range(12):
        p.ball(beam(placed("60,0 87,0", 0, 96, i * 30 + 15), 8), m.STEEL, -0.3)
    p.slab(oval(0, 96, 73), m.BRASS, 0, 4)
    rivets(p, around(32, 68, 0, 96), 1.6)
    p.hollow(oval(0, 96, 63), m.BRASS(m.grain(30, 2, 0.7)), -1)
    p.carve(ring(0, 96, 42, 1.5), 1.2)
    for y in (62, 122):
        p.log(box(-98, y, -58, y + 11), m.IRON, 0.4)
        p.column(arch(-92, y - 8, 6, 28), m.IRON, 0.8)
    p.stain(m.PATINA, 0.22, oval(0, 96, 73))
    for x, y in around(3, 40, 0, 96):
        p.slab(oval(x, y, 21), m.BRASS, 1.1, 3)
        p.carve(ring(x, y, 17, 1), 1.4)
        hole = oval(x, y + 5, 6.5) | poly(placed("-2,2 2,2 6,-13 -6,-13", x, y))
        p.carve(hole.grown(1))
        p.flat(hole, m.NIGHT, -3)
        p.flat(hole.grown(-3), m.AQUA, 2)
        p.halo(x, y, 15, "0c3038")
    p.ball(union(bar([(0, 96), end], 3, 5) for end in around(6, 18, 0, 96, 0)) | ring(0, 96, 13, 3), m.STEEL, 0.4)
    p.ball(oval(0, 96, 5), m.BRASS, 1)
    crystals(p, -92, 0, 36, m.AMETHYST, 100)
    crystals(p, 90, 0, 26, m.AMETHYST, 80)


def great_lantern(p: Prop) -> None:
    p.column(lathe("52,0 50,8 36,14 20,20 14,30 22,38 40,46"), m.PATINA, -0.3)
    panes = lathe("40,48 56,134", smooth=False)
    p.flat(panes, m.AMBER(m.grain(3, 30, 0.5)), -1.6)
    p.light(0, 90, 62, 4.6)
    crystals(p, 0, 52, 62, m.AMBER)
    p.light(0, 86, 30, 2)
    for side in (-1, 1):
        p.shade(poly("22,48 40,48 56,134 30,134").facing(side), -0.9)
        p.slab((bar("40,48 56,134", 6) | bar("22,48 30,134", 4)).facing(side), m.PATINA, -0.6)
        tracery = curve("29,112 18,126 0,133", 2.5) | curve("29,114 40,130 53,116", 2.5)
        p.slab(tracery.facing(side), m.PATINA, -0.8)
        p.ball((curve("54,136 68,136 74,146", 5, 3) | bar(spiral(68, 147, 6, 1, 1), 3, 2)).facing(side), m.PATINA)
        p.ball(bar(spiral(34, 28, 13, 2, -1.4, 90), 4, 2).facing(side), m.PATINA)
    p.column(lathe("42,43 46,47 44,52"), m.PATINA, 0.6)
    p.column(lathe("62,136 44,146 26,162 16,176"), m.PATINA(m.scallops(9, 6)), 0.3)
    p.column(lathe("58,131 63,134 62,139"), m.BRASS, 0.3)
    p.column(lathe("14,174 14,184 21,186 5,195", smooth=False), m.PATINA, 0.4)
    p.flat(union(arch(x, 176, 2, 7) for x in (-8, 0, 8)), m.AMBER, 2)
    p.ball(ring(0, 206, 14, 4), m.BRASS, 0.4)
    p.gleam(panes, "281c08")
    p.halo(0, 92, 112, "503814")


def clockwork(p: Prop) -> None:
    p.ball(oval(0, 102, 112, 108).rough(4, 12), m.STONE(m.crags(18)), -0.8)
    p.slab(oval(0, 104, 100, 96).rough(3, 9), m.MARBLE, -0.4, 2)
    p.hollow(oval(0, 104, 96, 92).rough(3, 9), m.AMETHYST(m.facets(8, 3)), -0.2)
    p.flat(oval(0, 104, 76, 72).rough(4, 6), m.AMETHYST(m.facets(12, 1.4)), -2.6)
    for i in range(22):
        crystal(p, *polar(92, i * 16.4, 0, 104), vary(i, 0, 17, 28), i * 16.4 + 180, m.AMETHYST)
    rubble(p, -96, 96, 13, m.STONE)
    for x, y, radius, metal, back in (
        (-40, 74, 38, m.BRASS, False),
        (29, 56, 30, m.COPPER, True),
        (62, 98, 20, m.BRASS, False),
        (-56, 132, 19, m.COPPER, True),
    ):
        gear(p.turning(x, y, back), 0, 0, radius, metal, 6 if radius > 25 else 4)
    dial = p.front()
    dial.ball(ring(6, 132, 46, 8), m.BRASS, 0.8)
    dial.hollow(oval(6, 132, 39), m.MARBLE, 1.2)
    dial.shade(ring(6, 132, 24, 1) | ring(6, 132, 36, 1), -1.4)
    for hour in range(12):
        mark = beam(placed("26,0 34,0", 6, 132, hour * 30), 2 if hour % 3 else 4.4)
        dial.flat(mark, m.AMETHYST, -1.6)
    dial.slab(leaf(6, 132, 23, 150, 0.28), m.NIGHT)
    hand = p.turning(6, 132)
    hand.slab(poly("-2,-8 2,-8 1,20 4,23 0,34 -4,23 -1,20"), m.NIGHT)
    hand.ball(oval(0, 0, 4), m.BRASS, 1)
    p.halo(6, 132, 70, "181030")


def rose_window(p: Prop) -> None:
    x: float
    y: float
    p.slab(arch(0, 0, 98, 228, pointed=True), m.MARBLE(m.courses(20, 11)), -1.6, 4)
    for x in (-96, 96):
        p.column(lathe("11,0 11,12 7,16 7,118 11,122 7,128 0,164", smooth=False).at(x, 0), m.MARBLE(m.flutes(5)), -0.7)
    p.ball(ring(0, 118, 86, 12), m.MARBLE, -0.3)
    p.slab(oval(0, 118, 76), m.MARBLE, -1.4)
    panes: list[tuple[Shape, m.Material]] = [(star(0, 118, 6, 14, 8), m.FROST)]
    for i in range(12):
        turn = i * 30
        petal = blob(placed("33,0 38,-6 60,-11 73,0 73,0 60,11 38,6", 0, 118, turn))
        panes += [(petal, m.AZURE if i % 2 else m.MAGENTA), (oval(*polar(70, turn + 15, 0, 118), 4), m.AMBER)]
        panes.append((leaf(*polar(15, turn + 15, 0, 118), 21, turn + 15, 0.42), m.AQUA))
    panes += [(arch(x, 6, 7, 40 - 14 * (abs(x) < 40), pointed=True), m.AMETHYST) for x in range(-66, 67, 22)]
    for pane, _ in panes:
        p.slab(pane.grown(2), m.MARBLE, -0.2)
    for pane, glass in panes:
        p.luminous(pane, glass(m.crags(7, 0.9)), -0.6, 1.8)
    for x, y in around(12, 58, 0, 118):
        p.luminous(star(x, y, 4, 6, 3), m.AMBER, 1, 3)
    p.halo(0, 118, 100, "202038")


SHEETS = sheets(ferry_boat, chandelier, vault_door, great_lantern, clockwork, rose_window)
