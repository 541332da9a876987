// `npx tsx tests/players/fishing/skill-table.ts`: what each skill is worth in `wild`, over 50 seeds.
import { wild2 } from '../../../shared/games/fishing/wild';
import { playRound } from '../player';
import { REELING, sweeper, wildAngler } from './wild-angler';

const SEEDS = Array.from({ length: 50 }, (_, index) => index + 1);
const PLAYERS = {
  'baits, eases off, seeks rare fish': wildAngler(),
  'baits and eases off': wildAngler({ seeksRare: false }),
  'eases off, with no bait': wildAngler({ baits: false }),
  'baits, and taps the button blindly': wildAngler({ seeksRare: false, reel: REELING.taps }),
  'baits, and never eases off': wildAngler({ seeksRare: false, reel: REELING.hauls }),
  'aims, with no bait and no easing off': wildAngler({ baits: false, reel: REELING.hauls }),
  'sweeps blindly': sweeper,
};

for (const [name, player] of Object.entries(PLAYERS)) {
  const total = SEEDS.reduce((sum, seed) => sum + playRound(wild2, seed, player).status.score, 0);
  console.log(`${name}: ${Math.round(total / SEEDS.length)}`);
}
