import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { attempt } from "../attempt";
import { MAX_FILE_CHARACTERS } from "../limits";

/** What the editor or the command line knows beyond the disk. */
export interface Host {
  /** The text of a document that is open, and perhaps unsaved. */
  openText(path: string): string | undefined;
  /** Whether programs such as git may be run in the workspace. */
  isTrusted: boolean;
  /** The git revision that edits are compared with. Without one, they are not. */
  baseRevision?: string;
  /** The SDK version to check against, in place of the project's own. */
  targetVersion?: string;
  /** Asks to be told of changes in a folder that editors do not report on. */
  watchFolder?(folder: string): void;
  onRuleError(rule: string, error: unknown): void;
}

/** Must be a module-level function, since it is also the cache's key. */
export type FileParser<T> = (text: string, path: string) => T;

/** Paths of which it matters only whether they exist. That can change only when their folder does. */
interface Presences {
  folderStamp: string | undefined;
  paths: Map<string, boolean>;
}

const CACHED_FILES = 200;
/** The coarsest clock among file systems. A folder changed this recently can change again and keep its time. */
const CLOCK_STEP_MS = 2000;
const parsedFiles = new Map<string, { stamp: string; results: Map<FileParser<unknown>, unknown> }>();

/** The user's other files, as seen from one folder. It remembers what it read, so that it can tell when any of it changes. */
export class Project {
  private readonly stamps = new Map<string, string | undefined>();
  private readonly presences = new Map<string, Presences>();
  private readonly derived = new Map<unknown, unknown>();

  constructor(
    /** Absent for a document that has not been saved. */
    readonly folder: string | undefined,
    readonly host: Host,
  ) {}

  /** Computes something once for as long as the files it reads stay the same. */
  derive<T>(compute: (project: Project) => T, key: unknown = compute): T {
    if (!this.derived.has(key)) this.derived.set(key, compute(this));
    return this.derived.get(key) as T;
  }

  /** The folder and those above it, nearest first. */
  get ancestors(): string[] {
    const folders: string[] = [];
    for (let folder = this.folder; folder !== undefined && folder !== folders.at(-1); folder = dirname(folder)) {
      folders.push(folder);
    }
    return folders;
  }

  findUp(...names: string[]): string | undefined {
    return this.ancestors
      .flatMap((folder) => names.map((name) => join(folder, name)))
      .find((path) => this.exists(path));
  }

  exists(path: string): boolean {
    const folder = dirname(path);
    const known = this.presences.get(folder) ?? { folderStamp: settledStamp(folder), paths: new Map() };
    this.presences.set(folder, known);
    if (!known.paths.has(path)) known.paths.set(path, this.isPresent(path));
    return known.paths.get(path) ?? false;
  }

  list(folder: string): string[] {
    return (this.watch(folder) && attempt(() => readdirSync(folder))) || [];
  }

  /** Nothing if the file is missing or unreadable, or if `parse` throws. */
  read<T>(path: string, parse: FileParser<T>): T | undefined {
    const stamp = this.watch(path);
    if (stamp === undefined) return undefined;
    const cached = parsedFiles.get(path);
    const file = cached?.stamp === stamp ? cached : { stamp, results: new Map<FileParser<unknown>, unknown>() };
    // Re-inserting keeps the map in order of use.
    parsedFiles.delete(path);
    parsedFiles.set(path, file);
    if (parsedFiles.size > CACHED_FILES) parsedFiles.delete(parsedFiles.keys().next().value ?? "");
    if (!file.results.has(parse))
      file.results.set(
        parse,
        attempt(() => parse(this.textOf(path), path)),
      );
    return file.results.get(parse) as T | undefined;
  }

  /** Depends on a path's content. The result changes whenever that does, and is nothing if the path is missing. */
  watch(path: string): string | undefined {
    if (!this.stamps.has(path) && this.exists(path)) this.stamps.set(path, this.stampOf(path));
    return this.stamps.get(path);
  }

  dependsOn(path: string): boolean {
    return this.stamps.has(path) || (this.presences.get(dirname(path))?.paths.has(path) ?? false);
  }

  isStale(): boolean {
    for (const [path, stamp] of this.stamps) if (this.stampOf(path) !== stamp) return true;
    for (const [folder, known] of this.presences) {
      const folderStamp = settledStamp(folder);
      const isSettled = folderStamp !== undefined && folderStamp === known.folderStamp;
      for (const [path, existed] of known.paths) {
        // A document can be open without being on disk.
        const mayDiffer = !isSettled || (!existed && this.host.openText(path) !== undefined);
        if (mayDiffer && existed !== this.isPresent(path)) return true;
      }
      known.folderStamp = folderStamp;
    }
    return false;
  }

  private textOf(path: string): string {
    // Lock files can be far longer than any program.
    const open = this.host.openText(path);
    if (open === undefined && statSync(path).size > 10 * MAX_FILE_CHARACTERS) throw new Error("too large");
    return open ?? new TextDecoder().decode(readFileSync(path));
  }

  private isPresent(path: string): boolean {
    return this.host.openText(path) !== undefined || existsSync(path);
  }

  private stampOf(path: string): string | undefined {
    const open = this.host.openText(path);
    if (open !== undefined) return open;
    const stats = attempt(() => statSync(path, { throwIfNoEntry: false }));
    return stats && (stats.isFile() || stats.isDirectory())
      ? `\0${stats.mtimeMs} ${stats.size} ${stats.ino}`
      : undefined;
  }
}

function settledStamp(folder: string): string | undefined {
  const stats = attempt(() => statSync(folder, { throwIfNoEntry: false }));
  if (!stats) return "missing";
  return Date.now() - stats.ctimeMs < CLOCK_STEP_MS ? undefined : `${stats.ctimeMs} ${stats.mtimeMs} ${stats.ino}`;
}
