"""Landmarks of the Cinders that the fire left by the road, and the bird that it hatched."""

from kit import materials as m
from kit.motifs import crack, rivets, rubble, scatter, vary
from kit.picture import Picture
from kit.prop import Prop, sheets
from kit.shapes import (
    Spot,
    along,
    arch,
    bar,
    blob,
    box,
    curve,
    leaf,
    oval,
    placed,
    polar,
    poly,
    spiral,
    union,
)
from props.cinders_motifs import (
    GILT,
    drifts,
    lantern,
    lettering,
    singe,
    smoke,
    soot,
    sparks,
    tongue,
    twinkle,
)


def milestone(p: Prop) -> None:
    """The start of the race, with the last of the racers still on it."""
    p.column(bar("62,0 72,204", 8, 5), m.POST, 0.2)
    p.ball(oval(72, 206, 5), m.BRASS, 1)
    p.ball(curve("68,128 84,140 102,134", 4, 3) | bar(spiral(80, 126, 8, 2, 1.2, 90), 2.4), m.IRON, 1)
    side = arch(-36, 0, 58, 170).rough(1, 9)
    p.slab(side | side.at(-6, 1), m.MARBLE(m.crags(20, 0.6)), -1.7, 4)
    face = arch(-24, 0, 56, 168).rough(1, 9) - poly("36,112 22,100 36,84")
    p.slab(face, m.BONE(m.mottle(6, 0.8)), 1.6, 4)
    cap = box(-104, 122, 40, 176).rough(1.5, 5) - union(
        oval(x, y, 4, 2.5).rough() for x, y in scatter(6, -80, 124, 24, 150)
    )
    p.dye(cap, m.CRIMSON, -0.5)
    number = lettering("16", -25, 142, 22)
    p.carve(number.grown(1), 1.2)
    p.flat(number, m.LINEN, 3)
    for word, y in (("LOW", 103), ("ROAD", 74)):
        letters = lettering(word, -24, y, 20)
        p.carve(letters)
        p.dye(letters, m.NIGHT, -1)
    dip = curve("-64,54 -50,42 -24,37 0,42", 5) | poly("-6,51 16,49 3,32")
    p.carve(dip, 1)
    p.dye(dip, m.CRIMSON)
    crack(p, "24,100 14,90 18,70 26,56")
    crack(p, "-66,150 -62,130 -72,112 -68,92")
    soot(p, 22)
    rubble(p, 26, 96, 9, m.BASALT)
    drifts(p, -108, 40)
    p.ball(curve("-52,168 -30,172 -10,171 -2,182", 2, 8, 8, 7), m.LEAF(None), 1.6)
    p.flat(bar("-3,184 -6,195") | bar("0,184 5,194"), m.LEAF(None), 2)
    for x, y in ((-6, 196), (5, 195)):
        p.flat(oval(x, y, 2.6), m.LINEN, 3)
        p.flat(box(x, y - 1, x + 2, y + 1), m.NIGHT, -3)
    p.ball(oval(-27, 185, 15, 14), GILT, 0.3)
    p.carve(bar(spiral(-27, 185, 12, 1, 2, -60), 1.4))
    p.slab(curve("-8,177 -2,176", 4), m.CRIMSON, 1.5)
    for beat, frame in enumerate(p.frames(6, 110)):

        def cloth(u: float, v: float, beat: int = beat) -> Spot:
            return 72 + u * 8 + v * 0.4, 168 + v * 8 - u + polar(u * 0.8, u * 65 - beat * 60)[1]

        for u, v in ((u, v) for u in range(6) for v in range(4) if (u, v) not in ((5, 0), (5, 2), (4, 0))):
            square = poly([cloth(u, v), cloth(u + 1, v), cloth(u + 1, v + 1), cloth(u, v + 1)])
            fold = polar(0.9, u * 65 - beat * 60)[0]
            frame.flat(square, m.LINEN if (u + v) % 2 else m.NIGHT, fold + (2.4 if (u + v) % 2 else 0))
    lantern(p, 101, 133, 8)


def jawbone(p: Prop) -> None:
    """A dragon's jaws, propped open by a lamplighter's pole. The teeth are worn too round to be spikes."""
    bone = m.LINEN(m.mottle(6, 0.7))

    def skull(path: str) -> list[Spot]:
        return placed(path, -54, 58, 30)

    p.ball(curve("-52,134 -62,166 -48,194", 18, 11, 2), m.REDSTONE(m.grain(20, 2)), -0.6)
    p.slab(blob("-70,70 -20,84 -22,56 -4,26 -60,20"), m.CHAR, -0.6, 3)
    x: float
    y: float
    u: float
    for x, y, size in ((-106, 10, 10), (-99, 27, 12), (-91, 46, 13)):
        p.ball(bar([(x, y), (x - 11, y + 11)], 9, 5) | oval(x, y, size, size * 0.8, -30), bone, -0.8)
    for x, y, tall, lean in (
        (-12, 24, 17, 4),
        (5, 22, 10, 1),
        (38, 22, 15, -3),
        (76, 28, 12, 2),
        (95, 32, 24, -5),
    ):
        p.ball(bar([(x, y), (x + lean, y + tall)], 15, 10), bone(None), 0.7)
    jaw = blob("-72,66 -50,66 -36,38 -6,27 44,26 92,36 108,34 102,12 60,0 -30,-2 -72,12 -82,40")
    p.ball(jaw, bone, 0.1)
    p.hollow(oval(-50, 26, 15, 7, -25), m.CHAR)
    p.carve(curve("-24,16 30,12 84,20", 1.6) | union(oval(x, 17 + x / 9, 1.6) for x in (62, 76, 90)), 1.6)
    p.ball(bar("58,26 66,140", 4) | curve("66,112 74,116 76,124", 3), m.POST, 0.8)
    for u, long in ((54, 13), (71, 17), (88, 20), (105, 18), (124, 28), (143, 21), (160, 32)):
        tooth = curve(skull(f"{u},8 {u + 1},{-long / 2} {u - 4},{-long + 3}"), 15, 12, 6)
        p.ball(tooth, GILT if u == 124 else bone(None), 1)
    p.ball(
        blob(
            skull("-26,0 -32,34 -14,64 24,76 56,66 84,48 122,43 150,52 169,38 171,10 150,2 110,6 70,0 30,-6")
        ),
        bone,
        0.6,
    )
    p.hollow(blob(skull("10,44 26,58 50,50 60,34 36,26 16,30")), m.NIGHT, -1.5)
    p.ball(curve(skull("2,52 26,66 50,58 68,40"), 6, 11, 4), bone, 1.2)
    p.hollow(blob(skull("72,22 80,34 112,28 100,20")), m.CHAR, -1)
    p.hollow(blob(skull("-18,24 -12,46 0,36 -2,18")), m.CHAR, -1)
    p.hollow(blob(skull("140,36 152,43 161,32 152,30")), m.NIGHT, -1)
    p.ball(curve(skull("-12,6 20,14 56,14"), 13, 9, 3), bone, 0.7)
    p.carve(union(oval(x, y, 1.3) for x, y in skull("84,12 98,13 114,13 130,12 146,12 158,17")))
    crack(p, skull("118,43 122,32 130,27 128,18"))
    horn = "-72,112 -98,134 -104,166 -86,196"
    p.ball(curve(horn, 26, 17, 10, 3), m.REDSTONE, 0.7)
    for x, y, heading in along(horn, 9)[1:-2]:
        p.carve(bar(placed("0,-11 2,0 0,11", x, y, heading)) & curve(horn, 26, 17, 10, 3), 1.4)
    p.ball(oval(-60, 56, 9), bone, 0.4)
    soot(p, 9)
    drifts(p, -110, 110)
    (x, y), (u, v) = skull("36,41 152,40")
    p.luminous(oval(x, y, 7), m.PATINA(None), 1, 4)
    p.flat(oval(x + 1, y, 1.6, 6), m.NIGHT, -3)
    p.halo(x, y, 30, "205838")
    frames = p.frames(6, 150)
    smoke(frames, [(u, v), (u + 4, v + 16), (u + 20, v + 28), (u + 34, v + 34)], 6)
    twinkle(frames, *skull("121,-8")[0], 8)
    lantern(p, 18, 100, 16)


def burnt_boat(p: Prop) -> None:
    """A boat carved as a drake, with ducklings in tow."""
    p.column(bar("-14,50 -26,196", 7, 4), m.POST, -0.2)
    sail = blob("-70,166 -70,166 18,186 18,186 30,140 22,100 22,100 -20,104 -62,92 -62,92 -58,130")
    p.ball(sail, m.LINEN(m.grain(4, 40, 0.7)), 0.5)
    for y in (158, 132, 108):
        wave = [(x, y + x / 5 + polar(3, x * 12)[1]) for x in range(-70, 40, 5)]
        p.dye(curve(wave, 8) & sail, m.CRIMSON, 0.3)
    singe(p, oval(-58, 98, 24, 26) | oval(-36, 98, 8, 16) | oval(10, 146, 6))
    p.ball(bar("-76,164 24,188", 4), m.TIMBER, 0.6)
    p.flat(curve("-75,164 -84,120 -84,76"), m.ROPE, -0.4)
    for turn, long in ((150, 38), (132, 46), (114, 42)):
        p.slab(leaf(-66, 54, long, turn, 0.36), m.LINEN, 0.8, 2)
    p.ball(bar(spiral(-68, 88, 11, 2, -1.1, 230), 6, 3), m.LEAF(None), -0.4)
    hull = blob("-88,72 -88,72 -52,60 0,56 46,68 80,78 98,50 82,14 46,0 -30,0 -66,22")
    p.ball(hull, m.TIMBER(m.planks(8)), 0.8)
    p.dye(oval(92, 50, 44, 56).rough(2, 4) & hull, m.RUST, 0.3)
    p.ball(curve("-86,71 -52,60 0,56 46,68", 6), m.PATINA, 0.2)
    for row, (long, stuff) in enumerate(((64, m.BONE), (44, m.AZURE), (28, m.BONE))):
        for i in range(4):
            p.slab(
                leaf(40 + i * 3, 24 + i * 8, long + i * 3, 182 - i * 3, 12 / long), stuff, 0.6 + row * 0.3, 2
            )
    rivets(p, ((42, 28), (45, 38), (47, 47)), 1.8)
    hole = oval(-44, 32, 16, 17)
    singe(p, hole)
    p.flat(hole.grown(3) - p.outline(), m.NIGHT, -2)
    for x in (-54, -44, -34):
        p.column(curve([(x - 3, 50), (x - 1, 30), (x + 5, 13)], 4), m.CHAR, 1.2)
    singe(p, oval(-20, 62, 15, 7), through=False)
    soot(p, 20)
    green = m.Material(m.LEAF.ramp, m.scallops(7, 5), 1.2)
    p.ball(curve("72,76 68,100 70,122", 34, 25, 28) | oval(76, 132, 26, 23), green(m.mottle(5, 0.4)), 0.9)
    p.ball(curve("54,88 68,83 85,87", 7), m.LINEN, 2)
    p.ball(curve("94,120 106,115 120,115", 9, 5), GILT, -0.4)
    p.ball(blob("93,136 104,130 118,127 128,129 127,121 110,119 90,122"), GILT, 1)
    p.carve(oval(106, 127, 2, 1))
    p.flat(oval(82, 138, 6, 7), m.LINEN, 3)
    p.flat(oval(84, 138, 3.4, 4.4), m.NIGHT, -3)
    p.flat(box(82, 139, 84, 141), m.FROST, 4)
    p.carve(curve("74,147 82,148 90,144", 2))
    drifts(p, -70, 90)
    frames = p.frames(6, 150)
    for beat, frame in enumerate(frames):
        for i, x in enumerate((-78, -100, -122)):
            _duckling(frame, x, 7 + (0, 1, 2, 1, 0, 0)[(beat + i * 2) % 6], m.CHAR if i == 2 else GILT)
    smoke(frames, "-20,62 -36,74 -46,96 -58,118", 6)
    sparks(frames, [(-40, 116), (-54, 126), (10, 152), (-44, 50)])
    lantern(p, 117, 114, 5)


def _duckling(p: Picture, x: float, y: float, down: m.Material) -> None:
    p.ball(oval(x, y, 8, 6) | leaf(x - 3, y, 10, 145, 0.5) | oval(x + 4, y + 9, 5), down, 1.3)
    p.flat(box(x + 8, y + 7, x + 13, y + 9), m.FIRE, 1)
    p.flat(
        box(x + 5, y + 9, x + 7, y + 11), m.FROST if down == m.CHAR else m.NIGHT, 3 if down == m.CHAR else -3
    )
    p.carve(curve([(x - 4, y + 1), (x - 1, y - 2), (x + 3, y)]), 1.2)


def phoenix(p: Prop) -> None:
    """It rises from its egg with its wings spread."""
    for side in (-1, 1):
        for path in ("4,84 24,52 62,50 88,72", "3,84 18,44 54,24 92,34", "2,84 16,66 38,66 52,80"):
            plume = [(x * side, y) for x, y, _ in along(path, 6)]
            for x, y, heading in along(plume, 5):
                p.slab(leaf(x, y, 13, heading + 32, 0.4) | leaf(x, y, 13, heading - 32, 0.4), m.MAGENTA, 0.2)
            p.flat(bar(plume, 2), m.AMBER, 1)
            x, y, heading = along(plume, 5)[-1]
            p.slab(leaf(x, y, 27, heading, 0.62), GILT, 0.6, 2)
            p.luminous(oval(*polar(13, heading, x, y), 7.5, 5.5, heading), m.AQUA, -1.5, 3)
    tips = []
    for side in (-1, 1):
        arm = along("10,128 34,134 52,156 66,178", 6.5)
        for share, stuff, tone in ((1, m.CRIMSON, 0.6), (0.72, m.FIRE, 0.6), (0.42, m.AMBER, 1.3)):
            for i, (x, y, _) in enumerate(arm):
                t = i / (len(arm) - 1)
                long, heading = (38 + 26 * t) * share, -72 + 108 * t
                p.slab(leaf(x, y, long, heading, 12 / long).facing(side), stuff, tone, 2)
                p.shade(bar([(x, y), polar(long * 0.8, heading, x, y)]).facing(side), 1)
                if share == 1 and t > 0.3:
                    u, v = polar(long - 16, heading, x, y)
                    tips.append((u * side, v, 90 - (62 - heading * 0.7) * side))
        p.ball(curve("10,128 34,134 52,156 68,182", 16, 12, 4).facing(side), GILT(m.scallops(6, 4)), 1.3)
    for turn in (-118, -62, -104, -76, -90):
        p.slab(leaf(0, 92, 62 - abs(turn + 90), turn, 0.24), m.FIRE, 1 - abs(turn + 90) / 20, 2)
    for side in (-1, 1):
        claws = union(curve([(13, 78), (13 + u, 74), (13 + u, 69)], 3, 2) for u in (-5, 0, 5))
        p.ball((bar("8,94 13,78", 6, 3) | claws).facing(side), GILT, 1)
    p.ball(
        blob("0,80 -15,100 -19,126 -10,146 -9,166 6,168 9,148 19,126 15,100"), m.FIRE(m.scallops(7, 5)), 0.9
    )
    p.dye(oval(0, 120, 10, 22).rough(1.5, 3), m.AMBER, 1)
    for turn, long in ((165, 26), (140, 32), (115, 32), (92, 24)):
        p.slab(leaf(-3, 176, long, turn, 0.26), m.MAGENTA, 1)
        p.luminous(oval(*polar(long - 2, turn, -3, 176), 3), m.AQUA, 1, 4)
    p.ball(oval(1, 171, 13, 11, 15), m.FIRE, 1.3)
    p.ball(blob("10,178 20,180 28,175 28,167 28,167 22,171 11,168"), GILT, 2)
    p.flat(leaf(10, 174, 15, 172, 0.45), m.CRIMSON, -1.5)
    p.flat(oval(5, 174, 2.4), m.AQUA, 4)
    p.ball(blob("-76,-4 -44,12 0,18 44,12 76,-4"), m.ASHES, -0.9)
    shell = oval(0, 34, 31, 30) - poly("-40,70 -32,40 -22,30 -14,37 -4,26 8,34 16,27 32,42 40,70")
    p.ball(shell, m.AQUA(m.mottle(2, 0.8)), 0.5)
    p.dye(union(oval(x, y, 1.8) for x, y in scatter(9, -24, 10, 24, 25)) & shell, m.AMBER, 1)
    for x, y in scatter(14, -52, 2, 52, 9):
        p.ball(bar(placed("-13,0 13,0", x, y, vary(x, y, -28, 28)), 4, 3), m.CHAR, 0.8)
    frames = p.frames(4, 120)
    for beat, frame in enumerate(frames):
        for i, (x, y, heading) in enumerate(tips):
            tongue(frame, x, y, 28, heading, beat * 90 + i * 130)
    sparks(frames, scatter(8, -44, 150, 44, 190), 20)
    p.halo(0, 116, 112, "583010")


SHEETS = sheets(milestone, jawbone, burnt_boat, phoenix)
