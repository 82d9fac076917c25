import { setTimeout } from 'node:timers/promises';
import { inspect, isDeepStrictEqual } from 'node:util';

/** Waits for a condition, and on failure says what it saw last. */
export async function until<T>(
  read: () => T | PromiseLike<T>,
  wanted: T | RegExp | ((value: T) => boolean) = Boolean,
  patience = 20_000,
): Promise<T> {
  const holds = (value: T) => {
    if (wanted instanceof RegExp) return wanted.test(String(value));
    return typeof wanted === 'function'
      ? (wanted as (value: T) => boolean)(value)
      : isDeepStrictEqual(value, wanted);
  };
  const failure = new Error();
  const deadline = Date.now() + patience;
  for (;;) {
    let seen: unknown;
    try {
      const value = await read();
      if (holds(value)) return value;
      seen = value;
    } catch (error) {
      seen = String(error);
    }
    await setTimeout(15);
    if (Date.now() < deadline) continue;
    failure.message = `Waited for ${typeof wanted === 'function' ? String(wanted) : inspect(wanted)}, but saw ${inspect(seen)}`;
    throw failure;
  }
}
