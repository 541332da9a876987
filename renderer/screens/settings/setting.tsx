import type { ReactNode } from 'react';

interface Props {
  readonly title: string;
  readonly about?: string;
  readonly children: ReactNode;
}

/** One setting's control, under its title and over a line that explains it. */
export function Setting({ title, about, children }: Props): ReactNode {
  return (
    <div className="field">
      <h2 className="eyebrow">{title}</h2>
      {children}
      {about && <p className="about quiet">{about}</p>}
    </div>
  );
}
