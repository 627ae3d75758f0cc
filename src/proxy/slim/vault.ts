import { createHash } from "node:crypto";
import type { Conversation } from "../conversations/conversation.js";
import { slimJson } from "./codec.js";
import { handleOf, resultIds } from "./handles.js";
import type { SlimRules } from "./rules.js";

export type HandleStorage = Pick<Conversation, "putHandles" | "getHandles">;

/** The slim text once its originals are stored; undefined when it would not shrink or they cannot be kept. */
export async function slimAndKeep(
  text: string,
  storage: HandleStorage,
  rules: SlimRules,
): Promise<string | undefined> {
  for (const id of resultIds(text)) {
    const slimmed = slimJson(text, id, rules);
    if (!slimmed) return undefined;
    // A name keeps its first value, so reading the claim back settles who owns the id, even between replicas.
    const claim = createHash("sha256").update(slimmed.originals.join("\n")).digest("base64url");
    if (!(await storage.putHandles({ [id]: claim }))) return undefined;
    const [owner] = await storage.getHandles([id]);
    if (owner !== claim) continue;
    const handles = slimmed.originals.map((original, number) => [handleOf(id, number), original]);
    return (await storage.putHandles(Object.fromEntries(handles))) ? slimmed.text : undefined;
  }
  return undefined;
}

/** The JSON behind each handle that the conversation knows. */
export async function lookUp(handles: string[], storage: HandleStorage): Promise<Map<string, string>> {
  const found = await storage.getHandles(handles);
  return new Map(handles.flatMap((handle, index) => (found[index] ? [[handle, found[index]]] : [])));
}
