import type { Day } from '../../../shared/challenges/daily';
import { dailyPuzzle } from '../../../shared/challenges/daily-puzzle';
import { echoCustom } from '../../../shared/games/pod-chase/echo/custom';
import type { PuzzleWin } from '../../../shared/store/ledger/player-ledger';
import { t } from '../../../shared/text/translate';
import { newestView } from '../../games/catalogue';
import { MOST_STARS } from '../../games/game-view';
import type { BaseServices } from '../../services/base-services';
import { dayText } from '../../wording/phrases';
import type { RoundStarter } from '../starting/round-starter';

interface Needs extends Pick<BaseServices, 'platform' | 'notifier'> {
  readonly starter: RoundStarter;
}

/** Starts the Echo puzzle of a day, and tells friends how it went. */
export class DailyPuzzles {
  constructor(private readonly needs: Needs) {}

  /** Starts a round that carries the day's level. */
  play(day: Day): void {
    this.needs.starter.start(newestView(echoCustom.id), {}, [dailyPuzzle(day)]);
  }

  /** Copies a few lines about a win. They hold no move and no count of turns, so they spoil nothing. */
  async copy(day: Day, { selves, stars, attempt, rewinds }: PuzzleWin): Promise<void> {
    const { platform, notifier } = this.needs;
    const lines = [
      t('Rewind Arcade: the Echo puzzle of {day}', { day: dayText(day) }),
      `${'★'.repeat(stars).padEnd(MOST_STARS, '☆')} ${t('I solved it with {selves, plural, one {# self} other {# selves}}.', { selves })}`,
      t(
        'That was try {attempt, number}, with {rewinds, plural, =0 {no rewinds} one {# rewind} other {# rewinds}}.',
        { attempt, rewinds },
      ),
    ];
    await notifier.attempt(async () => {
      await platform.request('clipboard:write', lines.join('\n'));
      notifier.note(t('Your result is copied. Paste it to your friends.'));
    });
  }
}
