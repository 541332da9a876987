/** The three Electron channels that carry everything between the main process and the preload. */
export const WIRE = { request: 'request', notice: 'notice', drop: 'drop' } as const;
