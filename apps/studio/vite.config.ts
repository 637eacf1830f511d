import { defineConfig } from "vite";
import { licenceNotices } from "./build/licence-notices.js";
import { offlineList } from "./build/offline-list.js";

const data = new URL("../../dictionaries/data/", import.meta.url);
const notices = licenceNotices("licences.txt");
const rolldownOptions = { checks: { pluginTimings: false } };

export default defineConfig({
  root: "web",
  base: "./",
  plugins: [notices.collect(), notices.write(), offlineList("offline.json", data)],
  worker: { format: "es", plugins: () => [notices.collect()], rolldownOptions },
  build: {
    outDir: "../site",
    emptyOutDir: true,
    // The page's security policy allows fonts only as files.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
    rolldownOptions,
  },
});
