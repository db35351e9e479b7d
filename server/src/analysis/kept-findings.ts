import type { Finding } from "../rules/types";
import { inSourceOrder, type Statement } from "../syntax/model";

export interface Checked {
  findings: Finding[];
  /** They rest on other statements' resources, so any edit may change them. */
  readsWholeFile: boolean;
}

/** The findings of a file's statements, kept so that an edit costs nothing for those that it leaves alone. */
export class KeptFindings {
  private unchecked: Set<Statement>;
  /** Only statements that have findings. */
  private readonly found = new Map<Statement, Finding[]>();

  constructor(statements: Statement[]) {
    this.unchecked = new Set(statements);
  }

  markUnchecked(statement: Statement): void {
    this.unchecked.add(statement);
  }

  remove(statement: Statement): void {
    this.unchecked.delete(statement);
    this.found.delete(statement);
  }

  /** Checks what needs it, and lists all the findings by statement. */
  update(check: (statement: Statement) => Checked): Finding[] {
    const unsettled = new Set<Statement>();
    for (const statement of this.unchecked) {
      const { findings, readsWholeFile } = check(statement);
      if (findings.length > 0) this.found.set(statement, findings);
      else this.found.delete(statement);
      if (readsWholeFile) unsettled.add(statement);
    }
    this.unchecked = unsettled;
    return [...this.found].sort(([a], [b]) => inSourceOrder(a, b)).flatMap(([, findings]) => findings);
  }
}
