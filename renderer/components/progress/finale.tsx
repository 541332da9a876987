import { useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';
import { MOST_SELVES } from '../../../shared/engine/echo/loop-rules';
import { t } from '../../../shared/text/translate';
import { selfColour } from '../../drawing/selves';
import { MOST_STARS, type GameView } from '../../games/game-view';
import { arpeggio, type Tone } from '../../sound/tone';
import { starsText } from '../../wording/phrases';
import { useLedger, useServices } from '../use-services';
import { Constellation, TWINKLE } from './constellation';
import './finale.css';

const LENGTH_MILLISECONDS = 7800;

const BELL = { wave: 'sine', seconds: 1.4, gain: 0.16 } as const;
const PHRASE = [0, 2, 3, 5, 7, 6, 5];
const ENTRY_SECONDS = 0.6;

// A round: each self takes up the same phrase after the one before, and all end on one chord.
const TUNE: readonly Tone[] = [
  ...Array.from({ length: MOST_SELVES }, (_, self) =>
    delayed(self * ENTRY_SECONDS, arpeggio(PHRASE, ENTRY_SECONDS / 2, { ...BELL, gain: 0.09 })),
  ).flat(),
  ...delayed(4.4, arpeggio([-5, 0, 3, 5, 7, 10], 0.02, { ...BELL, seconds: 0.6, gain: 0.12 })),
];

interface Props {
  readonly view: GameView;
  readonly onClose: () => void;
}

/** The end of a campaign: the selves come together, and the sky shows all that the player has won. */
export default function Finale({ view, onClose }: Props): ReactNode {
  const { speaker } = useServices();
  const ledger = useLedger();
  const starsOn = (stage: number): number => ledger.stars(view.game.id, stage) ?? 0;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // With the focus on its button, a key that is meant for the game would close it unseen.
    element?.focus();
    const timer = setTimeout(() => element?.querySelector('button')?.focus(), LENGTH_MILLISECONDS);
    return () => {
      clearTimeout(timer);
      element?.close();
    };
  }, []);
  useEffect(() => {
    speaker.play(TUNE);
    return () => speaker.hush();
  }, [speaker]);

  const chapters = (view.stages?.chapters ?? []).map(({ stages }) => stages.map(starsOn));
  const all = chapters.flat();
  const [won, total] = [all.reduce((sum, stars) => sum + stars, 0), MOST_STARS * all.length];
  return (
    <dialog
      ref={dialog}
      className="finale night-sky"
      aria-label={t('The end')}
      tabIndex={-1}
      onKeyDown={(event) => event.stopPropagation()}
      onCancel={(event) => {
        event.stopPropagation();
        onClose();
      }}
    >
      <div className="reunion" aria-hidden>
        {Array.from({ length: MOST_SELVES }, (_, self) => {
          const style = { color: selfColour(self), '--self': self };
          return (
            <i key={self} style={style}>
              <b>{self + 1}</b>
            </i>
          );
        })}
        <svg viewBox="-1 -1 2 2">
          <path d={TWINKLE} />
        </svg>
      </div>
      <div className="last-words">
        <p>{t('One of you held the door. One of you waited in the dark.')}</p>
        <p>{t('None of them saw the last pod caught, but they all caught it.')}</p>
        <h2>{t('The loop is closed. It is tomorrow at last.')}</h2>
      </div>
      <div className="whole-sky">
        {chapters.map((stars, index) => (
          <Constellation key={index} seed={index + 1} stars={stars} />
        ))}
      </div>
      <div className="farewell">
        <b>{starsText(won, total)}</b>
        <p>
          {won === total
            ? t('You have lit every star in the sky. Thank you for playing.')
            : t('Thank you for playing. The stars that are still dark will wait for you.')}
        </p>
      </div>
      <button className="primary" onClick={onClose}>
        {t('Go to the map')}
      </button>
    </dialog>
  );
}

function delayed(seconds: number, tones: readonly Tone[]): Tone[] {
  return tones.map((tone) => ({ ...tone, delay: seconds + (tone.delay ?? 0) }));
}
