import { findNodeAtLocation, type Node, parseTree } from "jsonc-parser";
import { parseJson } from "../../base/documents.js";
import { readText } from "../../base/files.js";
import { parseCatalog } from "../../catalog/catalog-file.js";
import type { ReadServer } from "../server.js";

function toolNodes(text: string): Node[] {
  const root = parseTree(text, [], { allowTrailingComma: true });
  const lists = root
    ? [[], ["tools"], ["result", "tools"], ["result"]].map((path) => findNodeAtLocation(root, path))
    : [];
  return lists.find((node) => node?.type === "array")?.children ?? [];
}

/** The line of each offset, which must be in rising order. */
function linesAt(text: string, offsets: number[]): number[] {
  let line = 1;
  return offsets.map((offset, index) => {
    line += text.slice(offsets[index - 1] ?? 0, offset).match(/\r\n?|\n/g)?.length ?? 0;
    return line;
  });
}

/** A saved `tools/list`, with each tool placed at the line of its name. */
export async function readCatalog(file: string): Promise<ReadServer> {
  const text = await readText(file);
  const { tools, instructions } = parseCatalog(parseJson(text, file), file);
  const lines = linesAt(
    text,
    toolNodes(text).map((node) => (findNodeAtLocation(node, ["name"]) ?? node).offset),
  );
  return {
    tools: tools.map((tool, index) => ({ ...tool, computed: [], place: { file, line: lines[index] } })),
    instructions,
    place: { file },
  };
}
