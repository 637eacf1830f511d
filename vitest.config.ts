import { defineConfig } from "vitest/config";

const tests = "{packages/*,apps/*,tools/*,dictionaries}/test/**";
const serviceTests = `${tests}/*.service.test.ts`;

// No test measures time. The limits only stop a hang, so they leave room for a busy machine.
const limits = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    projects: [
      {
        test: { name: "unit", include: [`${tests}/*.test.ts`], exclude: [serviceTests, "**/node_modules"], ...limits },
      },
      { test: { name: "services", include: [serviceTests], ...limits } },
    ],
  },
});
