import type { ComponentType, ReactNode } from 'react';
import { useLoaded } from './use-loaded';

/**
 * A component whose code is loaded when it is first shown. React's own `lazy` would keep its place
 * empty for 300 ms, however soon the code arrives.
 */
export function onDemand<Props extends object>(
  load: () => Promise<{ readonly default: ComponentType<Props> }>,
): ComponentType<Props> {
  let kept: ComponentType<Props> | undefined;
  const loadAndKeep = async (): Promise<ComponentType<Props>> => (kept = (await load()).default);
  return function OnDemand(props: Props): ReactNode {
    const Loaded = useLoaded(loadAndKeep) ?? kept;
    return Loaded && <Loaded {...props} />;
  };
}
