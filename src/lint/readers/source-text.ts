import { readFileSync, statSync } from "node:fs";
import { decodeText, fileError } from "../../base/files.js";

const CODING_LINE = /^(?:[^\n]*\n)??[ \t]*#[^\n]*?coding[:=][ \t]*([\w.-]+)/;

/** Python's names for encodings that the web spells differently. */
const WEB_NAMES: Record<string, string> = {
  cp932: "shift_jis",
  "shift-jis": "shift_jis",
  "latin-1": "latin1",
  "utf-8-sig": "utf-8",
};

/** Python source may declare its encoding in a comment on one of its first two lines. */
function declaredEncoding(bytes: Buffer): string | undefined {
  const name = CODING_LINE.exec(bytes.toString("latin1", 0, 400))?.[1]
    ?.toLowerCase()
    .replaceAll("_", "-");
  return name && (WEB_NAMES[name] ?? name);
}

export function readSourceBytes(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    throw fileError("read", file, error);
  }
}

/** With plain line feeds, as both languages read a string that spans lines. */
export function readSourceText(file: string): string {
  const bytes = readSourceBytes(file);
  return decodeText(bytes, file, declaredEncoding(bytes)).replace(/\r\n?/g, "\n");
}

export function firstFile(paths: string[]): string | undefined {
  return paths.find((path) => {
    try {
      return statSync(path).isFile();
    } catch {
      return false;
    }
  });
}
