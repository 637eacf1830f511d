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
  const by = (way) => (request) => lane[way]("job", request).catch((error) => error);
  return { lane, workers, run: by("run"), preview: by("preview") };
}

test("what the user asked for is done in order, whatever previews come and go, and even after release", async () => {
  const { lane, workers, run, preview } = setUp(0);
  const results = Promise.all([run("a"), preview("p"), run("b"), preview("q")]);
  lane.release();
  workers[0].answer("A");
  expect(workers[0].ended).toBe(false);
  workers[0].answer("B");
  expect(await results).toEqual(["A", expect.any(Stopped), "B", expect.any(Stopped)]);
  expect(workers).toMatchObject([{ requests: ["a", "b"], ended: true }]);
});

test("of the previews that pile up, only the newest is run and answered", async () => {
  const { workers, preview } = setUp(100);
  const results = Promise.all(["a", "b", "c"].map(preview));
  workers[0].answer("A");
  vi.advanceTimersByTime(1000);
  workers[0].answer("C");
  expect(await results).toEqual([expect.any(Stopped), expect.any(Stopped), "C"]);
  expect(workers).toMatchObject([{ requests: ["a", "c"], ended: false }]);
});

test("an unwanted job that outlasts the patience loses its worker, and its late answer is ignored", async () => {
  const { lane, workers, run } = setUp(100);
  run("slow");
  lane.stop();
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
