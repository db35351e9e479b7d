import { describe, expect, test } from "vitest";
import { suppressionFix } from "../../server/src/analysis/suppression";
import { findingsIn } from "../../server/src/analysis/findings";
import { applyEdits } from "../../server/src/edits/edit";
import { findings, fixed, open, py, ts } from "../support/harness";

const cdktf = (code: string) => ({
  "main.ts": `import { ComputeFirewall } from "@cdktf/provider-google/lib/compute-firewall";\n${code}`,
});

const account = (id: string) => ({ "main.tf": `resource "google_service_account" "a" {\n  account_id = ${id}\n}\n` });

describe("invalid-value", () => {
  test("says what is refused and what to write", async () => {
    expect(await findings(ts(`new gcp.compute.Firewall("f", { direction: ⟦"sideways"⟧ });`))).toMatchObject([
      {
        severity: "error",
        message: "The provider will refuse `sideways` for `direction`. Expected one of `INGRESS`, `EGRESS`.",
      },
    ]);
  });

  test("judges each branch and item on its own", async () => {
    expect(await findings(ts(`new gcp.compute.Firewall("f", { direction: a ? "INGRESS" : "EGRES" });`))).toMatchObject([
      { text: `"EGRES"` },
    ]);
    expect(await findings(py(`gcp.storage.Notification("n", event_types=["OBJECT_DELETE", "DELETE"])`))).toMatchObject([
      { text: `"DELETE"` },
    ]);
  });

  test.each([
    ts(`new gcp.serviceaccount.Account("a", { accountId: process.env.ID ?? "" });`),
    ts(`new gcp.serviceaccount.Account("a", { accountId: new pulumi.Config().get("id") || "NOT_SET" });`),
    ts(`new gcp.compute.Disk("d", { zone: a ? args.zone : "unknown" });`),
    py(`gcp.serviceaccount.Account("a", account_id=os.getenv("ID") or "")`),
    py(`gcp.serviceaccount.Account("a", account_id=pulumi.Config().get("id", ""))`),
    account(`var.id != "" ? var.id : "NO-NAME-GIVEN"`),
    account(`var.enabled ? "\${var.prefix}-app" : ""`),
  ])("is silent on the stand-in for a computed value in %j", async (files) => {
    expect(await findings(files)).toEqual([]);
  });

  test.each([
    ts(`const id = "";\nif (id) new gcp.serviceaccount.Account("a", { accountId: id });`),
    ts(`const team = { lead: "" };\nif (team.lead) new gcp.projects.IAMMember("m", { member: "user:" + team.lead });`),
    py(`DAY = 0\nif DAY:\n    gcp.sql.DatabaseInstance("d", settings={"maintenance_window": {"day": DAY}})`),
    {
      ...ts(
        `const id = new pulumi.Config().get("id");\nif (id) new gcp.serviceaccount.Account("a", { accountId: id });`,
      ),
      "Pulumi.yaml": "name: app\n",
      "Pulumi.dev.yaml": `config:\n  app:id: ""\n`,
    },
    { ...account(`local.id\n  count = local.id == "" ? 0 : 1`), "locals.tf": `locals {\n  id = ""\n}\n` },
  ])("is silent on a name that switches a resource off in %j", async (files) => {
    expect(await findings(files)).toEqual([]);
  });

  test.each([
    py(`gcp.sql.DatabaseInstance("d", settings={"maintenance_window": {"day": ⟦0⟧}})`),
    ts(`new gcp.serviceaccount.Account("a", { accountId: process.env.ID ?? ⟦"My App"⟧ });`),
    ts(`new gcp.serviceaccount.Account("a", { accountId: ⟦""⟧ });`),
    account(`var.enabled ? "my-app" : ⟦""⟧`),
  ])("judges a real default, and an empty value written in place, in %j", async (files) => {
    expect(await findings(files)).toMatchObject([{ severity: "error" }]);
  });

  test.each([
    ts(`new gcp.compute.Firewall("f", { direction: undefined });`),
    ts("new gcp.compute.Firewall('f', { direction: `${a}GRESS` });"),
    py(`gcp.compute.Firewall("f", direction="INGRESS" if a else None)`),
    cdktf('new ComputeFirewall(this, "f", { direction: "${var.direction}" });'),
  ])("is silent on %j", async (files) => expect(await findings(files)).toEqual([]));
});

describe("conflicting-fields", () => {
  test.each([
    [`{ allows: [a], denies: [d] }`, `{ allows: [a] }`],
    [`{ allows: [a], denies: [d], priority: 1 }`, `{ allows: [a], priority: 1 }`],
    [`{\r\n  allows: [a],\r\n  denies: [\r\n    d,\r\n  ],\r\n}`, `{\r\n  allows: [a],\r\n}`],
  ])("removes one side of %j", async (before, after) => {
    expect(await fixed(ts(`new gcp.compute.Firewall("f", ${before});`))).toContain(`"f", ${after});`);
  });

  test.each([
    `denies: undefined`,
    `denies: maybe`,
    `denies: x ? [d] : undefined`,
    `denies: []`,
    `...(x && { denies: [d] })`,
  ])("is silent on %s", async (other) =>
    expect(await findings(ts(`new gcp.compute.Firewall("f", { allows: [a], ${other} });`))).toEqual([]),
  );
});

describe("missing-field", () => {
  test("speaks in the file's spelling", async () => {
    const [pulumi] = await findings(ts(`new gcp.compute.Firewall("f", { network: n });`), "missing-field");
    const [terraform] = await findings(cdktf(`new ComputeFirewall(this, "f", { network: n });`), "missing-field");
    expect(pulumi.message).toContain("`allows` or `denies`");
    expect(terraform.message).toContain("`allow` or `deny`");
  });

  test("adds what is missing, at any depth", async () => {
    const text = await fixed(py(`gcp.compute.Firewall("f", network=n, ⟦allows⟧=[{"ports": p}])`), "missing-field");
    expect(text).toContain(`[{"ports": p, "protocol": ""}]`);
  });

  test.each([
    py(`gcp.compute.Firewall("f", **kwargs)`),
    py(`gcp.compute.Firewall(*args)`),
    py(`gcp.compute.Firewall("f", args)`),
    py(`gcp.compute.Firewall("f", netwrk=n, allows=a)`),
    py(`gcp.compute.Firewall("f", network=n,`),
    py(`rule = {}\nfill(rule)\ngcp.compute.Firewall("f", network=n, allows=[rule])`),
    ts(`new gcp.compute.Firewall("f", { network: n, [kind]: rules });`),
    ts(`new gcp.compute.Firewall("f", { network: n, allows });`),
    cdktf(`const f = new ComputeFirewall(this, "f", { network: n });\nf.putAllow(rules);`),
    cdktf(`const f = new ComputeFirewall(this, "f", { network: n });\nf.addOverride("allow", rules);`),
  ])("is silent on %j", async (files) => expect(await findings(files, "missing-field")).toEqual([]));
});

test("another SDK's name for a field", async () => {
  expect(await fixed(py(`gcp.compute.Instance("i", ⟦network_interface⟧=n)`))).toContain("network_interfaces=n");
});

test("an output given as an argument", async () => {
  expect(await findings(py(`gcp.compute.Network("n", self_link=s)`))).toMatchObject([
    { message: expect.stringContaining("is an output") },
  ]);
});

test("an object that JavaScript code holds in a variable may have keys for other purposes", async () => {
  const declare = (key: string) => ts(`const args = { ${key}: "a" };\nnew gcp.compute.Network("n", args);`);
  expect(await findings(declare("owner"))).toEqual([]);
  expect(await fixed(declare("descripton"))).toContain("description");
});

test("a map in place of a list of objects is one mistake", async () => {
  const found = await findings(py(`gcp.compute.Firewall("f", allows={"tcp": "80", "udp": "53"})`));
  expect(found.map(({ rule }) => rule)).toEqual(["wrong-shape"]);
  expect(await findings(py(`gcp.compute.Firewall("f", network=n, allows={"tcp": "80"})`), "missing-field")).toEqual([]);
});

test("wrong-shape, both ways", async () => {
  expect(await fixed(py(`gcp.compute.Firewall("f", ⟦allows⟧={"protocol": p})`))).toContain(`allows=[{"protocol": p}]`);
  expect(await fixed(py(`gcp.storage.Bucket("b", ⟦versioning⟧=[{"enabled": e}])`))).toContain(
    `versioning={"enabled": e})`,
  );
});

test("a deprecation names the resource once, and its successor, as the file spells them", async () => {
  const [{ message }] = await findings({ "main.tf": `resource "google_notebooks_instance" "n" {}` }, "deprecated");
  expect(message.match(/`.*?`/g)).toEqual(["`google_notebooks_instance`", "`google_workbench_instance`"]);
});

describe("suppression", () => {
  const network = `gcp.compute.Network("n", routing_mode="x")`;

  test.each([
    [`${network}  # gcp-infra-ignore invalid-value`, 0],
    [`# gcp-infra-ignore deprecated, invalid-value -- a reason\n${network}`, 0],
    [`# gcp-infra-ignore deprecated\n${network}`, 1],
    [`# gcp-infra-ignore invalid-value\n\n${network}`, 1],
    [`s = "gcp-infra-ignore invalid-value"\n${network}`, 1],
  ])("%j leaves %i", async (code, count) => expect(await findings(py(code))).toHaveLength(count));

  test("its fix writes the comment", async () => {
    const { analysis, source } = await open(py(`if a:\n\t${network}`));
    const text = applyEdits(source.text, suppressionFix(source, findingsIn(analysis)[0])[0].edits);
    expect(text).toContain(`\t# gcp-infra-ignore invalid-value\n\t${network}`);
  });

  test("the project file sets severities and excludes", async () => {
    const configured = (config: object) => findings({ ...py(network), ".gcp-infra.json": JSON.stringify(config) });
    expect(await configured({ rules: { "invalid-value": "warning" } })).toMatchObject([{ severity: "warning" }]);
    expect(await configured({ rules: { "invalid-value": "off" } })).toEqual([]);
    expect(await configured({ exclude: ["*.py"] })).toEqual([]);
  });
});
