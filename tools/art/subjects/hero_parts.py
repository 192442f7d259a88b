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
    ............... ............... ..CC........... ...............
    .......LLLL.... .......LLLL.... ..cCCC.LLLL.... .......LLLL....
    ....CCLLWWWLL.. CC..CCLLWWWLL.. ...CCCLLWWWLL.. .....CLLWWWLL..
    ..CCCLLLLLLLLL. cCCCCLLLLLLLLL. ...cCLLLLLLLLL. ....CLLLLLLLLL.
    .CcCCLLLkkkkkLL .ccCCLLLkkkkkLL ...cCLLLkkkkkLL ...CCLLLkkkkkLL
    .c.cCLLkddddddL ...cCLLkddddddL ...cCLLkddddddL ..CCCLLkddddddL
    ...cCCLdddddddC ...cCCLdddddddC ...cCCLdddddddC ..CcCCLdddddddC
    ...cCCLdddddddC ...cCCLdddddddC ...cCCLdddddddC .CccCCLdddddddC
    ...ccCCLdddddd. ...ccCCLdddddd. ...ccCCLdddddd. .c.ccCCLdddddd.
    ....ccCCLLLLC.. ....ccCCLLLLC.. ....ccCCLLLLC.. ....ccCCLLLLC..
    """,
    INK,
)

EYES = strip(
    """
    open   half   shut   fierce up     down   happy   hurt
    ...... ...... ...... ...... .FE.FE ...... ....... ......
    .FE.FE ...... ...... .E...E .EE.EE ...... .E...E. .E...E
    .EE.EE .EE.EE ...... .FE.EF ...... .FE.FE E.E.E.E ..E.E.
    ...... ...... .ee.ee ...... ...... .EE.EE ....... .E...E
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
    ...cCCLLC... ....cCCLLC.. ....cCCLLC.. ...cCCLLC... ...cCCLLC... ..cCCCLLLC..
    ..cCCLLLLC.. ...cCCLLLL.. ..ccCCLLLL.. C.cCCLLLLC.C ...cCLLLLC.. .ccbbbbGGbC.
    ..cCCLLLLC.. ..cCCLLLLC.. CCCCCLLLLC.. cCCCCLLLLCCL ...cCLLLC... cCCCCLLLLLLC
    ..bbbbGGbb.. .ccbbbGGb... .ccbbbGGb... .ccbbbGGbbC. ...bbbGGb... ............
    .cCCCLLLLLC. cCCCCLLLLC.. ..cCCLLLLC.. ...cCLLLC... ...cCLLLC... ............
    .ccCC..CLLC. .cc......... ............ ............ ..ccCCLLC... ............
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
    down back   swept   bent   pump   ahead   raised out    low    high
    .@L  ...L@. ....LL@ @L.... @L..SS @LLLLSS ...SS  SS.... @L.... ....SS
    CL.  .LLLC. SSLLLCC CLLSS. CLLLSs CCCCCSs ...Ss  SsL... CLL... ....Ss
    CL.  SSC... SsCC... .CCSs. .CCC.. ....... ..LL.  .CLLL@ .CLLSS ....LC
    SS.  Ss.... ....... ...... ...... ....... .LLC.  ..CCCC ..CCSs ...LLC
    Ss.  ...... ....... ...... ...... ....... @LC..  ...... ...... ...LC.
    ...  ...... ....... ...... ...... ....... .....  ...... ...... ..LLC.
    ...  ...... ....... ...... ...... ....... .....  ...... ...... .LLC..
    ...  ...... ....... ...... ...... ....... .....  ...... ...... @LC...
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

# Far limbs are a step darker, so that crossing legs stay apart.
FAR = {INK[near]: INK[far] for near, far in ("LC", "Cc", "TB", "Bb", "Ss")}
