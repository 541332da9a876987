// `npm run echo:prove`: proves the par of every Echo stage and daily puzzle of Pod Chase, and that
// each needs the rules that it is said to.
import { faultsOf, needs, POOL_CLAIMS, STAGE_CLAIMS } from '../echo/proof';

for (const claim of [...STAGE_CLAIMS, ...POOL_CLAIMS]) {
  const faults = faultsOf(claim);
  if (faults.length > 0) process.exitCode = 1;
  if (faults.length > 0 || claim.moves) {
    const proven = [`par ${claim.par}`, ...claim.rules.map((rule) => `needs ${rule}`)].join(', ');
    console.log(`${claim.title}: ${faults.join(' ') || proven}`);
  }
}

const solid = STAGE_CLAIMS.filter(({ level }) => level.solid);
const deep = solid.filter(({ par }) => par >= 3);
const changed = solid.filter(({ level, par }) => needs(level, par, 'changed-past'));
console.log(`
${STAGE_CLAIMS.length} stages and ${POOL_CLAIMS.length} daily puzzles: ${process.exitCode ? 'NOT all' : 'all'} proven.
${solid.length} stages are solid, and ${deep.length} of those have a par of three or more.
${changed.length} cannot be won at par unless an echo's pushes differ from those of its own loop.`);
