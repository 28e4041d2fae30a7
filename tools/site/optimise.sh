#!/usr/bin/env bash
# Binaryen's pass over a program, in place. The benchmarks take the same one, so that they time what the
# page runs.
#
# Gzip finds repeats only within 32 KB. Ordering by name puts the copies of a generic function side by side,
# and the limit on inlining keeps them from being spread among their callers.
exec wasm-opt "$1" -o "$1" -O2 --one-caller-inline-max-function-size=30 --reorder-functions-by-name \
  --strip-debug --strip-producers \
  --enable-{bulk-memory,nontrapping-float-to-int,sign-ext,simd,reference-types,multivalue,mutable-globals}
