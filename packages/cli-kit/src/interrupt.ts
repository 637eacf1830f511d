// Ctrl-C during a synchronous search.
//
// A "SIGINT" listener runs on the event loop, so it would be heard only once the search had ended. Node has a watchdog
// thread that records the signal for its REPL, and that can be polled. Its binding is undocumented: where it is
// missing, Ctrl-C keeps its default meaning and ends the process.

interface Watchdog {
  startSigintWatchdog(): boolean;
  stopSigintWatchdog(): boolean;
  watchdogHasPendingSigint(): boolean;
}

function findWatchdog(): Watchdog | undefined {
  try {
    const found = (process as unknown as { binding(name: string): Partial<Watchdog> }).binding("contextify");
    const parts = [found.startSigintWatchdog, found.stopSigintWatchdog, found.watchdogHasPendingSigint];
    return parts.every((part) => typeof part === "function") ? (found as Watchdog) : undefined;
  } catch {
    return undefined;
  }
}

let watchdog: Watchdog | undefined;
let pressed = false;

/** Whether Ctrl-C has been pressed while it was being caught. */
export function wasInterrupted(): boolean {
  pressed ||= watchdog?.watchdogHasPendingSigint() ?? false;
  return pressed;
}

/**
 * Records Ctrl-C, and does not die of it, until the function returned is called. Calls may nest.
 * Once pressed it stays caught: npm passes the signal on a second time, which must not cut the result short.
 */
export function catchInterrupt(): () => void {
  watchdog ??= findWatchdog();
  watchdog?.startSigintWatchdog();
  return () => {
    if (!wasInterrupted()) pressed = watchdog?.stopSigintWatchdog() ?? false;
  };
}
