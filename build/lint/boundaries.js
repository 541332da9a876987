import { isBuiltin } from 'node:module';
import { dirname, relative, resolve, sep } from 'node:path';
import { FLOORS } from './floors.js';

const ROOT = resolve(import.meta.dirname, '../..');
const LAYERS = ['shared', 'electron', 'renderer'];
const USER_INTERFACE = /^(react|react-dom|lucide-react|zustand)($|\/)/;
const ELECTRON = /^electron($|\/)/;

/** Where a path lies: its top folder, and the game that it belongs to, if any. */
function placeOf(path) {
  const [layer, folder, name, ...rest] = relative(ROOT, path).split(sep);
  return { layer, folder, name, game: folder === 'games' && rest.length > 0 ? name : null };
}

function packageFault(from, name) {
  const needsNode = isBuiltin(name) || ELECTRON.test(name);
  if (from.layer === 'shared' && (needsNode || USER_INTERFACE.test(name))) return 'pure';
  return from.layer === 'renderer' && needsNode ? 'sandboxed' : null;
}

// The files at the top of a layer are its entry points and its contracts, and stand on no floor.
function importsUpwards(from, to) {
  const floors = FLOORS[from.layer];
  const inFolders = from.name !== undefined && to.name !== undefined;
  if (!floors || !inFolders || to.layer !== from.layer || to.folder === from.folder) return false;
  const [own, other] = [floors.indexOf(from.folder), floors.indexOf(to.folder)];
  return own === -1 || other < own;
}

function fileFault(from, to) {
  // The window's icon is a picture, not code.
  if (to.layer === 'build' && to.folder === 'icons') return null;
  if (to.layer !== from.layer && to.layer !== 'shared') return 'layer';
  if (from.folder === 'engine' && to.folder === 'games') return 'engine';
  if (importsUpwards(from, to)) return 'floor';
  if (from.game === null) return null;
  // A registry imports every game.
  const reachesOtherGame = to.game === null ? to.name === 'registry' : to.game !== from.game;
  return reachesOtherGame ? 'game' : null;
}

/** An ESLint rule for who may import whom. It goes by where a path leads, not how it is spelt. */
export const boundaries = {
  meta: {
    type: 'problem',
    messages: {
      layer: '{{layer}}/ may import only itself and shared/.',
      pure: 'shared/ runs everywhere, so it imports no Node, Electron or React.',
      sandboxed: 'The page has no Node or Electron: ask the main process through shared/calls/.',
      engine: 'The engine imports no game.',
      floor: 'A folder imports only those listed after it in build/lint/floors.js.',
      game: 'No game imports another game.',
    },
  },
  create(context) {
    const from = placeOf(context.filename);
    if (!LAYERS.includes(from.layer)) return {};

    function check({ source }) {
      if (typeof source?.value !== 'string') return;
      const messageId = source.value.startsWith('.')
        ? fileFault(from, placeOf(resolve(dirname(context.filename), source.value)))
        : packageFault(from, source.value);
      if (messageId) context.report({ node: source, messageId, data: { layer: from.layer } });
    }

    return {
      ImportDeclaration: check,
      ImportExpression: check,
      TSImportType: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
