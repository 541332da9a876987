import type { Plugin } from 'vite';
import { readTranslations } from './po-file';

/** Lets a PO file be imported, as its translations by their English. */
export function poFiles(): Plugin {
  return {
    name: 'po-files',
    load: {
      filter: { id: /\.po$/ },
      handler(path) {
        this.addWatchFile(path);
        return `export default JSON.parse(${JSON.stringify(JSON.stringify(readTranslations(path)))});`;
      },
    },
  };
}
