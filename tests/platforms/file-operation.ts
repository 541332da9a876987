// Does one thing to a file as the app does, and prints the outcome: file-operation NAME PATH
import { writeAtomically } from '../../electron/storage/files/atomic-write';
import { deleteFile, moveFileSync } from '../../electron/storage/files/disk';
import { readFileWithin } from '../../electron/storage/files/read-file';

const [name, path] = process.argv.slice(2);
const operations = {
  read: async () => readFileWithin(path, 100).toString(),
  write: () => writeAtomically(path, 'new'),
  move: async () => moveFileSync(path, `${path}.moved`),
  delete: () => deleteFile(path),
};

operations[name]().then(
  (result) => console.log(result ?? 'done'),
  (error) => console.log(error.message),
);
