import { readFileSync } from "node:fs";
import { Language as Grammar, Parser, type Range, type Tree } from "web-tree-sitter";
import { assetPath } from "../assets";

/** Small reads keep a reparse from copying text that it does not look at. */
const READ_SIZE = 256;

let runtime: Promise<void> | undefined;
const loading = new Map<string, Promise<void>>();
const parsers = new Map<string, Parser>();

export function loadRuntime(): Promise<void> {
  return (runtime ??= Parser.init({ wasmBinary: readFileSync(assetPath("grammars", "web-tree-sitter.wasm")) }));
}

export function loadGrammar(name: string): Promise<void> {
  let loaded = loading.get(name);
  if (!loaded) {
    loaded = loadRuntime().then(async () => {
      const grammar = await Grammar.load(readFileSync(assetPath("grammars", `tree-sitter-${name}.wasm`)));
      parsers.set(name, new Parser().setLanguage(grammar));
    });
    loading.set(name, loaded);
  }
  return loaded;
}

/** The caller owns the tree, which lives in WebAssembly memory until it is deleted. */
export function parse(grammar: string, text: string, previous?: Tree, includedRanges?: Range[]): Tree {
  const tree = parsers
    .get(grammar)
    ?.parse((index) => text.slice(index, index + READ_SIZE), previous, { includedRanges });
  if (!tree) throw new Error(`The ${grammar} grammar is not loaded.`);
  return tree;
}
