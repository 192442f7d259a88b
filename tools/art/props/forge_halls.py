"""Landmarks of the Forge's walls and living quarters."""

from kit import materials as m
from kit.motifs import bell, chain, crack, flame, rivets, rubble, scatter, vary, wheel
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
    GOLD,
    INDIGO,
    LUNA,
    PAPER,
    SCARLET,
    SNOW,
    bird,
    bow,
    puffs,
    spray,
    twinkle,
    window,
)


def watchtower(p: Prop) -> None:
    """It keeps watch with one sleepy eye, and its roof is a nightcap."""
    stone = m.BONE(m.courses(13, 8))
    for side in (-1, 1):
        p.slab((poly("20,0 104,0 92,22 72,44 20,84") - arch(56, 0, 11, 34)).facing(side), stone, -1, 2)
        p.ball(bar("102,2 91,23 71,45 30,77", 5).facing(side), m.BONE, 0.2)
    for x, top in ((-72, 78), (76, 58)):
        p.column(lathe([(13, 0), (12, top - 12), (16, top - 7), (16, top)], smooth=False).at(x, 0), stone)
        p.column(lathe("20,0 10,13 4,28 0,38").at(x, top), INDIGO(m.scallops(6, 5)), 0.6)
        window(p, arch(x, top - 28, 3, 13), m.BONE)
    p.column(lathe("42,0 35,24 31,70 31,104"), stone, 0.4)
    p.slab(arch(0, 0, 17, 42, pointed=True), m.BONE(m.flutes(5)), 1, 2)
    p.slab(arch(0, 0, 12, 35, pointed=True), m.TIMBER(m.planks(5, upright=True)), -0.4)
    p.slab(box(-12, 8, 8, 10) | box(-12, 19, 8, 21), m.IRON)
    p.column(poly("-13,96 13,96 13,58 0,48 -13,58"), SCARLET(m.grain()), -0.4)
    p.slab(oval(0, 72, 9) - oval(4, 75, 8), GOLD, 1.4)
    p.column(lathe("31,90 47,108 47,112", smooth=False), m.BONE, 0.6)
    p.hollow(union(arch(x, 93 + abs(x) // 5, 3.5, 11) for x in (-30, -16, 0, 16, 30)), m.BONE, -2.4)
    p.column(box(-46, 110, 46, 162), m.TIMBER(m.planks(8, upright=True)), 0.2)
    p.ball(bow(0, 112, 47, 4, 6), m.IRON, 0.6)
    eye = blob("-37,134 -37,134 -18,149 0,153 18,149 37,134 37,134 18,120 0,116 -18,120")
    p.slab(eye.grown(4), GOLD, 0, 2)
    cap = blob(
        "-50,162 -50,162 -32,192 -4,217 30,223 62,208 80,180 80,180 56,196 36,196 38,180 50,162 50,162"
    )
    p.ball(cap, INDIGO(m.scallops(8, 5)), 0.9)
    for stripe in ("-44,184 0,176 46,176", "-24,206 6,198 38,191", "16,226 30,210 42,194", "58,214 56,192"):
        p.dye(curve(stripe, 7) & cap, SNOW, -0.6)
    p.ball(bow(0, 164, 50, 4, 10).rough(1, 3), SNOW(m.mottle(2)), 0.2)
    p.slab(bar("-46,146 -84,146", 4) | bar("-46,126 -66,146", 3), m.IRON, 0.8)
    p.ball(oval(-68, 159, 8, 11) | poly("-76,176 -74,162 -62,162 -60,176 -68,169"), PAPER(m.scallops(4, 3)))
    for x in (-72, -64):
        p.flat(oval(x, 164, 3.4), m.AMBER, 3)
        p.flat(oval(x, 164, 1.3), m.NIGHT, -3)
    p.flat(poly("-70,161 -66,161 -68,156"), m.FIRE, 1)
    rubble(p, -106, -40, 6, m.BONE)
    rubble(p, 40, 108, 6, m.BONE)
    bell(p.swaying(-80, 144), 0, 0, 20, m.BRASS)
    bobble = p.swaying(79, 183)
    bobble.flat(bar("0,0 0,-9", 2), SNOW)
    bobble.luminous(star(0, -18, 5, 13, 6), m.AMBER, 1, 4)
    looks = (
        (0, 148),
        (-14, 148),
        (-16, 148),
        (0, 148),
        (14, 148),
        (16, 146),
        (6, 138),
        (0, 128),
        (0, 116),
        (0, 156),
    )
    for (x, lid), frame in zip(looks, p.frames(len(looks), 520), strict=True):
        frame.luminous(eye, m.AMBER, 1.4, 4)
        frame.luminous(oval(x, 135, 14) & eye, m.FIRE, -1.4, 2.4)
        frame.flat(oval(x, 135, 5, 9), m.NIGHT, -3)
        frame.flat(oval(x - 5, 140, 2.4), SNOW, 4)
        frame.slab(eye & box(-40, lid, 40, 160), m.COPPER(m.planks(5)), 0.4)
    p.halo(0, 134, 74, "403010")
    p.halo(79, 165, 24, "383010")


def _nail(p: Picture, path: str | list[Spot], width: float, metal: m.Material, tone: float = 0) -> None:
    """Its head is uppermost, so that it does not pass for a spike."""
    x, y, heading = along(path, 1)[-1]
    p.ball(curve(path, width * 0.6, width, width, width), metal, tone)
    p.ball(oval(x, y, width * 0.45 + 0.6, width * 1.35, heading), metal, tone + 1)


def nail_bed(p: Prop) -> None:
    velvet = m.MAGENTA(m.grain(4, 60, 2.2))
    p.flat(blob("-84,60 -84,60 -84,170 0,186 84,170 84,60 84,60"), velvet, -2.6, -1.8)
    for side in (-1, 1):
        _nail(p, [(side * 70, 0), (side * 70, 100), (side * 71, 196)], 9, m.IRON, -0.6)
    for rail in (-82, -72, -62, -52):
        _nail(p, [(rail, 56), (rail, 90), (rail, 124 - abs(rail + 70))], 4, m.BRASS)
    p.ball(blob("-90,36 -92,60 -50,64 0,56 50,62 92,60 90,36 0,28"), m.LINEN(m.flutes(7)), -0.4)
    for row, tone in ((62, -0.4), (52, 0.8)):
        for x, _ in scatter(11, -36, 0, 82, row):
            lean, tall = vary(x, row, -9, 9), vary(row, x, 18, 34)
            metal = m.COPPER if round(x) % 4 == 0 else m.STEEL
            _nail(p, [(x, row - 6), (x + lean / 5, row + tall / 2), (x + lean, row + tall)], 3.6, metal, tone)
    p.ball(
        blob("-86,94 -86,94 -64,88 -40,84 -40,84 -42,70 -38,54 -38,54 -62,56 -88,58 -88,58 -84,76"), SNOW, 0.4
    )
    p.ball(union(oval(x, y, 4.4) for x, y in points("-74,99 -57,100")), PAPER, -0.4)
    p.ball(
        oval(-62, 72, 11, 12) | bar("-74,78 -78,68", 7) | bar("-58,63 -44,61", 8), PAPER(m.mottle(2)), -0.5
    )
    p.ball(oval(-65, 90, 11, 10), PAPER(m.mottle(2)), 0.2)
    p.ball(oval(-63, 86, 5, 4), m.LINEN, 1.4)
    p.flat(oval(-63, 88, 1.8, 1.3) | bar("-71,92 -67,92") | bar("-61,93 -58,93"), m.NIGHT, -3)
    p.slab(beam("-67,70 -57,76", 3) | beam("-66,77 -58,69", 3), m.LINEN, 2)
    p.ball(curve("-90,36 0,27 90,36", 10), m.IRON, 0.4)
    rivets(p, [(x, y) for x, y, _ in along("-84,35 0,27 84,35", 11)], 1.6)
    quilt = blob("8,54 8,54 44,58 84,60 84,60 84,30 76,10 76,10 48,18 20,10 20,10 14,32")
    p.ball(quilt, m.PATINA(None), 0.4)
    for i, j in ((i, j) for i in range(6) for j in range(4) if (i + j) % 2):
        square = poly(placed("0,0 13,0 13,13 0,13", 12 + i * 13 - j, 6 + j * 13 + i, 5))
        p.dye(square & quilt, (GOLD, SCARLET, m.LINEN)[(i + 2 * j) % 3], -0.2)
    for side in (-1, 1):
        drape = blob(
            "92,176 92,176 50,174 50,174 62,146 86,116 86,116 84,90 102,70 102,70 104,96 98,116 100,150"
        )
        _nail(p, [(side * 94, 2), (side * 94, 100), (side * 94, 178), (side * 99, 204)], 12, m.STEEL, 0.6)
        p.ball(drape.facing(side), velvet, 0.2)
        p.ball(bar("84,117 101,114", 5).facing(side), GOLD(m.twist), 0.6)
    p.ball(blob("-90,178 -90,178 -40,188 0,208 0,208 40,188 90,178 90,178 0,168"), velvet, -0.2)
    for x in (-60, 0, 60):
        p.log(oval(x, 178, 33, 18) & box(-96, 150, 96, 180), m.MAGENTA, 0.4)
        p.carve(bow(x, 179, 20, 8, 1), 1.4)
        p.slab(bow(x, 176, 31, 16, 3), GOLD(m.twist), 0.6)
    p.ball(curve("-90,179 0,181 90,179", 4) | oval(0, 210, 5), GOLD, 0.4)
    for x in (-52, -28):
        p.ball(blob("-10,0 -10,4 0,4 4,8 11,5 12,0").at(x, 0), SCARLET)
        p.ball(oval(x + 7, 8, 2.6), SNOW, 1)
    p.halo(-40, 96, 70, "281828")
    for beat, frame in enumerate(p.frames(4, 380)):
        for i in range(3):
            age = i + beat / 4
            snore = placed("-1,1 1,1 -1,-1 1,-1", -42 + age * 19, 106 + age * 14, 10, 2.5 + age * 1.6)
            frame.flat(bar(snore, 2), m.FROST, 3 - age * 0.7)


def _moth_wings(p: Picture, spread: float) -> None:
    def spread_out(path: str) -> list[Spot]:
        return [(x * spread, y + x * (1 - spread) * 0.25) for x, y in points(path)]

    hind = blob(spread_out("4,146 50,146 80,128 76,104 60,88 62,64 76,44 76,44 56,52 46,80 24,102 8,122"))
    fore = blob(spread_out("4,158 30,186 74,206 114,206 114,206 108,178 92,146 60,136 24,138"))
    for side in (-1, 1):
        for shape, tips, spot, size, tone in (
            (hind, "76,124 70,102 52,78", "50,118", 9, 0),
            (fore, "108,196 102,172 90,150 64,140", "70,174", 13, 0.8),
        ):
            wing = shape.facing(side)
            p.slab(wing, LUNA, tone, 4)
            p.shade(union(bar([(4, 146), tip]) for tip in spread_out(tips)).facing(side) & wing, -1)
            p.dye(wing.edge(7) - wing.edge(5), m.LINEN, 0.8)
            p.dye(wing.edge(3), m.MAGENTA, -0.4)
            x, y = spread_out(spot)[0]
            for share, ink, light in ((1, m.AMETHYST, -1), (0.78, m.AMBER, 2), (0.48, m.NIGHT, -1)):
                p.flat(oval(x * side, y, size * share * spread, size * share), ink, light)
            p.flat(oval(x * side - 2, y + 2, 1.6), SNOW, 4)
        p.ball(curve(spread_out("4,160 30,186 74,205 112,206"), 7, 5, 2).facing(side), m.MAGENTA, 0.2)


def moth_lamp(p: Prop) -> None:
    p.column(lathe("40,0 38,5 20,11 9,18 12,23 28,29 31,37 20,44 22,50"), m.BRASS, 0.4)
    p.ball(bar(spiral(40, 28, 13, 3, -1.2, 170), 5, 3), m.BRASS, 0.4)
    p.ball(bar("-20,45 -34,45", 3) | oval(-36, 45, 3, 6), GOLD)
    globe = oval(0, 88, 44, 42) | lathe("20,120 16,140")
    p.luminous(globe, m.AMBER, 0, 3.6)
    p.shade((ring(0, 88, 30, 1, 42) | ring(0, 88, 13, 1, 42)) & globe, -0.7)
    p.column(lathe("20,46 26,50 27,55"), GOLD(m.flutes(4)))
    for beat, (spread, frame) in enumerate(zip((1, 0.95, 0.86, 0.95), p.frames(4, 240), strict=True)):
        flame(frame, 0, 58, 34, beat)
        _moth_wings(frame, spread)
    body = p.front()
    for side in (-1, 1):
        body.slab(bar("6,136 20,122 22,106", 2.4).facing(side), m.REDSTONE, -0.6)
        feeler = "3,174 10,194 26,210"
        for i, (x, y, heading) in enumerate(along(feeler, 3)):
            long = 6 - abs(i - 7) * 0.6
            body.flat(
                bar([polar(long, heading + 60, x, y), (x, y), polar(long, heading - 60, x, y)]).facing(side),
                GOLD,
                1.4,
            )
        body.flat(curve(feeler, 2, 1).facing(side), GOLD, 2.6)
    body.ball(oval(0, 126, 11, 25).rough(1, 2), m.LINEN(m.grain(1.5, 4)), 0.8)
    body.dye(union(bow(0, y, 12, 3, 2) for y in range(110, 138, 7)), m.MAGENTA)
    body.ball(oval(0, 152, 16, 16).rough(2, 2), m.LINEN(m.grain(1.5, 4)), 1.6)
    body.ball(oval(0, 170, 10, 8).rough(1, 2), m.LINEN, 1.8)
    body.ball(oval(7, 171, 4, 5).paired(), m.IRON(None), -1.4)
    admirers = p.turning(0, 84)
    for i, turn in enumerate(range(10, 360, 60)):
        x, y = polar(58 + i % 3 * 9, turn)
        admirers.slab(union(leaf(x, y, 8, turn + a, 0.7) for a in (20, 160)), m.LINEN, 1.6)
    p.halo(0, 84, 92, "483410")


def great_cannon(p: Prop) -> None:
    def aimed(path: str | list[Spot]) -> list[Spot]:
        return placed(path, -22, 80, 34)

    for x, y in points("62,9 82,9 102,9 72,25 92,25"):
        p.ball(oval(x, y, 10), m.IRON(None), 0.4)
    p.slab(poly("70,33 92,36 90,52 68,49"), PAPER, 0.6, 2)
    p.flat(bar("81,35 79,50", 2) | bar("70,41 90,44", 2), SCARLET, 1)
    wheel(p, 4, 42, 42, 10, m.CHAR)
    p.ball(oval(*aimed("-82,0")[0], 10) | bar(aimed("-80,0 -60,0"), 9), m.BRASS)
    barrel = poly(aimed("-50,-31 92,-21 112,-29 112,29 92,21 -50,31")) | oval(*aimed("-50,0")[0], 24, 31, 34)
    p.ball(barrel, m.PATINA(m.mottle(9, 0.5)), 0.3)
    p.shade(bar(aimed("-46,17 88,11"), 4, 2), 1.6)
    for u, half, width in ((-48, 31, 7), (-38, 30, 3), (22, 26, 7), (31, 25, 3), (86, 22, 5)):
        p.ball(curve(aimed([(u, -half), (u - 5, 0), (u, half)]), width), GOLD, -0.2)
    horn = curve(aimed("40,5 50,-3 62,-2 68,5"), 2, 3, 4, 8) | ring(*aimed("54,2")[0], 7, 2)
    p.slab(horn, GOLD, 1)
    p.ball(oval(*aimed("112,0")[0], 13, 33, 34), GOLD, 0.2)
    p.flat(oval(*aimed("114,0")[0], 9, 26, 34), m.NIGHT, -3)
    p.slab(poly(aimed("112,21 152,23 160,15 120,13")), PAPER, 2)
    p.slab(poly(aimed("111,-21 154,-23 156,17 111,16 108,0")), PAPER, 0.9, 2)
    p.slab(bar(aimed("110,-3 155,-3"), 3) | bar(aimed("130,-21 132,17 128,21"), 3), SCARLET, 0.8)
    p.slab(poly(aimed("140,2 151,2 151,13 140,13")), SNOW, 2)
    p.flat(poly(aimed("142,4 149,4 149,11 142,11")), m.AZURE, 1)
    p.flat(bar(aimed("137,-10 150,-10")) | bar(aimed("137,-15 146,-15")), m.TIMBER, -2)
    for turn in (-30, 30):
        x, y = aimed("156,-3")[0]
        loop = oval(*polar(9, 34 + turn * 2, x, y), 9, 5, 34 + turn * 2)
        p.slab(loop.edge(3), SCARLET, 1.2)
    cheek = blob("-122,0 -122,0 -120,14 -80,28 -50,58 -26,80 -4,70 6,36 -30,22 -90,2")
    p.slab(cheek, SCARLET(m.planks(9)), -0.4, 3)
    p.dye(cheek.edge(3), m.IRON, 1)
    rivets(p, points("-108,9 -94,14 -80,19"), 2)
    wheel(p, -24, 46, 46, 12, m.TIMBER(m.mottle()))
    p.slab(ring(-24, 46, 47, 4), m.IRON, 1)
    rivets(p, around(12, 40, -24, 46), 1.6)
    p.ball(oval(-24, 46, 9), GOLD)
    p.slab(curve("-78,80 -88,96 -82,110 -94,122", 3), m.ROPE, 1)
    bird(p, 6, 131, 9, SNOW)
    label = p.swaying(100, 137)
    label.flat(bar("0,0 0,-18"), m.LINEN, 2)
    label.slab(poly("0,-15 12,-23 12,-50 -12,-50 -12,-23"), m.LINEN, 2)
    label.flat(curve("-4,-44 5,-42 6,-34 -3,-31", 3) | poly("-9,-31 -1,-24 -1,-38"), SCARLET, 0.6)
    frames = p.frames(4, 90)
    spray(frames, -94, 122, 17, m.AMBER)
    twinkle(frames, [(-94, 122)], m.AMBER)
    puffs(p.frames(4, 200), "-96,136 -90,160 -100,190", 9, m.ASHES, 0.6)
    p.halo(-94, 122, 30, "583010")


def ember_throne(p: Prop) -> None:
    """The seat is a hearth, and its owner has been trying to keep warm."""
    for radius, first, metal, tone in ((84, -10, m.CHAR, -0.6), (70, 0, GOLD, 0.4)):
        for turn in sorted(range(first, 191, 20), key=lambda turn: -abs(turn - 90)):
            tongue = blob(
                placed(
                    "0,0 0.6,-0.14 0.95,-0.17 1.14,-0.06 1.27,0.05 1.08,0.1 0.9,0.17 0.6,0.14",
                    0,
                    118,
                    turn,
                    radius,
                )
            )
            p.ball(tongue, metal, tone)
            p.flat(leaf(*polar(radius * 0.76, turn, 0, 118), radius * 0.34, turn, 0.26), m.FIRE, -tone * 2)
    back = arch(0, 30, 54, 170, pointed=True)
    p.slab(back, m.CHAR(m.crags(16, 0.6)), -0.6, 4)
    p.slab(arch(0, 40, 44, 146, pointed=True), GOLD, -0.4, 2)
    velvet = arch(0, 40, 40, 139, pointed=True)
    p.ball(velvet, m.CRIMSON, -0.2)
    p.shade(
        union(bar([(x, 40), (x + d * 140, 180)]) for d in (-1, 1) for x in range(-180, 181, 20)) & velvet, -1
    )
    p.slab(poly("-17,190 -23,214 -10,204 0,222 10,204 23,214 17,190"), GOLD, 0.8, 2)
    p.ball(union(oval(x, y, 3) for x, y in points("-23,215 0,223 23,215")), GOLD, 1)
    p.luminous(oval(0, 198, 4, 5), m.FIRE, 0, 3)
    p.slab(lathe("92,0 76,12 66,30 64,52"), m.IRON(m.plates(20, 13)), 0.2, 3)
    p.hollow(arch(0, 4, 26, 38), m.CHAR, -2)
    p.slab(union(box(x, 4, x + 3, 40) for x in range(-21, 22, 8)) & arch(0, 4, 26, 38), m.IRON)
    p.ball(bow(0, 54, 58, 6, 14), m.CRIMSON, 0.2)
    for row in range(5):
        for x, y in scatter(9 - row * 2, -44 + row * 9, 84 - (4 - row) * 7, 44 - row * 9, 87 - (4 - row) * 7):
            coal = oval(x, y, 7, 6).rough(1.5, 4)
            p.flat(coal.grown(1), m.FIRE, row * 0.6 - 1.4)
            p.ball(coal, m.CHAR(m.facets(4)), row * 0.3)
    for side in (-1, 1):
        p.column(lathe("19,0 19,8 13,14 11,40 15,72 12,80").at(side * 66, 0), m.IRON(m.flutes(6)), 0.8)
        p.ball(oval(side * 66, 86, 17), GOLD, 0.3)
        p.carve(bar(spiral(66, 86, 13, 1, 1.8), 1.6).facing(side))
        p.ball(union(oval(x, 5, 5, 8) for x in (54, 63, 72, 81)).facing(side), GOLD, -0.6)
    rug = blob("48,92 56,104 76,105 88,90 92,60 98,30 98,30 78,24 58,30 58,30 56,62")
    p.ball(rug, m.PATINA(m.twist), 0.2)
    p.dye(union(bow(74, y, 28, 3, 4) for y in range(40, 104, 14)) & rug, m.LINEN, 0.4)
    p.flat(union(bar([(x, 27), (x, 19)]) for x in range(60, 98, 3)), m.LINEN)
    crack(p, "-44,150 -50,130 -46,112")
    chain(p, "-80,78 -92,70 -98,56", 5)
    bottle = p.swaying(-98, 58)
    bottle.ball(box(-7, -34, 7, -14).grown(5) | lathe("3,-10 3,-5 6,-1"), m.MAGENTA(m.flutes(4)), 0.6)
    for beat, frame in enumerate(p.frames(4, 150)):
        flame(frame, 0, 86, 38, beat, m.AMBER)
        for i, (x, y) in enumerate(scatter(6, -26, 100, 26, 134)):
            frame.flat(oval(x, y + (beat + i) % 4 * 6, 1.2), m.AMBER, 3 - (beat + i) % 4)
    p.halo(0, 96, 84, "582808")


SHEETS = sheets(watchtower, nail_bed, moth_lamp, great_cannon, ember_throne)
