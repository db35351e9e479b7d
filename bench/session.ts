/** One editing session, timed the same way for any server: cold start to first hover, then keystroke to answer. */
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import type { Position } from "vscode-languageserver-protocol";
import { CAPABILITIES, LspClient, positionAt } from "../scripts/lsp-client";
import { median, memoryOf, processTree, timed } from "./measure";
import type { Program } from "./programs";

const KEYSTROKES = 21;
const GIVE_UP_MS = 60_000;

/** The end of a line that has only indentation. */
export const BLANK = /(?<=\n[ \t]+)\n/g;

export interface Server {
  command: string[];
  options?: object;
}

export interface Timings {
  firstHover: number;
  completion: number;
  diagnostics: number;
  peakMb: number;
}

export interface Editing {
  client: LspClient;
  uri: string;
  /** Places in the middle of the file. */
  field: Position;
  blank: Position;
}

export async function race(
  server: Server,
  folder: string,
  program: Program,
  text: string,
  afterwards?: (editing: Editing) => Promise<void>,
): Promise<Timings> {
  const path = join(folder, program.file);
  writeFileSync(path, text);
  const uri = pathToFileURL(path).href;
  const inSecondHalf = (pattern: RegExp): number => (text.length >> 1) + text.slice(text.length >> 1).search(pattern);
  const field = positionAt(text, inSecondHalf(/machine_?type/i) + 2);
  const blank = positionAt(text, inSecondHalf(BLANK));
  const { typed = "s" } = program;
  const after = { ...blank, character: blank.character + typed.length };

  const began = performance.now();
  const client = new LspClient(server.command, folder);
  const pid = client.child.pid ?? 0;
  const exit = once(client.child, "exit");
  try {
    await client.start(CAPABILITIES, server.options);
    client.open(uri, program.languageId, text);
    while (!/machine.type/i.test(await client.hover(uri, field))) {
      if (performance.now() - began > GIVE_UP_MS) throw new Error(`no hover from ${server.command.join(" ")}`);
      await setTimeout(10);
    }
    const firstHover = performance.now() - began;
    const [completion, diagnostics]: [number[], number[]] = [[], []];
    for (let keystroke = 0; keystroke < KEYSTROKES; keystroke++) {
      completion.push(
        await timed(async () => {
          client.edit(uri, blank, blank, typed);
          const rows = await client.complete(uri, after);
          if (!rows.some(({ label }) => /^scheduling/i.test(label))) throw new Error(`no "scheduling" row in ${path}`);
        }),
      );
      const erase = (): void => client.edit(uri, blank, after, "");
      if (client.pullsDiagnostics) diagnostics.push(await timed(() => (erase(), client.diagnostics(uri))));
      else erase();
    }
    const peakMb = memoryOf(processTree(pid), "VmHWM");
    await afterwards?.({ client, uri, field, blank });
    return { firstHover, completion: median(completion), diagnostics: median(diagnostics), peakMb };
  } finally {
    for (const child of processTree(pid).slice(1)) process.kill(child);
    client.stop();
    // Freeing a peer's gigabytes would slow the next server's start.
    await exit;
  }
}
