import { GitBranch } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Line } from '../../../shared/engine/history/line';
import type { Branch } from '../../../shared/engine/history/round';
import { hasScore } from '../../../shared/engine/mode-kind';
import { t } from '../../../shared/text/translate';
import { grouped } from '../../../shared/text/wording';
import { useServices } from '../../components/use-services';
import { clockText, pointsText } from '../../wording/phrases';
import { PopUp } from '../../ui/pop-up';
import { useHud } from '../use-session';
import { groupForks, type ForkGroup } from './timeline-places';

/** The branches, under the slider where they leave the main line. Near ones share a button. */
export function Forks(): ReactNode {
  const { line, branches } = useHud((hud) => hud.round);
  return (
    <div className="forks">
      {groupForks(branches, line.length).map((group) => (
        <Fork key={group.at} group={group} main={line} />
      ))}
    </div>
  );
}

/** One button for some branches, which lists them if there are several. */
export function Fork({
  group,
  main,
}: {
  readonly group: ForkGroup;
  readonly main: Line;
}): ReactNode {
  const { host } = useServices();
  const { percent, branches } = group;
  const [best] = branches;
  if (!best) return null;
  const switchTo = (branch: Branch): void =>
    host.withMachine((machine) => machine.switchTo(branch));
  const score = scoreOf(best.line);
  const several = branches.length > 1;
  const name = nameOf(best, branches.length);
  const button = {
    className: 'fork',
    'aria-label': name,
    title: name,
    // Shifted by its own share, a button stays on the track and still covers its place.
    style: { left: `${percent}%`, translate: `${-percent}%` },
    children: (
      <>
        <GitBranch />
        {score}
        {several && <b>×{branches.length}</b>}
      </>
    ),
  };
  if (!several) return <button {...button} onClick={() => switchTo(best)} />;
  return (
    <PopUp
      className="branch-list"
      opener={({ popoverTarget, style }) => (
        <button
          {...button}
          popoverTarget={popoverTarget}
          style={{ ...button.style, ...style }}
          onClick={() => host.interrupt()}
        />
      )}
    >
      <p className="row eyebrow">
        {t('Switch to a branch')}
        {score && (
          <span className="last">{t('This branch: {score}', { score: scoreOf(main) })}</span>
        )}
      </p>
      {branches.map((branch, index) => (
        <button key={index} className="small" onClick={() => switchTo(branch)}>
          <GitBranch />
          {t('{from} to {to}', endsOf(branch))}{' '}
          {score && <b className="last">{pointsText(branch.line.status.score)}</b>}
        </button>
      ))}
    </PopUp>
  );
}

function nameOf(best: Branch, count: number): string {
  const values = { count, ...endsOf(best), score: best.line.status.score };
  if (!hasScore(best.line.game)) {
    return count > 1
      ? t('{count, plural, one {# branch} other {# branches}}', values)
      : t('Branch from {from} to {to}', values);
  }
  return count > 1
    ? t(
        '{count, plural, one {# branch} other {# branches}}, the best with {score, plural, one {# point} other {# points}}',
        values,
      )
    : t('Branch from {from} to {to}, {score, plural, one {# point} other {# points}}', values);
}

function endsOf({ at, line }: Branch): { from: string; to: string } {
  return { from: clockText(line.game, at), to: clockText(line.game, line.length) };
}

function scoreOf({ game, status }: Line): string {
  return hasScore(game) ? grouped(status.score) : '';
}
