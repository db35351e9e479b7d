import type { Api } from "../catalog/apis";
import type { SdkPath } from "../languages/types";
import { declaredIn } from "../model/declarations";
import type { Evaluator } from "../model/evaluator";
import type { Declared, Resource } from "../model/resources";
import { Session } from "../model/session";
import { addTo, removeFrom } from "../multimap";
import type { Project } from "../project/project";
import { type Release, releaseOf } from "../project/release";
import type { Stack } from "../project/stacks";
import { versionClue } from "../project/versions";
import type { Finding } from "../rules/types";
import type { Statement } from "../syntax/model";
import { ANY_NAME } from "../syntax/names";
import type { SourceFile } from "../syntax/source-file";
import { type Checked, KeptFindings } from "./kept-findings";

/** What one statement declares. It is kept until the statement, or a name that it reads, changes. */
export interface Reading extends Declared {
  namesRead: Set<string>;
  /** The same statement under each stack's configuration, if it reads any. */
  byStack: { stack: Stack; declared: Declared }[];
}

export interface ImportedName {
  /** Empty where a whole module's names are imported. */
  name: string;
  path: string[];
  sdkPath: SdkPath;
}

/** One file in one project: what rules and features ask their questions of. */
export class Analysis {
  private readonly readings = new Map<Statement, Reading>();
  private readonly readersOfName = new Map<string, Set<Statement>>();
  private imported: ImportedName[] | undefined;
  private listed: Resource[] | undefined;
  private kept: KeptFindings | undefined;
  private readonly releases = new Map<Api, { clue: string; release: Release }>();
  private cluesReadFrom: string | undefined;

  constructor(
    readonly source: SourceFile,
    readonly project: Project,
  ) {}

  release(api: Api): Release {
    this.forgetReleases();
    const { project, source } = this;
    let known = this.releases.get(api);
    if (!known)
      this.releases.set(api, (known = { clue: versionClue(source, api), release: releaseOf(project, source, api) }));
    return known.release;
  }

  /** For one-off questions about expressions. */
  evaluator(stack?: Stack): Evaluator {
    return new Session(this.project, stack).evaluatorFor(this.source);
  }

  reading(statement: Statement): Reading {
    this.forgetChanged();
    return this.readings.get(statement) ?? this.read(statement);
  }

  /** Every statement's reading, in source order. */
  allReadings(): Reading[] {
    const { statements } = this.source;
    this.forgetChanged();
    return statements.map((statement) => this.readings.get(statement) ?? this.read(statement));
  }

  resources(): Resource[] {
    this.forgetChanged();
    return (this.listed ??= this.allReadings().flatMap((reading) => reading.resources));
  }

  /** Every statement's findings, in source order. Only the statements that changed are checked again. */
  findings(check: (reading: Reading) => Checked): Finding[] {
    this.forgetChanged();
    if (!this.kept) {
      const { statements } = this.source;
      this.forgetChanged();
      this.kept = new KeptFindings(statements);
    }
    return this.kept.update((statement) => check(this.readings.get(statement) ?? this.read(statement)));
  }

  /** Searches the statements at the offset first, then the rest, which may use an object written at the offset. */
  findAt<T>(offset: number, find: (reading: Reading) => T | undefined): T | undefined {
    const around = this.source.statementsAt(offset);
    const search = (statements: Statement[]): T | undefined => {
      for (const statement of statements) {
        const found = find(this.reading(statement));
        if (found !== undefined) return found;
      }
      return undefined;
    };
    const mayBeUsedElsewhere = (around[0]?.declarations.length ?? 0) > 0;
    return search(around) ?? (mayBeUsedElsewhere ? search(this.source.statements) : undefined);
  }

  /** The file's top-level names for parts of the SDKs. */
  importedNames(): ImportedName[] {
    const { names, scope, language } = this.source;
    this.forgetChanged();
    if (!this.imported) {
      const evaluator = this.evaluator();
      const declared = names.declaredIn(scope).map(({ name, value }) => {
        const symbol = value && /^(module|member|name)$/.test(value.kind) ? evaluator.shallow(value) : undefined;
        return { name, path: symbol?.kind === "symbol" ? symbol.path : [] };
      });
      this.imported = [...declared, ...names.wildcards.map((path) => ({ name: "", path }))].flatMap((item) => {
        const sdkPath = language.locate(item.path);
        return sdkPath ? [{ ...item, sdkPath }] : [];
      });
    }
    return this.imported;
  }

  private read(statement: Statement): Reading {
    const evaluator = this.evaluator();
    const declared = declaredIn(statement, evaluator);
    const { namesRead, stacksToTry } = evaluator.session;
    const byStack = stacksToTry.map((stack) => ({ stack, declared: declaredIn(statement, this.evaluator(stack)) }));
    const reading = { ...declared, namesRead, byStack };
    this.readings.set(statement, reading);
    for (const name of namesRead) addTo(this.readersOfName, name, statement);
    return reading;
  }

  /** An edit can change the version too: an import's path, or a pin in the file itself. */
  private forgetReleases(): void {
    const isEdited = this.cluesReadFrom !== this.source.text;
    this.cluesReadFrom = this.source.text;
    if (!isEdited || [...this.releases].every(([api, { clue }]) => clue === versionClue(this.source, api))) return;
    this.releases.clear();
    this.forgetAll();
  }

  private forgetAll(): void {
    this.readings.clear();
    this.readersOfName.clear();
    this.kept = this.listed = undefined;
  }

  private forgetChanged(): void {
    this.forgetReleases();
    const changes = this.source.takeChanges();
    if (!changes) return;
    this.imported = this.listed = undefined;
    if (changes.names.has(ANY_NAME)) return this.forgetAll();
    for (const name of changes.names)
      for (const statement of this.readersOfName.get(name) ?? []) this.forget(statement);
    for (const statement of changes.added) this.forget(statement);
    for (const statement of changes.removed) {
      this.forget(statement);
      this.kept?.remove(statement);
    }
  }

  private forget(statement: Statement): void {
    for (const name of this.readings.get(statement)?.namesRead ?? []) removeFrom(this.readersOfName, name, statement);
    this.readings.delete(statement);
    this.kept?.markUnchecked(statement);
  }
}
