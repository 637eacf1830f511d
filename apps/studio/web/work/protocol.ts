import type { Progress } from "@gridwright/csp-core";

export type OnProgress = (progress: Progress) => void;

/** What a worker can do, by name. Requests and results are plain data. */
export type Jobs = Readonly<Record<string, (request: never, onProgress: OnProgress) => unknown>>;

export type RequestOf<J extends Jobs, Name extends keyof J> = Parameters<J[Name]>[0];
export type ResultOf<J extends Jobs, Name extends keyof J> = Awaited<ReturnType<J[Name]>>;

export interface Call {
  readonly name: string;
  readonly request: unknown;
}

export type Reply =
  | { readonly kind: "progress"; readonly progress: Progress }
  | { readonly kind: "done"; readonly result: unknown }
  | { readonly kind: "failed"; readonly message: string };
