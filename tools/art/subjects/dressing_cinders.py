"""The Cinders' dressing: ash, charred wood and fireweed, cold violet coals, and rags of soot."""

from kit.cel import Cel, chance, strip
from kit.palette import inks, shade
from kit.sheet import Sheet
from subjects.dressing import dressing_sheet, gleaming, standing, still, swaying, together

CHAR = ("1e1828", "342c44", "504660", "746a88")
DRIFT = ("787088", "9890a8", "b8b0c4")
GLOW = ("40247c", "6840b4", "9868dc", "c8a4f4")
INK = inks("abcd", CHAR) | inks("xyz", DRIFT) | inks("1234", GLOW)

THINGS = strip(
    """
    heap         stump      twigs       fireweed  logs         urn
    ............ .......... ........... ....3.... ............ ........
    ............ .......... ..d........ ...323... ............ ........
    ............ ..zy...... ..c....d... ...232... ............ .yzzyx..
    ............ ..dcb..... d..c..c.... .3..2.... ............ ..cba...
    ............ ..dcb.y... .c.c..c..d. 323.c.... ............ .dccba..
    ............ ..cab.cb.. ..cb.c..c.. .2..c..3. .......zy... ddc.bba.
    ....zzy..... ..dcbbcb.. ...b.bcc... .c.dc.232 ..zzy.dccb.. dcc..ba.
    ...zzyyx.... ..dc2bab.. ...bcb..... ..c.b..c. .dccdcbcab.. dccc.ba.
    ..zyyyxyx.z. ..ca1cbb.. ....bb..... ..cdb.c.. dcbacbyzzyx. .ccbba..
    .zyyxyxxxzyx .dcbacbab. ....ba..... ...bbdb.. cb2bdccdcbcb ..cba...
    yyxxxxdxxyxx yxcbabbaxx ..yxbaxx... ..yxbxx.. xbabcbacbaba yxcbaxx.

    coals
    .......43.........
    ......4332........
    ...dc.3221.dc.....
    ..dcb3a21adcb4....
    ..c23bdcb2cb332...
    .43a2dcbb3a2a21dc.
    3221acb32a1dcb2cb.
    yxaxxbaxxaxcbaxxxx
    """,
    INK,
)


def rag(x: int, length: int, seed: int) -> Cel:
    """Soot that hangs in tatters."""
    return {
        (x + i, y): shade(CHAR, 0.85 - 0.2 * i - 0.25 * chance(y // 2, i, seed))
        for i in range(3)
        for y in range(round(length * (0.4 + 0.6 * chance(i, seed))))
    }


def sheet() -> Sheet:
    heap, stump, twigs, fireweed, logs, urn, coals = map(standing, THINGS.values())
    return dressing_sheet(
        "cinders",
        floor=[
            still(heap),
            gleaming(still(stump), GLOW),
            still(twigs),
            swaying(fireweed, 1),
            gleaming(still(logs), GLOW),
            still(urn),
        ],
        lamp=[gleaming(still(coals), GLOW)],
        hang=[
            together(swaying(rag(-4, 14, 1), 1), swaying(rag(0, 28, 2), 1.4, 0.2)),
            swaying(rag(-1, 20, 3), 1.4),
            swaying(rag(-1, 10, 4), 1),
        ],
    )


SHEETS = (sheet,)
