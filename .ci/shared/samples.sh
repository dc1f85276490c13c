#!/usr/bin/env bash
# Imports every sample file and compares what `brink import` prints with its right values.
npm run -s brink -- --version >/dev/null && npm exec --no -- tsx .ci/shared/samples.ts ../shared/samples
