import { readFileSync } from "node:fs";

/** The sidebar is llms.txt: a group for each heading, and an entry for each page. */
function sidebar() {
  const sections = readFileSync(new URL("../../../llms.txt", import.meta.url), "utf8")
    .split(/^## /m)
    .slice(1);
  return sections.map((section) => ({
    text: section.split("\n")[0],
    items: [...section.matchAll(/^- \[(.+?)\]\((.+?)\)/gm)].map(([, text, file]) => ({
      text,
      link: file === "README.md" ? "/" : `/${file}`,
    })),
  }));
}

export default {
  title: "Plumbline",
  description: "Makes MCP tools cheap to load, hard to pick wrongly and hard to misquote.",
  base: process.env.SITE_BASE ?? "/",
  srcDir: "pages",
  outDir: "../../site",
  markdown: {
    config(markdown) {
      // Vue would take {{…}} in inline code for a template.
      const render = markdown.renderer.rules.code_inline;
      markdown.renderer.rules.code_inline = (...args) => render(...args).replace("<code", "<code v-pre");
    },
  },
  themeConfig: {
    nav: [{ text: "A run in the viewer", link: "/demo-run.html", target: "_blank" }],
    sidebar: sidebar(),
    search: { provider: "local" },
  },
};
