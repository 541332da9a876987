import type { ReactNode } from 'react';
import { toChallengeName, type Challenge } from '../../../shared/engine/history/challenge';
import { messageOf } from '../../../shared/refusal';
import { t } from '../../../shared/text/translate';
import { Sheet } from '../../components/sheet';
import { useServices } from '../../components/use-services';
import { challengeView, fullTitle } from '../../games/catalogue';
import { TextForm } from '../../ui/text-form';

/** Shows what was read of an invitation that may have been changed on its way, and waits for Join. */
export function InvitationSheet({ read }: { readonly read: Challenge }): ReactNode {
  const { challenges } = useServices();
  return (
    <Sheet title={t('Is this the right name?')} onClose={() => challenges.show(null)}>
      <p>
        <b>{fullTitle(challengeView(read))}</b>
      </p>
      <p className="quiet">
        {t(
          'Mail and chat can change an invitation. Check that this is the name that your friend chose, or you will play a different round.',
        )}
      </p>
      <TextForm
        key={read.name}
        label={t('Name in the invitation')}
        action={t('Join')}
        suggestion={read.name}
        toValue={(typed) => typed.trim()}
        objectionTo={objectionTo}
        onSubmit={(name) => challenges.join({ ...read, name: toChallengeName(name) })}
      />
    </Sheet>
  );
}

function objectionTo(name: string): string | null {
  try {
    toChallengeName(name);
    return null;
  } catch (error) {
    return messageOf(error);
  }
}
