/** The requests behind the editor's commands and status item. */
import type { CancellationToken } from "vscode-languageserver";
import type { Analysis } from "../analysis/analysis";
import { candidatesFor, importCommand, importDeclaration } from "../features/import-id/candidates";
import { insertionOf } from "../features/insertion";
import { docsOf, search } from "../features/search";
import { statusOf } from "../features/status";
import { voiceFor } from "../features/voice";
import { entryName } from "../languages/spelling";
import { toTextEdit } from "./convert";
import type { Requests } from "./protocol";
import type { ServerState } from "./state";

export function serveCommands({ connection, workspace }: ServerState): void {
  /** The handler gets the analysis of the request's document, if that is open. */
  function serve<M extends keyof Requests>(
    method: M,
    handle: (params: Requests[M]["params"], analysis: Analysis | undefined) => Requests[M]["result"],
  ): void {
    connection.onRequest(method, (params: Requests[M]["params"], token: CancellationToken): unknown => {
      const file = workspace.get(params.uri);
      return file ? workspace.answer(file, token, (analysis) => handle(params, analysis)) : handle(params, undefined);
    });
  }

  connection.onRequest(
    "gcpInfra/status" satisfies keyof Requests,
    ({ uri }: { uri: string }, token: CancellationToken) => workspace.answer(workspace.relevant(uri), token, statusOf),
  );
  serve("gcpInfra/search", ({ query }, analysis) => search(query, (head) => voiceFor(head, analysis)));
  serve("gcpInfra/docs", ({ item }, analysis) => docsOf(item, (head) => voiceFor(head, analysis)) ?? null);
  serve("gcpInfra/identify", ({ text, position }, analysis) =>
    candidatesFor(text).flatMap((candidate) => {
      const { entry, type, id } = candidate;
      const voice = voiceFor(entry, analysis);
      if (!voice) return [];
      const written =
        analysis &&
        importDeclaration(candidate, voice.api, analysis, position && analysis.source.lines.offsetAt(position));
      const insertion = written && {
        snippet: written.out.snippet(written.code),
        edits: written.out.importEdits().map(toTextEdit),
      };
      const label = entryName(entry, voice);
      return [{ item: { type, kind: "resource" as const }, label, id, command: importCommand(candidate), insertion }];
    }),
  );
  serve("gcpInfra/insert", ({ item, position }, analysis) => {
    const insertion = analysis && insertionOf(item, analysis, analysis.source.lines.offsetAt(position));
    return insertion ? { snippet: insertion.snippet, edits: insertion.edits.map(toTextEdit) } : null;
  });
}
