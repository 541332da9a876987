import type { ReactNode } from 'react';
import { TITLE_LIMIT, toTitle } from '../../../shared/text/title';
import { t } from '../../../shared/text/translate';
import { Sheet } from '../../components/sheet';
import { useServices } from '../../components/use-services';
import { fullTitle } from '../../games/catalogue';
import { suggestedTitle } from '../../wording/phrases';
import { TextForm } from '../../ui/text-form';
import { useSession } from '../use-session';

/** Asks for a title, and keeps the round under it. */
export function KeepSheet(): ReactNode {
  const { notes, navigation } = useServices();
  const session = useSession();
  const { title, recorded } = session.machine.round;

  function keep(text: string): void {
    void notes.keep(session, text);
    navigation.showSheet(null);
  }

  return (
    <Sheet title={t('Keep this round')}>
      <p className="quiet">{t('A round with a title stays in Replays until you remove it.')}</p>
      <TextForm
        label={t('Title')}
        action={t('Keep')}
        suggestion={title || suggestedTitle(fullTitle(session.view), recorded)}
        maxLength={TITLE_LIMIT}
        toValue={toTitle}
        onSubmit={keep}
      />
    </Sheet>
  );
}
