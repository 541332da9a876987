import { Clapperboard, Ghost, Play } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import { challengeIn, hasTried } from '../../../shared/challenges/tries';
import type { Game } from '../../../shared/engine/game';
import type { Round } from '../../../shared/engine/history/round';
import { canBeRaced, hasScore, isDrawing } from '../../../shared/engine/mode-kind';
import type { FileHandle } from '../../../shared/store/file-handle';
import { isUnnamed } from '../../../shared/text/player-name';
import { t } from '../../../shared/text/translate';
import { grouped } from '../../../shared/text/wording';
import { useLoaded } from '../../components/use-loaded';
import { useLedger, useServices, useSettings, type Services } from '../../components/use-services';
import { fullTitle, viewOf } from '../../games/catalogue';
import { PlayerName } from '../../screens/players/player-name';
import { openFile } from '../../session/starting/read-round';
import { markedName } from '../../wording/phrases';
import { rich } from '../../ui/rich';
import { Offer } from './offer';
import { OwnRounds } from './own-rounds';

interface Props {
  readonly file: FileHandle;
}

/** Offers the round that a page carries, or the challenge, and shows none of it before it is asked to. */
export function RoundOffer({ file }: Props): ReactNode {
  const { settings } = useServices();
  const name = useSettings(({ name }) => name);
  const round = useLoaded(useCallback((services: Services) => open(services, file), [file]));
  if (!round) return null;
  const view = viewOf(round.line.game.id);
  const occasion = challengeIn(round)?.name ?? round.title;
  const subject = (
    <>
      {fullTitle(view)} {occasion && <bdi className="tag">{occasion}</bdi>}
    </>
  );
  return (
    <Offer line={round.line} subject={subject} headline={<Headline round={round} />}>
      <p className="quiet">
        {t('The game is in this page. After you play, press Share to send your round back.')}
      </p>
      <Choices round={round} file={file} />
      <OwnRounds theirs={round} />
      <div className="visitor row">
        <span className="quiet">{t('Your name')}</span>
        <PlayerName id={settings.playerId} name={name} />
      </div>
    </Offer>
  );
}

async function open(services: Services, file: FileHandle): Promise<Round | undefined> {
  const played = await openFile(services, file);
  if (played?.disagreement) services.notifier.warn(played.disagreement);
  return played?.round;
}

// A round with no name is credited to nobody: it may be a stage's built-in solution.
function Headline({ round: { player, program, line } }: { readonly round: Round }): ReactNode {
  const { game, status } = line;
  if (line.length === 0) return t('You are invited to play');
  const score = <b>{grouped(status.score)}</b>;
  const name = <bdi>{markedName({ player, program })}</bdi>;
  if (isUnnamed(player) && !program) {
    if (isForScore(game)) return rich('Can you beat {score}?', { score });
    return isDrawing(game) ? t('A drawing for you') : t('Can you solve this?');
  }
  if (isForScore(game)) return rich('{name} scored {score}', { name, score });
  return isDrawing(game)
    ? rich('{name} drew this', { name })
    : rich('{name} played this. Can you solve it?', { name });
}

function Choices({ round, file }: Props & { readonly round: Round }): ReactNode {
  const { starter, opener, challenges } = useServices();
  const { line } = round;
  const challenge = challengeIn(round);
  const tries = useLedger().tries();
  const isTried = challenge !== null && hasTried(tries, challenge);
  const isPlayed = line.length > 0;
  const isRace = isPlayed && isForScore(line.game) && (!challenge || isTried);

  async function play(): Promise<void> {
    // The challenge and their round go on the tables first, so that the ending says who did better.
    if (challenge) await challenges.addQuietly(file);
    if (isRace) starter.race(round);
    else starter.sameAs(round);
  }

  return (
    <div className="choices row">
      {!isDrawing(line.game) && (
        <button className="primary" autoFocus onClick={() => void play()}>
          {isRace ? <Ghost /> : <Play />}
          {isRace ? t('Race it') : isPlayed ? t('Play it first') : t('Play')}
        </button>
      )}
      {isPlayed && (
        <button onClick={() => opener.watchRound(round, 0, file)}>
          <Clapperboard />
          {t('Watch it')}
        </button>
      )}
    </div>
  );
}

// An Echo level has a score too, but is played to be solved.
function isForScore(game: Game): boolean {
  return hasScore(game) && canBeRaced(game);
}
