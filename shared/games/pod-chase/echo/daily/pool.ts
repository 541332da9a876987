/**
 * The daily puzzles of each day of the week, from Monday, as `npm run echo:pool` finds them. Dates
 * are mapped onto these lists, so no entry may ever be changed, added or removed.
 */
// prettier-ignore
export const DAILY_POOL: readonly (readonly string[])[] = [
  [
    '14 ##a.b ..#o. BoA.. *###. .###S',
  ],
  [
    '14 .bo.. .o##S o*1.. A#B## ...##',
  ],
  [
    '10 .#b.# oo..* .##B# S####',
    '14 *.#AS #..oa ###.# #*#.. .....',
  ],
  [
    '11 ...ao. #B*.#S #*#Ab#',
    '11 #*#S## .oA..b #a.B##',
  ],
  [
    '10 .#b.# oo..* .##B# S####',
    '14 *.#AS #..oa ###.# #*#.. .....',
  ],
  [
    '11 #.*#*S #.###. .ABaob',
    '11 b#.*# .AB## ..aoS',
  ],
  [
    '11 #.*#*S #.###. .ABaob',
    '11 b#.*# .AB## ..aoS',
  ],
];
