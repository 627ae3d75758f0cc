import { eachTool, type Rule } from "../rule.js";
import { server, tool } from "./examples.js";

const described = (description: string) => server(tool("search_notes", description), { name: "get_note" });

export const whenToUse: Rule = {
  id: "when-to-use",
  summary: "A description does not say when to call the tool.",
  why: "A model matches the user's situation, not the tool's mechanics. A labelled line and a plain sentence both count.",
  levels: { recommended: "off", strict: "error" },
  bad: [
    "Finds notes by keyword.",
    "Finds notes by keyword. Do not use when the id is known.",
    "Finds notes by keyword.\nUse when:\nExample: none",
    "Finds notes. An index is used for speed.",
    "Ищет заметки. Индекс используется для ускорения.",
    "Finds notes. Returns an empty list if nothing matches.",
    "Finds notes. Do not use it when the user asks for one note.",
    "Finds notes. If the user asks for one note, use get_note instead.",
    "ノートを検索する。本文を知りたい場合は get_note を使う。",
    "ノートを検索する。\nこんなときは使わない: 本文を聞かれた。",
    "Ищет заметки. Неуместен, когда известен номер.",
    "Ищет заметки.\nНе подходит: когда просят одну заметку.",
    "ノートを検索する。id が分かっているときは使わない。",
    "Ищет заметки. Когда не использовать: известен номер, используйте для этого get_note.",
    "Ищет заметки. Не используйте, когда известен номер.",
  ].map(described) as Rule["bad"],
  good: [
    "Finds notes by keyword.\nUse when: the user names a topic.",
    "Finds notes. Call this tool whenever the user names a topic.",
    "Finds notes. Use search_notes when the user names a topic.",
    "Finds notes. Use this tool any time a topic is named.",
    "Finds notes. Typically used when a topic is named.",
    "Ищет заметки. Используется, когда известна тема.",
    "ノートを検索する。\n適する場面：話題が決まっている。",
    "Finds notes. It is the first step when the id is unknown.",
    "Finds notes. Helps when the user wonders what they wrote.",
    "Finds notes. Trigger: a question about a topic.",
    "ノートを検索します。話題について聞かれたら使います。",
    "ノートを検索する。\nこんなときに: 話題が決まっている。",
    "Ищет заметки. Обращайтесь к нему, когда спрашивают о теме.",
    "Ищет заметки. Уместен, когда известна тема.",
    "Ищет заметки.\nПодходит: вопросы по теме.",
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
