import { modeKey } from '../../shared/engine/game';
import type { Round } from '../../shared/engine/round';
import type { FileHandle, LibraryEntry } from '../../shared/ipc';
import type { Replay } from '../../shared/replay/replay';
import { bridge } from '../services/bridge';
import { runJob } from '../services/jobs';
import { attempt, tell } from '../services/notifier';
import { showScreen } from '../services/navigation';
import type { GameView } from '../games/game-view';
import { control, enter, useSession } from './session-host';
import { startRace } from './round-starter';
import { readReplay, simulateReplay } from './read-round';
import { Session } from './session';

/** Shows the native Open dialog, and opens the file that is picked. */
export async function pickAndOpen(): Promise<void> {
  const file = await pick();
  if (file) await openFile(file);
}

/** Shows the native Open dialog, and races the file that is picked. */
export async function pickAndRace(): Promise<void> {
  const file = await pick();
  if (file) await raceFile(file);
}

/** Shows a file's round at its last frame, paused, replaying. */
export function openFile(file: FileHandle): Promise<void> {
  return withRound(file, (round) => {
    enter(new Session(round, 'opened'));
    void attempt(() => bridge.request('replay:remember', file));
  });
}

/** Replays a round from a frame. */
export function watchRound(round: Round, from = 0): void {
  const session = new Session(round, 'opened');
  session.machine.seek(from);
  session.machine.play();
  enter(session);
}

/** Replays a file's round from the start. */
export function watchFile(file: FileHandle): Promise<void> {
  return withRound(file, (round) => watchRound(round));
}

/** Starts a race against a file's round. */
export function raceFile(file: FileHandle): Promise<void> {
  return withRound(file, startRace);
}

/** Goes on with a mode's autosaved round. */
export function continueRound(file: FileHandle): Promise<void> {
  return withRound(file, (round, { autosave }) =>
    enter(new Session(round, autosave === 'parked' ? 'continued' : 'recovered')),
  );
}

/** As {@link continueRound}, but a round that is still in the window goes on as it was left. */
export function resumeRound({ file, id }: LibraryEntry): void {
  const { session } = useSession.getState();
  if (session?.machine.played && modeKey(session.view.game.id) === modeKey(id)) {
    showScreen('play');
    control((machine) => {
      if (machine.transport.mode === 'replaying') machine.seek(machine.round.line.length);
      machine.takeOver();
    });
  } else void continueRound(file);
}

/** Starts a race against the highest score of a mode that has a replay. */
export async function raceBestRound({ game }: GameView): Promise<void> {
  const boards = await attempt(() =>
    Promise.all([
      bridge.request('scores:board', { ...game.id, board: 'pure' }),
      bridge.request('scores:board', { ...game.id, board: 'rewound' }),
    ]),
  );
  if (!boards) return;
  const rows = boards.flatMap(({ top }) => top).sort((a, b) => b.score - a.score);
  const file = rows.find((row) => row.file)?.file;
  if (file) await raceFile(file);
  else tell({ kind: 'note', text: 'There is no round to race yet. Finish one first.' });
}

function pick(): Promise<FileHandle | null | undefined> {
  control((machine) => machine.pause());
  return attempt(() => bridge.request('replay:pick'));
}

// The round in the window is untouched until the file has been read and simulated in full.
async function withRound(
  file: FileHandle,
  then: (round: Round, replay: Replay) => void,
): Promise<void> {
  const loaded = await attempt(() =>
    runJob(`Opening ${file.name}`, async ({ signal, report }) => {
      const replay = await readReplay(file, signal);
      return { replay, ...(await simulateReplay(replay, signal, report)) };
    }),
  );
  if (!loaded) return;
  const { replay, round, disagreement, warnings } = loaded;
  const go = (): void => {
    then(round, replay);
    for (const warning of warnings) tell({ kind: 'problem', text: `${file.name}: ${warning}` });
  };
  if (disagreement === null) go();
  else {
    const action = { label: 'Open anyway, unranked', run: go };
    tell({ kind: 'problem', text: `${file.name}: ${disagreement}`, action });
  }
}
