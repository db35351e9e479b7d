import { addTo, groupBy, removeFrom } from "../multimap";
import type { Backlog } from "./backlog";
import {
  type Declaration,
  type Expr,
  inSourceOrder,
  type NameExpr,
  type Scope,
  type Span,
  type Statement,
  type Use,
} from "./model";

const WIDTH: Record<Scope["kind"], number> = { statement: 0, block: 1, function: 2, class: 3, file: 4 };

const NO_USES = new Map<Declaration, Use[]>();

/** Stands for every name in a set of changed names. */
export const ANY_NAME = "*";

/** Marks a dependency on what is done to a variable, as opposed to how it is declared. */
export function usesKey(name: string): string {
  return `uses ${name}`;
}

/** Finds what a name refers to. It is told of each statement that comes or goes. */
export class NameTable {
  /** The statements that are not read yet, and so not in the table. */
  backlog: Backlog | undefined;
  private readonly declarations = new Map<string, Set<Declaration>>();
  private readonly assignments = new Map<string, Set<Use>>();
  private readonly uses = new Map<string, Set<Use>>();
  private readonly holders = new Map<Expr, Declaration>();
  private readonly wildcardImports = new Set<Statement>();
  private byHome = new Map<string, Map<Scope, Declaration[]>>();
  private byDeclaration = new Map<Set<Use>, Map<Declaration | undefined, Use[]>>();
  private lastListed: { scope: Scope; found: Declaration[] } | undefined;

  add(statement: Statement): void {
    this.index(statement, addTo);
    for (const held of statement.declarations) if (held.value) this.holders.set(held.value, held);
    if (statement.wildcards.length > 0) this.wildcardImports.add(statement);
  }

  remove(statement: Statement): void {
    this.index(statement, removeFrom);
    for (const { value } of statement.declarations) if (value) this.holders.delete(value);
    this.wildcardImports.delete(statement);
  }

  private index({ declarations, uses }: Statement, change: typeof addTo): void {
    // The statements that are kept inside this one now have other scopes around them.
    if (this.byHome.size > 0) this.byHome = new Map();
    if (this.byDeclaration.size > 0) this.byDeclaration = new Map();
    this.lastListed = undefined;
    for (const declaration of declarations) change(this.declarations, declaration.name, declaration);
    for (const use of uses) {
      change(this.uses, use.target.name, use);
      if (use.kind === "assigned") change(this.assignments, use.target.name, use);
    }
  }

  /** Modules whose every name is imported. */
  get wildcards(): string[][] {
    return [...this.wildcardImports].sort(inSourceOrder).flatMap(({ wildcards }) => wildcards);
  }

  /** Every declaration of the name in the nearest scope that has one. */
  lookup({ name, scope, start = Infinity }: Pick<NameExpr, "name" | "scope"> & Partial<Span>): Declaration[] {
    const homes = this.homesOf(name);
    for (let around: Scope | undefined = scope; around; around = around.parent) {
      const found = homes.get(around);
      if (found && (found[0]?.visibleAfter?.end ?? 0) <= start) return found;
    }
    return [];
  }

  private homesOf(name: string): Map<Scope, Declaration[]> {
    let homes = this.byHome.get(name);
    if (homes) return homes;
    this.backlog?.readWhatMaySet(name);
    this.byHome.set(name, (homes = groupBy(sorted([...(this.declarations.get(name) ?? [])]), homeOf)));
    return homes;
  }

  declaredIn(scope: Scope): Declaration[] {
    this.backlog?.read(() => true);
    if (this.lastListed?.scope !== scope) {
      const found: Declaration[] = [];
      for (const all of this.declarations.values()) for (const one of all) if (homeOf(one) === scope) found.push(one);
      this.lastListed = { scope, found: sorted(found) };
    }
    return this.lastListed.found;
  }

  /** The variable that an expression is assigned to. */
  holderOf(value: Expr): Declaration | undefined {
    return this.holders.get(value);
  }

  /** For a name that is declared once in its scope. */
  isReassigned(declaration: Declaration): boolean {
    return this.usesIn(this.assignments, declaration.name).has(declaration);
  }

  usesOf(declaration: Declaration): Use[] {
    this.backlog?.readWhatMentions(declaration.name);
    const [first] = this.homesOf(declaration.name).get(homeOf(declaration)) ?? [];
    return this.usesIn(this.uses, declaration.name).get(first) ?? [];
  }

  /** The uses of a name, by the declaration that each refers to first. */
  private usesIn(uses: Map<string, Set<Use>>, name: string): Map<Declaration | undefined, Use[]> {
    const all = uses.get(name);
    if (!all) return NO_USES;
    let groups = this.byDeclaration.get(all);
    if (!groups) this.byDeclaration.set(all, (groups = groupBy([...all], (use) => this.lookup(use.target)[0])));
    return groups;
  }
}

/** Adds the names whose meaning may differ once the statement is added or removed. */
export function addNamesAffectedBy(statement: Statement, names: Set<string>): void {
  for (const { name } of statement.declarations) names.add(name);
  for (const { kind, target } of statement.uses) names.add(kind === "assigned" ? target.name : usesKey(target.name));
  if (statement.wildcards.length > 0) names.add(ANY_NAME);
}

function sorted(declarations: Declaration[]): Declaration[] {
  return declarations.sort((a, b) => inSourceOrder(a.statement, b.statement));
}

function homeOf({ scope, level }: Declaration): Scope {
  let home = scope;
  while (home.parent && WIDTH[home.kind] < WIDTH[level]) home = home.parent;
  return home;
}
