"""The hero's parts, facing right and without outlines. `@` is the joint that a limb hangs from."""

from kit.cel import strip
from kit.palette import CLOAK, GOLD, ICE, LEATHER, OUTLINE, SCARF, SKIN, WHITE, inks

INK = (
    inks("dcCL", CLOAK)
    | inks("rRP", SCARF)
    | inks("bBT", LEATHER)
    | inks("sS", SKIN)
    | inks("ieEF", ICE)
    | {"k": OUTLINE, "W": WHITE, "G": GOLD[3]}
)

# The hood's point lags behind the body: it hangs in a climb, streams in a run and lifts in a fall.
HEADS = strip(
    """
    rest            stream          lift            hang
    ............... ............... .CC............ ...............
    ......CLLLL.... .......LLLL.... .cCCCCCLLLL.... .......LLLL....
    ...CCCLLWWWLL.. CCCCCCLLWWWLL.. ..cCCCLLWWWLL.. .....CLLWWWLL..
    .CCCCLLLLLLLLLL .cCCCLLLLLLLLLL ..ccCLLLLLLLLLL ...CCLLLLLLLLLL
    .CcCCLLLCkkkkCL ..cCCLLLCkkkkCL ...cCLLLCkkkkCL ..CCCLLLCkkkkCL
    .c.cCLLkddddddC ...cCLLkddddddC ...cCLLkddddddC .CCcCLLkddddddC
    ...cCLLdddddddC ...cCLLdddddddC ...cCLLdddddddC .CccCLLdddddddC
    ...cCCLdddddddc ...cCCLdddddddc ...cCCLdddddddc .c.cCCLdddddddc
    ...cCCLddddddd. ...cCCLddddddd. ...cCCLddddddd. ...cCCLddddddd.
    ....cCCLddddd.. ....cCCLddddd.. ....cCCLddddd.. ....cCCLddddd..
    """,
    INK,
)

EYES = strip(
    """
    open   half   shut   fierce up     down   happy   hurt
    ...... ...... ...... ...... .FE.FE ...... ....... ......
    .FE.FE ...... ...... .Fi.iF .EE.EE ...... .F...F. .E...E
    .EE.EE .EE.EE ...... .EE.EE .ii.ii .FE.FE FFF.FFF ..F.F.
    .ii.ii .ii.ii .ee.ee ...... ...... .EE.EE E.E.E.E .E...E
    """,
    INK,
)

# The knot is the left-most lump; the game's simulated tail starts there.
WRAP = strip(
    """
    wrap
    RrRRPPPRRR
    rrrrRRRRr.
    """,
    INK,
)["wrap"]

TORSOS = strip(
    """
    rest         lean         flutter      billow       narrow       squat
    ...cCCCCC... ....cCCCCC.. ....cCCCCC.. ...cCCCCC... ...cCCCCC... ..cCCCCCCC..
    ..cCCLLLLC.. ...cCCLLLL.. ..cCCCLLLL.. C.cCCLLLLC.C ...cCLLLLC.. .cCCCLLLLLC.
    ..cCCLLLLC.. ..cCCLLLLC.. CCCCCLLLLC.. cCCCCLLLLCCL ...cCLLLC... .cbbbbbGGbb.
    ..bbbbGGbb.. .cCbbbbGGb.. .cCbbbbGGb.. .ccbbbGGbbC. ...bbbGGb... cCCCLLLLLLLC
    .cCCLLLLLLC. cCCLLLLLLC.. ..cCLLLLLC.. ...cCLLLC... ...cCLLLC... .cCCCCccCLC.
    .cCCCL.CLLC. .cCC........ ............ ............ ..ccCCLLC... ............
    ............ ............ ............ ............ ..cc........ ............
    """,
    INK,
)

# The first two rows are the run cycle. From `strike` to `push` the sole moves back 6 or 7 pixels a frame.
LEGS = strip(
    """
    strike    bear push      trail
    @Cc...... @Cc. .......@C ......@C
    .cCCc.... .cCC .....ccCc BBT.ccCc
    ...cCC... .TT. ...TcCc.. BBTCCc..
    ....cTT.T BBTT .BBTT.... BB......
    .....BBTT BBBB .BBB..... B.......
    ......BB. .... ..BB..... ........

    heel    pass   knee   reach
    .....@C ..@Cc. @CCCc. @CCc.....
    BBT.cCc ..cCCC .ccCC. .ccCCT..T
    BBTCCc. BBTCc. ...TT. ....TTBTT
    B..cc.. BBT... ..BBTT .....BBB.
    ....... BB.... ..BBB. .........

    stand dangle tuck  brace   lunge  crouch kneel  wall
    @C..  @C.    @CCc. ....@C  @CCc.. @CCc.  ...@C  @CCc.T
    cC..  cC.    .cCC. ...cCc  .ccCC. .BTTT  BTTCc  .cCCTT
    cC..  cC.    BTTc. .TTCc.  ..TT.. .BBBB  BBB..  ...TBB
    TT..  TT.    BBB.. BBT...  ..BBTT .....  .....  ....BB
    BBTT  BBT    .BB.. BBBB..  ..BBBB .....  .....  ......
    BBBB  .BB    ..... ......  ...... .....  .....  ......
    """,
    INK | {"@": CLOAK[1]},
)

ARMS = strip(
    """
    down back  swept  bent  pump  ahead  raised out   low   high
    .@L  ..L@. ...LL@ @L... @L.SS @LLLSS ...SS  SS... @L... ...SSS
    LL.  .LLL. SSLLLC LLLSS LLLSs CLLCSs ...Ss  SsL.. LLL.. ...SSS
    LL.  SSC.. SsCC.. .LLSs .LL.. ...... ..LL.  .LLL@ .LLSS ...sSs
    SS.  Ss... ...... ..... ..... ...... .LLL.  ..CLC ...Ss ...LL.
    Ss.  ..... ...... ..... ..... ...... @LL..  ..... ..... ..LLL.
    ...  ..... ...... ..... ..... ...... .....  ..... ..... .LLL..
    ...  ..... ...... ..... ..... ...... .....  ..... ..... @LL...
    """,
    INK | {"@": CLOAK[3]},
)

# A blade of light that appears only in a strike. `@` goes in the fist.
BLADES = strip(
    """
    ahead        behind       low       high      cocked    down
    ..G......... .........G.. @..G..... .......WW WW....... .@..
    @.GWWWWWWWWW WWWWWWWWWG.@ ..G...... ......WWE EWW...... ....
    ..GEEEEEEEE. .EEEEEEEEG.. .GWW..... .....WWE. .EWW..... GGGG
    ..G......... .........G.. G.EWW.... ....WWE.. ..EWW.... .WE.
    ............ ............ ...EWW... G..WWE... ...EWW..G .WE.
    ............ ............ ....EWW.. .GWWE.... ....EWWG. .WE.
    ............ ............ .....EWW. ..GE..... .....EG.. .WE.
    ............ ............ ......EWW ...G..... .....G... .WE.
    ............ ............ ......... @........ ........@ .WE.
    ............ ............ ......... ......... ......... .WE.
    ............ ............ ......... ......... ......... .W..
    """,
    INK | {"@": SKIN[1]},
)
BLADES["up"] = {(x, -y): colour for (x, y), colour in BLADES["down"].items()}

# Far limbs are a step darker, so that crossing legs stay apart. Hands stay bright, or they would be lost.
FAR = {INK[near]: INK[far] for near, far in ("LC", "Cc", "TB", "Bb")}
