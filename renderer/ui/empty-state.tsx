import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import './empty-state.css';

interface Props {
  readonly icon: LucideIcon;
  readonly title: string;
  readonly children: ReactNode;
}

/** Says what will appear in a place that is still empty. */
export function EmptyState({ icon: Icon, title, children }: Props): ReactNode {
  return (
    <div className="empty-state">
      <Icon />
      <h2>{title}</h2>
      {children}
    </div>
  );
}
