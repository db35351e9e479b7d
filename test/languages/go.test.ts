import { go, GO_CDKTF, GO_GCP, goStack, STACK_WITH_BAD_ZONE, testLanguage } from "../support/compiled";

const BAD = '⟦"us-east1-a"⟧';
const BAD_ID = '⟦"projects/my-project/zone/us-east1-b/disks/d"⟧';
const disk = (args: string, options = "") => `compute.NewDisk(ctx, "d", &compute.DiskArgs{${args}}${options})`;
const zone = (value: string, before = "", top = "") => go(`${before}\n\t\t${disk(`Zone: ${value}`)}`, top);
const vm = (args: string) => go(`compute.NewInstance(ctx, "vm", &compute.InstanceArgs{${args}})`);
const stackDisk = (args: string, name = '"d"') =>
  `computedisk.NewComputeDisk(stack, jsii.String(${name}), &computedisk.ComputeDiskConfig{Name: jsii.String("d"), ${args}})`;
const file = (imports: string, code: string, signature = "run(ctx *pulumi.Context)") => ({
  "main.go": `package main\n\nimport "github.com/pulumi/pulumi/sdk/v3/go/pulumi"\n${imports}\n\nfunc ${signature} {\n\t${code}\n}\n`,
});
const configured = (value: string, before = "") => ({
  ...zone(`pulumi.String(⟦${value}⟧)`, before),
  ...STACK_WITH_BAD_ZONE,
});
const generated = (root: string) => ({
  "main.go": goStack(stackDisk(`Zone: jsii.String(${BAD})`))["main.go"].replace(GO_CDKTF, root),
});
const NETWORK = 'Network: pulumi.String("default"), SourceRanges: pulumi.StringArray{pulumi.String("10.0.0.0/8")}';
const ALLOW = '&compute.FirewallAllowArgs{Protocol: pulumi.String("tcp")}';
const HERE = 'Name: pulumi.String("d"), Zone: pulumi.String("us-east1-b")';
const renamed = (options = "") => go(`compute.NewDisk(ctx, "⟦old→new⟧", &compute.DiskArgs{${HERE}}${options})`);
const MOVED = 'Zone: pulumi.String("us-east1-⟦b→c⟧")';

testLanguage({
  flagged: [
    ["a pointer wrapper", zone(`pulumi.StringPtr(${BAD})`)],
    ["a raw string", zone("pulumi.String(⟦`us-east1-a`⟧)")],
    ["a format", zone('⟦pulumi.Sprintf("%s-a", region)⟧', 'region := "us-east1"')],
    ["fmt's format", zone('pulumi.String(⟦fmt.Sprintf("us-east%d-%v", 1, "a")⟧)')],
    ["a concatenation", zone('pulumi.String(⟦region + "-a"⟧)', "", 'const (\n\tregion = "us-east1"\n)')],
    ["a wrapped variable", zone("⟦where⟧", 'where := pulumi.String("us-east1-a")')],
    ["a wrapper turned into an output", zone(`pulumi.String(${BAD}).ToStringOutput()`)],
    [
      "a constant of the package",
      { ...zone("pulumi.String(⟦where⟧)"), "places.go": 'package main\nconst where = "us-east1-a"' },
    ],
    ["a field of a struct", zone("pulumi.String(⟦place.zone⟧)", 'place := struct{ zone string }{zone: "us-east1-a"}')],
    ["a configuration object", configured('config.Require("zone")', 'config := config.New(ctx, "")')],
    ["the provider's configuration", configured('cfg.Get("zone")', 'cfg := config.New(ctx, "gcp")')],
    ["a configuration function", configured('config.Require(ctx, "gcp:zone")')],
    [
      "an aliased package",
      file(`import gce "${GO_GCP}/compute"`, `gce.NewDisk(ctx, "d", &gce.DiskArgs{Zone: pulumi.String(${BAD})})`),
    ],
    ["a dot import", file(`import . "${GO_GCP}/compute"`, `NewDisk(ctx, "d", &DiskArgs{Zone: pulumi.String(${BAD})})`)],
    [
      "arguments in a variable",
      go(`args := compute.DiskArgs{Zone: pulumi.String(${BAD})}\ncompute.NewDisk(ctx, "d", &args)`),
    ],
    [
      "arguments that a function returns",
      go("", `func args() *compute.DiskArgs { return &compute.DiskArgs{Zone: pulumi.String(${BAD})} }`),
    ],
    [
      "an item of a list",
      vm(
        'NetworkInterfaces: compute.InstanceNetworkInterfaceArray{compute.InstanceNetworkInterfaceArgs{NicType: pulumi.String(⟦"x"⟧)}}',
      ),
    ],
    [
      "a converted slice",
      go(
        `compute.NewRegionDisk(ctx, "d", &compute.RegionDiskArgs{ReplicaZones: pulumi.ToStringArray([]string{"us-east1-b", ${BAD}})})`,
      ),
    ],
    ["a field that is set later", go(`args := &compute.DiskArgs{}\nargs.Zone = pulumi.String(${BAD})`)],
    ["a map", go(disk('Labels: pulumi.StringMap{⟦"Team"⟧: pulumi.String("a")}'))],
    ["a function's arguments", go(`compute.LookupDisk(ctx, &compute.LookupDiskArgs{Zone: pulumi.StringRef(${BAD})})`)],
    [
      "those of its output form",
      go(`compute.LookupDiskOutput(ctx, compute.LookupDiskOutputArgs{Zone: pulumi.String(${BAD})})`),
    ],
    [
      "an import among options",
      go(disk("", `, pulumi.Parent(p), pulumi.Import(pulumi.ID(${BAD_ID})), pulumi.Protect(true)`)),
    ],
    ["an import that is appended", go(disk("", `, append(opts, pulumi.Import(pulumi.ID(${BAD_ID})))...`))],
    ["a getter", go(`compute.GetDisk(ctx, "d", pulumi.ID(${BAD_ID}), nil)`)],
    ["CDKTF", goStack(stackDisk(`Zone: jsii.String(${BAD})`))],
    ["a pointer to a variable", goStack(`where := "us-east1-a"\n${stackDisk("Zone: &⟦where⟧")}`)],
    ["CDKTF's maps", goStack(stackDisk('Labels: &map[string]*string{⟦"Team"⟧: jsii.String("a")}'))],
    ["CDKTF's import", goStack(`d := ${stackDisk("")}\nd.ImportFrom(jsii.String(${BAD_ID}), nil)`)],
    [
      "CDKTF's generated import",
      goStack(`computedisk.ComputeDisk_GenerateConfigForImport(stack, jsii.String("d"), jsii.String(${BAD_ID}), nil)`),
    ],
    ["generated bindings", generated("cdk.tf/go/stack/generated/hashicorp/google")],
    ["bindings generated into another folder", generated("example.com/infra/gen/google")],
  ],
  silent: [
    [
      "a constant in a package too large to search",
      {
        ...zone("pulumi.String(where)"),
        ...Object.fromEntries(
          Array.from({ length: 151 }, (_, index) => [`f${index}.go`, `package main\nconst where${index || ""} = "x"`]),
        ),
      },
    ],
    ["a variable that is assigned again", zone("pulumi.String(where)", 'where := "x"\nif ok { where = "us-east1-b" }')],
    ["one that is declared again", zone("pulumi.String(where)", 'where := "x"\nwhere, err := find()')],
    [
      "one that is set through a pointer",
      zone("pulumi.String(where)", 'where := "x"\nflag.StringVar(&where, "zone", "", "")'),
    ],
    [
      "a loop variable that hides another",
      go(`where := "x"\nfor _, where := range all { ${disk("Zone: pulumi.String(where)")} }`),
    ],
    ["the user's own wrapper", zone('pulumi.String(ToZonePtr("x"))')],
    ["a padded format", zone('pulumi.Sprintf("us-east%2d-%q", 1, "b")')],
    ["a constant of a test", { ...zone("pulumi.String(where)"), "a_test.go": 'package main\nconst where = "x"' }],
    [
      "a constant for each platform",
      {
        ...zone("pulumi.String(where)"),
        "a.go": 'package main\nconst where = "x"',
        "b.go": 'package main\nconst where = "y"',
      },
    ],
    [
      "another file's variable",
      {
        ...zone("pulumi.String(where)"),
        "a.go": 'package main\nvar where = "x"',
        "b.go": "package main\nfunc init() { where = find() }",
      },
    ],
    [
      "fields that are set later",
      go('args := &compute.InstanceArgs{}\nargs.MachineType = size\ncompute.NewInstance(ctx, "vm", args)'),
    ],
    [
      "arguments that a helper fills in",
      go('args := &compute.InstanceArgs{}\nfill(args)\ncompute.NewInstance(ctx, "vm", args)'),
    ],
    [
      "those filled in through another name",
      go('args := compute.InstanceArgs{}\np := &args\np.MachineType = size\ncompute.NewInstance(ctx, "vm", &args)'),
    ],
    [
      "a nested block that is filled in later",
      go("rule := &compute.FirewallAllowArgs{}\nrule.Protocol = p\nuse(rule)"),
    ],
    [
      "a list that grows",
      go(
        `rules := compute.FirewallAllowArray{}\nrules = append(rules, ${ALLOW})\ncompute.NewFirewall(ctx, "f", &compute.FirewallArgs{${NETWORK}, Allows: rules})`,
      ),
    ],
    ["a type assertion's zero value", go("var _ compute.InstanceBootDiskInput = compute.InstanceBootDiskArgs{}")],
    ["another cloud's package", file('import "example.com/compute"', disk('Zone: pulumi.String("x")'))],
    [
      "a nested struct that is filled in later",
      goStack(
        "c := &computedisk.ComputeDiskConfig{AsyncPrimaryDisk: &computedisk.ComputeDiskAsyncPrimaryDisk{}}\nc.AsyncPrimaryDisk.Disk = disk",
      ),
    ],
    ["a CDKTF token", goStack(stackDisk('Zone: jsii.String("${var.zone}")'))],
  ],
  fixes: [
    [
      "a constant where it is written",
      go(disk("Type: pulumi.String(⟦kind⟧)"), 'const kind = "pd-sdd"'),
      "invalid-disk-type",
      'const kind = "pd-ssd"',
    ],
    [
      "a format",
      go(disk("", ', pulumi.Import(pulumi.ID(⟦fmt.Sprintf("projects/%s/zone/%s/disks/d", a, b)⟧))')),
      "import-id-format",
      '"projects/%s/zones/%s/disks/d", a, b',
    ],
    [
      "missing fields",
      go('compute.⟦NewInstance⟧(ctx, "vm", &compute.InstanceArgs{\n\t\t\tZone: zone,\n\t\t})'),
      "missing-field",
      '\t\t\tMachineType: pulumi.String(""),\n',
      "compute.InstanceNetworkInterfaceArray{",
    ],
    [
      "a float",
      go(
        'compute.NewAutoscaler(ctx, "a", &compute.AutoscalerArgs{Target: t, AutoscalingPolicy: &compute.AutoscalerAutoscalingPolicyArgs{MinReplicas: a, MaxReplicas: b, ⟦CpuUtilization⟧: &compute.AutoscalerAutoscalingPolicyCpuUtilizationArgs{}}})',
      ),
      "missing-field",
      "Target: pulumi.Float64(0)",
    ],
    [
      "a conflict",
      go(
        `compute.NewFirewall(ctx, "f", &compute.FirewallArgs{\n${NETWORK},\nSourceTags: pulumi.ToStringArray([]string{"a"}),\nSourceServiceAccounts: pulumi.ToStringArray([]string{"a@b.iam.gserviceaccount.com"}),\n})`,
      ),
      "conflicting-fields",
      "})",
    ],
  ],
  hovers: [
    ["a constructor", go('compute.⟦NewDisk⟧(ctx, "d", nil)'), "Persistent disks"],
    ["a nested type", go("_ = compute.⟦InstanceBootDiskArgs⟧{}"), "boot disk"],
    ["a field", go(disk("⟦Size⟧: size")), "Size: int"],
    ["a function", go("compute.⟦LookupImage⟧(ctx, nil)"), "Image"],
    ["an output", go(`d, err := ${disk("")}\nuse(d.⟦SelfLink⟧)`), "URI"],
    ["the ID", go(`d, err := ${disk("")}\nuse(d.⟦ID⟧())`), "ID that the provider assigns"],
    ["a parameter's output", go("", "func f(d *compute.Disk) { use(d.⟦SelfLink⟧) }"), "URI"],
    [
      "an output of a list's item",
      go('vm, _ := compute.NewInstance(ctx, "vm", args)\nuse(vm.NetworkInterfaces.Index(pulumi.Int(0)).⟦NetworkIp⟧())'),
      "IP address",
    ],
    ["a function's result", go("image, err := compute.LookupImage(ctx, args)\nuse(image.⟦SelfLink⟧)"), "URI"],
    ["CDKTF's getter", goStack(`d := ${stackDisk("")}\nuse(d.⟦SelfLink⟧())`), "URI"],
  ],
  offers: [
    ["a package's members", go("compute.⟦⟧"), "NewInstance"],
    ["its functions", go("image, err := compute.Look⟦⟧"), "LookupImage"],
    ["fields in an empty struct", go(disk("⟦⟧")), "Zone"],
    ["fields after another", go(disk("\nName: name,\nZo⟦⟧\n")), "Zone"],
    ["fields before another", go(disk("\nZo⟦⟧\nName: name,\n")), "Zone"],
    ["fields in an unclosed call", go('_, err := compute.NewDisk(ctx, "d", &compute.DiskArgs{\nZo⟦⟧'), "Zone"],
    ["nested fields", vm("\nBootDisk: &compute.InstanceBootDiskArgs{\n⟦⟧\n},\n"), "InitializeParams"],
    ["values", zone('pulumi.String("⟦⟧")'), "us-east1-b"],
    ["values in an unclosed string", go(disk('\nZone: pulumi.String("us⟦⟧\n')), "us-east1-b"],
    ["values without a comma", go(disk('\nZone: pulumi.String("us⟦⟧")\nName: name,\n')), "us-east1-b"],
    ["import IDs", go(disk("", ', pulumi.Import(pulumi.ID("projects/p/⟦⟧"))')), "zones"],
    [
      "import IDs in an unclosed call",
      go('compute.NewDisk(ctx, "d", args, pulumi.Import(pulumi.ID("projects/p/⟦⟧'),
      "zones",
    ],
    ["outputs", go(`d, err := ${disk("")}\nctx.Export("a", d.⟦⟧)`), "SelfLink"],
    ["CDKTF's constructor", goStack("computedisk.⟦⟧"), "NewComputeDisk"],
    ["CDKTF's fields", goStack(stackDisk("⟦⟧")), "DependsOn"],
  ],
  insertions: [
    [
      "a skeleton",
      go("r, err := compute.NewRou⟦⟧"),
      "NewRouter",
      'compute.NewRouter(ctx, "router", &compute.RouterArgs{',
    ],
    [
      "a package's import",
      go("b, err := storage.NewB⟦⟧"),
      "NewBucket",
      `\t"${GO_GCP}/storage"\n)`,
      'storage.NewBucket(ctx, "bucket"',
    ],
    [
      "a constructor typed alone",
      go("b, err := NewBucketO⟦⟧"),
      "NewBucketObject",
      `"${GO_GCP}/storage"`,
      "storage.NewBucketObject(",
    ],
    [
      "CDKTF's package",
      goStack("storagebucket.⟦⟧"),
      "NewStorageBucket",
      `"${GO_CDKTF}/storagebucket"`,
      '(stack, jsii.String("',
    ],
    ["a field with its comma", go(disk("\nSi⟦⟧\n")), "Size", "Size: pulumi.Int(0),\n"],
    [
      "a plain field",
      go("compute.LookupImage(ctx, &compute.LookupImageArgs{Fam⟦⟧})"),
      "Family",
      'Family: pulumi.StringRef("")}',
    ],
    ["a wrapped value", go(disk("\nZone: us⟦⟧,\n")), "us-east1-b", 'Zone: pulumi.String("us-east1-b"),'],
    [
      "the function's own results",
      file("", "gcp-⟦⟧", "build(c *pulumi.Context) (*Web, string, error)"),
      "gcp-vm",
      '(c, "',
      'return nil, "", err',
    ],
    [
      "the major version in go.mod",
      { ...file("", "gcp-⟦⟧"), "go.mod": "require (\n\tgithub.com/pulumi/pulumi-gcp/sdk/v8 v8.41.1\n)\n" },
      "gcp-vm",
      "sdk/v8/go/gcp/compute",
      "panic(err)",
    ],
  ],
  imports: [
    ["a call", go(`compute.⟦NewDisk⟧(ctx, "d", &compute.DiskArgs{${HERE}})`), '}, pulumi.Import(pulumi.ID("'],
    [
      "one with a trailing comma",
      go(`compute.⟦NewDisk⟧(ctx, "d", args,\npulumi.Protect(true), // why\n)`),
      "pulumi.Protect(true), pulumi.Import(",
    ],
    ["one with spread options", go('compute.⟦NewDisk⟧(ctx, "d", args, opts...)'), "append(opts, pulumi.Import("],
    [
      "a construct",
      goStack(`d := ${stackDisk("").replace("NewComputeDisk", "⟦$&⟧")}`),
      '\n\td.ImportFrom(jsii.String("',
    ],
  ],
  renames: [
    ["an alias", renamed(), 'pulumi.Aliases([]pulumi.Alias{{Name: pulumi.String("old")}})'],
    ["a second alias", renamed(', pulumi.Aliases([]pulumi.Alias{{Name: pulumi.String("first")}})'), '"old"'],
    ["a move", goStack(stackDisk("", '"⟦old→new⟧"')), '.MoveFromId(jsii.String("google_compute_disk.old"))'],
  ],
  harmlessEdits: [
    [
      "an ignored field",
      go(disk(MOVED, ', pulumi.IgnoreChanges([]string{"zone"}), pulumi.IgnoreChanges([]string{"size"})')),
    ],
    ["unknown options", go(disk(MOVED, ", opts..."))],
    ["another wrapper", zone('pulumi.⟦String→StringPtr⟧("us-east1-b")')],
  ],
});
