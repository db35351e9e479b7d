import { indentAt, lineEnd, lineStart } from "../../edits/layout";
import { checkNesting } from "../../limits";
import { STACK_FILE } from "../../project/stacks";
import type { Span } from "../../syntax/model";
import type { Language } from "../types";
import { readers } from "./collections";
import { readRoot } from "./program";
import { CURSOR } from "./scalars";
import { locate } from "./tokens";
import { writer } from "./writer";

function lineEndings(text: string, word: Span): string[] {
  const before = text.slice(lineStart(text, word.start), word.start).trimStart();
  const after = text.slice(word.end, lineEnd(text, word.end));
  const isLast = /^(\s+#|\s*$)/.test(after);
  // A word alone on its line may be a key or a value.
  if (isLast && /^(- +)*(gcp:)?$/.test(before)) return [`${CURSOR}:`, CURSOR];
  const quote = /(?:^|[:,[{-] +|[[{])(["'])(?:(?!\1).)*$/.exec(before.slice(-500))?.[1];
  if (quote) return [after.includes(quote) ? "" : quote];
  const isInterpolated = before.lastIndexOf("${") > before.lastIndexOf("}");
  return !isInterpolated && (isLast || /^\s*[,\]}]/.test(after)) ? [CURSOR, ""] : [""];
}

/** The grammar's scanner overruns its memory at 254 open blocks, and each column can open two. */
const MAX_COLUMNS = 120;
const FAR_INDENTED = new RegExp(`^(?: |[-?:] ){${MAX_COLUMNS / 2}}`, "m");

function checkText(text: string): void {
  if (!FAR_INDENTED.test(text)) return;
  const columns = new Set<number>();
  for (const [margin] of text.matchAll(/^[ ?:-]*/gm)) {
    columns.add(margin.search(/[^ ]|$/));
    for (const { 0: marker, index } of margin.matchAll(/[-?:] +/g)) columns.add(index + marker.length);
  }
  checkNesting(columns.size, MAX_COLUMNS);
}

/** The nearest line above that is indented less must open the `resources` section. */
function takesDeclarationAt(text: string, offset: number): boolean {
  const depth = indentAt(text, offset).length;
  const above = text.slice(0, lineStart(text, offset)).split("\n");
  const parent = above.findLast((line) => (/^ *(?=[^\s#])|^\ufeff/.exec(line)?.[0].length ?? depth) < depth);
  return /^\ufeff?resources:\s*(#|$)/.test(parent ?? "");
}

/** Only the names of Pulumi's files lead here, so that other YAML is left to the editor's own support. */
export const yaml: Language = {
  id: "yaml",
  editorIds: [],
  fileName: /^(Pulumi|Main)\.ya?ml$/,
  grammar: "yaml",
  mentionsSdk: /\bgcp:|:gcp\b/,
  framework: "pulumi",
  isTypeChecked: false,
  ignoresExtraFields: true,
  checkText,
  readers,
  readRoot: (root, build) => readRoot(root, true, build),
  locate,
  takesDeclarationAt,
  endings: [],
  lineEndings,
  writer,
};

export const stackFile: Language = {
  ...yaml,
  id: "pulumi-stack",
  fileName: STACK_FILE,
  readRoot: (root, build) => readRoot(root, false, build),
};
