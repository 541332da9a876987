// Runs one job to its end. The page stops it by ending the whole worker.
import { inOneGo } from '../../../../../shared/engine/in-one-go';
import { JOBS, type JobName } from './jobs';

addEventListener('message', ({ data }: MessageEvent<{ name: JobName; input: never }>) => {
  postMessage(inOneGo<unknown>(JOBS[data.name](data.input)));
});
