import type { Readable } from 'node:stream';
import { Refusal } from '../../../shared/refusal';

const LINE_LIMIT_MB = 4;
const LINE_LIMIT = LINE_LIMIT_MB * 1024 * 1024;

/**
 * Hands `take` each line of a stream, until the stream ends or is destroyed. Rejects if `take` throws,
 * or if a line is past the limit, which Node's own `readline` would keep gathering for ever.
 */
export function readLines(stream: Readable, take: (line: string) => void): Promise<void> {
  let unfinished = '';

  function gather(chunk: string): void {
    let start = 0;
    for (let end; !stream.destroyed && (end = chunk.indexOf('\n', start)) >= 0; start = end + 1) {
      take(unfinished + chunk.slice(start, end));
      unfinished = '';
    }
    unfinished += chunk.slice(start);
    if (unfinished.length <= LINE_LIMIT) return;
    throw new Refusal(`A line is longer than the limit of ${LINE_LIMIT_MB} MB.`);
  }

  return new Promise((resolve, reject) => {
    const read = (chunk: string): void => {
      try {
        gather(chunk);
      } catch (error) {
        reject(error instanceof Error ? error : new Error(String(error)));
        stream.destroy();
      }
    };
    stream.setEncoding('utf8').on('data', read).on('error', reject).on('close', resolve);
    stream.on('end', () => {
      if (unfinished !== '') read('\n');
      resolve();
    });
  });
}
