/** The folders of a layer, from the top down. Each may import only those after it. */
export const FLOORS = {
  renderer: [
    'web-page',
    'app',
    'workshop',
    'screens',
    'play',
    'components',
    'input',
    'commands',
    'export',
    'session',
    'games',
    'drawing',
    'ui',
    'sound',
    'services',
  ],
  shared: ['challenges', 'levels', 'scores', 'replay', 'games', 'shapes', 'engine', 'text'],
};
