// A folder imports only from floors below its own. See docs/architecture.md.
const floors = [
  ["base"],
  ["values", "catalog", "mcp", "llm", "trace"],
  ["grounding", "premises", "lint", "viewer", "notes", "demo"],
  ["proxy", "urban"],
  ["evals"],
  ["cli"],
];

const floorRules = floors.flatMap((folders, floor) =>
  folders.map((folder) => ({
    name: `${folder}-imports-only-from-below`,
    severity: "error",
    from: { path: `^src/${folder}/` },
    to: { path: "^src/", pathNot: `^src/(${[folder, ...floors.slice(0, floor).flat()].join("|")})/` },
  })),
);

module.exports = {
  forbidden: [
    ...floorRules,
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
    {
      name: "every-folder-has-a-floor",
      severity: "error",
      from: {},
      to: { path: "^src/[^/]+/", pathNot: `^src/(${floors.flat().join("|")})/` },
    },
    {
      name: "no-dev-dependency-at-run-time",
      severity: "error",
      // The viewer's page is bundled at build time.
      from: { path: "^src/", pathNot: "^src/viewer/page/" },
      to: { dependencyTypes: ["npm-dev"], dependencyTypesNot: ["type-only"] },
    },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "\\.test\\.ts$" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
