import React from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { vi } from 'vitest';
import { ServicesContext } from '../../renderer/components/use-services';

/** The HTML of a component over some services, as they stand. No effect runs. */
export function markupOf(services, component, props = {}) {
  // Without a window, React would ask each store for its first state.
  vi.spyOn(React, 'useSyncExternalStore').mockImplementation((_subscribe, read) => read());
  const element = React.createElement(component, props);
  return renderToStaticMarkup(React.createElement(ServicesContext, { value: services }, element));
}

/** The words in some HTML. */
export function wordsIn(markup) {
  return markup.replace(/<[^>]*>/g, '');
}
