import { useCallback, useSyncExternalStore, type ReactNode } from 'react';
import { useServices } from '../../components/use-services';
import { useSession } from '../use-session';

/** The sentence that the view writes in its field, at a size that can be read on a small screen. */
export function FieldText(): ReactNode {
  const { loop } = useServices().host;
  const session = useSession();
  const subscribe = useCallback((draw: () => void) => loop.subscribe({ draw }), [loop]);
  const text = useSyncExternalStore(subscribe, () => session.view.fieldText?.(session.scene()));
  return text && <p className="field-text">{text}</p>;
}
