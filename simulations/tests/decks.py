"""Small decks of starter cards, whose games are quick and easy to reason about."""

GUARDIAN, ELF, DRAGON = "Celtic Guardian", "Mystical Elf", "Blue-Eyes White Dragon"
ULTIMATE, FUSION = "Blue-Eyes Ultimate Dragon", "Polymerization"

# The Dragons need Tributes, so on the first turn only a Guardian reaches the field.
THREE_GUARDIANS = {"main": [GUARDIAN] * 3 + [DRAGON] * 17}
GUARDIAN_GOAL = {"turns": 1, "goal": {"field": [GUARDIAN]}}
FUSION_DECK = {"main": [DRAGON] * 3 + [FUSION] + [GUARDIAN] * 8 + [ELF] * 8, "extra": [ULTIMATE]}
