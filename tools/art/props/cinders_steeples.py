"""Landmarks of the Cinders from a burnt church: its spire, organ, belfry and weathercock."""

from kit import materials as m
from kit.motifs import bell, crack, rivets, rubble
from kit.picture import Picture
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
    star,
    union,
)
from props.cinders_motifs import GILT, LACQUER, drifts, lettering, singe, smoke, soot, sparks, tongue, twinkle


def burnt_spire(p: Prop) -> None:
    """The gilded lamplighter on its tip is kicking the moon."""
    stone = m.SANDSTONE(m.courses(13, 7))
    # Two lesser spires, of which the fire has left one its roof.
    for side in (-1, 1):
        p.slab((poly("24,62 66,30 66,10 24,10") - oval(44, 6, 15, 26)).facing(side), stone, -0.7, 2)
        p.column(lathe("17,0 13,12 13,46 16,50", smooth=False).at(side * 70, 0), stone, 0.3)
        p.luminous(arch(side * 70, 22, 4, 20, pointed=True), m.MAGENTA, 0, 2.6)
    p.column(lathe("19,50 10,66 1,108").at(-70, 0), m.PATINA(m.scallops(6, 5)), 0.6)
    p.ball(oval(-70, 108, 3), GILT)
    for rafter in ("54,50 68,100", "65,50 70,106", "75,50 73,84", "86,50 78,74", "58,64 81,62"):
        p.slab(bar(rafter, 4, 2.4), m.CHAR, 1.6)
    singe(p, oval(84, 52, 9))
    cone = lathe("38,38 25,60 14,98 4,140")
    p.column(cone, m.PATINA(m.scallops(7, 5)), 0.7)
    for x, y, _ in along("31,52 24,68 15,100 7,132", 11):
        p.ball(oval(-x, y, 3, 2, -30), GILT, 0.4)
    hole = blob("4,72 0,96 6,118 30,100 38,56 20,54")
    singe(p, hole)
    p.flat(hole & cone, m.FIRE, 0.8, -2)
    rafters = union(bar([(x, 44), (x / 10, 138)], 3) for x in (10, 21, 32))
    p.slab((rafters | bar("0,70 24,72", 2) | bar("0,90 17,91", 2)) & hole.grown(3), m.CHAR, -0.4)
    p.slab(box(-31, 0, 31, 42) | poly("-20,42 20,42 0,76"), stone, 0.6, 3)
    p.ball(bar("-36,38 -21,43 0,77 21,43 36,38", 4), m.SANDSTONE, 1.2)
    p.slab(arch(0, 6, 16, 50, pointed=True), m.SANDSTONE, 1.2, 2)
    p.luminous(arch(0, 9, 12, 42, pointed=True), m.MAGENTA(m.crags(6)), -0.6, 2.6)
    p.slab(box(-1, 9, 1, 33) | ring(0, 38, 6, 2) | curve("-12,26 -6,33 0,26", 2).paired(), m.SANDSTONE, -0.4)
    soot(p, 16)
    rubble(p, 30, 104, 8, m.SANDSTONE)
    drifts(p, -100, 30)
    p.ball(oval(0, 140, 7), GILT, 0.4)
    p.ball(oval(42, 207, 18) - oval(33, 211, 16), m.FROST(m.mottle(3)), 2)
    frames = p.frames(6, 150)
    for frame, kick in zip(frames, (50, 48, 40, 0, -24, 30), strict=True):
        _kicker(frame, kick)
    twinkle(frames, 52, 220, 9)
    smoke(frames, "72,70 80,96 78,122 88,146", 8)
    sparks(frames, "18,100 24,88 30,76 12,110")
    p.halo(16, 84, 32, "401808")
    p.halo(0, 34, 46, "381430")
    p.halo(46, 204, 28, "283850")
    p.halo(-4, 184, 46, "302008")


def _kicker(p: Picture, kick: float) -> None:
    p.log(
        curve([(-14, 197), (-28, 193), (-38, 197 - kick / 12), (-52, 190 + kick / 12)], 5, 6, 2),
        m.CRIMSON,
        1.6,
    )
    p.ball(bar("-2,176 0,162 -1,150", 10, 7, 5) | bar("-2,148 6,147", 5), GILT, 0.6)
    p.ball(bar("-12,193 -26,186 -38,178", 6, 4, 5), GILT, 0.3)
    p.ball(bar(placed("0,0 20,1 38,0", 0, 176, kick), 11, 8, 5), GILT, 1.2)
    p.ball(bar(placed("32,0 42,0 46,8", 0, 176, kick), 8, 8, 5), LACQUER, 1.5)
    p.ball(blob("-19,194 -8,199 2,186 10,178 0,168 -14,168 -13,180"), GILT, 0.9)
    p.carve(bar("-12,181 2,186", 2))
    p.ball(bar("-8,195 4,202 10,214", 6, 4, 5), GILT, 1)
    p.ball(oval(-17, 206, 8), GILT, 1.5)
    p.ball(curve("-17,212 -26,214 -34,208", 12, 7, 2) | oval(-35, 206, 2.6), LACQUER, 1.2)
    p.flat(box(-14, 206, -12, 208) | box(-14, 202, -10, 203), m.AMBER, -3)
    p.slab(bar("-18,197 -10,199", 4), m.CRIMSON, 1.6)


def organ_pipes(p: Prop) -> None:
    wood = LACQUER(m.grain(2, 18, 0.8))
    p.slab(lathe("100,0 100,96 60,80 30,120 0,140", smooth=False), wood, -2)
    ranks = ((42, 132, 6), (55, 118, 6), (68, 136, 6), (82, 154, 7), (97, 172, 7), (29, 160, 7), (15, 182, 7))
    for side in (-1, 1):
        for x, top, half in ranks:
            _pipe(p, x * side, 56, top, half, bent=x * side == 82)
    _pipe(p, 0, 56, 202, 8)
    band = curve("0,136 22,126 44,104 62,100 84,112 105,128", 6).paired()
    p.ball(band, wood, 0.8)
    for u, v, _ in along("0,136 22,126 44,104 62,100 84,112 105,128", 11):
        p.ball(oval(u, v, 2).paired(), GILT, 1.5)
    p.ball(star(0, 138, 10, 13, 8), GILT, 0.8)
    p.luminous(oval(0, 138, 5), m.AQUA, 0, 4)
    p.slab(
        blob("-106,0 -106,0 -104,40 -108,66 -76,56 -40,58 0,68 40,58 76,56 108,66 104,40 106,0 106,0"),
        wood,
        0.1,
        4,
    )
    for side in (-1, 1):
        p.hollow(arch(side * 82, 8, 14, 40, pointed=True), wood, -1.4)
        p.ball(bar(spiral(82, 26, 10, 1, 1.7, -90), 3, 2).facing(side), GILT, 0.2)
        for u, v in ((54, 48), (60, 38), (54, 28)):
            p.ball(oval(side * u, v, 3.4), m.LINEN, 1.6)
    # The keys curve into a grin, since a level row would look like a ledge.
    for lift, count in ((42, 6), (24, 7)):
        for i in range(-count, count + 1):
            p.slab(box(-3, 0, 3, 14).at(i * 6, lift + i * i / 7), m.LINEN, 2.2)
        for i in range(-count, count):
            if i % 7 not in (2, 6):
                p.flat(box(1, 6, 5, 14).at(i * 6, lift + i * (i + 1) / 7), m.NIGHT, -2)
    for x in range(-30, 31, 10):
        p.slab(bar([(x, 16), (x * 1.2, 2)], 5), m.BRASS, 0.4)
    singe(p, oval(110, 58, 9, 14))
    soot(p, 10)
    drifts(p, -112, -50)
    drifts(p, 50, 112)
    frames = p.frames(8, 140)
    smoke(frames, "-97,174 -98,190 -90,210", 6)
    for beat, frame in enumerate(frames):
        for i, (x, y) in enumerate(((-58, 134), (46, 146), (-38, 172), (34, 176), (-72, 164))):
            age = (beat + i * 3) % 8
            note = oval(0, 0, 4, 3, 20) | box(2, 0, 4, 14) | curve("3,13 8,9 8,5", 2)
            if age < 7:
                frame.flat(note.at(x + polar(2, age * 60)[1], y + age * 4), m.AQUA, 3.4 - age * age / 12)
    p.halo(0, 138, 70, "102830")


def _pipe(p: Picture, x: int, foot: int, top: int, half: int, bent: bool = False) -> None:
    mouth = foot + 10 + (top - foot) // 8
    end = top - 22 if bent else top
    if bent:
        p.ball(
            curve([(x, end - 4), (x - 1, top), (x - 10, top + 12), (x - 21, top + 8)], half * 2), m.STEEL, 0.5
        )
        p.hollow(oval(x - 23, top + 7, 3, 6, 20), m.NIGHT)
    p.column(lathe([(2, foot), (half, mouth), (half, end)], smooth=False).at(x, 0), m.STEEL, 0.9)
    if not bent:
        p.column(box(x - half, top - 6, x + half, top - 3), GILT, 0.6)
        p.flat(oval(x, top, half, 2.4), m.STEEL, 2)
        p.flat(oval(x, top, half - 1.5, 1.4), m.NIGHT, -2)
    p.slab(arch(x, mouth, half - 2, 14, pointed=True), GILT, 0.8)
    p.flat(box(x - half + 2, mouth, x + half - 2, mouth + 4), m.NIGHT, -3)


def belfry(p: Prop) -> None:
    """It has bats."""
    brick = m.RUST(m.courses(13, 7))
    for side in (-1, 1):
        aisle = poly("50,0 104,0 100,76 50,112").facing(side)
        p.slab(aisle, brick, -0.5, 2)
        p.slab(beam("48,116 110,72", 9).facing(side), m.CRIMSON(m.scallops(7, 5)), 0.2, 2)
        p.slab(arch(side * 80, 26, 17, 52), m.SANDSTONE(m.flutes(6)), 0.4)
        p.hollow(arch(side * 80, 29, 14, 46), m.NIGHT, -1)
    p.slab(box(-58, 0, 58, 150), brick, 0.4, 3)
    for y in range(0, 144, 12):
        p.slab(box(50 - y % 24 // 3, y, 59, y + 11).paired(), m.SANDSTONE, 0.7)
    p.slab(arch(0, 0, 46, 144), m.SANDSTONE(m.courses(30, 9)), 0.3, 2)
    for turn in range(0, 181, 18):
        p.slab(poly(placed("38,-5.6 49,-7.4 49,7.4 38,5.6", 0, 96, turn)), m.SANDSTONE, 1.3)
    p.hollow(arch(0, 0, 39, 135), m.NIGHT, -0.8)
    p.column(lathe("74,144 52,154 40,174 18,190 3,204"), m.CRIMSON(m.scallops(9, 6)), 0.5)
    p.ball(curve("-80,150 -68,143 -34,148 0,154 34,148 68,143 80,150", 3, 6, 6, 3), m.SANDSTONE, 0.9)
    p.ball(oval(0, 206, 5) | bar("0,206 0,218", 3, 1), GILT, 0.6)
    p.slab(oval(0, 173, 11), m.SANDSTONE, 1.2, 2)
    p.hollow(oval(0, 173, 8), m.NIGHT)
    p.flat(oval(3, 173, 2).paired(), m.AQUA, 3)
    singe(p, oval(42, 174, 13, 9, -50))
    crack(p, "-54,128 -48,112 -54,96")
    soot(p, 24)
    rubble(p, -110, -40, 8, m.RUST)
    drifts(p, 40, 112)
    for x, y in ((-82, 146), (82, 146)):
        _bat(p, x, y)
    great = p.swaying(0, 124)
    great.flat(curve("0,-72 1,-90 0,-116", 2.4), m.ROPE, 0.8)
    great.column(bar("0,-92 0,-106", 6), LACQUER(m.twist), 1.2)
    bell(great, 0, 2, 74, GILT)
    for x in range(-15, 16, 10):
        great.carve(star(x, -38, 4, 4.5, 2), 1.3)
    crack(great, "18,-66 14,-56 18,-50")
    great.ball(curve("-24,-2 0,3 24,-2", 6, 10, 6), m.TIMBER, 0.6)
    for side in (-1, 1):
        bell(p.swaying(side * 80, 72), 0, 0, 26, m.PATINA)
    sparks(p.frames(6, 150), [(36, 178), (46, 170), (42, 176)])
    p.halo(0, 84, 70, "402c10")


def _bat(p: Picture, x: int, y: int) -> None:
    """It hangs by its feet with its wings half open."""
    web = poly("2,-8 10,-3 21,-8 20,-20 13,-25 3,-19") - oval(12, -1, 4) - oval(22, -13, 3.5) - oval(5, -4, 3)
    p.slab(web.paired().at(x, y), m.AMETHYST, 0.2)
    p.shade((bar("13,-24 9,-6") | bar("13,-24 18,-8")).paired().at(x, y), -1.6)
    p.flat(bar("2,0 2,-7").paired().at(x, y), m.AMETHYST, 1)
    body = oval(0, -13, 5, 8) | oval(0, -23, 6, 5) | poly("1,-26 6,-34 7,-23").paired()
    p.ball(body.at(x, y), m.AMETHYST, 1)
    p.flat(box(1, -25, 4, -23).paired().at(x, y), m.LINEN, 4)


def weathercock(p: Prop) -> None:
    """He crows into the gale, and has not noticed that his tail is alight."""
    p.column(lathe("52,0 46,12 30,26 12,34 5,46"), m.AMETHYST(m.scallops(8, 6)), -0.6)
    soot(p, 12)
    drifts(p, -64, 64)
    p.column(lathe("4,40 3,104"), m.IRON, 1.2)
    p.ball(
        bar("-50,52 50,64", 3)
        | bar(spiral(13, 49, 8, 1, 1.3, 90), 2)
        | bar(spiral(-13, 46, 8, 1, -1.3, 90), 2),
        m.IRON,
        1.6,
    )
    p.slab(lettering("W", -62, 50, 19, 7) | lettering("E", 60, 65, 19, 7), GILT, 1.2)
    p.ball(oval(0, 58, 9), GILT, 0.5)
    cock = p.swaying(0, 84)
    for i in range(5):
        x, y = -84 + i * 6, -15 + i
        cock.slab(bar([(x - 7, y + 8), (x, y), (x - 5, y - 10)], 4.5), LACQUER, 1.2 - i % 2)
    cock.ball(bar("-84,-15 76,13", 4), GILT, 0.5)
    cock.slab(poly(placed("70,0 66,11 98,0 66,-11", 0, 0, 10)), GILT, 0.8, 2)
    cock.ball(oval(0, 0, 6), GILT, 0.8)
    cock.ball(bar("-2,32 -6,18 -4,2", 5, 3) | bar("12,32 12,18 16,4", 5, 3) | bar("10,4 25,7", 3), GILT, 0.4)
    tail = (
        ("-22,52 -46,56 -66,46 -72,24", m.AZURE),
        ("-22,54 -48,70 -76,64 -90,38", m.PATINA),
        ("-22,56 -44,84 -78,86 -100,62", m.AZURE),
        ("-20,58 -36,94 -68,106 -98,90", m.PATINA),
        ("-18,58 -24,96 -46,118 -74,118", m.AZURE),
    )
    for path, stuff in tail:
        cock.ball(curve(path, 8, 15, 13, 2), stuff, 0.9)
        cock.shade(curve(path), 1.4)
    cock.dye(oval(-74, 118, 13).rough(3, 3), m.CHAR)
    for x, y, long in ((-54, 118, 22), (-62, 118, 32), (-70, 117, 28)):
        tongue(cock, x, y, long, 155, x * 20)
    cock.ball(
        blob("-32,64 -10,60 14,66 26,92 44,92 48,66 40,40 16,24 -12,28 -28,44"),
        m.COPPER(m.scallops(8, 6)),
        0.9,
    )
    for i in range(5):
        cock.slab(leaf(18, 42 + i * 3, 36 + i * 2, 200 - i * 7, 0.26), LACQUER, 0.2 + i * 0.25, 2)
    cock.ball(oval(14, 49, 13, 10), m.COPPER(m.scallops(6, 4)), 1.3)
    rivets(cock, [(18, 50)], 2)
    for i in range(6):
        cock.slab(leaf(28 + i * 2.6, 94, 32, 232 + i * 10, 0.26), GILT, 0.8, 2)
    cock.ball(
        union(bar([(35, 104), polar(19, turn, 35, 104)], 6, 8) for turn in (62, 96, 130, 162)), LACQUER, 1.4
    )
    cock.ball(oval(47, 87, 5, 9), LACQUER, 1.4)
    cock.slab(poly("44,106 64,110 48,99") | poly("46,100 62,97 45,93"), GILT, 1.6)
    cock.ball(oval(36, 99, 12, 11), GILT, 1)
    cock.flat(oval(39, 101, 4), m.LINEN, 4)
    cock.flat(oval(40, 101, 2.2), m.NIGHT, -3)
    for beat, frame in enumerate(p.frames(4, 90)):
        for u, v in sorted(around(3, 1, start=beat * 30), key=lambda at: -at[1]):
            frame.flat(bar([(0, 72), (u * 22, 72 + v * 3)], 1.6), m.IRON, 2)
            frame.ball(oval(u * 22, 72 + v * 3, 4), m.COPPER, 1 - v)
    p.halo(-70, 208, 20, "502408")
    p.halo(10, 140, 80, "281808")


SHEETS = sheets(burnt_spire, organ_pipes, belfry, weathercock)
