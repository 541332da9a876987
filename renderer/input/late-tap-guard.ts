// Longer than the gap between two taps of a thumb that is playing.
const RHYTHM_MILLISECONDS = 600;

/** Keeps a finger that is still tapping away at a game from pressing a button of the result that appears. */
export function guardAgainstLateTaps(window: Window): void {
  let lastPlayed = -Infinity;
  let isLate = false;
  window.addEventListener(
    'pointerdown',
    ({ pointerType, target, timeStamp }) => {
      const isOn = (selector: string): boolean =>
        pointerType === 'touch' && target instanceof Element && target.closest(selector) !== null;
      isLate = isOn('.ending') && timeStamp - lastPlayed < RHYTHM_MILLISECONDS;
      if (isLate || isOn('.stage, .loop-buttons')) lastPlayed = timeStamp;
    },
    true,
  );
  // A click that no pointer made comes from the keyboard.
  window.addEventListener(
    'click',
    (event) => isLate && event.detail > 0 && event.stopPropagation(),
    true,
  );
}
