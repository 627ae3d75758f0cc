import { eachTool, type Rule } from "../rule.js";
import { server, tool } from "./examples.js";

const described = (description: string) => server(tool("search_notes", description));

export const whenToUse: Rule = {
  id: "when-to-use",
  summary: "A description does not say when to call the tool.",
  why: "A model matches the user's situation, not the tool's mechanics. A labelled line and a plain sentence both count.",
  levels: { recommended: "off", strict: "error" },
  bad: [
    "Finds notes by keyword.",
    "Finds notes by keyword. Do not use when the id is known.",
    "Finds notes by keyword.\nUse when:\nExample: none",
    "ノートを検索する。id が分かっているときは使わない。",
    "Ищет заметки. Когда не использовать: известен номер, используйте для этого get_note.",
    "Ищет заметки. Не используйте, когда известен номер.",
  ].map(described) as Rule["bad"],
  good: [
    "Finds notes by keyword.\nUse when: the user names a topic.",
    "Finds notes. Call this tool whenever the user names a topic.",
    "Finds notes. Use search_notes when the user names a topic.",
    "Finds notes.\n\n## When to use\n\n- The user names a topic",
    "ノートを検索する。\n使う場面: キーワードが決まっているとき。",
    "ノートを検索します。キーワードが決まっている場合に使用してください。",
    "Ищет заметки.\nКогда использовать: известна тема.",
    "Ищет заметки. Используйте, когда известна тема.",
  ].map(described) as Rule["good"],
  check: eachTool(({ description, guidance, language }) =>
    !description || guidance.saysWhen
      ? undefined
      : `The description does not say when to call the tool. Add "${language.templates.whenToUse}" with the user's situation.`,
  ),
};
