/** Runs in a page of the arcade, and gives the length of each replay in the browser's storage. */
export async function framesInStorage() {
  const done = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open('rewind-arcade'));
  const range = IDBKeyRange.bound('replays/', 'replays0');
  const files = await done(database.transaction('contents').objectStore('contents').getAll(range));
  database.close();
  // An autosave writes its replay and then the ledger. Its lock is free once it has done both.
  await navigator.locks.request('rewind-arcade', () => undefined);
  const texts = files.map((bytes) => new TextDecoder().decode(bytes));
  return texts.map((xml) => Number(/frames="(\d+)"/.exec(xml)[1])).sort();
}
