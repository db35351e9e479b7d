/** Fuzzy search over the names of resources and their fields. */
import { fieldSpelling, fieldsAlong } from "../catalog/fields";
import { looseKey, snakeCase, spell } from "../catalog/naming";
import { entryHeads, entryOf, searchIndex } from "../catalog/store";
import type { EntryHead } from "../catalog/types";
import { entryName, type Voice } from "../languages/spelling";
import { loadFuse } from "../libraries";
import type { CatalogItem, SearchHit } from "../lsp/protocol";
import { nearest } from "../text";
import { describeField } from "./hover/markdown";

const MAX_HITS = 30;
const MAX_RELAXED_WORDS = 5;

/** Among names that fit equally well, these services' are far likelier to be meant. */
const COMMON_SERVICE = /^google_(compute|storage|container|sql|pubsub|bigquery|secret_manager|dataproc|tpu|cloud_run)_/;

/** What people call resources whose names do not say so. */
const NICKNAMES = new Map([
  ["google_compute_instance", "vm gce"],
  ["google_compute_network", "vpc"],
  ["google_compute_subnetwork", "subnet"],
  ["google_container_cluster", "gke kubernetes"],
  ["google_container_node_pool", "gke kubernetes"],
  ["google_storage_bucket", "gcs"],
  ["google_sql_database_instance", "cloud postgres postgresql mysql"],
]);

interface Candidate {
  head: EntryHead;
  summary: string;
  paths: string[];
  /** The words of its names in every SDK. */
  words: Set<string>;
}

interface Scored {
  candidate: Candidate;
  score: number;
  path?: string;
}

let candidates: Candidate[] | undefined;
let vocabulary: string[] | undefined;

function wordsOf(text: string): string[] {
  return snakeCase(text).match(/[a-z\d]+/g) ?? [];
}

function allCandidates(): Candidate[] {
  if (candidates) return candidates;
  const heads = new Map(entryHeads().map((head) => [`${head.kind} ${head.type}`, head]));
  return (candidates = searchIndex().flatMap(({ type, kind, summary, paths }) => {
    const head = heads.get(`${kind} ${type}`);
    const names = `${type} ${head?.pulumi?.module ?? ""} ${head?.pulumi?.name ?? ""} ${kind === "lookup" ? "data" : ""}`;
    const nicknames = NICKNAMES.get(type) ?? "";
    return head ? [{ head, summary, paths, words: new Set(wordsOf(`${names} ${nicknames}`)) }] : [];
  }));
}

/** The word itself if any name has it, or else the real word that it is closest to. */
function corrected(word: string): string {
  vocabulary ??= [
    ...new Set(allCandidates().flatMap(({ words, paths }) => [...words, ...paths.join("_").split(/[._]/)])),
  ];
  if (
    vocabulary.some((known) => known.startsWith(word)) ||
    allCandidates().some(({ head }) => looseKey(head.type).includes(word))
  )
    return word;
  const Fuse = loadFuse();
  const similar = vocabulary.filter((known) => Math.abs(known.length - word.length) <= 2);
  const found = new Fuse(similar, { threshold: 0.4 }).search(word).map(({ item }) => item);
  // Fuse scores the best part of a word, so it would take `clustr` for `lustre`.
  return nearest(word, found)?.match ?? found[0] ?? word;
}

/** Whether the word runs on from the start of one of the type's, as `cloudrun` and `subnet` do. */
function startsWords(type: string, word: string): boolean {
  const parts = word.length > 2 && looseKey(type).includes(word) ? type.split("_") : [];
  return parts.some((_, index) => parts.slice(index).join("").startsWith(word));
}

/** Lower is better: whole words over parts of words, resources over fields, short names over long ones. */
function scoreOf({ head, words, paths }: Candidate, query: string[]): Omit<Scored, "candidate">[] {
  const rest = query.filter((word) => !words.has(word) && !startsWords(head.type, word));
  const partial = query.filter((word) => !words.has(word)).length - rest.length;
  const penalty = (head.kind === "lookup" ? 1.5 : 0) + (head.pulumi?.removedIn ? 3 : 0);
  const base = partial * 2 + head.type.split("_").length + penalty + (COMMON_SERVICE.test(head.type) ? 0 : 1.2);
  if (rest.length === 0) return [{ score: base }];
  return paths.flatMap((path) => {
    const leaf = path.slice(path.lastIndexOf(".") + 1);
    if (!rest.some((word) => leaf.includes(word)) || !rest.every((word) => path.includes(word))) return [];
    return [{ path, score: 10 + base + rest.length + path.split(/[._]/).length * 1.5 }];
  });
}

export function search(text: string, voiceFor: (head: EntryHead) => Voice | undefined): SearchHit[] {
  const query = wordsOf(text.slice(0, 200))
    .filter((word) => word !== "gcp" && word !== "google")
    .map(corrected);
  if (query.length === 0) return [];
  const matching = (words: string[]): Scored[] =>
    allCandidates().flatMap((candidate) => scoreOf(candidate, words).map((hit) => ({ ...hit, candidate })));
  let scored = matching(query);
  // One word may be a value or a description, which no name has.
  if (scored.length === 0 && query.length > 1 && query.length <= MAX_RELAXED_WORDS) {
    scored = query.flatMap((_, index) => matching(query.toSpliced(index, 1)));
  }
  const hits: SearchHit[] = [];
  for (const { candidate, path } of scored.sort((a, b) => a.score - b.score)) {
    const voice = voiceFor(candidate.head);
    const entry = voice && entryOf(candidate.head);
    if (!voice || !entry) continue;
    if (hits.some(({ item }) => item.type === entry.type && item.kind === entry.kind && item.path === path)) continue;
    const trail = (path && fieldsAlong(entry.fields, path)) || [];
    const names = trail.map((field) => spell(fieldSpelling(field, voice.api) ?? field, voice.language.naming));
    const summary = path
      ? (trail
          .at(-1)
          ?.doc?.split(/(?<=\.)\s|\n\n/)[0]
          ?.replaceAll("\n", " ") ?? "")
      : candidate.summary;
    hits.push({
      item: { type: entry.type, kind: entry.kind, path },
      label: [entryName(entry, voice), ...names].join("."),
      summary,
    });
    if (hits.length === MAX_HITS) break;
  }
  return hits;
}

export function docsOf(item: CatalogItem, voiceFor: (head: EntryHead) => Voice | undefined): string | undefined {
  const entry = entryOf(item);
  const voice = entry && voiceFor(entry);
  const trail = entry && (item.path ? fieldsAlong(entry.fields, item.path) : []);
  return entry && voice && trail && describeField(entry, trail, voice);
}
