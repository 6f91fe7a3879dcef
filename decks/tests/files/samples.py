"""Cards of the starter set, and one small deck to write in many ways."""

BLUE_EYES, MAGICIAN, TYPHOON, STARDUST, ASH = 89631139, 46986414, 5318639, 44508094, 14558127
ASH_ARTWORK, POT, JINZO, SANGAN = 14558128, 55144522, 77585513, 26202165


def deck(main=(), extra=(), side=()):
    return {"main": list(main), "extra": list(extra), "side": list(side)}


SMALL = deck([BLUE_EYES] * 3 + [TYPHOON], [STARDUST], [ASH] * 2)
SMALL_YDKE = "ydke://o6lXBaOpVwWjqVcF7ydRAA==!viOnAg==!ryPeAK8j3gA=!"
SMALL_YDK = """\
#created by Player
#main
89631139
89631139
89631139
5318639
#extra
44508094
!side
14558127
14558127
"""
SMALL_TEXT = """\
Main Deck:
3 Blue-Eyes White Dragon
1 Mystical Space Typhoon

Extra Deck:
1 Stardust Dragon

Side Deck:
2 Ash Blossom & Joyous Spring
"""
SMALL_CSV = """\
Quantity,Name,Section
3,Blue-Eyes White Dragon,Main
1,Mystical Space Typhoon,Main
1,Stardust Dragon,Extra
2,Ash Blossom & Joyous Spring,Side
"""
