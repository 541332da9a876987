import { Shapes } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LibraryEntry } from '../../../shared/store/replays/replay-library';
import { t } from '../../../shared/text/translate';
import { useLoaded } from '../../components/use-loaded';
import { useServices } from '../../components/use-services';
import { viewOf } from '../../games/catalogue';
import { loadLibrary } from '../../screens/load-library';
import { openFile } from '../../session/starting/read-round';
import { Menu } from '../../ui/menu';
import { suggestedTitle } from '../../wording/phrases';
import { findEditor } from '../editors';
import { useWorkshop } from '../use-workshop';

/** Offers the library's rounds that a game's editor can make a level of, such as drawings. */
export function AdoptMenu({ game }: { readonly game: string }): ReactNode {
  const adopts = findEditor(game)?.adopts;
  if (!adopts) return null;
  return (
    <Menu label={t(adopts.label)} icon={Shapes} iconOnly>
      <p className="eyebrow">{t(adopts.label)}</p>
      <Rounds game={game} mode={adopts.mode} />
    </Menu>
  );
}

function Rounds({ game, mode }: { readonly game: string; readonly mode: string }): ReactNode {
  const services = useServices();
  const { copyFrom, history } = useWorkshop();
  const rounds = useLoaded(loadLibrary)?.filter(
    ({ definition: { id } }) => id.game === game && id.mode === mode,
  );

  async function adopt({ file, title }: LibraryEntry): Promise<void> {
    const played = await openFile(services, file);
    if (played) await copyFrom(played.round.line, title, history.place.packId);
  }

  if (rounds?.length === 0)
    return <p className="quiet">{t('The drawings that you keep in Replays will be here.')}</p>;
  return rounds?.map((round) => (
    <button
      key={round.file.token}
      onClick={() => void services.notifier.attempt(() => adopt(round))}
    >
      <span className="clipped">
        {round.title || suggestedTitle(t(viewOf(round.definition.id).modeTitle), round.date)}
      </span>
    </button>
  ));
}
