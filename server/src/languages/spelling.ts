/** The catalog's names and prose, as one SDK and language spell them. */
import type { Analysis } from "../analysis/analysis";
import { type Api, entrySpelling } from "../catalog/apis";
import { fieldSpelling } from "../catalog/fields";
import { looseKey, spell } from "../catalog/naming";
import { findEntry } from "../catalog/store";
import type { Entry, Field } from "../catalog/types";
import { code } from "../text";
import type { Language } from "./types";

/** Whose spelling to use. */
export interface Voice {
  api: Api;
  language: Language;
  analysis?: Analysis;
}

export function entryName(entry: Entry, { api, language }: Voice): string {
  const token = language.writer.typeToken?.(entry);
  if (token) return token;
  const path = language.writer.pathOf(api, entry);
  return api === "pulumi" ? ["gcp", ...path].join(".") : (path.at(-1) ?? entry.type);
}

export function nameOf(field: Field, { api, language }: Voice): string {
  return spell(fieldSpelling(field, api) ?? field, language.naming);
}

/** The prose comes from Pulumi's TypeScript package, and names resources and nearby fields as that does. */
export function respelt(prose: string, nearby: Field[], voice: Voice): string {
  return prose
    .replace(/`([a-z]+(?:[A-Z_][a-z\d]*)+)`/g, (quoted, name: string) => {
      const key = looseKey(name);
      const field = nearby.find((other) => looseKey(other.name) === key || looseKey(other.pulumi?.name ?? "") === key);
      return field ? code(nameOf(field, voice)) : quoted;
    })
    .replace(/`gcp\.(\w+)\.(\w+)`/g, (quoted, service: string, name: string) => {
      const entry = findEntry("pulumi", service, name);
      return entry && entrySpelling(entry, voice.api) ? code(entryName(entry, voice)) : quoted;
    });
}
