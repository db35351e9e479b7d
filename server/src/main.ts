#!/usr/bin/env node
/** The `gcp-infra` command. It loads one of two bundles, so that neither pays for the other's start-up. */
import { setFlagsFromString } from "node:v8";
import type * as Cli from "./cli/main";
import { requireCached } from "./code-cache";
import type * as Lsp from "./lsp/main";

// Node's own modules lose their cached bytecode once a flag changes, so those behind the streams are loaded first.
void process.stdout;
// Optimising a grammar's lexer takes longer than most runs, costs tens of megabytes, and holds up the exit.
setFlagsFromString("--no-wasm-tier-up --no-wasm-dynamic-tiering");

if (process.argv[2] === "lsp") {
  // A keystroke makes little garbage, so a young generation that grew would only hold memory.
  setFlagsFromString("--semi-space-growth-factor=1");
  // Most functions run only once for each keystroke, and would go without inline caches for the first dozen.
  setFlagsFromString("--no-lazy-feedback-allocation");
  // Deep inlining costs the optimiser megabytes, and gains nothing here.
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=200");
  requireCached<typeof Lsp>("lsp").startServer();
} else void requireCached<typeof Cli>("cli").runCommand(process.argv.slice(2));
