import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { notifyFailure } from "../ui/notices.js";
import { messageOf } from "../ui/text.js";
import { Lane, Stopped } from "./lane.js";
import type { Jobs, RequestOf, ResultOf } from "./protocol.js";

export const TYPING_PAUSE_MS = 150;

/** About what starting a worker costs: a job that may end sooner than this is not worth ending its worker for. */
export const SHORT_PATIENCE_MS = 300;

export interface Live<Result> {
  /** The last result. While `pending`, it answers an earlier request, and is kept so that the page does not flicker. */
  readonly value?: Result | undefined;
  readonly error?: string | undefined;
  readonly pending: boolean;
}

/** Keeps a job's result up to date with a request, which must be memoised. `delay` waits for a pause in typing. */
export function useLive<J extends Jobs, Name extends keyof J & string>(
  lane: Lane<J>,
  name: Name,
  request: RequestOf<J, Name> | undefined,
  delay = 0,
): Live<ResultOf<J, Name>> {
  const [last, setLast] = useState<{ request?: unknown; value?: ResultOf<J, Name>; error?: string }>({});
  // A layout effect lets the worker start before the page paints.
  useLayoutEffect(() => {
    if (request === undefined) return setLast({});
    const start = (): void => {
      lane.preview(name, request).then(
        (value) => setLast({ request, value }),
        (error: unknown) => error instanceof Stopped || setLast({ request, error: messageOf(error) }),
      );
    };
    const timer = delay > 0 ? setTimeout(start, delay) : void start();
    return () => {
      clearTimeout(timer);
      lane.dropPreview();
    };
  }, [lane, name, request, delay]);
  if (request === undefined) return { pending: false };
  return { value: last.value, error: last.error, pending: last.request !== request };
}

/** A lane whose worker ends with its component, once it has done what the user asked for. */
export function useLane<J extends Jobs>(createWorker: () => Worker, patience = 0): Lane<J> {
  const lane = useMemo(() => new Lane<J>(createWorker, patience), [createWorker, patience]);
  useEffect(() => () => lane.release(), [lane]);
  return lane;
}

/** Runs something that may fail, and holds its message, or shows it over the page if the component has gone. */
export function useAttempt(): [error: string | undefined, attempt: (action: () => Promise<void>) => void] {
  const [error, setError] = useState<string>();
  const report = useRef((fault: unknown): unknown => fault instanceof Stopped || setError(messageOf(fault)));
  useLayoutEffect(
    () => () => {
      report.current = notifyFailure;
    },
    [],
  );
  const attempt = (action: () => Promise<void>): void => {
    setError(undefined);
    action().catch((fault: unknown) => report.current(fault));
  };
  return [error, attempt];
}
