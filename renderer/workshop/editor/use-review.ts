import { useEffect, useState } from 'react';
import type { Level } from '../../../shared/engine/level';
import { checkLevel } from '../../../shared/levels/check-level';
import { useServices } from '../../components/use-services';
import type { LevelEditor, Review } from '../../games/level-editor';
import { slicer } from '../../services/slices';
import { useWorkshop } from '../use-workshop';

// A quicker check replaces the last one's words with no "Checking" between them.
const QUIET_MILLISECONDS = 200;

/** What a check has found, and whether that is all. */
export interface ReviewSoFar extends Review {
  readonly isDone?: true;
}

/** What checking a level found; null while a long check has said nothing. An edit cancels the check before it. */
export function useReview(editor: LevelEditor, level: Level): ReviewSoFar | null {
  const { notifier } = useServices();
  const { edits } = useWorkshop();
  const [review, setReview] = useState<ReviewSoFar | null>(null);
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const timer = setTimeout(() => setReview(null), QUIET_MILLISECONDS);
    function report(found: ReviewSoFar, facts?: Partial<Level>): void {
      if (signal.aborted) return;
      clearTimeout(timer);
      setReview(found);
      if (facts) edits.noteFacts(level, facts);
    }
    void notifier.attempt(async () => {
      try {
        const found = await editor.review?.(level, slicer(signal), { signal, report });
        report({
          ...(found ?? { findings: checkLevel(editor.game, level), summary: '' }),
          isDone: true,
        });
      } catch (error) {
        if (!signal.aborted) throw error;
      } finally {
        clearTimeout(timer);
      }
    });
    return () => {
      controller.abort();
      clearTimeout(timer);
    };
  }, [editor, level, notifier, edits]);
  return review;
}
