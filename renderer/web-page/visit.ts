import { createStore } from 'zustand/vanilla';
import { challengeIn, hasTried } from '../../shared/challenges/tries';
import type { Challenge } from '../../shared/engine/history/challenge';
import type { Round } from '../../shared/engine/history/round';
import { parseReplay } from '../../shared/replay/parse-replay';
import { REPLAY_ELEMENT_ID } from '../../shared/replay/web-page';
import type { Services } from '../components/use-services';
import { Session } from '../session/session';
import { simulateReplay } from '../session/starting/read-round';

const NAME_IN_MESSAGES = 'This page’s replay';

/** What a visitor does with the round that a page carries: watch it, race it, or play first. */
export class Visit {
  /** The visitor's latest round, which waits while they watch the page's. */
  readonly own = createStore<Session | null>(() => null);
  /** Null unless the page's round is a try at one. */
  readonly challenge: Challenge | null;

  private constructor(
    readonly round: Round,
    private readonly services: Services,
  ) {
    this.challenge = challengeIn(round);
  }

  /** Plays the page's replay through and shows it, unless that would spoil a first try. */
  static async begin(services: Services): Promise<Visit | undefined> {
    const { jobs, notifier } = services;
    const xml = document.getElementById(REPLAY_ELEMENT_ID)?.textContent ?? '';
    const played = await jobs.run('Opening the round', ({ signal, report }) =>
      simulateReplay(parseReplay(xml, NAME_IN_MESSAGES), signal, report),
    );
    if (!played) return undefined;
    const { round, disagreement } = played;
    if (disagreement)
      notifier.tell({ kind: 'problem', text: `${NAME_IN_MESSAGES}: ${disagreement}` });
    const visit = new Visit(round, services);
    if (!visit.hasFirstTry) visit.show();
    return visit;
  }

  /** Starts the visitor's first try at the challenge. */
  playFirst(): void {
    const { content } = this.round.line.definition;
    if (this.challenge) this.services.starter.challenge(this.challenge, content);
  }

  /** Plays the page's round from its start. */
  watch(): void {
    this.show();
    this.services.host.withMachine((machine) => machine.rewind());
  }

  /** Goes back to the visitor's own round. */
  showOwn(): void {
    const own = this.own.getState();
    if (own) this.services.host.enter(own);
  }

  private get hasFirstTry(): boolean {
    return (
      this.challenge !== null && !hasTried(this.services.ledger.current.tries(), this.challenge)
    );
  }

  private show(): void {
    const { host, settings } = this.services;

    host.interrupt();
    if (host.current && !host.current.watching) this.own.setState(host.current, true);
    const session = new Session(this.round, 'opened', settings);
    // A drawing is its last frame, but a game's would give its ending away.
    if (!session.view.game.creative) session.machine.seek(0);
    host.enter(session);
  }
}
