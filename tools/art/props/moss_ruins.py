"""Landmarks of Moss Hollow that were built or carved."""

from kit import materials as m
from kit.motifs import bell, crack, grass, rubble, vine
from kit.prop import Prop, sheets
from kit.shapes import (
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
    union,
)


def stone_face(p: Prop) -> None:
    """Two faces in profile, which stare at each other across a gap."""
    profile = (
        "112,0 112,0 116,90 108,160 84,190 52,186 33,166 28,140 25,129 31,120 25,104 13,83 17,77 28,74 "
        "23,63 29,57 25,51 32,43 29,28 38,19 58,20 62,0 62,0"
    )
    for side in (-1, 1):
        head = blob(profile).facing(side)
        p.slab(head, m.LICHEN(m.crags(30, 0.55)), 0.5, 9)
        p.light(side * 52, 88, 24, 1.5)
        p.shade(blob("31,122 48,127 68,118 56,102 36,104").facing(side), -1.7, 2)
        p.shade(poly("58,20 80,36 92,70 116,70 112,0 62,0").facing(side), -1.4, 2)
        p.ball(curve("27,129 44,134 68,126", 8, 7, 3).facing(side), m.LICHEN, 0.6)
        eye = blob("36,113 36,113 46,119 61,112 61,112 47,108").facing(side)
        p.slab(eye.grown(2), m.LICHEN, 0.3)
        p.flat(eye, m.NIGHT, -2)
        p.luminous(oval(side * 43, 113, 4.5) & eye, m.PATINA(None), 1, 4)
        p.halo(side * 43, 113, 17, "205838")
        for line in ("24,80 33,80 36,86 32,91", "28,57 38,57 47,53", "38,80 48,68 52,56", "31,43 40,44"):
            p.carve(curve(line, 2.2, 1.4).facing(side), 2.4)
        hood = poly("28,146 68,142 84,122 92,40 118,30 121,100 113,164 88,196 50,194 30,176").rough(1.5, 8)
        p.slab(hood.facing(side), m.LICHEN(m.courses(18, 11)), -0.7, 4)
        p.slab(curve("30,149 66,146 84,122", 12).facing(side), m.LICHEN(m.flutes(6)), 0.4, 2)
        p.ball(oval(side * 84, 100, 9, 17), m.LICHEN, 0.3)
        p.carve(bar(spiral(84, 102, 7, 1, 1.4), 1.5).facing(side))
        p.ball(ring(side * 84, 72, 11, 4), m.PATINA, 0.2)
    crack(p, "-52,140 -56,100 -64,84 -60,60")
    rubble(p, -120, -40, 11, m.LICHEN)
    rubble(p, 46, 122, 10, m.LICHEN)
    p.coat(m.MOSS, 0.65)
    for path in ("-96,186 -104,150 -100,110", "-70,192 -72,170 -69,150", "100,176 106,130 102,84"):
        vine(p, path, size=8)


def wind_shrine(p: Prop) -> None:
    p.slab(box(-40, 14, 40, 80), m.PATINA(m.planks(7, upright=True)), -2)
    p.hollow(arch(0, 14, 22, 54), m.NIGHT, -1)
    swirl = bar(spiral(0, 44, 14, 1, 2.2, 200), 3, 1.5)
    p.flat(swirl, m.AQUA, 2.6)
    p.gleam(swirl, "185050")
    p.halo(0, 44, 36, "103838")
    for x in (-42, 42):
        p.column(box(-5, 12, 5, 84).at(x, 0), m.CRIMSON(m.grain()), -0.2)
        p.column(lathe("8,10 8,16 5,20").at(x, 0), m.STONE)
    p.slab(box(-54, 72, 54, 78), m.CRIMSON, -0.8)
    p.slab(curve("-40,70 0,62 40,70", 4), m.ROPE, 0.4)
    p.column(lathe("5,100 3,164"), m.POST, 0.3)
    p.ball(lathe("74,90 62,82 0,82 0,82 62,82 74,90 48,94 24,106 8,122", smooth=False), m.PATINA)
    p.slab(lathe("72,88 48,95 24,107 8,122") | box(-58, 82, 58, 90), m.PATINA(m.scallops(8, 5)), 0, 3)
    p.ball(curve("-78,96 -66,85 -40,82 0,81 40,82 66,85 78,96", 2, 6, 5, 6, 2), m.PATINA, 0.8)
    for x in (-68, 68):
        bell(p, x, 82, 15, m.BRASS)
    p.ball(blob("-66,-6 -54,12 0,17 54,12 68,-6"), m.STONE(m.crags(14)))
    p.coat(m.MOSS, 0.7, box(-70, 0, 70, 20))
    for beat, frame in enumerate(p.frames(4, 110)):
        for x, y, cloth in ((76, 95, m.LINEN), (46, 66, m.AQUA), (3, 126, m.CRIMSON), (3, 119, m.LINEN)):
            wave = [(x + u, y + u / 7 + polar(u / 11, u * 9 - beat * 90 + y)[1]) for u in range(0, 60, 7)]
            frame.log(curve(wave, 3, 5, 1), cloth, 0.5)
    sails = p.turning(0, 164)
    for i, cloth in enumerate((m.PATINA(None), m.LINEN) * 3):
        sails.slab(poly(placed("0,0 0,48 20,30 18,14", 0, 0, i * 60)), cloth, 0.9, 2)
        sails.slab(blob(placed("0,0 0,0 12,20 20,30 20,30 25,16 14,6", 0, 0, i * 60)), cloth, -1.2)
    sails.ball(oval(0, 0, 6), m.BRASS, 1)


def hourglass(p: Prop) -> None:
    glass = lathe("30,24 42,48 36,72 14,92 4,102 14,112 36,132 42,156 30,180")
    p.column(glass, m.STONE(None), -1.6)
    inside = glass.grown(-3)
    p.column(inside & (box(-50, 102, 50, 142) - oval(0, 150, 34, 14)), m.AMBER(m.mottle(1.3)), 0.2)
    p.ball(inside & poly("-44,20 -44,42 -20,50 0,66 20,50 44,42 44,20"), m.AMBER(m.mottle(1.3)), 0.2)
    p.flat(glass.edge(), m.MARBLE, 0.4)
    for glint in ("-26,172 -34,156 -30,138", "-18,82 -30,68 -34,52", "33,162 34,148"):
        p.flat(curve(glint, 1, 4, 1), m.FROST, 2.2)
    crack(p, "38,64 26,58 22,70")
    post = "7,22 7,30 4,34 7,50 4,88 7,96 4,102 7,108 4,116 7,154 4,170 7,174 7,182"
    for x in (-53, 53):
        p.column(lathe(post).at(x, 0), m.BRASS)
    for end in ("68,0 68,8 62,12 62,20 66,22 64,26", "64,178 66,182 62,184 62,192 68,195 66,199"):
        p.column(lathe(end, smooth=False), m.SANDSTONE(m.flutes(8)), 0.2)
    p.column(lathe("40,198 24,206 6,210 8,216 0,222"), m.BRASS)
    p.column(box(-7, 99, 7, 105), m.BRASS, 0.5)
    p.ball(blob("30,-4 54,14 66,18 80,8 102,-4"), m.AMBER(m.mottle(1.3)), -0.9)
    p.coat(m.MOSS, 0.6, box(-70, 176, -20, 210))
    vine(p, "-62,196 -66,170 -54,146 -60,120", size=7)
    p.halo(0, 100, 60, "302008")
    for beat, frame in enumerate(p.frames(3, 90)):
        frame.flat(box(-1, 65, 1, 99), m.AMBER, 1)
        frame.flat(union(box(-1, y, 1, y + 3) for y in range(72 - beat * 3, 96, 9)), m.AMBER, 3)


def gargoyle(p: Prop) -> None:
    x: float
    y: float
    stone = m.STONE(m.mottle(5, 0.9))
    web = poly("-18,104 -34,176 -104,196 -110,140 -92,94 -40,78")
    bites = oval(-124, 166, 24, 27) | oval(-113, 112, 22, 25) | oval(-66, 72, 28, 24)
    p.slab(poly("0,116 22,184 -30,206 -22,170 -30,130"), m.REDSTONE, -1.2, 2)
    p.ball(bar("2,116 22,184 -30,206", 8, 6, 2), stone, -0.8)
    p.slab(web - bites, m.REDSTONE(m.grain(4, 14, 1)), 0.2, 3)
    for finger in ("-34,176 -70,192 -106,194", "-34,176 -76,168 -108,138", "-34,176 -70,138 -92,92"):
        p.ball(curve(finger, 6, 2), stone, 0.5)
    p.ball(bar("-14,104 -40,134 -34,176 -24,190", 15, 9, 8, 1), stone, 0.4)
    p.column(lathe("34,0 30,8 30,22 44,36 46,44", smooth=False).at(-10, 0), m.STONE(m.courses(15, 8)), -0.4)
    p.ball(curve("-44,56 -68,52 -76,30 -62,16", 11, 3) | poly("-68,12 -50,8 -58,24"), stone)
    p.ball(blob("-50,50 -48,84 -22,114 10,124 28,104 16,78 -10,52"), stone)
    p.ball(oval(-26, 68, 25, 19, 35) | bar("-36,50 -6,48", 11, 8), stone, 0.4)
    p.ball(bar("8,102 4,76 24,52", 25, 14, 11), stone, 0.6)
    for x in (-8, -2, 19, 25, 31):
        p.ball(curve([(x, 52), (x + 5, 47), (x + 4, 38)], 6, 2), stone, 1)
    p.ball(curve("34,142 32,160 42,174", 9, 1), m.BONE, -1)
    p.flat(poly("36,126 72,122 66,100 36,106"), m.CRIMSON, -2.5)
    p.ball(curve("26,112 44,102 68,98", 17, 10, 7), stone, 0.2)
    p.ball(blob("10,122 16,142 38,148 54,138 72,134 76,123 56,119 38,116 24,108"), stone, 0.7)
    p.ball(curve("24,142 10,152 6,168 14,180", 12, 1), m.BONE, -0.2)
    p.slab(leaf(20, 128, 26, 165, 0.45), stone, 0.8, 2)
    for tooth in ("66,122 72,122 69,111", "54,120 59,120 56,113", "59,102 64,101 63,110", "48,105 52,104 51,110"):
        p.slab(poly(tooth), m.BONE, 1.4)
    p.flat(poly("35,137 50,131 39,129"), m.FIRE, 1.4)
    p.ball(curve("32,141 42,138 53,133", 5, 3), stone, 1.2)
    p.carve(oval(69, 130, 2.4, 1.5) | curve("56,136 59,130 56,126"))
    p.halo(42, 132, 13, "701810")
    p.coat(m.MOSS, 0.35)
    for beat, frame in enumerate(p.frames(4, 90)):
        spout = "52,109 70,106 84,88 91,50 93,0"
        frame.flat(curve(spout, 4, 6, 4), m.AZURE, -0.3)
        for x, y, heading in along(spout, 4)[beat::4]:
            frame.flat(leaf(x, y, 9, heading), m.AZURE, 2.4)
        frame.flat(union(oval(x, y, 1.4) for x, y in around(9, 5 + beat * 3, 93, 0, beat * 9)), m.AZURE, 2)


def windlass(p: Prop) -> None:
    p.flat(oval(0, 46, 54, 10), m.STONE(m.courses(10, 5)), -0.3)
    p.luminous(oval(0, 45, 44, 6), m.FIRE, -2.5, 0.5)
    for side in (-1, 1):
        p.slab(beam("52,126 26,156", 7).facing(side), m.POST, -0.8)
        p.column(box(48, 30, 60, 160).facing(side), m.POST)
    p.slab(poly("-82,150 82,150 54,190 -54,190").rough(1, 5), m.REDSTONE(m.scallops(11, 7)), 0.3, 2)
    p.log(bar("-56,191 56,191", 6) | bar("-82,149 82,149", 4), m.TIMBER, -0.2)
    p.log(bar("-66,122 74,122 74,100 92,100", 5), m.IRON, 0.8)
    p.log(bar("84,100 98,100", 8), m.TIMBER, 1)
    p.log(box(-44, 111, 44, 133), m.TIMBER(m.planks(6)), 0.3)
    for x in range(-22, 20, 5):
        p.ball(bar([(x, 111), (x + 2, 133)], 5), m.ROPE, 0.2)
    for x in (-44, 39):
        p.log(box(x, 107, x + 5, 137), m.IRON, 0.6)
    wall = (box(-60, 0, 60, 45) - oval(0, 48, 56, 9)) | box(-60, 0, 60, 30)
    p.column(wall, m.STONE(m.courses(16, 9)))
    p.column(oval(0, 42, 64, 12) - oval(0, 48, 60, 9), m.STONE(m.flutes(15)), 0.9)
    p.coat(m.MOSS, 0.6)
    vine(p, "-60,4 -52,40 -58,70 -50,100", size=7)
    grass(p, -70, 70)
    p.halo(0, 52, 62, "602808")
    pail = p.swaying(0, 112)
    pail.flat(box(-1, -18, 2, 0), m.ROPE, 0.5)
    pail.slab(ring(0, -30, 15, 2) & box(-16, -30, 16, -12), m.IRON, 1.5)
    pail.column(lathe("12,-56 16,-30"), m.TIMBER(m.planks(5, upright=True)), 0.9)
    for half, y in ((14, -52), (16, -37)):
        pail.column(box(-half, y, half, y + 3), m.IRON, 0.8)


SHEETS = sheets(stone_face, wind_shrine, hourglass, gargoyle, windlass)
