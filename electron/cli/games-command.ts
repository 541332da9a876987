import type { Game } from '../../shared/engine/game';
import { GAMES } from '../../shared/games/registry';
import { inColumns } from './columns';
import { EXIT } from './exit-status';
import type { Terminal } from './terminal';

/** `games`: lists every mode, with what a replay of it may name. */
export function games(terminal: Terminal, { json }: { json?: boolean }): number {
  const listed = GAMES.map(({ id, pace, scored, actions, options }) => ({
    game: id.game,
    mode: id.mode,
    rules: id.rules,
    pace,
    scored,
    actions: Object.keys(actions),
    options,
  }));
  terminal.print(json ? `${JSON.stringify(listed)}\n` : GAMES.map(describe).join('\n'));
  return EXIT.success;
}

function describe({ id, pace, scored, actions, options }: Game): string {
  const traits = [`rules ${id.rules}`, `${pace} pace`, scored ? 'scored' : 'unscored'];
  const details = inColumns([
    ['  actions', Object.keys(actions).join(' ')],
    ...Object.entries(options).map(([name, spec]) => [
      '  option',
      `${name}: ${spec.min} to ${spec.max}, default ${spec.default}`,
    ]),
  ]);
  return `${id.game} ${id.mode} (${traits.join(', ')})\n${details}`;
}
