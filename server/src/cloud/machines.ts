import { groupBy } from "../multimap";
import { customMachine } from "./custom-machines";
import { builtInGpus } from "./gpus";
import { lazy, readTable, shortName } from "./names";
import { MACHINE_SIZES } from "./tables/machine-sizes";
import { OFFERS } from "./tables/offers";
import { counted, type Suggestion } from "./verdict";

export const MACHINE_COLLECTION = /^machineTypes$/;

export interface Machine {
  name: string;
  cpus: number;
  memoryGb: number;
  deprecated?: boolean;
}

export const machines = lazy(() => {
  const all = new Map<string, Machine>();
  for (const [line, sizes] of readTable(MACHINE_SIZES)) {
    for (const item of sizes) {
      const [size = "", cpus, memory, old] = item.split(":");
      const name = `${line}-${size}`;
      all.set(name, { name, cpus: parseInt(cpus || size), memoryGb: Number(memory), deprecated: !!old });
    }
  }
  return all;
});

const offers = lazy(() => readTable(OFFERS));

/** The regions that offer a machine series or GPU; undefined for one that the table lacks. */
export function regionsOffering(product: string): string[] | undefined {
  return offers().get(product);
}

/** `n2` for `n2-standard-4`. Custom types without a series are N1. */
export function seriesOf(name: string): string {
  return name.startsWith("custom-") ? "n1" : (name.split("-")[0] ?? "");
}

/** The predefined or custom machine that a name or URL stands for. */
export function machineOf(text: string | undefined): Machine | undefined {
  const name = shortName(text ?? "", MACHINE_COLLECTION);
  return name === undefined ? undefined : (machines().get(name) ?? customMachine(name));
}

function summary({ name, cpus, memoryGb }: Machine): string {
  const shared = /-(micro|small|medium)/.test(name) ? " (shared core)" : "";
  const tpuChips = /^(?:ct|tpu).*-(\d)t$/.exec(name)?.[1];
  const accelerators = tpuChips ? counted(Number(tpuChips), "TPU chip") : builtInGpus(name);
  return [counted(cpus, "vCPU") + shared, `${memoryGb} GB`, ...(accelerators ? [accelerators] : [])].join(", ");
}

export function availability(product: string, region: string | undefined): string {
  const offering = regionsOffering(product);
  if (!offering) return "";
  const here =
    region && (offering.includes(region) ? `, including \`${region}\`` : `, but not listed for \`${region}\``);
  return `\n\nOffered in ${counted(offering.length, "region")}${here ?? ""}.`;
}

export function describeMachine(text: string, region: string | undefined): string | undefined {
  const machine = machineOf(text);
  if (!machine) return undefined;
  const facts = `**${machine.name}** · ${summary(machine)}${machine.deprecated ? " · deprecated" : ""}`;
  return facts + availability(seriesOf(machine.name), region);
}

const EVERYDAY_SERIES = ["e2", "n2", "n4", "n2d", "n1", "c4", "c3"];

const rowsBySeries = lazy(() => {
  const current = [...machines().values()].filter((machine) => !machine.deprecated);
  const rows = current.map((machine): Suggestion => ({ value: machine.name, detail: summary(machine) }));
  const groups = groupBy(rows, ({ value }) => seriesOf(value));
  return [...new Set([...EVERYDAY_SERIES, ...groups.keys()])].map((series) => ({
    series,
    rows: groups.get(series) ?? [],
  }));
});

/** Those offered in the region come first, and among them the general-purpose series. */
export function suggestMachines(region: string | undefined): Suggestion[] {
  const [offered, absent]: [Suggestion[], Suggestion[]] = [[], []];
  for (const { series, rows } of rowsBySeries()) {
    if (region === undefined || regionsOffering(series)?.includes(region)) offered.push(...rows);
    else absent.push(...rows.map(({ value, detail }) => ({ value, detail: `${detail} · not listed for ${region}` })));
  }
  return offered.concat(absent);
}
