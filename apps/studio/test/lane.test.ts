import { afterEach, expect, test, vi } from "vitest";
import { Lane, Stopped } from "../web/work/lane.js";

vi.useFakeTimers();
afterEach(() => vi.clearAllTimers());

function setUp(patience) {
  const workers = [];
  const lane = new Lane(() => {
    const worker = {
      requests: [],
      ended: false,
      postMessage: ({ request }) => worker.requests.push(request),
      terminate: () => Object.assign(worker, { ended: true }),
      answer: (result) => worker.onmessage({ data: { kind: "done", result } }),
    };
    workers.push(worker);
    return worker;
  }, patience);
  return { lane, workers, run: (request) => lane.run("job", request).catch((error) => error) };
}

test("of the jobs that pile up, only the newest is run and answered", async () => {
  const { workers, run } = setUp(100);
  const results = Promise.all(["a", "b", "c"].map(run));
  workers[0].answer("A");
  vi.advanceTimersByTime(1000);
  workers[0].answer("C");
  expect(await results).toEqual([expect.any(Stopped), expect.any(Stopped), "C"]);
  expect(workers).toMatchObject([{ requests: ["a", "c"], ended: false }]);
});

test("an unwanted job that outlasts the patience loses its worker, and its late answer is ignored", async () => {
  const { workers, run } = setUp(100);
  run("slow");
  const result = run("quick");
  vi.advanceTimersByTime(100);
  workers[0].answer("SLOW");
  workers[1].answer("QUICK");
  expect(await result).toBe("QUICK");
  expect(workers.map(({ ended }) => ended)).toEqual([true, false]);
});

test("a worker that does not load fails its job, and the next job starts another", async () => {
  const { lane, workers, run } = setUp(0);
  const failed = run("a");
  workers[0].onerror({});
  expect((await failed).message).toMatch(/did not load/);
  expect(lane.progress.value).toBeUndefined();
  run("b");
  expect(workers[1].requests).toEqual(["b"]);
});
