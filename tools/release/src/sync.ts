import { syncRootManifest } from "./root-manifest.js";

syncRootManifest();
