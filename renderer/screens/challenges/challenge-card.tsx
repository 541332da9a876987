import { Copy, FileUp, Globe, Play, Save, Send, Trash2 } from 'lucide-react';
import { useCallback, useMemo, type ReactNode } from 'react';
import { isDaily, type Day } from '../../../shared/challenges/daily';
import { compareOutcomes } from '../../../shared/challenges/standings';
import { hasTried } from '../../../shared/challenges/tries';
import { modeKey, type Game } from '../../../shared/engine/game';
import { seedOf, type Challenge } from '../../../shared/engine/history/challenge';
import type { Content } from '../../../shared/engine/history/definition';
import { Line } from '../../../shared/engine/history/line';
import { isEcho } from '../../../shared/engine/mode-kind';
import { Refusal } from '../../../shared/refusal';
import type { KeptContender } from '../../../shared/store/tables/table-rows';
import { t } from '../../../shared/text/translate';
import { Still } from '../../components/still';
import { useLoaded } from '../../components/use-loaded';
import { useServices, type Services } from '../../components/use-services';
import { challengeView, fullTitle } from '../../games/catalogue';
import { IconButton } from '../../ui/icon-button';
import { Menu } from '../../ui/menu';
import { dayText, outcomeText } from '../../wording/phrases';
import { loadUnfinished } from '../load-library';
import type { TryContext } from './use-tries';
import './challenge-card.css';

// The picture shows the mode, and gives nothing of the challenge away.
const PICTURE_SEED = 1;

interface Props extends TryContext {
  readonly challenge: Challenge;
  readonly contenders: readonly KeptContender[];
}

/** A challenge's name, where the player stands in it, and how to play and share it. */
export function ChallengeCard({ challenge, contenders, ...context }: Props): ReactNode {
  const { starter, opener, sharing, challenges } = useServices();
  const { tries, player, today } = context;
  const view = challengeView(challenge);
  const content = useLevels(challenge);
  const isReady = challenge.levels === undefined || content !== undefined;
  const picture = useMemo(() => Line.begin(view.game, PICTURE_SEED, {}, content), [view, content]);
  const isFirst = !hasTried(tries, challenge);
  const own = bestToShare(contenders.filter(({ owner }) => owner === player));
  const unfinished = useLoaded(loadUnfinished)?.find(
    ({ challenge: attempt, definition: { id, seed } }) =>
      attempt && seed === seedOf(challenge) && modeKey(id) === modeKey(challenge),
  );

  return (
    <section className="challenge-card" aria-label={t('Challenge')}>
      <div className="picture">{isReady && <Still line={picture} frame={0} />}</div>
      <p className="eyebrow">{fullTitle(view)}</p>
      <h2 className="clipped" title={challenge.name}>
        {titleOf(challenge, today)}
      </h2>
      <p className="quiet">{standingText(view.game, own, isFirst)}</p>
      <div className="row">
        {unfinished && (
          <button className="primary" onClick={() => opener.resume(unfinished)}>
            {t('Continue')}
          </button>
        )}
        <button
          className={unfinished ? '' : 'primary'}
          disabled={!isReady}
          onClick={() => starter.challenge(challenge, content)}
        >
          {!unfinished && <Play />}
          {isFirst ? t('Play first try') : t('Try again')}
        </button>
        {isReady && (
          <Menu label={t('Invite')} icon={Send}>
            {content ? (
              <button onClick={() => sharing.saveInvitation(challenge, 'replay', content)}>
                <FileUp />
                {t('Save as a file')}
              </button>
            ) : (
              <button onClick={() => sharing.copy(challenge, own ?? null)}>
                <Copy />
                {own ? t('Copy result') : t('Copy invitation')}
              </button>
            )}
            <button onClick={() => sharing.saveInvitation(challenge, 'page', content)}>
              <Globe />
              {t('Save as a web page')}
            </button>
          </Menu>
        )}
        {own && (
          <button
            title={t('Save your round as a file to send back')}
            onClick={() => sharing.saveRound(own.file)}
          >
            <Save />
            {t('Save round')}
          </button>
        )}
        {!isDaily(challenge) && (
          <IconButton
            icon={Trash2}
            label={t('Remove this challenge')}
            onClick={() => void challenges.removeChallenge(challenge)}
          />
        )}
      </div>
    </section>
  );
}

/** A challenge's own levels, once they are read. Their loss is told to the player. */
function useLevels({ game, mode, name, levels }: Challenge): Content | undefined {
  const load = useCallback(
    async ({ platform }: Services) => {
      if (levels === undefined) return undefined;
      const content = await platform.request('challenges:levels', { game, mode, name, levels });
      if (content) return content;
      throw new Refusal(t('The levels of this challenge are missing. Drop its file here again.'));
    },
    [game, mode, name, levels],
  );
  return useLoaded(load);
}

function titleOf(challenge: Challenge, today: Day): string {
  if (!isDaily(challenge)) return challenge.name;
  return challenge.name === today ? t('Today’s challenge') : dayText(challenge.name);
}

/** The best round to tell friends of. Where there is a score, a pure one beats a rewound one. */
function bestToShare(own: readonly KeptContender[]): KeptContender | undefined {
  const isRewound = ({ rewinds, win }: KeptContender): number => (win ? 0 : Math.sign(rewinds));
  return own.toSorted((a, b) => isRewound(a) - isRewound(b) || compareOutcomes(a, b))[0];
}

function standingText(game: Game, own: KeptContender | undefined, isFirst: boolean): string {
  if (own) return t('Your best is {outcome}.', { outcome: outcomeText(own) });
  if (isEcho(game)) return t('Win with the fewest selves, and then in the fewest turns.');
  if (!isFirst) return t('You have had your first try. Later tries count on this table too.');
  return game.scored
    ? t('Your first try also counts for the top 10.')
    : t('The highest score wins.');
}
