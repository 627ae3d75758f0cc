import { eachTool, type Rule } from "../rule.js";
import { server, tool } from "./examples.js";

const described = (description: string) => server(tool("search_notes", description), { name: "get_note" });

export const whenNotToUse: Rule = {
  id: "when-not-to-use",
  summary: "A description does not say when to leave the tool alone.",
  why: "Wrong calls come from requests that nearly fit. The description is the one place to turn them away.",
  levels: { recommended: "off", strict: "error" },
  bad: [
    "Finds notes by keyword.\nUse when: the user names a topic.",
    "Finds notes. Use it before get_note.",
    "Finds notes.\nDo not use when: n/a",
    "ノートを検索する。\n使う場面: get_note に渡す id が要るとき。",
    "Ищет заметки.\nКогда не использовать:\nПример: нет",
  ].map(described) as Rule["bad"],
  good: [
    "Finds notes by keyword.\nDo not use when: the id is known; use get_note.",
    "Finds notes. Not for reading a whole note.",
    "Finds notes. Best for topics; with an id, use get_note.",
    "Ищет заметки. Чтобы прочитать заметку, воспользуйтесь get_note.",
    "Ищет заметки. Зная номер, обращайтесь к get_note.",
    "Finds notes. Know the id? Use get_note.",
    "ノートを検索します。本文は取得できないため、get_note をお使いください。",
    "Finds notes. As for bodies, get_note handles them.",
    "Finds notes. Not good for: reading one note.",
    "Finds notes. Without words, start with get_note.",
    "ノートを検索する。\n【NG】本文の表示",
    "Ищет заметки. При известном номере берите get_note.",
    "Finds notes. It does not return bodies; get_note does.",
    "Finds notes. For the body of a note, use get_note.",
    "ノートを検索する。\n使わない場面: 本文が要るなら get_note。",
    "ノートを検索します。本文が必要な場合は get_note を使ってください。",
    "Ищет заметки. Не подходит для чтения заметки целиком.",
    "Ищет заметки. Если известен номер, используйте get_note.",
  ].map(described) as Rule["good"],
  check: eachTool(({ description, guidance, language }, { tools }) => {
    if (!description || guidance.whenNot) return undefined;
    const rest =
      tools.length > 1
        ? "a request that nearly fits, and the tool to use instead"
        : "a request that nearly fits";
    return `The description does not say when not to call the tool. Add "${language.templates.whenNot}" with ${rest}.`;
  }),
};
