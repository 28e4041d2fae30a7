#!/usr/bin/env bash
# Binaryen's pass over a program, in place. The benchmarks take the same one, so that they time what the
# page runs.
exec wasm-opt "$1" -o "$1" -O2 --strip-debug --strip-producers \
  --enable-{bulk-memory,nontrapping-float-to-int,sign-ext,simd,reference-types,multivalue,mutable-globals}
