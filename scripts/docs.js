// Builds README.md and docs/ into site/, beside a viewer page of the demo run.
import { execFileSync, execSync } from "node:child_process";
import { cpSync, readdirSync, rmSync } from "node:fs";

const PAGES = "docs/site/pages";
const plumbline = (...args) =>
  execFileSync(process.execPath, ["dist/cli/main.js", ...args], { stdio: ["ignore", "ignore", "inherit"] });
const inSite = (command) => execSync(command, { cwd: "docs/site", stdio: "inherit" });

// The pages keep their places, so that links which work in the repository work on the site.
rmSync(PAGES, { recursive: true, force: true });
cpSync("README.md", `${PAGES}/index.md`);
for (const entry of readdirSync("docs").filter((name) => name !== "site")) {
  cpSync(`docs/${entry}`, `${PAGES}/docs/${entry}`, { recursive: true });
}
for (const file of ["llms.txt", "profiles/profile.schema.json"]) cpSync(file, `${PAGES}/public/${file}`);

plumbline("eval", "--agent", "scripted", "--out", `${PAGES}/demo-run.json`);
plumbline("view", `${PAGES}/demo-run.json`, "--out", `${PAGES}/public/demo-run.html`);

inSite("npm ci --ignore-scripts --loglevel=error");
inSite("npx vitepress build");
// llms.txt links to the Markdown, so that is served too.
cpSync(`${PAGES}/docs`, "site/docs", { recursive: true });
cpSync("README.md", "site/README.md");
console.log("The site is in site/. To read it: npx --prefix docs/site vitepress preview docs/site");
