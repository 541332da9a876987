import { Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandButton } from '../command-button';

/** Offers the ways to share the round in the window. */
export function ShareButton(): ReactNode {
  return (
    <CommandButton command="share" icon={Share2}>
      Share
    </CommandButton>
  );
}
