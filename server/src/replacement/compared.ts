import { Output } from "../edits/output";
import type { Analysis } from "../analysis/analysis";
import { keptOn } from "../kept-on";
import { fieldName } from "../model/queries";
import type { Resource } from "../model/resources";
import type { Report } from "../rules/types";
import { type Change, changesIn } from "./changes";
import { isIgnored, type Lifecycle, lifecycleOf } from "./lifecycle";
import { keyOf, type Origins, summarise, type Summary } from "./summary";
import { fromTo, lossOf, nameText, nounOf } from "./wording";

/** A resource in the file as it is now, with what comparing it has found so far. */
export class Compared {
  private readonly reports = new Map<Summary, Report[]>();
  private knownLifecycle: Lifecycle | undefined;

  private constructor(
    readonly resource: Resource,
    readonly summary: Summary,
    private readonly origins: Origins,
  ) {}

  /** A `Resource` stays the same object until its statement changes, so only an edited one is compared again. */
  static readonly of = keptOn((resource: Resource): Compared | undefined => {
    const origins: Origins = new Map();
    const summary = summarise(resource, origins);
    return summary && new Compared(resource, summary, origins);
  });

  get aliasKeys(): string[] {
    return this.lifecycle.aliases.map((name) => keyOf(this.resource, name));
  }

  changesSince(former: Summary): Report[] {
    let reports = this.reports.get(former);
    if (!reports) {
      const { entry, root } = this.summary;
      reports = changesIn(entry.type, former.root, root).flatMap((change) => this.describe(change));
      this.reports.set(former, reports);
    }
    return reports;
  }

  /** For a resource that had another logical name. If it is carried over, only its fields can replace it. */
  changesSinceRename(former: Summary, analysis: Analysis): Report[] {
    const { resource, lifecycle, summary } = this;
    const { logicalName, api, entry, source } = resource;
    const parts = former.name ?? [];
    const name = parts.every((part) => typeof part === "string") ? parts.join("") : undefined;
    const address = name === undefined ? undefined : lifecycle.addressOf(name);
    const isSameAddress = address !== undefined && address === lifecycle.addressOf(nameText(summary.name));
    if (!logicalName || isSameAddress || lifecycle.mayMoveFrom(name, analysis.project))
      return this.changesSince(former);
    const names = fromTo("", nameText(parts), nameText(summary.name));
    return [
      {
        span: logicalName.span,
        message: `Changing the logical name${names} ${this.consequence} Record the old name to keep it.`,
        fixes: () => {
          const out = new Output(analysis, api, entry);
          const edits = source.language.writer.addFormerName?.(resource, { parts, address }, out);
          const title = `Keep the ${nounOf(entry)} deployed as ${nameText(parts)}`;
          return edits ? [{ title, edits: [...out.importEdits(), ...edits] }] : [];
        },
      },
    ];
  }

  private get lifecycle(): Lifecycle {
    return (this.knownLifecycle ??= lifecycleOf(this.resource));
  }

  private get consequence(): string {
    const { entry } = this.resource;
    return `replaces this ${nounOf(entry)}.${this.lifecycle.isRetained ? "" : lossOf(entry)}`;
  }

  private describe({ block: summary, field, values }: Change): Report[] {
    const block = this.origins.get(summary);
    if (!block || isIgnored(this.lifecycle, [...block.trail, field], this.resource)) return [];
    const setting = block.settings.find((candidate) => candidate.field === field);
    const [name, change] = [fieldName(block, field), values ? fromTo(field.name, values.before, values.after) : ""];
    if (!setting) {
      return [{ span: block.anchor, message: `Leaving out ${name} changes it${change}, which ${this.consequence}` }];
    }
    const span = values ? setting.span : setting.property.keySpan;
    return [{ span, message: `Changing ${name}${change} ${this.consequence}` }];
  }
}
