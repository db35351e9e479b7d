import type { Builder } from "./builder";
import type { Statement } from "./model";
import type { NameTable } from "./names";

/** Each search runs over the whole text, so past this many it is quicker to read everything. */
const MAX_SEARCHES = 30;

/** The long statements of a file that has just been opened. Each is read when first needed, so one hover reads few. */
export class Backlog {
  private searches = 0;

  constructor(
    private readonly text: string,
    private readonly builder: Builder,
    private readonly table: NameTable,
  ) {}

  read(isNeeded: (statement: Statement) => boolean): void {
    const { unread, fresh } = this.builder;
    // The loop also meets the nested statements that it adds.
    for (const [statement, read] of unread) {
      if (!isNeeded(statement)) continue;
      read();
      unread.delete(statement);
      for (const added of [statement, ...fresh.splice(0)]) this.table.add(added);
    }
  }

  /** A name that is followed by a dot is neither declared nor assigned there. */
  readWhatMaySet(name: string): void {
    this.search(name, "(?![\\w.])");
  }

  readWhatMentions(name: string): void {
    this.search(name, "");
  }

  /** Only a name's last word need be written where it is declared, as with Terraform's `local.zone`. */
  private search(name: string, after: string): void {
    const pattern = new RegExp(`(?<![a-zA-Z\\d])${name.split(/\W/).at(-1) ?? ""}${after}`);
    const needsAll = ++this.searches > MAX_SEARCHES;
    this.read(({ start, end }) => needsAll || pattern.test(this.text.slice(start, end)));
  }
}
