import type { Language } from "../languages/types";
import { Backlog } from "./backlog";
import { followEdit, statementsAround, withNested } from "./bodies";
import { Builder } from "./builder";
import { type Body, type Scope, type Span, type Statement, touches } from "./model";
import { addNamesAffectedBy, ANY_NAME, NameTable } from "./names";
import type { ParsedText } from "./parsed-text";
import { moved, type Replacement } from "./placed";
import { errorsIn, nodesIn, type Window, windowOn } from "./window";

export interface Changes {
  /** Names whose meaning may differ. */
  names: Set<string>;
  added: Statement[];
  removed: Statement[];
}

/** One file's statements and the names that they declare. An edit costs a re-read of only those that it touches. */
export class Statements {
  names = new NameTable();
  private bodies: Body[] = [];
  private listed: Statement[] | undefined;
  private changes: Changes | undefined;
  /** Holds every edit since the last reading, and every syntax error that it met. */
  private unsettled: Span | undefined;
  /** The window on the latest edits. Null if they need the whole file, and unset until that is known. */
  private knownWindow: Window | null | undefined;

  constructor(
    private readonly language: Language,
    private readonly scope: Scope,
    private readonly parsed: ParsedText,
  ) {}

  /** In source order, nested ones included. */
  get all(): Statement[] {
    const { backlog } = this.names;
    if (backlog) {
      backlog.read(() => true);
      this.names.backlog = undefined;
      // From here on, nothing rests on the backlog's searches.
      this.changed.names.add(ANY_NAME);
    }
    return (this.listed ??= this.bodies.flatMap(({ statements }) => withNested(statements)));
  }

  /** Innermost first. */
  at(offset: number): Statement[] {
    this.names.backlog?.read((statement) => touches(statement, offset));
    return statementsAround(this.bodies, offset).reverse();
  }

  /** The spans that have no bearing on the syntax at an offset. */
  foldsAt(offset: number): Span[] {
    const { window } = this;
    return window && touches(window, offset) ? window.folds : [];
  }

  takeChanges(): Changes | undefined {
    const { changes } = this;
    this.changes = undefined;
    return changes;
  }

  private get changed(): Changes {
    return (this.changes ??= { names: new Set(), added: [], removed: [] });
  }

  private get window(): Window | null {
    if (this.knownWindow === undefined)
      this.knownWindow = (this.unsettled && windowOn(this.unsettled, this.bodies)) ?? null;
    return this.knownWindow;
  }

  /** A backlog holds nodes, which do not outlive their tree's text. Returns whether the file must be read afresh. */
  dropBacklog(): boolean {
    if (!this.names.backlog) return false;
    this.clear();
    return true;
  }

  edit(edit: Replacement): void {
    this.dropBacklog();
    followEdit(this.bodies, edit);
    const { start, end } = this.unsettled ?? edit.span;
    this.unsettled = {
      start: Math.min(start, edit.span.start),
      end: moved(Math.max(end, edit.span.end), edit),
    };
    this.knownWindow = undefined;
  }

  read(): void {
    const { window } = this;
    if (!window || !this.readWindow(window)) this.readWhole();
  }

  private readWindow(window: Window): boolean {
    const root = this.parsed.rootWithout(window.folds);
    const errors = errorsIn(root);
    const nodes = nodesIn(window, this.parsed.text, root, errors);
    if (!nodes) return false;
    const { body, first, next } = window;
    this.replace(body.statements.slice(first, next), errors, false, (builder) => {
      body.statements = body.statements
        .slice(0, first)
        .concat(builder.readInto(body, nodes), body.statements.slice(next));
    });
    return true;
  }

  private readWhole(): void {
    const { root } = this.parsed;
    const before = this.bodies.flatMap(({ statements }) => statements);
    const isFirst = before.length === 0;
    this.knownWindow = null;
    this.replace(before, errorsIn(root), isFirst, (builder) => {
      this.bodies = builder.readRoot(root, this.language.readRoot);
    });
    if (isFirst) this.changed.names.add(ANY_NAME);
  }

  /** Runs `read`, which may keep any of the statements that it replaces, and records what came and went. */
  private replace(
    before: Statement[],
    errors: Span | undefined,
    isLazy: boolean,
    read: (builder: Builder) => void,
  ): void {
    const { names, changed, parsed } = this;
    const unused = new Map<number, Statement>();
    const removed: Statement[] = [];
    for (const statement of withNested(before)) {
      if (statement.mustBeReread || unused.has(statement.start)) removed.push(statement);
      else unused.set(statement.start, statement);
    }

    const builder = new Builder(parsed.text, this.language.readers, this.scope, unused, errors !== undefined, isLazy);
    try {
      read(builder);
    } catch (error) {
      // Reading stopped at a limit, so the next attempt starts afresh.
      this.clear();
      throw error;
    }

    for (const statement of [...removed, ...unused.values()]) {
      changed.removed.push(statement);
      addNamesAffectedBy(statement, changed.names);
      names.remove(statement);
    }
    for (const statement of builder.fresh.splice(0)) {
      changed.added.push(statement);
      addNamesAffectedBy(statement, changed.names);
      names.add(statement);
    }
    if (builder.unread.size > 0) names.backlog = new Backlog(parsed.text, builder, names);
    this.listed = undefined;
    this.unsettled = errors;
  }

  private clear(): void {
    this.bodies = [];
    this.names = new NameTable();
    this.knownWindow = this.listed = undefined;
  }
}
