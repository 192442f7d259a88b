"""The village's dressing: meadow flowers, fences and plastered walls, pale lilies, and creepers."""

from kit.cel import strip
from kit.palette import inks
from kit.sheet import Sheet
from subjects.dressing import dressing_sheet, gleaming, standing, still, swaying, together
from subjects.dressing_moss import creeper, root

GRASS = ("234434", "32603c", "4c8444", "78ac54", "a4c870")
PLASTER = ("5c4044", "8c6c5c", "b89878", "d8bc98")
BLOOM = ("7c4c84", "b078a8", "d8a8c4", "f0d8d8")
INK = inks("abcde", GRASS) | inks("wxyz", PLASTER) | inks("1234", BLOOM)

THINGS = strip(
    """
    daisies     grass     fence        wall         lupins    pot
    ........... ......... ............ ............ ..3...... .........
    ..4........ ......... ............ ............ .323..... ...3.4...
    .4y4....... ....e.... .yx......yx. ............ .232...3. .3.d323..
    ..4....3... ....d..e. .yx......yx. ............ .321..323 323cdc.3.
    ..c...3y3.. .e..d..d. yyxyyyyyyyxy .xxwxxwxxwx. .212..212 .cdcbcdc.
    ..c....3... .d..c.d.. wxwwwwwwwxww wwwwwwwwwwww ..c...121 ..cbcbc..
    ..c.4..c... ..d.c.c.. .yx......yx. .zzzzzzzyyy. ..c....c. .yyyyxxw.
    .dc4y4.c..d ..c.c.c.e yyxyyyyyyyxy .zzzyzzzzyy. d.b.d..b. ..wwwww..
    ..b.4.cb.d. d.cbcbc.d wxwwwwwwwxww .zzzzzxwxyy. cdbdc.db. ..yyxxw..
    c.b.c..b.c. .cbcbcbc. .yx.c....yx. .yxwzzwxxwy. .cbc.cdbc ..yxxxw..
    .bbcbcbbcb. .bbbbbbb. cxwcb.c.cxwb .ccxyyyycxc. ..b...bc. ...xxw...

    lilies             bush
    ......4.4......... ....cdd.....
    ......343......... ..cddedc....
    .4.4..232....4.4.. .cdd3dccdc..
    .343...c.....343.. .ddcdccdedc.
    .232...c.....232.. cdccbc3dccb.
    ..c....c.4.4..c... c3cbccccbc3b
    ..c..d.c.343..c... bccbbcbbcbbb
    d..c..db.232.c..d. .bbabbabbab.
    .d.b..cb..c..b.d.. ..aaawaaaa..
    ..cbc.bbc.b.cbc... .....w......
    """,
    INK,
)


def sheet() -> Sheet:
    daisies, grass, fence, wall, lupins, pot, lilies, bush = map(standing, THINGS.values())
    return dressing_sheet(
        "village",
        floor=[
            swaying(daisies, 0.7),
            swaying(grass, 1.2),
            still(fence),
            still(wall),
            swaying(lupins, 0.9),
            still(pot),
            still(bush),
        ],
        lamp=[gleaming(swaying(lilies, 1), BLOOM)],
        hang=[
            together(swaying(root(-2, 11, 3), 1), swaying(root(2, 19, 5), 1.2, 0.2)),
            swaying(root(0, 9, 2), 1),
            creeper(9, 16, 5),
        ],
    )


SHEETS = (sheet,)
