import { describe, expect, test } from "vitest";
import { completed, findings, fixed, hover, labels, py, refactored, ts } from "../support/harness";

const VM = "projects/acme/zones/us-central1-a/instances/web";
const declare = (type: string, args: string, id: string, options = "") =>
  ts(`new gcp.${type}("r", { ${args} }, { import: ${id}${options} });`);
const vm = (args: string, id: string, options = "") => declare("compute.Instance", args, id, options);
const rules = async (files: Record<string, string>) => (await findings(files)).map(({ rule }) => rule);
const stack = (config: string) => ({ "Pulumi.yaml": "name: app\n", "Pulumi.dev.yaml": `config:\n  ${config}\n` });

describe("import-id-format", () => {
  test("says what is wrong, what would happen and what to write", async () => {
    const [{ message }] = await findings(vm("", "`projects/${p}/zone/${z}/instances/web`"));
    expect(message).toBe(
      "`zone` should be `zones`. The provider will refuse this ID. Write `projects/{p}/zones/{z}/instances/web`.",
    );
  });

  test("fixes keep holes and reach constants", async () => {
    const code = 'gcp.pubsub.Topic("t", opts=pulumi.ResourceOptions(import_=f"/project/{p}/topics/{t}"))';
    expect(await fixed(py(code))).toContain('f"projects/{p}/topics/{t}"');
    expect(await fixed(vm("", "pulumi.interpolate`${p}/zones/${z}/instance/web/`"))).toContain("/instances/web`");
    const constant = `const ID = "/${VM}";\nnew gcp.compute.Instance("r", args, { import: ID });`;
    expect(await fixed(ts(constant))).toContain(`const ID = "${VM}"`);
  });

  test("names the type that an ID belongs to", async () => {
    const [{ message }] = await findings(declare("compute.Address", "", '"projects/acme/global/addresses/ip"'));
    expect(message).toContain("This is the ID of a `gcp.compute.GlobalAddress`.");
    expect(message).not.toContain("Write");
  });

  test("`get` runs the importer only when it is given no state", async () => {
    expect(await rules(ts(`gcp.compute.Instance.get("r", "/${VM}", undefined, { parent });`))).toEqual([
      "import-id-format",
    ]);
    expect(await rules(ts(`gcp.compute.Instance.get("r", "/${VM}", { zone });`))).toEqual([]);
    expect(await rules(py(`gcp.compute.Instance.get("r", "/${VM}", opts=options)`))).toEqual(["import-id-format"]);
    expect(await rules(py(`gcp.compute.Instance.get("r", "/${VM}", zone=zone)`))).toEqual([]);
    expect(await rules(ts('gcp.dataproc.Cluster.get("r", "etl");'))).toEqual([]);
  });

  test("a bare name that the importer lets through is a hint", async () => {
    expect(await findings(declare("monitoring.Slo", "", '"latency"'))).toMatchObject([{ severity: "hint" }]);
  });

  test("a mistake beside a configured value is shown once", async () => {
    const files = vm("", "`projects/${gcp.config.project}/zone/us-central1-a/instances/web`");
    expect(await rules({ ...files, ...stack("gcp:project: acme") })).toEqual(["import-id-format"]);
  });
});

describe("import-id-mismatch", () => {
  test("takes the ID's part from the arguments", async () => {
    expect(await fixed(vm('zone: "us-central1-b"', `"${VM}"`))).toContain("zones/us-central1-b/instances/web");
  });

  test("compares an IAM grant and its condition", async () => {
    const args = 'role: "roles/owner", member: "user:a@example.com", condition: { title: "for now", expression: e }';
    const files = declare("projects.IAMMember", args, '"acme roles/viewer user:A@example.com"');
    expect(await fixed(files)).toContain('"acme roles/owner user:A@example.com for now"');
  });

  test.each([
    vm('project: "123456789"', `"${VM}"`),
    vm("", `"${VM}"`),
    vm('name: "other"', `"${VM}"`, ', ignoreChanges: ["name"]'),
    vm('name: "other", ...rest', `"${VM}"`),
    vm('zone: "us-central1-b"', "`${prefix}/us-central1-a/web`"),
    declare("kms.CryptoKey", 'keyRing: "projects/acme/locations/us/keyRings/r"', '"acme/us/r/k"'),
    declare("bigquery.Connection", 'location: "US"', '"acme/us/c"'),
    declare("folder.IAMBinding", 'folder: "folders/12"', '"12 roles/viewer"'),
  ])("equivalent or uncertain arguments %# agree", async (files) => {
    expect(await findings(files, "import-id-mismatch")).toEqual([]);
  });
});

describe("import-id-incomplete", () => {
  const router = (args: string, options = "") => declare("compute.Router", args, '"edge"', options);
  const RULE = "import-id-incomplete";

  test("adds a region that only the arguments have", async () => {
    expect(await fixed(router('region: "us-east1"'), RULE)).toContain('"us-east1/edge"');
  });

  test("knows the provider's defaults", async () => {
    const files = router('region: "us-east1"');
    expect(await findings({ ...files, ...stack("gcp:region: us-east1") }, RULE)).toEqual([]);
    expect(await findings({ ...files, ...stack("gcp:zone: us-east1-b") }, RULE)).toEqual([]);
    const [{ message }] = await findings({ ...files, ...stack("gcp:region: us-west1") }, RULE);
    expect(message).toContain("it will look in `us-west1`");
  });

  test("knows a provider that is passed as an option", async () => {
    const withProvider = (region: string) =>
      ts(`const provider = new gcp.Provider("p", { region: ${region} });
new gcp.compute.Router("r", { region: "us-east1" }, { provider, import: "edge" });`);
    expect(await findings(withProvider('"us-east1"'), RULE)).toEqual([]);
    expect(await findings(withProvider("region"), RULE)).toEqual([]);
    expect(await findings(withProvider('"us-west1"'), RULE)).toHaveLength(1);
  });

  test("a project counts only when the provider's is another", async () => {
    const files = declare("pubsub.Topic", 'project: "acme"', '"t"');
    expect(await findings(files, RULE)).toEqual([]);
    expect(await fixed({ ...files, ...stack("gcp:project: other") }, RULE)).toContain('"projects/acme/topics/t"');
  });
});

describe("hover", () => {
  test("shows each part, and what the provider supplies", async () => {
    const text = await hover(declare("compute.SubnetworkIAMBinding", "", '⟦"us-east1/main roles/viewer for now"⟧'));
    expect(text).toContain(
      "- project: from the provider's configuration, not the arguments\n- region: `us-east1`\n- subnetwork: `main`\n- role: `roles/viewer`\n- condition title: `for now`",
    );
  });

  test("shows a wrong reading", async () => {
    const text = await hover(declare("pubsub.TopicIAMPolicy", "", '⟦"projects/acme/topic/t"⟧'));
    expect(text).toMatch(/wrongly read as:\s+- project: `projects`/);
  });
});

describe("completion", () => {
  test("works in an empty constant, which is not judged", async () => {
    const files = ts(`const id = "⟦⟧";\nnew gcp.storage.Bucket("b", {}, { import: id });`);
    expect(await labels(files)).toContain("{project}/{name}");
    expect(await findings(files)).toEqual([]);
  });

  test("offers the formats, filled from the arguments", async () => {
    const files = vm('name: "web", zone: "us-central1-a"', '"⟦⟧"');
    const full = "projects/{project}/zones/us-central1-a/instances/web";
    expect(await labels(files)).toEqual([full, "{project}/us-central1-a/web", "web"]);
    expect(await completed(files, full)).toContain('"projects/project/zones/us-central1-a/instances/web"');
    expect(await labels({ ...files, ...stack("gcp:project: acme") })).toContain(VM);
  });

  test("goes on segment by segment", async () => {
    expect(await labels(vm("", '"projects/acme/⟦⟧"'))).toEqual(["zones/{zone}/instances/{name}", "zones"]);
    expect(await labels(vm("", "`projects/${p}/zones/⟦⟧`"))).toContain("us-central1-a");
    expect(await completed(vm("", '"projects/acme/zo⟦⟧"'), "zones")).toContain('"projects/acme/zones/"');
    expect(await completed(vm("", '"projects/acme/r⟦⟧x/z/instances/web"'), "zones")).toContain("acme/zones/z/inst");
    expect(await labels(declare("projects.IAMMember", 'role: "roles/viewer"', '"acme ⟦⟧"'))).toEqual(["roles/viewer"]);
  });

  test("an argument stays text in the snippet and the string", async () => {
    const files = declare("storage.Bucket", `name: 'a"\${1}'`, '"⟦⟧"');
    expect(await completed(files, 'a"${1}')).toContain('import: "a\\"${1}"');
  });
});

describe("adding an import", () => {
  const add = (code: string) => refactored(ts(code), /Import an existing/);

  test("fills the ID from the arguments", async () => {
    expect(await add('new gcp.compute.⟦⟧Router("r", { name: "edge", region: "us-east1" });')).toContain(
      '{ import: "us-east1/edge" }',
    );
    expect(await add('new gcp.compute.⟦⟧Router("r", { name: "edge", project: "acme" });')).toContain(
      "projects/acme/regions/{{region}}/routers/edge",
    );
  });

  test("is not offered twice, or without an importer", async () => {
    expect(await add('new gcp.compute.⟦⟧Router("r", {}, { import: id });')).toBeUndefined();
    expect(await add('new gcp.dataproc.⟦⟧Cluster("r", {});')).toBeUndefined();
  });
});
