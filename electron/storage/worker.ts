import { parentPort, workerData } from 'node:worker_threads';
import { outcomeOf } from '../ipc/wire';
import { createJobs, type StorageJobs } from './jobs';

const jobs = createJobs(String(workerData));

parentPort?.on('message', ({ job, args }: { job: keyof StorageJobs; args: unknown[] }) => {
  void outcomeOf(() => Reflect.apply(jobs[job], undefined, args)).then((outcome) => {
    parentPort?.postMessage(outcome);
  });
});
