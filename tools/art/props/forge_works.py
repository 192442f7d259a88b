"""Landmarks of the Forge that cut, melt and beat things. Nothing molten has the colour of lava."""

from kit import materials as m
from kit.motifs import chain, crack, flame, gear, icicle_row, rivets, rubble, wheel
from kit.picture import Picture
from kit.prop import Prop, sheets
from kit.shapes import (
    Spot,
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
    points,
    polar,
    poly,
    ring,
    spiral,
    star,
    union,
)
from props.forge_stock import (
    BRICK,
    ENAMEL,
    GOLD,
    PAPER,
    SCARLET,
    SLAG,
    SNOW,
    bird,
    bow,
    bubbles,
    gauge,
    pipe,
    pour,
    puffs,
    spray,
    twinkle,
)


def ladle(p: Prop) -> None:
    """Tons of slag, poured into a teacup."""

    def tipped(path: str) -> list[Spot]:
        return placed(path, -22, -112, -32)

    chain(p, "-100,-4 -102,-80 -88,-128 -66,-140", 9)
    for x in (58, 108):
        chain(p, [(83, -2), (83 + (x - 83) * 0.8, -120), (x, -204)], 5, m.STEEL, 0.6)
    girder = poly("-112,0 104,0 92,-13 -100,-13")
    p.slab(girder, m.AMBER(m.mottle()), -0.2, 2)
    p.dye(union(beam([(x, 4), (x - 16, -16)], 7) for x in range(-100, 120, 20)) & girder, m.CHAR, -0.6)
    for x in (-44, 0):
        wheel(p, x, -14, 12, 5, m.STEEL)
    p.slab(poly("-46,-14 2,-14 -12,-38 -32,-38"), m.IRON(m.plates(16, 12)), 0.8, 2)
    pot = blob(tipped("-56,44 -56,44 -53,-6 -42,-46 0,-58 42,-46 53,-6 56,30 74,46 74,46 0,44"))
    p.ball(pot, m.STEEL(m.mottle(6, 0.9)), 0.3)
    p.stain(m.RUST, 0.22, pot)
    for hoop in ("-54,22 0,12 55,22", "-48,-26 0,-37 48,-26"):
        p.ball(curve(tipped(hoop), 9), m.IRON, -0.4)
        rivets(p, [(x, y) for x, y, _ in along(tipped(hoop), 9)], 1.6)
    mouth = blob(tipped("-57,46 -36,59 10,60 50,54 76,46 76,46 46,36 0,31 -38,35"))
    p.slab(mouth.grown(3), m.IRON, 1, 2)
    p.hollow(mouth.grown(-2), SLAG, -3)
    p.luminous(mouth.grown(-2) & poly(tipped("-40,30 30,62 84,50 60,28")), SLAG(m.crags(9, 0.9)), 0.4, 3)
    for dribble in ("22,33 27,22 34,10", "38,36 46,22 53,13", "4,31 8,24"):
        p.ball(curve(tipped(dribble), 6, 3, 5), SLAG, 0.4)
    p.slab(bar("-22,-36 -22,-112", 9, 12), GOLD(m.mottle()), -0.2, 2)
    rivets(p, [(-22, y) for y in range(-84, -38, 9)], 1.6)
    p.ball(ring(-22, -38, 9, 5), m.BRASS, 0.6)
    gear(p.turning(-22, -114), 0, 0, 20, SCARLET, 6)
    p.log(oval(83, -207, 28, 5), SNOW, 0.2)
    p.ball(ring(104, -190, 9, 3), SNOW, 0.8)
    p.ball(lathe("9,-205 16,-196 19,-180").at(83, 0), SNOW, 1)
    p.dye(bow(83, -187, 18, 3, 3) | star(83, -196, 5, 4.4, 2.4), m.AZURE, -1)
    p.flat(oval(83, -180, 19, 4), GOLD, 2)
    p.flat(oval(83, -180, 16, 2.6), SLAG, 1.6)
    frames = p.frames(4, 100)
    stream = "54,-104 70,-116 80,-144 83,-180"
    pour(frames, stream, SLAG, 13, 8, 4)
    spray(frames, 83, -180, 20, SLAG)
    puffs(p.frames(4, 220), "22,-74 34,-50 30,-22", 9, SLAG, -1)
    p.gleam(curve(stream, 12), "203808", 4)
    p.halo(34, -90, 66, "284010")
    p.halo(83, -180, 30, "203008")


def quarry_crane(p: Prop) -> None:
    """A mouse works the treadwheel, to lift a head that is not yet out of its block."""
    for x, y, turn, size in ((84, 12, 14, 19), (50, 9, -20, 14), (108, 6, 40, 10)):
        p.slab(
            poly(placed("-1,-0.8 1,-0.8 1,0.8 -1,0.8", x, y, turn, size)),
            m.MARBLE(m.crags(14, 0.6)),
            0.6,
            3,
        )
    p.flat(
        bar("-22,196 -106,8", 2) | bar("-22,196 74,206", 2) | bar("-52,56 -20,150 72,210", 1.4), m.ROPE, 1.4
    )
    p.slab(beam("-22,150 14,0", 9) | beam("-22,150 -96,0", 9), m.PATINA(m.grain()), -0.4)
    p.column(lathe("9,0 7,120 6,200").at(-22, 0), m.PATINA(m.grain()), 0.8)
    for boom in ("-22,96 80,208", "-22,136 76,208"):
        p.slab(beam(boom, 9), GOLD(m.mottle()), 1.1, 2)
    p.slab(bar("-18,138 6,128 8,157 28,152 34,177 48,174", 4), GOLD, 0.6)
    for y in (96, 136, 186):
        p.column(box(-31, y - 4, -13, y + 4), m.IRON, 0.8)
        rivets(p, [(-26, y), (-18, y)])
    p.column(lathe("19,0 8,8 0,20").at(-22, 198), SCARLET(m.scallops(6, 4)), 0.2)
    wheel(p, 74, 204, 12, 6, m.BRASS)
    p.flat(oval(-54, 58, 50), m.TIMBER(m.planks(8, upright=True)), -2.6)
    rubble(p, -112, 30, 8, m.MARBLE)
    tread = p.turning(-54, 60, back=True)
    tread.slab(
        union(beam(placed([(-48, d), (48, d)], 0, 0, turn), 5) for turn in (0, 90) for d in (-9, 9)),
        m.TIMBER,
        0.2,
    )
    tread.slab(union(beam(placed("48,0 59,0", 0, 0, turn), 5) for turn in range(0, 360, 15)), m.PATINA, 0.6)
    tread.slab(ring(0, 0, 54, 9), GOLD(m.mottle()), 0.6, 2)
    tread.dye(ring(0, 0, 48, 3), SCARLET, -0.6)
    rivets(tread, around(16, 51))
    tread.ball(oval(0, 0, 12), m.IRON, 0.8)
    tread.ball(oval(0, 0, 5), GOLD)
    for beat, frame in enumerate(p.frames(2, 130)):
        frame.flat(curve([(-44, 24), (-34, 28 + beat * 3), (-28, 38)], 2, 1), m.MAGENTA, 2)
        frame.flat(
            bar([(-60, 22), (-66 + beat * 9, 16)], 2) | bar([(-48, 22), (-42 - beat * 9, 16)], 2),
            m.MAGENTA,
            2,
        )
        frame.ball((oval(-53, 26, 11, 7) | leaf(-56, 28, 20, 185, 0.55)).at(0, beat), SNOW, 0.8)
        frame.ball(oval(-61, 36 + beat, 4.4), m.MAGENTA, 2.2)
        frame.flat(oval(-68, 29 + beat, 1.1), m.NIGHT, -3)
    load = p.swaying(80, 198)
    load.flat(bar("0,0 0,-36", 2) | bar("-27,-66 0,-42 27,-62", 2), m.ROPE, 1)
    load.ball(ring(0, -38, 6, 3), m.IRON, 1.4)
    load.slab(
        poly("-32,-66 -22,-58 32,-60 34,-120 24,-130 -30,-128").rough(1.5, 6),
        m.MARBLE(m.crags(15)),
        0.6,
        4,
    )
    load.ball(oval(-5, -94, 22, 28), SNOW(m.mottle(6, 0.5)), 1)
    load.ball(poly("-7,-84 -3,-84 1,-101 -11,-101").grown(1), SNOW, 1.8)
    load.carve(
        curve("-21,-82 -15,-78 -10,-81", 2) | curve("1,-80 7,-76 12,-80", 2) | oval(-5, -111, 4, 3.4), 3
    )
    for x in (-15, 6):
        load.flat(oval(x, -88, 4.4, 3.6), SNOW, 3.4)
        load.flat(oval(x, -90, 2), m.NIGHT)
    load.slab(
        poly("12,-64 32,-62 34,-120 22,-128 6,-124 15,-104 11,-94 18,-80").rough(1.5, 4),
        m.MARBLE(m.crags(9)),
        0.8,
        2,
    )
    load.slab(bar("-27,-66 -28,-128", 3) | bar("27,-62 26,-128", 3), m.ROPE, 1.4)
    bird(p, 24, 202, 7, m.AZURE)


def crucible(p: Prop) -> None:
    """Everything goes in the pot: a sword, a key, a crown."""
    p.ball(bar("0,50 0,0", 10), m.IRON, -1.4)
    for side in (-1, 1):
        p.ball(ring(side * 82, 112, 18, 6), GOLD, -0.2)
    pot = lathe("26,40 52,54 68,84 73,120 72,138 80,152")
    p.ball(pot, m.BONE(m.crags(26, 0.5)), 0.9)
    p.shade(pot & box(-80, 40, 80, 66).rough(6, 7), -1.2, 3)
    band = bow(0, 116, 74, 12, 24) & pot
    p.dye(band, m.AMETHYST, -2.2)
    for y in (128, 104):
        p.ball(bow(0, y, 72, 12, 4), GOLD, 0.2)
    signs = [
        poly("-7,-6 7,-6 0,7").edge(2).at(-50, 110),
        (oval(0, 0, 7) - oval(4, 1, 6)).at(-25, 106),
        (ring(0, 0, 7, 2) | oval(0, 0, 2)).at(0, 104),
        star(25, 106, 5, 8, 3),
        poly("-7,6 7,6 0,-7").edge(2).at(50, 109),
    ]
    p.flat(union(signs), m.AQUA, 3)
    p.gleam(union(signs), "104050", 2)
    p.slab(oval(0, 152, 83, 16) | poly("-70,160 -100,160 -74,140"), m.BONE, 1.4, 3)
    p.luminous(oval(0, 152, 73, 11), m.MAGENTA(m.mottle(5, 1.6)), 0.4, 3)
    p.slab(beam("-26,152 -42,190", 9), m.STEEL, 1.4, 2)
    p.ball(bar("-55,184 -29,196", 5) | oval(-50, 210, 4.4), GOLD, 0.8)
    p.ball(bar("-43,193 -48,206", 5), SCARLET(m.twist))
    p.ball(bar("42,152 54,182", 6) | ring(58, 193, 13, 5) | bar("46,164 56,160", 4), m.COPPER, 1)
    p.slab(
        poly(placed("-15,0 -19,20 -8,11 0,24 8,11 19,20 15,0", 8, 147, -12)) & box(-30, 148, 40, 190),
        GOLD,
        1.2,
        2,
    )
    p.ball(oval(10, 156, 3), m.AQUA, 1)
    for x, y, long in ((-44, 142, 16), (-30, 140, 8), (34, 140, 20), (56, 143, 10), (-90, 157, 24)):
        p.ball(bar([(x, y + 2), (x, y - long / 2), (x, y - long)], 7, 3, 6), m.MAGENTA, 1.4)
    crack(p, "22,88 30,76 26,66 34,56")
    for side in (-1, 1):
        p.ball(curve("60,80 80,62 72,32 76,10 92,6", 13, 12, 8, 9).facing(side), m.IRON, 0.8)
        p.ball(oval(side * 62, 80, 11), GOLD, -0.2)
        p.carve(bar(spiral(62, 80, 8, 1, 1.4)).facing(side))
        p.ball(union(bar([(80, 9), (x, 1)], 7, 4) for x in (70, 86, 100)).facing(side), GOLD, -0.4)
    rubble(p, -50, 50, 8, m.CHAR)
    frames = p.frames(4, 130)
    for beat, frame in enumerate(frames):
        for i, (x, size) in enumerate(((-38, 34), (38, 36), (-19, 46), (20, 44), (0, 52))):
            flame(frame, x, 9, size, beat + i, m.AZURE)
    frames = p.frames(4, 200)
    puffs(frames, "-10,160 -16,188 0,206 -6,232", 12, m.MAGENTA, 1)
    bubbles(frames, "28,160 34,190 28,222", m.MAGENTA)
    bubbles(frames, "-60,158 -70,180 -68,204", m.MAGENTA)
    p.halo(0, 160, 74, "401438")
    p.halo(0, 28, 60, "102858")


def cold_furnace(p: Prop) -> None:
    """It has caught a chill, and a snowman has moved in."""
    pipe(p, "-50,74 -86,76 -98,56 -98,0", 14, m.IRON, 0.6)
    pipe(p, "40,104 76,106 90,122 90,160", 12, m.IRON, 0.6)
    p.column(lathe("16,0 0,14", smooth=False).at(90, 162), m.IRON, 1)
    body = lathe("80,0 84,34 76,76 54,114 30,142 23,170 22,200")
    p.column(body, BRICK, 0.2)
    p.column(lathe("22,194 29,199 29,208", smooth=False), BRICK, 0.6)
    p.shade(body, -0.3)
    p.stain(m.FROST, 0.3, body)
    p.ball(bow(0, 20, 83, 5, 6), m.IRON, 0.6)
    p.slab(arch(0, 0, 45, 72), m.STONE, -1)
    for turn in range(0, 181, 20):
        p.slab(poly(placed("35,-5.5 47,-7.5 47,7.5 35,5.5", 0, 27, turn)), m.MARBLE, 0.2, 2)
    p.flat(arch(0, 0, 35, 62), m.AZURE(m.courses(10, 5, 0.5)), -1.8, -3.4)
    p.ball(oval(-6, 11, 14, 13), SNOW, 0.8)
    p.ball(oval(-6, 29, 9), SNOW, 1.2)
    p.flat(union(oval(x, y, 1.2) for x, y in points("-8,32 -2,32 -4,16 -4,10")), m.NIGHT, -3)
    p.flat(poly("-5,30 7,27 -5,26"), m.FIRE, 1.6)
    p.flat(bar("5,17 16,22 20,20", 1.6) | bar("-18,17 -27,25", 1.6), m.TIMBER, 1)
    for side in (-1, 1):
        p.ball(oval(side * 27, 96, 14), m.IRON, 1)
        p.luminous(oval(side * 27, 96, 10), m.AQUA, -2, 1.6)
        p.slab(oval(27, 96, 11).facing(side) & poly("12,104 42,92 42,112 12,112").facing(side), m.IRON, 1.2)
        p.ball(curve("13,115 28,111 44,102", 6, 8, 4).rough(1, 3).facing(side), SNOW, 1)
        icicle_row(p, side * 27 - 9, side * 27 + 9, 84, 13)
    p.ball(oval(0, 82, 9, 8), SCARLET, 0.8)
    icicle_row(p, -24, 24, 56, 16)
    icicle_row(p, -98, -76, 68, 30)
    icicle_row(p, 58, 88, 99, 34)
    p.ball(bar("26,56 74,70", 7), SNOW, 1)
    p.flat(bar("30,57 72,69", 2), m.STEEL, -1)
    p.flat(bar("28,56 38,59", 3), m.AZURE, 0.6)
    p.ball(oval(26, 55, 5), m.AZURE, 1)
    p.coat(SNOW, 0.5, box(-110, 66, -70, 90) | box(56, 104, 110, 180))
    p.ball(blob("-32,205 -22,217 2,223 24,216 32,205 0,203").rough(1, 4), SNOW, 1)
    icicle_row(p, -28, 28, 203, 24)
    bird(p, 2, 221, 6, SCARLET)
    for drift in ("-116,-4 -96,14 -70,22 -44,8 -30,-4", "30,-4 56,12 80,26 100,10 116,-4"):
        p.ball(blob(drift), SNOW, 0.4)
    wool = ENAMEL(m.twist)
    for y, half in ((138, 34), (148, 28)):
        wrap = bow(0, y, half, 6, 14)
        p.ball(wrap, wool, 0.6)
        p.dye(union(box(x, 120, x + 6, 160) for x in range(-34 + y % 7, 40, 15)) & wrap, GOLD)
    for beat, frame in enumerate(p.frames(4, 170)):
        tail = [(-30 - u, 142 - u / 5 + polar(u / 12, u * 6 - beat * 90)[1]) for u in range(0, 64, 7)]
        frame.ball(curve(tail, 11, 14), wool, 0.6)
        for u, v, heading in along(tail, 14)[1:]:
            frame.dye(beam(placed("0,-9 0,9", u, v, heading), 5), GOLD)
        flame(frame, 22, 2, 13, beat, m.AQUA)
    twinkle(p.frames(4, 260), points("-58,84 66,40 -12,180 84,86 -70,30"), m.FROST)
    p.halo(0, 26, 56, "102c48")
    for x in (-27, 27):
        p.halo(x, 94, 22, "103040")


def _ram(p: Picture, y: float) -> None:
    p.column(box(-5, y + 30, 5, 150), m.STEEL, 1)
    p.column(lathe("16,0 16,7 25,11 25,34 20,38", smooth=False).at(0, y), m.STEEL(m.grain(2, 20, 0.6)), 0.3)
    p.column(box(-25, y + 18, 25, y + 27), SCARLET, 0.4)
    rivets(p, [(x, y + 22) for x in range(-18, 19, 9)])


def steam_hammer(p: Prop) -> None:
    """All that, to crack a nut, and the nut holds."""
    pipe(p, "-20,186 -62,186 -86,164 -90,110 -90,60 -72,40", 9, m.COPPER, 0.4)
    pipe(p, "20,170 52,170 66,180 68,196", 8, m.COPPER, 0.4)
    p.column(lathe("5,0 9,7").at(68, 196), GOLD)
    gear(p.turning(78, 92), 0, 0, 32, m.COPPER, 6)
    frame = p.front()
    leg = blob("26,150 26,150 46,150 46,150 52,108 78,62 96,10 108,0 108,0 62,0 62,0 58,36 44,64 26,80 26,80")
    for side in (-1, 1):
        frame.slab(leg.facing(side), ENAMEL, 0.8, 4)
        frame.dye((leg.grown(-4).edge()).facing(side), GOLD, 0.6)
        for x, y, size in ((76, 24, 7), (64, 54, 6), (45, 86, 5)):
            frame.hollow(oval(side * x, y, size, size * 1.3), ENAMEL, -2.6)
        rivets(frame, [(side * 37, y) for y in range(104, 144, 9)], 1.8)
        frame.column(box(24, 70, 29, 148).facing(side), m.STEEL, 0.6)
    frame.column(lathe("26,156 26,204"), ENAMEL(m.flutes(7)), 0.6)
    for y in (160, 198):
        frame.column(box(-30, y, 30, y + 6), GOLD)
    frame.ball(lathe("26,204 20,214 6,219 4,224 6,228 0,232"), GOLD)
    frame.slab(lathe("48,142 54,150 30,161", smooth=False), SCARLET(m.plates(18, 10)), -0.2, 2)
    gauge(frame, 0, 182, 13, 30)
    gauge(frame, -88, 140, 11, 120)
    wheel(frame, -90, 92, 13, 5, SCARLET)
    frame.column(lathe("40,0 36,8 20,16 16,26 26,36 24,42", smooth=False), m.IRON, 0.8)
    frame.ball(oval(0, 50, 10, 9), PAPER(m.crags(4, 1.2)), 0.8)
    frame.carve(curve("0,58 1,50 0,42"))
    heights = (104, 104, 102, 82, 58, 62, 72, 82, 92, 100)
    frames = p.frames(len(heights), 130)
    for y, each in zip(heights, frames, strict=True):
        _ram(each, y)
    for reach, each in zip((14, 26, 36), frames[4:], strict=False):
        for turn in (-12, 8, 28, 152, 172, 192):
            each.flat(leaf(*polar(reach, turn, 0, 54), 22 - reach / 2.4, turn, 0.22), m.AMBER, 3.6)
    frames = p.frames(4, 150)
    puffs(frames, "68,204 80,220 108,228", 13)
    puffs(frames, "-30,204 -52,214 -84,212", 10)
    p.halo(0, 54, 48, "382810")


SHEETS = sheets(ladle, quarry_crane, crucible, cold_furnace, steam_hammer)
