import { toInvitation } from '../../../shared/challenges/invitation';
import type { Contender } from '../../../shared/challenges/standings';
import { unplayedRound } from '../../../shared/challenges/unplayed';
import type { Challenge } from '../../../shared/engine/history/challenge';
import type { Content } from '../../../shared/engine/history/definition';
import type { FileHandle } from '../../../shared/store/file-handle';
import { isUnnamed } from '../../../shared/text/player-name';
import { t } from '../../../shared/text/translate';
import { challengeView, fullTitle } from '../../games/catalogue';
import type { BaseServices } from '../../services/base-services';
import type { Results } from '../results/results';
import type { FileSaver } from '../saving/file-saver';
import type { SessionHost } from '../session-host';
import { fetchReplay } from '../starting/read-round';

interface Needs extends Pick<BaseServices, 'platform' | 'notifier' | 'navigation' | 'settings'> {
  readonly saver: FileSaver;
  readonly host: SessionHost;
  readonly results: Results;
}

/** How a try ended, which is all that friends are told of it. */
type TryResult = Pick<Contender, 'score' | 'rewinds' | 'attempt'>;

/** Gets a challenge, or a round of one, to the player's friends. */
export class Sharing {
  /** What is waiting for the sheet that asks for a name. */
  private waiting: (() => void) | null = null;

  constructor(private readonly needs: Needs) {}

  /** Calls `share` once the player has a name that friends can tell from others. */
  withName(share: () => void): void {
    if (!isUnnamed(this.needs.settings.current.name)) return share();
    this.waiting = share;
    this.needs.navigation.showSheet('name');
  }

  /** Names the player and the score that they have just made, and goes on with what was waiting. */
  giveName(name: string): void {
    const { settings, results, host, navigation } = this.needs;
    const session = host.current;
    const result = session?.result.getState();
    if (session && result && isUnnamed(result.placing.row.name))
      results.rename(session, result, name);
    else settings.change({ name });
    navigation.showSheet(null);
    this.waiting?.();
  }

  /** Copies a few lines that invite to a challenge, with the player's result if they have one. */
  copy(challenge: Challenge, result: TryResult | null): void {
    const { platform, notifier, settings } = this.needs;
    const copy = (): void =>
      void notifier.attempt(async () => {
        const lines = [
          t('Rewind Arcade: {mode}, “{name}”', {
            mode: fullTitle(challengeView(challenge)),
            name: challenge.name,
          }),
          ...(result ? [resultLine(settings.current.name, result)] : []),
          platform.address
            ? `${platform.address}#${toInvitation(challenge)}`
            : t('Paste this into the app to play the same round: {code}', {
                code: toInvitation(challenge),
              }),
        ];
        await platform.request('clipboard:write', lines.join('\n'));
        notifier.note(t('Copied. Paste it to your friends.'));
      });
    if (result) this.withName(copy);
    else copy();
  }

  /** Saves a challenge, with any levels of its own, as a file or a web page. */
  saveInvitation(challenge: Challenge, kind: 'replay' | 'page', content?: Content): void {
    const { platform, saver } = this.needs;
    const round = unplayedRound(challenge, { id: challengeView(challenge).game.id, content });
    void saver.save(kind, challenge.name, (file) => platform.request(`${kind}:save`, file, round));
  }

  /** Saves a table or a league for a spreadsheet, or as a page that prints. */
  handOut(kind: 'csv' | 'page', name: string, write: () => Promise<string>): void {
    const { platform, saver } = this.needs;
    // Without the mark, Excel reads UTF-8 as the system's code page.
    const mark = kind === 'csv' ? '\ufeff' : '';
    void saver.save(kind, name, async (file) =>
      platform.request('bytes:save', file, new TextEncoder().encode(mark + (await write()))),
    );
  }

  /** Saves a copy of one of the player's rounds on a table, under their name. */
  saveRound(file: FileHandle): void {
    const { platform, notifier, saver, settings } = this.needs;
    const save = async (): Promise<void> => {
      const replay = await fetchReplay(platform, file, new AbortController().signal);
      await saver.saveReplay({ ...replay, player: settings.current.name });
    };
    this.withName(() => void notifier.attempt(save));
  }
}

function resultLine(name: string, { score, rewinds, attempt }: TryResult): string {
  const facts = { name, score };
  const scored =
    rewinds === 0
      ? t('{name} scored {score, number} without rewinding.', facts)
      : t('{name} scored {score, number} in a Rewound round.', facts);
  if (attempt === null) return scored;
  return `${scored} ${attempt === 1 ? t('That was a first try.') : t('That was try {attempt, number}.', { attempt })}`;
}
