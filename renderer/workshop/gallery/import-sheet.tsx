import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { t } from '../../../shared/text/translate';
import { Sheet } from '../../components/sheet';
import { levelsText } from '../pack-names';
import { useWorkshop } from '../use-workshop';
import './import-sheet.css';

const MOST_LINES = 60;

/** Says what an import brought, what it had to change, and what it left out. */
export function ImportSheet(): ReactNode {
  const { importer } = useWorkshop();
  const report = useStore(importer.report);
  if (!report) return null;
  const { added, known, refusals } = report;
  const entries = [...added.values()].flatMap((pack) => pack.entries);
  const changed = entries.filter(({ notes }) => notes.length > 0);
  const counts = new Map<string, number>();
  for (const item of changed.flatMap(({ notes }) => notes.flatMap(itemsOf))) {
    counts.set(item, (counts.get(item) ?? 0) + 1);
  }
  const changes = [...counts].sort(([, one], [, other]) => other - one).slice(0, MOST_LINES);

  return (
    <Sheet title={t('What was imported')} wide onClose={() => importer.report.setState(null, true)}>
      <div className="import-report">
        <p>
          {added.size > 0
            ? t(
                'You added {levels, plural, one {# level} other {# levels}} in {packs, plural, one {# pack} other {# packs}}.',
                { levels: entries.length, packs: added.size },
              )
            : t('Nothing was added.')}
          {known.length > 0 &&
            ` ${t('You already had {count, plural, one {# pack} other {# packs}}.', { count: known.length })}`}
        </p>
        {refusals.length > 0 && (
          <>
            <h3 className="eyebrow">{t('Left out')}</h3>
            <ul className="problem">
              {refusals.slice(0, MOST_LINES).map((text, index) => (
                <li key={index}>{text}</li>
              ))}
              {refusals.length > MOST_LINES && (
                <li>
                  {t('The list has {count, plural, one {# more line} other {# more lines}}.', {
                    count: refusals.length - MOST_LINES,
                  })}
                </li>
              )}
            </ul>
          </>
        )}
        {changed.length > 0 && (
          <>
            <h3 className="eyebrow">
              {t('{count, plural, one {# level} other {# levels}} had to change to fit this game', {
                count: changed.length,
              })}
            </h3>
            <ul>
              {changes.map(([text, levels]) => (
                <li key={text} className="row">
                  {text}
                  <span className="last quiet">{levelsText(levels)}</span>
                </li>
              ))}
            </ul>
          </>
        )}
      </div>
    </Sheet>
  );
}

/** A note that lists several things, as one note for each, so that they can be counted. */
function itemsOf(note: string): string[] {
  const [, heading, list] = /^([^:]+): (.+)\.$/.exec(note) ?? [];
  return list?.split(', ').map((item) => `${heading}: ${item}`) ?? [note];
}
