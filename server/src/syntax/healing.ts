/** Half-typed code often parses into nothing useful, so it is completed for a moment before it is read. */
import type { Node } from "web-tree-sitter";
import type { Span } from "./model";
import type { Insertion, SourceFile } from "./source-file";

/** Stands in for a name that has not been typed yet. */
export const PLACEHOLDER = "_x";

const CLOSERS = new Map([
  ["(", ")"],
  ["[", "]"],
  ["{", "}"],
  ["${", "}"],
]);

export function wordAt(text: string, offset: number): Span {
  let [start, end] = [offset, offset];
  while (/\w/.test(text.charAt(start - 1))) start--;
  while (/\w/.test(text.charAt(end))) end++;
  return { start, end };
}

/** Runs `use` on the best reading of the code at the cursor. Offsets up to the end of its word or string keep their meaning. */
export function withHealedSyntax<T>(
  source: SourceFile,
  cursor: number,
  use: () => T,
  isEnough?: (result: T) => boolean,
): T {
  const word = wordAt(source.text, cursor);
  let tried: { result: T } | undefined;
  for (const text of source.language.lineEndings?.(source.text, word) ?? []) {
    const insertions = [{ offset: word.end, text }];
    const measure = (root: Node): number => damageAt(root, cursor);
    if ((text ? source.damageWith(cursor, insertions, measure) : measure(source.rootAt(cursor))) > 0) continue;
    tried = { result: text ? source.withInsertions(insertions, use) : use() };
    if (isEnough?.(tried.result) ?? true) break;
  }
  return tried ? tried.result : withBestCandidate(source, cursor, word, use);
}

function withBestCandidate<T>(source: SourceFile, cursor: number, word: Span, use: () => T): T {
  const { text, language } = source;
  const isBare = word.start === word.end;
  const followsDot = isBare && text.charAt(cursor - 1) === "." && !openQuote(text, cursor);
  const needsName = followsDot || (language.needsPlaceholder?.(text, word) ?? false);
  if (!needsName && damageAt(source.rootAt(cursor), cursor) === 0) return use();

  let best: { insertions: Insertion[]; damage: number } | undefined;
  for (const insertions of candidates(source, word, needsName)) {
    const damage = source.damageWith(cursor, insertions, (root) => damageAt(root, cursor));
    if (!best || damage < best.damage) best = { insertions, damage };
    if (damage === 0) break;
  }
  return best ? source.withInsertions(best.insertions, use) : use();
}

function* candidates(source: SourceFile, word: Span, needsName: boolean): Generator<Insertion[]> {
  const { text, language } = source;
  const lineEnd = word.end + text.slice(word.end).search(/\r?\n|$/);
  const quote = openQuote(text, word.end);
  const closingQuote = quote ? text.slice(word.end, lineEnd).indexOf(quote) : -1;
  const offset = closingQuote < 0 ? word.end : word.end + closingQuote + 1;
  const name = word.start === word.end && !quote ? PLACEHOLDER : "";
  const stems = quote && closingQuote < 0 ? [quote] : needsName || !name ? [name] : ["", name];

  const brackets = looseBrackets(source.rootAt(word.end), offset);
  const missing = brackets.reduce((sum, { type }) => sum + (CLOSERS.has(type) ? 1 : -1), 0);
  const places = missing > 0 ? new Set([offset, Math.max(offset, lineEnd), text.length]) : [offset];
  for (const place of places) {
    const closers = missing > 0 ? closersAt(brackets, place).slice(0, missing).join("") : "";
    // What is left open may also end in a field that has no value yet.
    const filler = place > offset && /[:=]\s*$/.test(text.slice(offset, place)) ? PLACEHOLDER : "";
    for (const stem of stems) {
      for (const ending of stem || quote || !name ? ["", ...language.endings] : [""]) {
        const rest = place === text.length && place > offset ? `\n${closers}` : closers;
        yield [
          { offset, text: stem + ending },
          { offset: place, text: filler + rest + (closers && language.terminator ? language.terminator : "") },
        ];
      }
    }
  }
  // The line may lack only its own ending, whatever the count of brackets in broken code says.
  for (const ending of lineEnd > offset || quote ? language.endings : []) {
    yield [
      { offset, text: stems[0] ?? "" },
      { offset: Math.max(offset, lineEnd), text: ending },
    ];
  }
}

/** The quote of a string that starts on this line and is still open at the offset. */
function openQuote(text: string, offset: number): string | undefined {
  const line = text.slice(text.lastIndexOf("\n", offset - 1) + 1, offset);
  let quote: string | undefined;
  for (const [token] of line.matchAll(/\\.|["'`]/g)) {
    if (token === quote) quote = undefined;
    else if (!quote && token.length === 1) quote = token;
  }
  return quote;
}

/** The brackets outside well-formed subtrees, which balance, except for those around the offset. */
function looseBrackets(root: Node, offset: number): Node[] {
  const brackets: Node[] = [];
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.childCount > 0) {
      const isAround = node.startIndex < offset && offset <= node.endIndex;
      if (node.hasError || isAround) for (const child of node.children.toReversed()) pending.push(child);
    } else if (/^(\$?\{|[()[\]}])$/.test(node.type) && !node.isMissing) brackets.push(node);
  }
  return brackets;
}

/** What would close each bracket that is open at the offset, innermost first. */
function closersAt(brackets: Node[], offset: number): string[] {
  const open: string[] = [];
  for (const { type, startIndex } of brackets) {
    if (startIndex >= offset) break;
    const closer = CLOSERS.get(type);
    if (closer) open.push(closer);
    else if (open.at(-1) === type) open.pop();
  }
  return open.reverse();
}

/** How much syntax is broken on the way from the root to the cursor. Errors in other statements do not count. */
function damageAt(root: Node, cursor: number): number {
  let damage = 0;
  for (let node: Node | undefined = root; node?.hasError;) {
    if (node.isError) return damage + 1 + node.endIndex - node.startIndex;
    const children: Node[] = node.children;
    const around = children.findLast((child) => child.startIndex < cursor);
    // A statement that is cut short before the cursor leaves its error beside the next one.
    const isBlock = node === root || /block|body/.test(node.type);
    const neighbours = isBlock
      ? children.slice(Math.max(0, children.indexOf(around ?? node) - 1)).slice(0, 3)
      : children;
    for (const child of neighbours) {
      if (child !== around && child.hasError && (child.isError || child.isMissing || !isBlock)) damage++;
    }
    if (around?.isMissing) damage++;
    node = around;
  }
  return damage;
}
