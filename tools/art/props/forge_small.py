"""Small props of the Forge."""

from kit import materials as m
from kit import motifs
from kit.motifs import icicle_row, rubble
from kit.prop import Prop, sheets
from kit.shapes import along, bar, beam, box, curve, lathe, leaf, oval, placed, points, poly


def anvil(p: Prop) -> None:
    p.column(lathe("11,0 9,3 9,8"), m.BARK, 0.5)
    body = poly("-9,8 9,8 4,12 4,16 13,20 14,24 -8,24 -8,23 -20,23 -13,18 -4,16 -4,12")
    p.slab(body, m.IRON, 0.5, 2)
    p.slab(bar("13,0 19,15", 2), m.POST, 1)
    p.slab(beam("15,17 23,14", 5), m.IRON, 0.5)


def chain(p: Prop) -> None:
    p.slab(box(-5, -3, 5, 0), m.IRON)
    links = p.swaying(0, -2)
    motifs.chain(links, "0,-3 0,-46", 8)
    links.ball(curve("0,-44 0,-49 -5,-54 -2,-60 4,-59 6,-53", 3.5, 4, 1.5), m.IRON, 1)


def barrel(p: Prop) -> None:
    staves = lathe("9,0 12,13 9,26")
    p.column(staves, m.TIMBER(m.planks(4, upright=True)), 0.3)
    for y in (2, 7, 17, 22):
        p.column(staves.grown(1) & box(-14, y, 14, y + 2), m.IRON, 0.6)
    p.slab(oval(0, 26, 9, 2), m.TIMBER, 0.8)
    p.carve(oval(0, 12, 1.6))


def cannonballs(p: Prop) -> None:
    for x, y in points("0,23 -5,15 5,15 -10,7 0,7 10,7"):
        p.ball(oval(x, y, 5.2), m.IRON(None), 0.2)
    p.slab(box(-17, 0, 17, 3), m.BRASS)


def nails(p: Prop) -> None:
    for path in ("-10,0 -12,10 -15,21", "10,0 11,13 19,20", "0,0 0,15 1,32"):
        p.column(bar(path, 3, 4), m.STEEL, -0.4)
        x, y, heading = along(path, 1)[-1]
        p.ball(oval(x, y, 2.2, 6, heading), m.STEEL)
    p.stain(m.RUST, 0.4)
    rubble(p, -14, 14, 3, m.BASALT)


def ingots(p: Prop) -> None:
    for x, y in points("-13,0 0,0 13,0 -7,6 6,6 0,12"):
        p.slab(poly(placed("-6.5,0 6.5,0 5,6 -5,6", x, y)), m.COPPER if x % 2 else m.IRON, 0.2)
        p.carve(box(x - 2, y + 2, x + 2, y + 3), 1)


def cut_stone(p: Prop) -> None:
    block = poly("-13,0 15,2 12,19 -15,16").rough(1, 4)
    p.slab(poly("12,19 15,1 21,0 19,21"), m.SANDSTONE, -1.8)
    p.slab(poly("-15,16 12,19 19,21 -6,22"), m.SANDSTONE, 0.5)
    p.slab(block, m.SANDSTONE(m.grain(5, 1.5, 1)), -0.4)
    for x in (-8, -1, 6):
        p.carve(box(x, 11, x + 2, 17))
    p.column(lathe("1,19 2,28 3,30").at(3, 0), m.IRON, 1)
    rubble(p, -22, -8, 3, m.SANDSTONE)


def icicles(p: Prop) -> None:
    icicle_row(p, -18, 18, -1, 30)
    p.shade(p.outline(), -1.2)
    p.gleam(p.outline(), "0c1828", 1)


def banner(p: Prop) -> None:
    p.flat(bar("0,0 -11,-7") | bar("0,0 11,-7"), m.IRON, 1)
    cloth = poly("-10,-8 10,-8 10,-52 5,-47 0,-43 -5,-47 -10,-53")
    p.slab(cloth, m.CRIMSON(m.grain(3, 40, 2)), -0.3)
    p.dye(cloth.grown(-1).edge(), m.BRASS, 0.5)
    p.dye(poly("-7,-26 6,-26 6,-29 2,-31 4,-35 -4,-35 -2,-31") | leaf(0, -24, 10, 90, 0.5), m.BRASS, 1.6)
    p.log(bar("-13,-8 13,-8", 3), m.IRON, 1)


def cocoon(p: Prop) -> None:
    p.flat(bar("-6,0 0,-8") | bar("5,0 0,-8") | bar("0,0 0,-8"), m.LINEN, -1)
    silk = p.swaying(0, -7)
    silk.flat(bar("0,0 0,-12"), m.LINEN, -0.5)
    silk.ball(lathe("1,-9 5,-15 7,-25 5,-34 0,-40"), m.LINEN, -0.6)
    for y in range(-33, -13, 4):
        silk.carve(curve([(-7, y + 3), (0, y), (7, y + y % 3)]), 1.2)
    p.halo(0, -32, 14, "281808")


SHEETS = sheets(anvil, chain, barrel, cannonballs, nails, ingots, cut_stone, icicles, banner, cocoon)
