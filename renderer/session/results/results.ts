import { rulesKey } from '../../../shared/engine/game';
import {
  countsForTopTen,
  countsOnTable,
  setsRecords,
  winsProgress,
} from '../../../shared/engine/history/fairness';
import { playerNamed } from '../../../shared/household';
import { toReplay } from '../../../shared/replay/to-replay';
import { rowKeyOf } from '../../../shared/scores/score-row';
import { shownPlayer } from '../../../shared/text/player-name';
import { t } from '../../../shared/text/translate';
import type { BaseServices } from '../../services/base-services';
import type { Speaker } from '../../sound/speaker';
import type { Challenges } from '../challenges/challenges';
import { FANFARE } from '../observers/sound-track';
import type { Session } from '../session';
import type { SessionHost } from '../session-host';
import type { WorkshopLink } from '../workshop-link';
import { gainsOf, levelsKeyOf, winsStars, type Circumstances } from './gains';
import { MilestoneWatcher } from './milestones';
import type { Records } from './records';
import { scoreCelebration, type ScoreResult } from './shown-results';
import type { StageOutcome } from './stage-outcome';

interface Needs extends BaseServices {
  readonly host: SessionHost;
  readonly speaker: Speaker;
  readonly records: Records;
  readonly challenges: Challenges;
  readonly workshop: WorkshopLink;
}

/** Takes each milestone of live play, has what it gains written, and gives the session what to show. */
export class Results {
  constructor(private readonly needs: Needs) {}

  /** The observer of one session. */
  observe(session: Session): MilestoneWatcher {
    // Some stars are won before a stage's end, so its result is compared with the ledger from before it.
    const starsBefore = new Map<number, number>();
    const { ledger, records } = this.needs;

    return new MilestoneWatcher(session, (milestone) => {
      const round = { ...session.machine.round, player: session.player };
      const facts = { round, stages: session.view.stages, ledger: ledger.current, now: new Date() };
      const { entries, record } = gainsOf(milestone, facts);
      ledger.merge(entries);
      if (record) records.keep(round, record);

      if (milestone.type === 'reached' && !starsBefore.has(milestone.stage))
        starsBefore.set(
          milestone.stage,
          facts.ledger.stars(round.line.game.id, milestone.stage) ?? 0,
        );
      if (milestone.type === 'found' && ledger.current !== facts.ledger)
        session.newRecords.setState((ids) => [...new Set([...ids, milestone.id])], true);
      if (milestone.type === 'cleared') showStage(session, milestone.outcome, facts, starsBefore);
      if (milestone.type === 'ended') this.end(session, facts);
    });
  }

  /** Changes the name on a result's row, and takes it as the player's unless it is another's. */
  rename(session: Session, { line, placing }: ScoreResult, name: string): void {
    const { platform, notifier, settings } = this.needs;
    const holder = playerNamed(settings.household.getState(), name) ?? session.playerId;
    if (holder === session.playerId) settings.change({ name });
    else {
      notifier.note(
        t('This score now has {name}’s name. You are still playing as {player}.', {
          name,
          player: shownPlayer(session.player),
        }),
      );
    }
    void notifier.attempt(async () => {
      const { board, row, entered } = placing;
      const renamed = await platform.request(
        'scores:rename',
        board.id,
        rowKeyOf(row),
        name,
        holder,
      );
      if (session.result.getState()?.line !== line) return;
      session.result.setState({ line, placing: { ...renamed, entered } });
    }, 'offer-retry');
  }

  private end(session: Session, { round, ledger, now }: Circumstances): void {
    const { platform, outbox, workshop, challenges } = this.needs;
    const { line } = round;
    const levels = levelsKeyOf(round);
    if (levels !== null) {
      session.levelsResult.setState(
        { line, before: ledger.best(line.game.id, levels) ?? null },
        true,
      );
      workshop.noteClear(round);
    }
    const counts = (line.game.scored && countsForTopTen(round)) || countsOnTable(round);
    if (!counts) return;
    const ending = toReplay(round);
    const run = async (): Promise<void> => {
      const placing = await platform.request('round:finish', ending, now.toISOString());
      if (round.challenge) challenges.tableChanged();
      if (placing) this.showScore(session, { line, placing });
    };
    // An ending's place depends on those before it, so it must not be entered ahead of them.
    outbox.post({ run, series: rulesKey(line.game.id) });
  }

  private showScore(session: Session, result: ScoreResult): void {
    const { host, speaker, notifier } = this.needs;
    session.result.setState(result);
    if (session === host.current && scoreCelebration(result) > 0) speaker.play(FANFARE);
    const [warning] = result.placing.board.warnings;
    if (warning) notifier.note(warning);
  }
}

function showStage(
  session: Session,
  outcome: StageOutcome,
  facts: Circumstances,
  starsBefore: ReadonlyMap<number, number>,
): void {
  const { round, ledger } = facts;
  if (!winsProgress(round)) return;
  const { line } = round;
  const counted = winsStars(facts) && setsRecords(round);
  const before = {
    stars: starsBefore.get(outcome.stage) ?? ledger.stars(line.game.id, outcome.stage) ?? 0,
    figure: counted ? (ledger.best(line.game.id, outcome.stage) ?? null) : null,
  };
  session.stageResult.setState({ ...outcome, line, counted, before }, true);
  if (session.singleStage) session.machine.interrupt();
}
