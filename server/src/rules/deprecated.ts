import { entrySpelling } from "../catalog/apis";
import { fieldSpelling } from "../catalog/fields";
import type { Field } from "../catalog/types";
import { respelt } from "../languages/spelling";
import { resourceName } from "../model/queries";
import type { Resource } from "../model/resources";
import { code } from "../text";
import { isInMissingPart, successorEntry, successorField } from "./not-in-version";
import type { Rule } from "./types";

function notice(name: string, reason: string, nearby: Field[], { api, source }: Resource): string {
  const text = respelt(reason, nearby, { api, language: source.language });
  const subject = /^`([^`]+)`[^.`]* deprecated/.exec(text)?.[1];
  return subject?.endsWith(name) ? text : `${code(name)} is deprecated. ${text}`.trim();
}

/** A release that does not have the successor yet cannot follow the advice, so it gets none. */
export const deprecated: Rule = {
  code: "deprecated",
  severity: "hint",
  summary: "A deprecated resource or field.",
  resource(resource, context) {
    const { entry, api, call, span } = resource;
    const reason = entrySpelling(entry, api)?.deprecated;
    if (reason === undefined || !call) return;
    const successor = successorEntry(resource);
    if (successor && context.release(api).lacks(entrySpelling(successor, api) ?? {})) return;
    context.report({ span, message: notice(resourceName(resource), reason, entry.fields, resource) });
  },
  setting(setting, context) {
    const { block, spelling, property } = setting;
    if (spelling?.deprecated === undefined) return;
    const { api } = block.resource;
    const release = context.release(api);
    const successor = successorField(setting);
    if (isInMissingPart(block, release) || (successor && release.lacks(fieldSpelling(successor, api) ?? {}))) return;
    context.report({
      span: property.keySpan,
      message: notice(property.key, spelling.deprecated, block.fields, block.resource),
    });
  },
};
