# yaml-language-server: $schema=../../../schemas/words.schema.json
# What may be added to a part's number. A single letter with no separator is never listed: the T of BC847BT is a package.
suffixes:
  packing: [
    # Reels and cut tape
    TR, TRL, TRR, TRG1, -T/R, -T&R, -CT, -DKR, -ND, -REEL, "-REEL#", "-REEL##", -RL, -RL7, -R7, -500RL7, -T, -TP, -TL, -TAP,
    -AP, -BP, -T1, -T2, -T3, -T4, -TL-E, -TL-H, T1G, T2G, T3G, T4G, R2G, R4G, RKG, RLG, RLRAG, RLRPG, ZL1G, T106, T116, T146,
    -7, -13, -7-F, -13-F, -GS08, -GS18, ",###", "(TE##L,F)", "(TE##L,Q)", "-LF(T", E6327, H6327,
    # Platings, with the packing that follows them
    PBF, NOPB, X/NOPB, -LF, -LF-Z, -LF-P, -Z, -E3, -GE3, -M3, "-E3-##", "-G3-##", "-E3/##", "-E3/##T", "-E3/#AT", "-E3/#BT",
    "-M3/##T", "-M3/#AT", +, +T, "ATMA#", "AUMA#", "XTMA#", "XUMA#", "XTSA#", "HTSA#", "AKSA#", "XKSA#", "FKSA#"]
  inner_packing: [(T)-I/, (T)-E/, (T)-H/, "(T)-##I/", "(T)-##E/", "(T)-###E/", "(T)-####E/", (X)-*/NOPB]
  other_products: [Q1, -Q, -Q100, -AQ, -AU, -HE3, -HM3, /V, VAO, -AUTO, -EP, -SEP, -SP, -HT, -MIL, /883, /883B,
    EVB, EVM, EVK, EVAL, EVALZ, EVKIT, -EK, -EB, -DK, KIT, DEMO, -REF, -BOARD]
