import { runHandler } from '../../shared/calls/call';
import { checkCall, type CheckedCall } from '../../shared/calls/check-call';
import { isReplay } from '../../shared/replay/track-pieces';
import { createHostHandlers, type MainServices } from './host-handlers';

/** Gives what answers any message from the page: the main thread itself, or a storage thread. */
export function answerCalls(services: MainServices): (name: unknown, args: unknown) => unknown {
  const { storage, pieces, recovery } = services;
  const hostHandlers = createHostHandlers(services);

  async function askStore(call: CheckedCall): Promise<unknown> {
    const { name, args } = call;
    if (name === 'store:repair') await storage.tidy(performance.timeOrigin);
    const answer = await storage.run(call);
    const [file, round] = args;
    if (name === 'round:autosave' && isReplay(round))
      recovery.autosaved(String(file), round.autosave);
    return isReplay(answer) ? pieces.first(Number(args.at(-1)), answer) : answer;
  }

  return (name, args) => {
    const call = checkCall(name, pieces.fillIn(args));
    return call.name in hostHandlers
      ? runHandler(hostHandlers, call.name, call.args)
      : askStore(call);
  };
}
