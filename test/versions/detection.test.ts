import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { statusOf } from "../../server/src/features/status";
import { type Files, open } from "../support/harness";

const UNKNOWN = "SDK version unknown";
const json = JSON.stringify;
const status = async (files: Files) => statusOf((await open(files)).analysis);

/** Each row also runs with Windows line ends and a byte order mark in the other files. */
function finds(program: Files, rows: [string, Files, string][]) {
  test.each(rows)("%s", async (_, files, wanted) => {
    const windows = Object.entries(files).map(([name, text]) => [name, `\ufeff${text.replaceAll("\n", "\r\n")}`]);
    expect((await status({ ...program, ...files })).text).toBe(wanted);
    expect((await status({ ...program, ...Object.fromEntries(windows) })).text).toBe(wanted);
  });
}

const TS = 'import * as gcp from "@pulumi/gcp";\n';
const manifest = (range: string, name = "@pulumi/gcp") => json({ dependencies: { [name]: range } });
const installed = (version: string, at = "") => ({ [`${at}node_modules/@pulumi/gcp/package.json`]: json({ version }) });
const npmLock = (versions: Files) =>
  json({
    packages: Object.fromEntries(
      Object.entries(versions).map(([at, version]) => [`${at}node_modules/@pulumi/gcp`, { version }]),
    ),
  });

describe("npm", () => {
  const declared = { "app/package.json": manifest("^8.0.0") };
  const locked = { "app/package-lock.json": npmLock({ "": "8.2.0" }) };
  const pnpm = (folder: string, version: string) =>
    `  ${folder}:\n    dependencies:\n      '@pulumi/gcp':\n        specifier: ^8.0.0\n        version: ${version}\n`;
  finds({ "app/src/index.ts": TS }, [
    ["installed, before all else", { ...declared, ...locked, ...installed("8.3.0", "app/") }, "@pulumi/gcp 8.3.0"],
    ["locked, before declared", { ...declared, ...locked }, "@pulumi/gcp 8.2.0"],
    ["declared", declared, "@pulumi/gcp ^8.0.0"],
    ["hoisted", { ...declared, ...installed("8.3.0") }, "@pulumi/gcp 8.3.0"],
    ["another project's, further up", { ...declared, ...installed("9.1.0") }, "@pulumi/gcp ^8.0.0"],
    ["a workspace's own", { "package-lock.json": npmLock({ "": "9.0.0", "app/": "7.1.0" }) }, "@pulumi/gcp 7.1.0"],
    [
      "the first lock format",
      { "package-lock.json": json({ dependencies: { "@pulumi/gcp": { version: "6.0.0" } } }) },
      "@pulumi/gcp 6.0.0",
    ],
    [
      "a pnpm workspace",
      { "pnpm-lock.yaml": `importers:\n${pnpm(".", "9.0.0")}${pnpm("app", "8.4.0(typescript@5.0.0)")}packages:\n` },
      "@pulumi/gcp 8.4.0",
    ],
    ["pnpm 7", { "pnpm-lock.yaml": "dependencies:\n  '@pulumi/gcp': 6.50.0_typescript@4.9.5\n" }, "@pulumi/gcp 6.50.0"],
    [
      "a pnpm catalog",
      { "app/package.json": manifest("catalog:"), "pnpm-workspace.yaml": "catalog:\n  '@pulumi/gcp': ~9.1.0\n" },
      "@pulumi/gcp ~9.1.0",
    ],
    [
      "classic Yarn",
      {
        ...declared,
        "yarn.lock": `"@pulumi/gcp@^7.0.0":\n  version "7.1.0"\n\n"@pulumi/gcp@8.x", "@pulumi/gcp@^8.0.0":\n  version "8.5.0"\n`,
      },
      "@pulumi/gcp 8.5.0",
    ],
    [
      "Yarn Berry",
      {
        ...declared,
        "yarn.lock": `__metadata:\n  version: 8\n\n"@pulumi/gcp@npm:^8.0.0, @pulumi/gcp@npm:^8.1.0":\n  version: 8.6.0\n\n"@pulumi/gcp@npm:^9.0.0":\n  version: 9.6.0\n`,
      },
      "@pulumi/gcp 8.6.0",
    ],
    ["a build from source", installed("9.0.0-alpha.0+dev"), "@pulumi/gcp 9.x"],
    ["a broken lock file", { ...declared, "app/package-lock.json": '{ "@pulumi/gcp' }, "@pulumi/gcp ^8.0.0"],
    ["a similar name", { "package.json": manifest("1.0.0", "@pulumi/gcp-extra") }, UNKNOWN],
    ...["latest", "*", "workspace:^8", "file:../sdk2", "github:a/b#v8"].map((range): [string, Files, string] => [
      range,
      { "package.json": manifest(range) },
      UNKNOWN,
    ]),
    ...["null", "[]", '{"dependencies":7}', '{"dependencies":{"@pulumi/gcp":{}}}'].map(
      (text): [string, Files, string] => [
        text,
        { "package.json": text, "package-lock.json": text, "pnpm-lock.yaml": text, "yarn.lock": text },
        UNKNOWN,
      ],
    ),
  ]);

  test("an installed package's lock file is not read", async () => {
    const { analysis, document, folder } = await open({ "app/index.ts": TS, ...locked, ...installed("8.3.0", "app/") });
    expect(analysis.release("pulumi").isInstalled).toBe(true);
    expect(document.dependsOn(join(folder, "app/package-lock.json"))).toBe(false);
  });

  test("the status says where the version is from", async () => {
    expect((await status({ "app/a.ts": TS, ...locked })).detail).toMatch(/^from package-lock.json · 0 /);
    expect((await status({ "a.ts": TS, ...installed("99.0.0") })).detail).toMatch(/^installed · outside the catalog/);
  });
});

describe("Python", () => {
  const requirements = (text: string) => ({ "app/requirements.txt": text });
  const environment = (path: string) => ({ [`${path}/site-packages/pulumi_gcp-8.3.0.dist-info/METADATA`]: "" });
  const lock = `[[package]]\nname = "pulumi"\nversion = "3.1.0"\n\n[[package]]\nname = "pulumi-gcp"\nversion = "8.2.0"\n`;
  const project = (text: string) => ({ "app/pyproject.toml": text });
  const poetry = (value: string) => project(`[tool.poetry.dependencies]\npulumi_gcp = ${value}\n`);
  finds({ "app/__main__.py": "import pulumi_gcp as gcp\n" }, [
    ["a virtualenv", { ...environment("app/venv/lib/python3.12"), "app/uv.lock": lock }, "pulumi-gcp 8.3.0"],
    ["a workspace's, on Windows", environment(".venv/Lib"), "pulumi-gcp 8.3.0"],
    [
      "the one that Pulumi.yaml names",
      {
        ...environment("tools/lib/python3.9"),
        "app/Pulumi.yaml": "runtime:\n  name: python\n  options:\n    virtualenv: ../tools # shared\n",
      },
      "pulumi-gcp 8.3.0",
    ],
    ["uv", { "uv.lock": lock, ...project('[project]\ndependencies = ["pulumi-gcp>=8"]\n') }, "pulumi-gcp 8.2.0"],
    ["Poetry's lock", { "app/poetry.lock": lock, ...poetry('"^8.0"') }, "pulumi-gcp 8.2.0"],
    ["Poetry's caret", poetry('{ version = "^8.0" }'), "pulumi-gcp ^8.0"],
    ["Poetry's bare version", poetry('"8.11.0"'), "pulumi-gcp 8.11.0"],
    ["a group", project('[dependency-groups]\ninfra = ["Pulumi.GCP[x] (~=8.1)"]\n'), "pulumi-gcp ~=8.1"],
    ["Pipenv", { "app/Pipfile": '[packages]\npulumi-gcp = "~=7.0"\n' }, "pulumi-gcp ~=7.0"],
    ["its lock", { "Pipfile.lock": json({ default: { "pulumi-gcp": { version: "==7.2.0" } } }) }, "pulumi-gcp 7.2.0"],
    ["a range", requirements("pulumi>=3\npulumi_gcp >= 7.0.0, < 8  # why\n"), "pulumi-gcp >=7.0.0,<8"],
    ["hashes", requirements("pulumi-gcp==8.11 \\\n    --hash=sha256:00\n"), "pulumi-gcp 8.11.0"],
    [
      "a constraints file that includes its includer",
      {
        ...requirements("-c ../pins.txt\npulumi-gcp>=7\n"),
        "pins.txt": "-r app/requirements.txt\npulumi-gcp==7.5.0\n",
      },
      "pulumi-gcp 7.5.0",
    ],
    [
      "markers",
      requirements('pulumi-gcp==7.5.0; python_version < "3.9"\npulumi-gcp==9.0.0; python_version >= "3.9"\n'),
      "pulumi-gcp 7.5.0 or 9.0.0",
    ],
    ["no version", requirements("pulumi-gcp\n# pulumi-gcp==7.0.0\npulumi-gcp-extra==1.0.0\n"), UNKNOWN],
    ["a URL", requirements("pulumi-gcp @ https://example.com/8.0.0.zip\n"), UNKNOWN],
    ["a broken file", project("[project\npulumi-gcp"), UNKNOWN],
  ]);
});

describe("CDKTF", () => {
  const both = {
    "package.json": json({ dependencies: { "@cdktf/provider-google": "14.3.0", "@cdktn/provider-google": "19.2.0" } }),
  };
  const importing = (from: string) => ({ "main.ts": `import { StorageBucket } from "${from}/storage-bucket";\n` });
  finds(importing("@cdktf/provider-google/lib"), [
    ["its package", both, "@cdktf/provider-google 14.3.0 (provider 6.4.0)"],
  ]);
  finds(importing("@cdktn/provider-google/lib"), [
    ["CDK Terrain", both, "@cdktn/provider-google 19.2.0 (provider 7.33.0)"],
  ]);
  finds({ "main.py": "from cdktf_cdktf_provider_google_beta import google_tpu_v2_vm\n" }, [
    [
      "the beta package",
      { "requirements.txt": "cdktf-cdktf-provider-google==14.0.0\ncdktf-cdktf-provider-google_beta==13.17.0\n" },
      "cdktf-cdktf-provider-google-beta 13.17.0 (provider 5.35.0)",
    ],
  ]);
  const config = (...terraformProviders: unknown[]) => ({ "cdktf.json": json({ terraformProviders }) });
  finds(importing("./.gen/providers/google"), [
    ["cdktf.json", { ...both, ...config("google-beta@6.0.0", "hashicorp/google@~> 5.0") }, "hashicorp/google ~> 5.0"],
    [
      "its long form",
      config({ name: "google", source: "hashicorp/google", version: "6.4.0" }),
      "hashicorp/google 6.4.0",
    ],
    [
      "generated bindings",
      { ...config("google@~> 5.0"), ".gen/versions.json": json({ "registry.terraform.io/hashicorp/google": "5.9.0" }) },
      "hashicorp/google 5.9.0",
    ],
    ["no constraint", config("google", null), UNKNOWN],
  ]);
});

describe("Go", () => {
  const module = "github.com/pulumi/pulumi-gcp/sdk";
  const goMod = `module app\n\nrequire (\n\t${module}/v7 v7.1.0 // indirect\n\t${module}/v8 v8.4.1\n)\n`;
  finds({ "cmd/main.go": `package main\nimport "${module}/v8/go/gcp/storage"\n` }, [
    ["the imported major in go.mod", { "go.mod": goMod }, "pulumi-gcp 8.4.1"],
    ["no go.mod", {}, "pulumi-gcp 8.x"],
    ["a replacement", { "go.mod": `${goMod}replace ${module}/v8 => ../sdk\n` }, "pulumi-gcp 8.x"],
    ["a commit", { "go.mod": `require ${module}/v8 v8.4.2-0.20241010120000-abcdef123456\n` }, "pulumi-gcp 8.x"],
  ]);
});

describe("C#", () => {
  const project = (body: string) => `<Project Sdk="Microsoft.NET.Sdk">\n${body}\n</Project>\n`;
  const items = (item: string) => project(`<ItemGroup>${item}</ItemGroup>`);
  const reference = (rest: string) => ({ "app/App.csproj": items(`<PackageReference Include="Pulumi.Gcp" ${rest}`) });
  const central = {
    "Directory.Packages.props": items('<PackageVersion Include="Pulumi.Gcp" Version="$(Gcp)" />'),
    "Directory.Build.props": project("<PropertyGroup><Gcp>8.2.0</Gcp></PropertyGroup>"),
  };
  finds({ "app/Stacks/Program.cs": "using Gcp = Pulumi.Gcp;\n" }, [
    ["a floating version", reference('Version="8.*" />'), "Pulumi.Gcp 8.*"],
    ["an element", reference("><Version>7.1.0</Version></PackageReference>"), "Pulumi.Gcp 7.1.0"],
    ["central versions", { ...reference("/>"), ...central }, "Pulumi.Gcp 8.2.0"],
    ["an override", { ...reference('VersionOverride="[9.0.0]" />'), ...central }, "Pulumi.Gcp 9.0.0"],
    [
      "restored",
      {
        ...reference('Version="8.*" />'),
        "app/obj/project.assets.json": json({ libraries: { "Pulumi.Gcp/8.41.1": {} } }),
      },
      "Pulumi.Gcp 8.41.1",
    ],
    ["an unknown property", reference('Version="$(Other)" />'), UNKNOWN],
  ]);
});

describe("Java", () => {
  const dependency = (version: string) =>
    `<dependencies><dependency><groupId>com.pulumi</groupId><artifactId>gcp</artifactId>${version}</dependency></dependencies>`;
  const pom = (body: string) => `<?xml version="1.0"?>\n<project xmlns="urn:pom">\n${body}\n</project>\n`;
  finds({ "app/src/main/java/App.java": "import com.pulumi.gcp.storage.Bucket;\n" }, [
    ["an interval", { "app/pom.xml": pom(dependency("<version>[8.0,9.0)</version>")) }, "com.pulumi:gcp [8.0,9.0)"],
    [
      "a parent's managed version",
      {
        "app/pom.xml": pom(dependency("")),
        "pom.xml": pom(
          `<properties><gcp.version>8.2.0</gcp.version></properties><dependencyManagement>${dependency("<version>${gcp.version}</version>")}</dependencyManagement>`,
        ),
      },
      "com.pulumi:gcp 8.2.0",
    ],
    [
      "Gradle",
      {
        "app/build.gradle":
          "// 'com.pulumi:gcp:7.0.0'\nimplementation group: 'com.pulumi', name: 'gcp', version: '8.+'\n",
      },
      "com.pulumi:gcp 8.+",
    ],
    [
      "a Gradle property",
      {
        "app/build.gradle.kts": 'implementation("com.pulumi:gcp:$gcpVersion")\n',
        "gradle.properties": "gcpVersion=9.1.0\n",
      },
      "com.pulumi:gcp 9.1.0",
    ],
    [
      "a version catalog",
      {
        "gradle/libs.versions.toml":
          '[versions]\ng = "9.2.0"\n[libraries]\ng = { module = "com.pulumi:gcp", version.ref = "g" }\n',
      },
      "com.pulumi:gcp 9.2.0",
    ],
    [
      "Gradle's lock",
      { "app/gradle.lockfile": "# Generated\ncom.pulumi:gcp:9.3.0=runtimeClasspath\n" },
      "com.pulumi:gcp 9.3.0",
    ],
  ]);
});

const NETWORK = 'resource "google_compute_network" "n" {\n  name = "n"\n}\n';
const requiring = (body: string) => `terraform {\n  required_providers {\n${body}\n  }\n}\n`;
const calling = (source: string) => `module "net" {\n  source = "${source}"\n}\n`;
const providerLock = (version: string) =>
  `provider "registry.terraform.io/hashicorp/google" {\n  constraints = ">= 4.0.0"\n  version = "${version}"\n}\n`;

describe("Terraform", () => {
  const versions = {
    "modules/net/versions.tf": requiring(
      '# google = "4.0.0"\ngoogle = {\n source = "hashicorp/google"\n version = "~> 6.0"\n}',
    ),
  };
  finds({ "modules/net/main.tf": NETWORK }, [
    ["the lock", { ...versions, "modules/net/.terraform.lock.hcl": providerLock("6.4.0") }, "hashicorp/google 6.4.0"],
    ["the caller's lock", { ...versions, ".terraform.lock.hcl": providerLock("6.5.0") }, "hashicorp/google 6.5.0"],
    [
      "the caller's lock, not one left in the module",
      {
        "modules/net/.terraform.lock.hcl": providerLock("6.4.0"),
        ".terraform.lock.hcl": providerLock("6.5.0"),
        "main.tf": calling("./modules/net/"),
      },
      "hashicorp/google 6.5.0",
    ],
    ["another file's requirement", versions, "hashicorp/google ~> 6.0"],
    [
      "both providers",
      { "modules/net/a.tf": requiring('google = "5.0.0"\ngoogle-beta = "6.1.0"') },
      "hashicorp/google 5.0.0 or 6.1.0",
    ],
    ["a fork", { "modules/net/a.tf": requiring('google = { source = "acme/google", version = "1.0.0" }') }, UNKNOWN],
  ]);
  finds({ "examples/main.tf": NETWORK }, [
    ["another configuration's", { ".terraform.lock.hcl": providerLock("4.0.0") }, UNKNOWN],
    ...[
      ["a caller's", calling("./examples"), "hashicorp/google 6.5.0"],
      ["that of another module's caller", calling("./examples/more"), UNKNOWN],
      ["that of a caller in a comment", `/* ${calling("./examples")} */`, UNKNOWN],
    ].map(([name, main, wanted]) => [name, { ".terraform.lock.hcl": providerLock("6.5.0"), "main.tf": main }, wanted]),
  ]);
});

const yaml = (options: string, head = "") =>
  `name: app\nruntime: yaml\n${head}resources:\n  n:\n    type: gcp:compute:Network\n    options: ${options}\n`;

describe("Pulumi's own files", () => {
  test.each([
    [yaml("{ version: 8.1.0 }"), "pulumi-gcp 8.1.0"],
    [yaml("{}", "packages:\n  gcp: 9.2.0\n"), "pulumi-gcp 9.2.0"],
    [yaml("{}", "plugins:\n  providers:\n    - name: gcp\n      version: 7.2.0\n"), "pulumi-gcp 7.2.0"],
    [`${yaml("{}")}  r:\n    type: random:RandomId\n    options:\n      version: 4.0.0\n`, UNKNOWN],
  ])("%j", async (text, wanted) => expect((await status({ "Pulumi.yaml": text })).text).toBe(wanted));

  test("a stack file has its program's version", async () => {
    const files = { "Pulumi.dev.yaml": "config:\n  gcp:region: us-east1\n", "Pulumi.yaml": "runtime: nodejs\n" };
    expect((await open({ ...files, ...installed("8.3.0") })).analysis.release("pulumi").label).toBe("pulumi-gcp 8.3.0");
  });
});

describe("the version follows", () => {
  test("a manifest, then an installation", async () => {
    const { document, folder } = await open({ "index.ts": TS, "package.json": manifest("^7.0.0") });
    const shown = async () => statusOf(await document.analyse()).text;
    expect(await shown()).toBe("@pulumi/gcp ^7.0.0");
    writeFileSync(join(folder, "package.json"), manifest("^8.10.0"));
    expect(await shown()).toBe("@pulumi/gcp ^8.10.0");
    mkdirSync(join(folder, "node_modules/@pulumi/gcp"), { recursive: true });
    writeFileSync(join(folder, "node_modules/@pulumi/gcp/package.json"), json({ version: "8.12.0" }));
    expect(await shown()).toBe("@pulumi/gcp 8.12.0");
  });

  test("a change that a request finds before the watcher does is still announced", async () => {
    const { document, analysis, folder } = await open({ "index.ts": TS, "package.json": manifest("^7.0.0") });
    statusOf(analysis);
    expect(document.takeOutsideChange()).toBe(false);
    writeFileSync(join(folder, "package.json"), manifest("^8.10.0"));
    await document.analyse();
    expect([document.takeOutsideChange(), document.takeOutsideChange()]).toEqual([true, false]);
  });

  test("an upgrade in a virtualenv", async () => {
    const record = (version: string) => `venv/lib/python3.12/site-packages/pulumi_gcp-${version}.dist-info`;
    const { document, folder } = await open({ "a.py": "import pulumi_gcp\n", [`${record("8.0.0")}/METADATA`]: "" });
    expect(statusOf(await document.analyse()).text).toBe("pulumi-gcp 8.0.0");
    // The folder's time must be seen to move.
    await new Promise((resolve) => setTimeout(resolve, 20));
    renameSync(join(folder, record("8.0.0")), join(folder, record("9.0.0")));
    expect(statusOf(await document.analyse()).text).toBe("pulumi-gcp 9.0.0");
  });

  test.each([
    ["main.tf", requiring('google = "6.1.0"') + NETWORK],
    ["Pulumi.yaml", yaml("{ version: 6.1.0 }")],
  ])("an edit to the pin in %s itself", async (name, text) => {
    const { analysis, source } = await open({ [name]: text });
    expect(statusOf(analysis).text).toMatch(/ 6\.1\.0$/);
    const start = text.indexOf("6.1.0");
    source.edit({ start, end: start + 1 }, "7");
    expect(statusOf(analysis).text).toMatch(/ 7\.1\.0$/);
  });
});
