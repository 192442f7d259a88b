"""Small signs for the menus: medals, marks, tallies, a lock and the cursor."""

from kit.cel import moved, outlined, recoloured, strip
from kit.palette import BASALT, CLOAK, GOLD, ICE, LAVA, ROCK, SCARF, VERDIGRIS, VIOLET, WHITE, inks
from kit.sheet import Clip, Frame, Sheet

BRONZE = ("42202a", "743a30", "a05a3c", "c88454", "ecb488")
SILVER = ("35406c", "62749e", "94a6c8", "c8d6ec", WHITE)
INK = (
    inks("12345", GOLD)
    | inks("abcd", CLOAK)
    | inks("ijkl", ICE)
    | inks("efgh", VIOLET[1:])
    | inks("rRP", SCARF)
    | inks("uvwxy", LAVA[1:])
    | inks("mnop", ROCK[2:6])
    | inks("ABCDE", VERDIGRIS)
    | inks("st", BASALT[:2])
    | {"W": WHITE}
)

# The medals differ in shape as well as in colour.
SIGNS = strip(
    """
    bronze     silver     gold       no-medal   gem        no-gem
    .PRr..RRr. .PRr..RRr. .PRr..RRr. .onn..onn. .......... ..........
    ..PRrRRr.. ..PRrRRr.. ..PRrRRr.. ..onnonn.. .......... ..........
    ...PRrr... ...PRrr... ...r55r... ...onnn... ..hWhggf.. ..pppppo..
    ....32.... .55544443. ...5543... ....nn.... .hWWhggff. .pmmmmmmo.
    ...5543... .53333332. 5555544443 ...pppo... hWhhgggffe pmmmmmmmmo
    ..543343.. .53555432. .45W54432. ..pmmmmo.. ggfhhhgeee pnnnnnnnno
    .54355332. .43544232. ..454433.. .pmmmmmmo. .gfhggfee. .pmmmmmmo.
    .53544232. .43442232. ..444333.. .pmmmmmmo. ..gfhgee.. ..pmmmmo..
    .43542232. .43342332. .54432332. .pmmmmmmo. ...ggfe... ...pmmo...
    .43322321. ..433321.. .432..232. .ommmmmmn. ....fe.... ....oo....
    ..333321.. ...3321... .32....22. ..ommmmn.. .......... ..........
    ...2221... ....21.... .......... ...onnn... .......... ..........

    skull      clock      lock       assist
    .......... ....43.... .......... .......WWd
    ..dWWddc.. ...5443... ...dddc... .....WWWcd
    .dWWddddc. .55dWdd33. ..dcbbcb.. ....WWWcdk
    dWWddddccb .5WWWadd3. ..db..cb.. ....WWcddk
    dddddddccb 5dWWWaddc2 ..db..cb.. ..W.Wcddk.
    daaaddaaab 4dWWWaddc2 .55544443. ..WWdcd...
    daaaddaaab 4ddWWaaac2 .54433332. ..WWcddkj.
    cdaddcdacb 4ddddddcc2 .443aa332. ..Wcdkkj..
    .cddaaccb. .3ddddcc2. .443aa332. ..dckj....
    ..ddddcc.. .33cccc22. .44311322. ..c.......
    ..dbdbcb.. ...2222... .33333222. .d........
    ..cbcbcb.. .......... .22222221. .c........
    """,
    INK,
)
FLAMES = strip(
    """
    0        1        2        3
    ...v.... ........ ....v... ........
    ...vv... ....v... ...vv... ..v.....
    ..vwv... ...vv... ...vwv.. ..vv....
    ..vwwv.. ..vwwv.v ..vwwv.. ..vwv...
    .vwxwv.v ..vwxwvv v.vwxwv. .vwxwv..
    .vwxxwvv .vwxxwwv vvwxxwv. .vwxxwv.
    vwxxyxwv vwxyxxwv vwxxyxwv vwxyxxwv
    vwxyyxwv vwxyyxwv vwxyyxwv vwxyyxwv
    uwxyyxwu uwxyyxwu uwxyyxwu uwxyyxwu
    .uwxxwu. .uwxxwu. .uwxxwu. .uwxxwu.
    ..uvvu.. ..uvvu.. ..uvvu.. ..uvvu..
    """,
    INK,
)
MARKS = strip(
    """
    lamp       no-lamp    ember      no-ember
    ....43.... ....po.... ...4...... ...p......
    ...EDCB... ...pooo... ...44..... ...pp.....
    .EEDDCCBB. .pppoooon. ..454..4.. ..pmo..p..
    4444333221 poooooonnn ..455444.. ..pmmppo..
    .D234432B. .pmmmmmmo. ..45WW554. ..pmmmmmo.
    .D345W43B. .pmmmmmmo. .45WWW5543 .pmmmmmmmo
    .D45WW54B. .pmmmmmmo. 455WW55422 pmmmmmmmmo
    .D45WW54B. .pmmmmmmo. 45555421t2 pmmmmmmmmo
    ..D4554B.. ..pmmmmo.. 3454431tt1 pmmmmmmmmo
    ..443321.. ..pooonn.. 233224t1s1 ommmmmmmmn
    ...DCBA... ...ponn... .21tt13ts. .ommmmmmn.
    ....CB.... ....on.... ..1sst21.. ..oonnnn..
    """,
    INK,
)
METALS = {"bronze": BRONZE, "silver": SILVER}


def sheet() -> Sheet:
    clips = []
    for name, cel in SIGNS.items():
        cast = recoloured(cel, dict(zip(GOLD, METALS.get(name, GOLD), strict=True)))
        clips.append(Clip(name, [Frame(outlined(moved(cast, -5, -13)), 100)]))
    clips.append(Clip("cursor", [Frame(outlined(moved(cel, -4, -12)), 110) for cel in FLAMES.values()]))
    clips += [Clip(name, [Frame(outlined(moved(cel, -5, -13)), 100)]) for name, cel in MARKS.items()]
    return Sheet("badge", (12, 14), (6, 14), clips)


SHEETS = (sheet,)
