import type { Analysis } from "../../server/src/analysis/analysis";
import { Document } from "../../server/src/analysis/document";
import { findingsIn } from "../../server/src/analysis/findings";
import { applyEdits } from "../../server/src/edits/edit";
import { languageOf } from "../../server/src/languages";
import { HOST } from "./harness";

export const SEEDED = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 40) };
export const TYPED = [
  '"',
  "'",
  "(",
  ")",
  "{",
  "}",
  "[",
  "]",
  ",",
  ".",
  ":",
  "=",
  "\n",
  "\r\n",
  " ",
  "\t",
  "#",
  "//",
  "x",
  "zone",
  "🙂",
  "${",
];

export const summary = (analysis: Analysis) =>
  findingsIn(analysis).map(({ rule, message, span, fixes }) => ({
    rule,
    message,
    at: [span.start, span.end],
    fixed: fixes?.().map((fix) => applyEdits(analysis.source.text, fix.edits)),
  }));

export async function analysing<T>(name: string, text: string, use: (analysis: Analysis) => T | Promise<T>) {
  const document = new Document(undefined, languageOf(name)!, text, HOST);
  try {
    return await use(await document.analyse());
  } finally {
    document.close();
  }
}
