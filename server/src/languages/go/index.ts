import type { Language } from "../types";
import { declarationReaders, readRoot } from "./declarations";
import { expressionReaders } from "./expressions";
import { isLibrary, localImports, locate, locateUnimported } from "./modules";
import { writer } from "./writer";

export const go: Language = {
  id: "go",
  editorIds: ["go"],
  fileName: /\.go$/,
  grammar: "go",
  mentionsSdk: /pulumi-gcp\/sdk|-provider-google|\/(generated|\.?gen|imports|hashicorp)\/google/,
  naming: "go",
  isTypeChecked: true,
  allowsMissingFields: true,
  contextArguments: 1,
  readers: { ...expressionReaders, ...declarationReaders },
  readRoot,
  locate,
  locateUnimported,
  isLibrary,
  localImports,
  endings: [",", ": 0", ": 0,", "),"],
  writer,
};
