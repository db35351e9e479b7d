/** A file's resources may use either Google provider, so the versions of both count. */
import { basename, join, resolve } from "node:path";
import type { SourceText } from "../../syntax/source-file";
import type { Project } from "../project";
import { filesNamed } from "../siblings";
import { anyOf, type Constraint, exactly, terraformRange } from "./constraint";
import { type Ecosystem, type Evidence, evidence, firstOf, nearestVersion } from "./search";

const COMMENT = /("(?:[^"\\\n]|\\.)*")|#.*|\/\/.*|\/\*[^]*?(?:\*\/|$)/g;
const REQUIRED_PROVIDERS = /\brequired_providers\s*\{((?:[^{}]|\{[^{}]*\})*)\}/;
const PROVIDER = /([\w-]+)\s*=\s*(?:"([^"\n]*)"|\{([^{}]*)\})/g;
const LOCAL_SOURCE = /\bsource\s*=\s*"(\.\/[^"\n]*)"/g;
const CONFIGURATION = /\.(tf|tofu)$/;
const LOCK = ".terraform.lock.hcl";
const MAX_BLOCK_LENGTH = 20_000;

function attribute(body: string, name: "source" | "version"): string | undefined {
  return [...body.matchAll(/\b(source|version)"?\s*[=:]\s*"([^"\n]*)"/g)].find(([, key]) => key === name)?.[2];
}

/** The body of the `required_providers` block, without comments. */
function requirements(text: string): string {
  const at = text.lastIndexOf("required_providers");
  if (at < 0) return "";
  const head = text.slice(0, at + MAX_BLOCK_LENGTH).replace(COMMENT, "$1");
  return REQUIRED_PROVIDERS.exec(head)?.[1] ?? "";
}

function requiredRange(body: string): Constraint | undefined {
  const google = [...body.matchAll(PROVIDER)].filter(([, name = "", , object = ""]) =>
    /^(.*\b(hashicorp|opentofu)\/)?google(-beta)?$/i.test(attribute(object, "source") ?? name),
  );
  return anyOf(google.map(([, , range, object = ""]) => terraformRange(range ?? attribute(object, "version"))));
}

function parseLock(text: string): Constraint | undefined {
  const blocks = [...text.matchAll(/^\s*provider\s+"[^"\n]*\/google(?:-beta)?"\s*\{([^}]*)/gm)];
  return anyOf(blocks.map(([, body = ""]) => exactly(attribute(body, "version"))));
}

/** A module has one such block, most often in a file named for it. */
function declaredIn(folder: string, project: Project, source: SourceText): Evidence | undefined {
  const own = requirements(source.text);
  if (own) return evidence(undefined, requiredRange(own));
  return project.derive(() => declaredBeside(source.path, folder, project), declaredBeside);
}

/** The file itself has no such block, so the answer holds for all the folder's files that have none. */
function declaredBeside(own: string | undefined, folder: string, project: Project): Evidence | undefined {
  const isLikely = (path: string): number => Number(/version|provider|terraform/.test(basename(path)));
  const path = filesNamed(CONFIGURATION, folder, project)
    .toSorted((a, b) => isLikely(b) - isLikely(a))
    .find((sibling) => sibling !== own && project.read(sibling, requirements));
  return path ? evidence(path, requiredRange(project.read(path, requirements) ?? "")) : undefined;
}

function localModules(text: string): string[] {
  return [...text.replace(COMMENT, "$1").matchAll(LOCAL_SOURCE)].map(([, source = ""]) => source);
}

/** The folder above that has a lock and calls this one as a module. Terraform ignores a module's own lock. */
function lockedCaller(project: Project): string | undefined {
  return project.ancestors
    .slice(1)
    .find(
      (folder) =>
        project.exists(join(folder, LOCK)) &&
        filesNamed(CONFIGURATION, folder, project).some((path) =>
          project.read(path, localModules)?.some((source) => resolve(folder, source) === project.folder),
        ),
    );
}

export const terraform: Ecosystem = {
  clue: requirements,
  packageOf: () => ({ name: "hashicorp/google", numbering: "provider" }),
  find(_name, project, source) {
    const { ancestors } = project;
    // Any other folder further up is as likely to be a separate configuration as this one's caller.
    const root = ancestors.findIndex((folder) => basename(folder) === "modules") + 1;
    const lockIn = (folder: string): Evidence | undefined =>
      firstOf([join(folder, LOCK)], (path) => evidence(path, project.read(path, parseLock)));
    const caller = project.derive(lockedCaller);
    return (
      (caller && lockIn(caller)) ||
      nearestVersion(
        ancestors.filter((_, depth) => depth === 0 || depth === root),
        lockIn,
        (folder) => (folder === project.folder ? declaredIn(folder, project, source) : undefined),
      )
    );
  },
};
