import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Line } from '../../shared/engine/history/line';
import { levelKindOf } from '../../shared/levels/level-kind';
import { entryOf } from '../../shared/levels/pack';
import type { PackId } from '../../shared/store/packs/pack-id';
import { TaskQueue } from '../../shared/task-queue';
import type { Services } from '../components/use-services';
import type { Cleared, WorkshopRequest } from '../session/workshop-link';
import { EditHistory, START } from './edit-history';
import { findEditor } from './editors';
import { LevelPlayer } from './level-player';
import { LevelProver } from './level-prover';
import { PackEditor } from './pack-editor';
import { PackImporter } from './pack-importer';
import { PackStore } from './pack-store';
import { Proofs } from './proofs';

/** The Workshop's services. They outlive its screen, so a test of a level loses nothing. */
export interface Workshop {
  readonly packs: PackStore;
  readonly history: EditHistory;
  readonly edits: PackEditor;
  readonly importer: PackImporter;
  readonly proofs: Proofs;
  readonly player: LevelPlayer;
  /** The editor's `ui` for each level that has been edited: the tool in hand, the selection. */
  readonly uis: StoreApi<Readonly<Record<string, unknown>>>;
  /** Copies a round's levels, or makes one of its drawing, and shows the result. */
  readonly copyFrom: (line: Line, name?: string, into?: PackId | null) => Promise<void>;
}

/** Builds the Workshop on the app's services, and has it take their requests. It touches no DOM. */
export function createWorkshop(services: Services): Workshop {
  const { platform, notifier, outbox, workshop: link } = services;
  const packs = new PackStore(platform, notifier, outbox);
  const history = new EditHistory(packs);
  const edits = new PackEditor({ ...services, packs, history });
  const importer = new PackImporter({ ...services, packs, history });
  const proofs = new Proofs();
  const player = new LevelPlayer({ ...services, history, proofs });
  const prover = new LevelProver({ ...services, packs, history, proofs });
  let reading = Promise.resolve();

  async function showLatest(): Promise<void> {
    await packs.refresh();
    const [latest] = packs.shelf.toSorted((a, b) => b.changed - a.changed);
    if (!latest) return;
    history.go({ packId: latest.id });
    await reading;
  }

  async function readShown(packId: PackId): Promise<void> {
    const pack = await notifier.attempt(() => packs.load(packId));
    if (!pack && history.place.packId === packId) history.go(START);
  }

  async function copyFrom(line: Line, name?: string, into?: PackId | null): Promise<void> {
    const { id, content } = line.definition;
    const kind = line.game.levels ? levelKindOf(id) : id.game;
    const adopts = findEditor(id.game)?.adopts;
    const adopted = adopts?.mode === id.mode ? adopts.levelOf(line) : null;
    const entries = adopted
      ? [edits.newLevel(id.game, { ...adopted, name: name || adopted.name })]
      : (content ?? [line.game.levels?.sample]).flatMap((level) => (level ? entryOf(level) : []));
    if (entries.length > 0)
      await edits.add(into ?? edits.ownPackFor(kind), kind, entries, entries.length === 1);
  }

  function answer(request: WorkshopRequest): Promise<void> {
    switch (request.kind) {
      case 'import':
        return importer.open(request.files);
      case 'copy':
        return copyFrom(request.line);
      case 'play':
        return player.play();
      case 'play-next':
        return player.playNext();
    }
  }

  const tasks = new TaskQueue();
  const ready = tasks.add(() => notifier.attempt(showLatest));
  function takeRequests(requests: readonly WorkshopRequest[]): void {
    if (requests.length > 0) link.requests.setState([], true);
    for (const request of requests) void tasks.add(() => notifier.attempt(() => answer(request)));
  }

  takeRequests(link.requests.getState());
  link.requests.subscribe(takeRequests);
  function prove(cleared: Cleared | null): void {
    if (cleared) void notifier.attempt(() => prover.prove(cleared));
  }
  // A test that was continued after a restart may have ended before the Workshop was loaded.
  void ready.then(() => prove(link.cleared.getState()));
  link.cleared.subscribe(prove);
  history.store.subscribe(({ place: { packId } }, before) => {
    if (packId !== null && packId !== before.place.packId) reading = readShown(packId);
  });
  return {
    packs,
    history,
    edits,
    importer,
    proofs,
    player,
    copyFrom,
    uis: createStore(() => ({})),
  };
}
