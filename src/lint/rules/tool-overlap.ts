import { terms } from "../../catalog/words.js";
import type { Rule } from "../rule.js";
import type { Subject } from "../subject.js";
import { meaningfulTerms } from "../text/sentences.js";
import { plainVerb } from "../verbs.js";
import { server, tool } from "./examples.js";
import { isDump } from "./unbounded-dump.js";

type Traits = {
  tool: Subject;
  dump: boolean;
  verb: string;
  /** Unstemmed, since `get_user` and `get_users` do different jobs. */
  objects: string[];
  said: Set<string>;
};

/** The share of their words that two summaries must have in common to read alike. */
const ALIKE = 0.75;

function traitsOf(subject: Subject): Traits {
  return {
    tool: subject,
    dump: isDump(subject),
    verb: plainVerb(subject.parsedName?.verb ?? ""),
    objects: subject.parsedName?.objects ?? [],
    said: meaningfulTerms(subject.guidance.summary),
  };
}

const within = (a: string[], b: string[]): boolean => a.every((word) => b.includes(word));

function likeness(a: Set<string>, b: Set<string>): number {
  const shared = [...a].filter((term) => b.has(term)).length;
  return shared / (a.size + b.size - shared || 1);
}

/** Whether each summary has a word of its own that is also in its name, as `star` and `unstar` do. */
function differOnPurpose(a: Traits, b: Traits): boolean {
  const marks = (own: Traits, other: Traits): boolean =>
    terms(own.tool.name).some((term) => own.said.has(term) && !other.said.has(term));
  return marks(a, b) || marks(b, a);
}

function overlapOf(a: Traits, b: Traits): string | undefined {
  const nested = within(a.objects, b.objects) || within(b.objects, a.objects);
  if (a.dump && b.dump && nested) return "both return everything";
  // A description that names the other tool has told the model how they differ.
  const routed =
    a.tool.guidance.mentions.includes(b.tool.name) || b.tool.guidance.mentions.includes(a.tool.name);
  if (a.tool.description && a.tool.description === b.tool.description)
    return "they have the same description";
  const sameObjects = a.objects.length > 0 && a.objects.length === b.objects.length && nested;
  if (routed) return undefined;
  if (a.verb && a.verb === b.verb && sameObjects) return "their names mean the same";
  const alike = a.said.size > 2 && likeness(a.said, b.said) >= ALIKE && a.verb === b.verb;
  return alike && !differOnPurpose(a, b) ? "their descriptions say nearly the same" : undefined;
}

export const toolOverlap: Rule = {
  id: "tool-overlap",
  summary: "Two tools do the same job, and neither says how they differ.",
  why: "A request matches both, so the choice between them is chance.",
  levels: { recommended: "warning", strict: "error" },
  bad: [
    server(
      tool("search_notes", "Searches notes by keyword."),
      tool("find_notes", "Finds notes that match a text."),
    ),
    server(tool("fetch_all_raw", "データを取得"), tool("export_notes", "エクスポート")),
    server(tool("get_page", "Работает со страницей."), tool("update_page", "Работает со страницей.")),
  ],
  good: [
    server(
      tool("search_notes", "Searches notes by keyword. For a title, use find_notes."),
      tool("find_notes", "Finds notes by their exact title."),
    ),
    server(tool("get_user", "Returns one user."), tool("get_users", "Returns a page of users.")),
    server(
      tool("get_code_alert", "Get details of a specific code scanning alert in a GitHub repository."),
      tool("get_secret_alert", "Get details of a specific secret scanning alert in a GitHub repository."),
    ),
  ],
  check({ tools }, report) {
    const all = tools.filter(({ parsedName }) => parsedName).map(traitsOf);
    for (const [index, later] of all.entries()) {
      // One partner is enough: ten tools with one description are nine findings, not forty-five.
      for (const earlier of all.slice(0, index)) {
        const overlap = earlier.tool.name !== later.tool.name && overlapOf(earlier, later);
        if (!overlap) continue;
        const message = `${earlier.tool.name} and ${later.tool.name} overlap: ${overlap}. Merge them, or have each description say when to use the other.`;
        report(later.tool, message, earlier.tool);
        break;
      }
    }
  },
};
