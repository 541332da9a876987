import { decodeLevels } from '../../levels/decode-levels';
import { mayBeLevelSet } from '../../levels/import/set-names';
import type { PackReading } from '../../levels/pack-reading';
import { Refusal } from '../../refusal';
import { SIZE_LIMIT_BYTES } from '../../replay/limits';
import { t } from '../../text/translate';
import type { Disk } from '../disk';
import { handleOf, shownName, type FileHandle } from '../file-handle';
import type { Files } from '../files';

/** The files in a folder that may hold levels, by name. A file stands for itself. */
export async function levelFilesAt(disk: Disk, path: string): Promise<FileHandle[]> {
  if ((await disk.stat(path))?.kind !== 'folder') return [handleOf(path)];
  // Folders are handed on to be refused, so that the report names them.
  const names = (await disk.list(path)).map(({ name }) => name).filter(mayBeLevelSet);
  return names.sort().map((name) => handleOf(`${path}/${name}`));
}

/** The levels in a pack, a replay or another game's set. A doubt about its encoding is a refusal too. */
export async function readLevelsAt(files: Files, path: string): Promise<PackReading> {
  const name = shownName(path);
  if ((await files.disk.stat(path))?.kind === 'folder')
    throw new Refusal(t('{name} is a folder inside that one. Import it by itself.', { name }));
  const bytes = await files.read(path, SIZE_LIMIT_BYTES);
  const { pack, refusals, warnings } = decodeLevels(bytes, name, files.decodeText);
  return { pack, refusals: [...warnings.map((warning) => `${name}: ${warning}`), ...refusals] };
}
