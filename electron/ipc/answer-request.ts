import * as v from 'valibot';
import type { Channels, Handlers } from '../../shared/ipc';
import { Refusal } from '../../shared/refusal';
import { REQUEST_SHAPES } from './request-shapes';

/** Passes a message from the page to its handler, if it has the shape that its channel declares. */
export function answerRequest(handlers: Handlers, channel: unknown, args: unknown): unknown {
  if (!isChannel(channel)) throw new Refusal('The window made a request that does not exist.');
  return answer(handlers, channel, args);
}

function isChannel(name: unknown): name is keyof Channels {
  return typeof name === 'string' && Object.hasOwn(REQUEST_SHAPES, name);
}

function answer<Channel extends keyof Channels>(
  handlers: Handlers,
  channel: Channel,
  args: unknown,
): unknown {
  const shape: v.GenericSchema<unknown, Parameters<Channels[Channel]>> = REQUEST_SHAPES[channel];
  const parsed = v.safeParse(shape, args, { abortEarly: true });
  if (!parsed.success) throw new Refusal(`The window made a malformed ${channel} request.`);
  return handlers[channel](...parsed.output);
}
