/** Runs the rules over a file, reusing the findings of statements that have not changed. */
import type { Declared } from "../model/resources";
import { configOf, isExcluded } from "../project/config";
import type { Stack } from "../project/stacks";
import { RULES } from "../rules";
import type { Finding, Rule, RuleContext, Severity } from "../rules/types";
import { inStacks } from "../text";
import type { Analysis, Reading } from "./analysis";
import type { Checked } from "./kept-findings";
import { isSuppressed } from "./suppression";

const RANK: Record<Severity, number> = { error: 0, warning: 1, hint: 2 };

const FILE_RULES = RULES.filter(({ file }) => file);

/** One pass of the rules over something, under one stack or none. */
class Pass implements RuleContext {
  readonly findings: Finding[] = [];
  readsWholeFile = false;
  private rule: Rule | undefined;

  constructor(
    readonly analysis: Analysis,
    readonly stack: Stack | undefined,
  ) {}

  release: RuleContext["release"] = (api) => this.analysis.release(api);

  otherResources: RuleContext["otherResources"] = () => {
    this.readsWholeFile = true;
    return this.analysis.resources();
  };

  report: RuleContext["report"] = (report) => {
    if (this.rule)
      this.findings.push({ ...report, rule: this.rule.code, severity: report.severity ?? this.rule.severity });
  };

  check({ resources, imports, unknownNames }: Declared): this {
    return this.each(RULES, (rule) => {
      for (const resource of resources) {
        rule.resource?.(resource, this);
        if (rule.block) for (const block of resource.blocks) if (block.isCertain) rule.block(block, this);
        if (rule.setting) for (const setting of resource.settings) rule.setting(setting, this);
      }
      if (rule.importSite) for (const site of imports) rule.importSite(site, this);
      if (rule.unknownName) for (const name of unknownNames) rule.unknownName(name, this);
    });
  }

  /** A rule that throws loses only its own findings. */
  each(rules: Rule[], run: (rule: Rule) => void): this {
    for (const rule of rules) {
      this.rule = rule;
      try {
        run(rule);
      } catch (error) {
        this.analysis.project.host.onRuleError(rule.code, error);
      }
    }
    return this;
  }
}

function findingsOf(reading: Reading, analysis: Analysis): Checked {
  const { resources, imports, unknownNames, byStack } = reading;
  if (resources.length + imports.length + unknownNames.length === 0) return { findings: [], readsWholeFile: false };
  const base = new Pass(analysis, undefined).check(reading);
  const passes = byStack.map(({ stack, declared }) => new Pass(analysis, stack).check(declared));
  const findings = [...base.findings, ...stackFindings(base.findings, passes)];
  return { findings, readsWholeFile: [base, ...passes].some((pass) => pass.readsWholeFile) };
}

/** What is wrong only under some stacks' configuration, naming them. */
function stackFindings(base: Finding[], passes: Pass[]): Finding[] {
  const keyOf = ({ span, message }: Finding): string => `${span.start} ${message}`;
  const placeOf = ({ span, rule }: Finding): string => `${span.start} ${rule}`;
  const everywhere = new Set(base.map(placeOf));
  const found = new Map<string, { finding: Finding; stacks: string[]; twins: Finding[] }>();
  for (const { findings, stack } of passes) {
    for (const finding of findings.filter((candidate) => !everywhere.has(placeOf(candidate)))) {
      const group = found.get(keyOf(finding)) ?? { finding, stacks: [], twins: [] };
      group.stacks.push(stack?.name ?? "");
      group.twins.push(finding);
      found.set(keyOf(finding), group);
    }
  }
  return [...found.values()].map(({ finding, stacks, twins }) => ({
    ...finding,
    isPerStack: true,
    message: inStacks(stacks, finding.message),
    fixes: () => twins.flatMap((twin) => twin.fixes?.() ?? []),
  }));
}

/** The file's findings in source order, after the project's configuration and suppression comments. */
export function findingsIn(analysis: Analysis): Finding[] {
  const { source, project } = analysis;
  const config = project.derive(configOf);
  if (source.path !== undefined && isExcluded(config, source.path)) return [];
  const whole = new Pass(analysis, undefined);
  const all = analysis
    .findings((reading) => findingsOf(reading, analysis))
    .concat(whole.each(FILE_RULES, (rule) => rule.file?.(whole)).findings);

  const ranked = all
    .flatMap((finding) => {
      const level = config.rules.get(finding.rule);
      if (level === "off") return [];
      // A rule that lowers a finding to a hint is unsure of it, which no setting changes.
      const isUnsure =
        finding.severity === "hint" && RULES.find((rule) => rule.code === finding.rule)?.severity !== "hint";
      return [level && !isUnsure ? { ...finding, severity: level } : finding];
    })
    .sort((a, b) => a.span.start - b.span.start || a.span.end - b.span.end || RANK[a.severity] - RANK[b.severity]);
  return ranked.filter((finding, index) => !isRepeat(finding, ranked[index - 1]) && !isSuppressed(source, finding));
}

/** One mistake gets one squiggle. Each stack's mistake is its own. */
function isRepeat(finding: Finding, previous: Finding | undefined): boolean {
  if (previous?.span.start !== finding.span.start || previous.span.end !== finding.span.end) return false;
  if (previous.message === finding.message) return true;
  return (
    !(finding.isPerStack && previous.rule === finding.rule) &&
    finding.rule !== "missing-field" &&
    previous.rule !== "missing-field"
  );
}
