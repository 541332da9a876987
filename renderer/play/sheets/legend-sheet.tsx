import { BookOpen, Keyboard } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../shared/text/translate';
import { Medals, StarGoals } from '../../components/awards';
import { Sample } from '../../components/sample';
import { Sheet } from '../../components/sheet';
import { fullTitle } from '../../games/catalogue';
import { shownText } from '../../games/view-text';
import { rich } from '../../ui/rich';
import { CommandButton } from '../../components/command-button';
import { Instructions } from '../instructions';
import { useControlNames } from '../../components/use-control-names';
import { useSession } from '../use-session';
import './legend-sheet.css';

/** How to play the mode, and the things that a player meets in it, each drawn by the game itself. */
export function LegendSheet(): ReactNode {
  const { view } = useSession();
  const { legend = [] } = view;
  const sections = [...new Set(legend.map(({ section }) => section))];
  return (
    <Sheet title={t('How to play {mode}', { mode: fullTitle(view) })} wide={legend.length > 0}>
      <Basics />
      {sections.map((section) => (
        <div key={section} className="legend">
          <h3 className="eyebrow">{t(section)}</h3>
          <ul>
            {legend
              .filter((entry) => entry.section === section)
              .map((entry) => (
                <li key={entry.name} className="row">
                  <Sample of={entry} />
                  <p>
                    <b>{t(entry.name)}</b> <span className="quiet">{shownText(entry.meaning)}</span>
                  </p>
                </li>
              ))}
          </ul>
        </div>
      ))}
    </Sheet>
  );
}

function Basics(): ReactNode {
  const { view, machine } = useSession();
  const names = useControlNames();
  const key = <kbd>{names.command('run-backwards')}</kbd>;
  const stage = view.stages?.progress(machine.playhead.step.state).stage;
  return (
    <div className="basics">
      <p className="blurb">{t(view.blurb)}</p>
      <p>
        <Instructions />
      </p>
      <p className="for-keys">
        {names.toggles
          ? rich('Press {key} to rewind a mistake.', { key })
          : rich('Hold {key} to rewind a mistake.', { key })}
      </p>
      {stage && <StarGoals view={view} stage={stage} />}
      <Medals view={view} />
      <div className="row">
        <CommandButton className="for-keys" command="shortcuts" icon={Keyboard}>
          {t('All keys')}
        </CommandButton>
        <CommandButton command="guide" icon={BookOpen}>
          {t('Guide')}
        </CommandButton>
      </div>
    </div>
  );
}
