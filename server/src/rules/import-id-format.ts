import { entryOf, importIndex } from "../catalog/store";
import { textFix } from "../edits/values";
import { display } from "../import-id/form";
import { grammarOf, hasPath } from "../import-id/grammar";
import { otherTypes } from "../import-id/identify";
import type { Problem } from "../import-id/judge";
import { entryName } from "../languages/spelling";
import type { ImportSite } from "../model/resources";
import { code, hasHole, listed } from "../text";
import { judgeImport, type JudgedImport } from "./import-context";
import type { Rule, RuleContext } from "./types";

/** The classes, in the file's spelling, that the ID would be right for. */
function rightfulOwners(
  { wrongResource, repair }: Problem,
  { entry, api }: ImportSite,
  { analysis }: RuleContext,
): string[] {
  const types = wrongResource ? otherTypes(wrongResource, entry.type, importIndex(), !repair?.isSafe) : [];
  return types.flatMap((type) => {
    const other = entryOf({ type, kind: "resource" });
    const isInSdk = other && (api !== "pulumi" || other.pulumi);
    return isInSdk ? code(entryName(other, { api, language: analysis.source.language, analysis })) : [];
  });
}

function reportProblem(problem: Problem, { id, show }: JudgedImport, site: ImportSite, context: RuleContext): void {
  // A slip in spelling needs no search of the other types.
  const owners = problem.mayBeAnotherType ? rightfulOwners(problem, site, context) : [];
  // No guess is made at an ID that names another resource.
  const repair = owners.length > 0 && !problem.repair?.isSafe ? undefined : problem.repair;
  const advice = repair ? `Write ${code(show(repair.id))}.` : `Expected ${code(problem.expected)}.`;
  const cause = owners.length > 0 ? `This is the ID of a ${listed(owners, "or")}. ` : problem.cause;
  context.report({
    span: id.span,
    message: `${show(cause + problem.effect)} ${advice}`,
    fixes: () => (repair ? textFix(id, repair.id, repair.isSafe && owners.length === 0) : []),
  });
}

/** Importers that take any text let a bare name through, and then ask the API for exactly that. */
function hintAtFullName({ importable, id, verdict: { match } }: JudgedImport, context: RuleContext): void {
  const [fullName] = grammarOf(importable).fullNames;
  if (!fullName || !match || !hasPath(match.form) || hasHole(id.value.text)) return;
  context.report({
    span: id.span,
    severity: "hint",
    message: `The provider passes this ID on as it is, and the API knows only full names. Expected ${code(display(fullName))}.`,
  });
}

export const importIdFormat: Rule = {
  code: "import-id-format",
  severity: "error",
  summary: "An import ID that the provider refuses, or accepts and reads wrongly.",
  importSite(site, context) {
    const judged = judgeImport(site);
    if (judged?.verdict.problem) reportProblem(judged.verdict.problem, judged, site, context);
    else if (judged) hintAtFullName(judged, context);
  },
};
