/** What a setting means to the cloud, and the other settings that bear on it. */
import { releaseOf } from "../cloud/dataproc-versions";
import { machineOf } from "../cloud/machines";
import { type Meaning, meaningOf } from "../cloud/meanings";
import { isRegion, placeOf } from "../cloud/places";
import { type Generation, generationOf } from "../cloud/tpus";
import type { Field } from "../catalog/types";
import { keptOn } from "../kept-on";
import { groupBy } from "../multimap";
import { lookUp, textAt } from "./queries";
import type { Block, Resource, Setting } from "./resources";

const meanings = new WeakMap<Field, Meaning | undefined>();

export function meaningOfSetting({ field, path, block }: Setting): Meaning | undefined {
  if (!field || field.fields) return undefined;
  const { type, kind } = block.resource.entry;
  if (!meanings.has(field)) meanings.set(field, meaningOf(type, path, kind === "lookup"));
  return meanings.get(field);
}

const settingsByKind = keptOn(({ settings }: Resource) =>
  groupBy(settings, (setting) => meaningOfSetting(setting)?.kind),
);

/** The resource's settings of one kind. All the cloud rules share one pass over them. */
export function settingsMeaning(resource: Resource, kind: Meaning["kind"]): Setting[] {
  return settingsByKind(resource).get(kind) ?? [];
}

function siblingPath(block: Block, name: string): string {
  return block.path ? `${block.path}.${name}` : name;
}

export function siblingText({ block }: Setting, name: string): string | undefined {
  return textAt(block, siblingPath(block, name));
}

/** A number or boolean that is the same whatever happens at run time. */
export function constantAt(from: Block, path: string): number | boolean | "absent" | "unknown" {
  const found = lookUp(from, path);
  if (typeof found === "string") return found;
  return found.value.kind === "number" || found.value.kind === "boolean" ? found.value.value : "unknown";
}

/** The known region that the resource's own arguments put it in, leaving aside the setting that asks. */
export function regionAround({ block, path }: Setting): string | undefined {
  const paths = ["region", "location", "zone", "cluster_config.gce_cluster_config.zone"];
  const regions = paths.map((other) => (other === path ? undefined : placeOf(textAt(block, other))?.region));
  return regions.find((region) => region && isRegion(region));
}

/** The known machine type that a disk, GPU or topology is for. */
export function machineAround({ block }: Setting): string | undefined {
  const hasMachine = ({ fields }: Block): boolean => fields.some(({ name }) => /^machine_types?$/.test(name));
  let holder: Block | undefined = block;
  while (holder && !hasMachine(holder)) holder = holder.parent?.block;
  return holder && machineOf(textAt(holder, siblingPath(holder, "machine_type")))?.name;
}

/** The accelerator type or config type of the TPU that a runtime or topology is for, or a node pool's machine type. */
export function acceleratorAround(setting: Setting): string | undefined {
  const { block, path } = setting;
  if (path.endsWith("tpu_topology"))
    return textAt(block, path.replace("placement_policy.tpu_topology", "node_config.machine_type"));
  return ["accelerator_type", "accelerator_config.type", "type"]
    .map((name) => siblingText(setting, name))
    .find(Boolean);
}

export function generationAround(setting: Setting): Generation | undefined {
  return generationOf(acceleratorAround(setting));
}

export function dataprocReleaseAround(setting: Setting): string | undefined {
  return releaseOf(siblingText(setting, "image_version"));
}

/** The count that goes with a GPU's type. */
export function gpuCountOf({ block }: Setting): Setting | undefined {
  return block.settings.find(({ field }) => /^(accelerator_|core_)?count$/.test(field?.name ?? ""));
}
