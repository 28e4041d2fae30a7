// Binaryen's pass over a program. The benchmarks take the same one, so that they time what the page runs.

import { execFileSync } from "node:child_process";

const FEATURES = [
  "bulk-memory",
  "nontrapping-float-to-int",
  "sign-ext",
  "simd",
  "reference-types",
  "multivalue",
  "mutable-globals",
].map((feature) => `--enable-${feature}`);

/** Rewrites the file. */
export function optimise(path: string): void {
  const options = [...FEATURES, "-Os", "--strip-debug", "--strip-producers"];
  execFileSync("wasm-opt", [path, ...options, "-o", path], { stdio: "inherit" });
}
