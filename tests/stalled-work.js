/**
 * Makes the core's long work stop part of the way and never end, however fast the engine is. This
 * runs in the worker, ahead of its script, and so must not refer to anything outside itself.
 * @param {{ postMessage: Function }} port The worker's end of its channel.
 */
export function stallLongWork(port) {
  // The core reports progress only if time has passed, so every look at the clock takes a second.
  let now = 0;
  performance.now = () => {
    now += 1000;
    return now;
  };

  const post = port.postMessage.bind(port);
  const fractions = new Set();
  port.postMessage = (message, ...rest) => {
    post(message, ...rest);
    if (message.progress > 0) fractions.add(message.progress);
    // The page shows no progress at first, so the last report is repeated.
    while (fractions.size === 2) {
      for (const next = Date.now() + 20; Date.now() < next; );
      post(message);
    }
  };
}
