import type { Message } from './messages.ts';

/**
 * Reads a framework's messages as ours and writes ours back. One that the hooks left alone goes
 * back as the framework's own object, with the images and provider data that ours do not hold.
 */
export function nativeHistory<Native>(
  natives: readonly Native[],
  read: (native: Native) => Message,
  write: (message: Message) => Native,
): { messages: Message[]; toNative: (message: Message) => Native } {
  const originals = new Map(natives.map((native) => [read(native), native]));
  return { messages: [...originals.keys()], toNative: (message) => originals.get(message) ?? write(message) };
}
