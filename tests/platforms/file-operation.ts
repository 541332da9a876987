// Does one thing to a file as the app does, and prints the outcome: file-operation NAME PATH
import { basename, dirname } from 'node:path';
import { filesAt } from '../../electron/storage/file-disk';
import { writeAtomically } from '../../electron/storage/files/atomic-write';
import { deleteFile, moveFile } from '../../electron/storage/files/operations';
import { Mounts } from '../../electron/storage/mounts';

const [name, path] = process.argv.slice(2);
const operations = {
  read: async () => String(await filesAt(new Mounts(dirname(path))).read(basename(path), 100)),
  write: () => writeAtomically(path, 'new'),
  move: () => moveFile(path, `${path}.moved`),
  delete: () => deleteFile(path),
};

operations[name]().then(
  (result) => console.log(result ?? 'done'),
  (error) => console.log(error.message),
);
