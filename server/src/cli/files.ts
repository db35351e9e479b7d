/** Finds the files to check. */
import type { Ignore } from "ignore";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { languageOf } from "../languages";
import { loadIgnore } from "../libraries";

const NOT_SOURCE =
  /[\\/](node_modules|site-packages|vendor|__pycache__|\.git|\.terraform|\.gen|cdktf\.out|(imports|generated)[\\/]google([-_]beta)?)$/;

/** CDKTF can generate its bindings into any folder, and they always include the data sources. */
const BINDING = /^data[-_]?google/i;

interface IgnoreFile {
  folder: string;
  patterns: Ignore;
}

function ignoreFileIn(folder: string): IgnoreFile[] {
  const path = join(folder, ".gitignore");
  return existsSync(path)
    ? [{ folder, patterns: loadIgnore()({ ignorecase: false }).add(readFileSync(path, "utf8")) }]
    : [];
}

/** Those between the repository's root and the folder, outermost first. */
function ignoreFilesAbove(folder: string): IgnoreFile[] {
  const found: IgnoreFile[] = [];
  for (let current = folder; !existsSync(join(current, ".git")); current = dirname(current)) {
    if (dirname(current) === current) return [];
    found.unshift(...ignoreFileIn(dirname(current)));
  }
  return found;
}

function isIgnored(path: string, isFolder: boolean, ignoreFiles: IgnoreFile[]): boolean {
  return ignoreFiles.reduce((verdict, { folder, patterns }) => {
    const { ignored, unignored } = patterns.test(relative(folder, path).replaceAll(sep, "/") + (isFolder ? "/" : ""));
    return ignored || (verdict && !unignored);
  }, false);
}

function walk(folder: string, inherited: IgnoreFile[], onProblem: (path: string, error: unknown) => void): string[] {
  try {
    const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    const isGenerated = /^google([-_]beta)?$/.test(basename(folder)) && entries.some(({ name }) => BINDING.test(name));
    if (isGenerated || entries.some(({ name }) => name === "pyvenv.cfg")) return [];
    const ignoreFiles = [...inherited, ...ignoreFileIn(folder)];
    return entries.flatMap((entry) => {
      const path = join(folder, entry.name);
      const isWanted = entry.isDirectory() ? !NOT_SOURCE.test(path) : entry.isFile() && languageOf(path);
      if (!isWanted || isIgnored(path, entry.isDirectory(), ignoreFiles)) return [];
      return entry.isDirectory() ? walk(path, ignoreFiles, onProblem) : [path];
    });
  } catch (error) {
    onProblem(folder, error);
    return [];
  }
}

/** A file or folder that is named is checked even if git ignores it. Links inside folders are not followed. */
export function sourceFiles(paths: string[], onProblem: (path: string, error: unknown) => void): string[] {
  const files = paths
    .map((path) => resolve(path))
    .flatMap((path) => {
      try {
        if (!statSync(path).isDirectory()) return [path];
      } catch (error) {
        onProblem(path, error);
        return [];
      }
      const above = ignoreFilesAbove(path);
      return walk(path, isIgnored(path, true, above) ? [] : above, onProblem);
    });
  return [...new Set(files)];
}
