/** Times every feature of the server in every language, and watches its memory. */
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { positionAt, SERVER } from "../scripts/lsp-client";
import { freshFolder, medianTime, memoryOf, printTable, timed } from "./measure";
import { type Program, PROGRAMS, sized } from "./programs";
import { BLANK, race } from "./session";

const RUNS = 11;
const EDITS_IN_A_PLACE = 10;
const OURS = { command: SERVER };

export async function timeFeatures(): Promise<void> {
  const rows: (string | number)[][] = [];
  for (const [name, program] of Object.entries<Program>(PROGRAMS)) {
    for (const lines of [200, 2000, 20_000]) {
      let others: number[] = [];
      const { firstHover, completion, diagnostics, peakMb } = await race(
        OURS,
        freshFolder("features"),
        program,
        sized(program, lines),
        async ({ client, uri, field }) => {
          const value = { ...field, character: field.character + 15 };
          const valueRow = program.languageId === "go" ? { ...value, character: value.character + 13 } : value;
          others = [
            await medianTime(RUNS, () => client.hover(uri, field)),
            await medianTime(RUNS, () => client.complete(uri, valueRow)),
            await medianTime(RUNS, () => client.actions(uri, { start: field, end: field }, { diagnostics: [] })),
          ];
        },
      );
      rows.push([lines === 200 ? name : "", String(lines), firstHover, completion, diagnostics, ...others, peakMb]);
    }
  }
  const header = [
    "Program",
    "Lines",
    "First hover",
    "Field list",
    "Diagnostics",
    "Hover",
    "Machine list",
    "Code actions",
    "Peak MB",
  ];
  printTable("Every language, in ms", header, rows);
}

export async function timeCommands(): Promise<void> {
  const program = PROGRAMS["Pulumi TypeScript"];
  await race(OURS, freshFolder("commands"), program, sized(program, 200), async ({ client, uri }) => {
    const link = "https://console.cloud.google.com/compute/instancesDetail/zones/us-central1-a/instances/web?project=p";
    const requests = [
      ["Search for a resource", "gcpInfra/search", { query: "tpu queued" }],
      ["Search for a field, with a typo", "gcpInfra/search", { query: "dataproc imge version" }],
      ["Identify a console URL", "gcpInfra/identify", { text: link, position: { line: 1, character: 0 } }],
      [
        "List Compute's resources",
        "textDocument/completion",
        { textDocument: { uri }, position: { line: 2, character: 35 } },
      ],
    ] as const;
    const rows = [];
    for (const [name, method, params] of requests) {
      const send = (): Promise<unknown> => client.connection.sendRequest(method, { uri, ...params });
      rows.push([name, await timed(send), await medianTime(RUNS, send)]);
    }
    printTable("Commands, in ms", ["Request", "First", "Later"], rows);
  });
}

export async function watchMemory(): Promise<void> {
  const program = PROGRAMS["Pulumi TypeScript"];
  const folder = freshFolder("memory");
  const text = sized(program, 2000);
  const blanks = [...text.matchAll(BLANK)].map(({ index }) => positionAt(text, index));
  await race(OURS, folder, program, text, async ({ client, uri }) => {
    async function quarters(steps: number, step: (index: number) => Promise<unknown>): Promise<number[]> {
      const readings = [];
      for (let index = 1; index <= steps; index++) {
        await step(index);
        if (index % (steps / 4) === 0) readings.push(memoryOf([client.child.pid ?? 0], "VmRSS"));
      }
      return readings;
    }
    const edits = await quarters(10_000, async (index) => {
      const word = `name${index}`;
      const blank = blanks[Math.floor(index / EDITS_IN_A_PLACE) % blanks.length]!;
      client.edit(uri, blank, blank, word);
      await (index % 2 ? client.diagnostics(uri) : client.complete(uri, { ...blank, character: blank.character + 1 }));
      client.edit(uri, blank, { ...blank, character: blank.character + word.length }, "");
    });
    const files = await quarters(1000, async (index) => {
      const other = pathToFileURL(join(folder, `stack${index}`, program.file)).href;
      client.open(other, program.languageId, sized(program, 200, index));
      await client.diagnostics(other);
      client.close(other);
    });
    const rows = [
      ["10,000 edits", ...edits],
      ["1,000 files opened and closed", ...files],
    ];
    printTable("Resident memory, in MB", ["After", "25%", "50%", "75%", "100%"], rows);
  });
}
