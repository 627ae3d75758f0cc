// The server that the conformance suite expects to find. The proxy starts it over stdio, in either era.
import { setTimeout as sleep } from "node:timers/promises";
import { inputRequired, ProtocolError, Server } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { PIXEL } from "../fixtures/upstream-server.js";
import { form, QUESTION_TOOLS, text } from "./questions.js";

const IMAGE = { type: "image", data: PIXEL, mimeType: "image/png" };
const words = (value) => ({ type: "text", text: value });
const embedded = (uri) => ({
  type: "resource",
  resource: { uri, mimeType: "text/plain", text: "Embedded text." },
});
const said = (...blocks) => ({ messages: blocks.map((content) => ({ role: "user", content })) });

async function logThrice(_args, { log }) {
  for (const step of ["started", "working", "finished"]) await log("info", step).then(() => sleep(20));
  return text("Logged.");
}

const toolsOf = (server) => ({
  test_simple_text: () => text("Plain text."),
  test_image_content: () => ({ content: [IMAGE] }),
  test_audio_content: () => ({ content: [{ type: "audio", data: "UklGRg==", mimeType: "audio/wav" }] }),
  test_embedded_resource: () => ({ content: [embedded("test://embedded-resource")] }),
  test_multiple_content_types: () => ({ content: [words("Three kinds:"), IMAGE, embedded("test://mixed")] }),
  test_error_handling: () => ({ ...text("This tool always fails."), isError: true }),
  test_tool_with_logging: logThrice,
  test_logging_tool: logThrice,
  async test_tool_with_progress(_args, { _meta, notify }) {
    for (const progress of _meta?.progressToken === undefined ? [] : [0, 50, 100]) {
      await notify({
        method: "notifications/progress",
        params: { progressToken: _meta.progressToken, progress, total: 100 },
      });
      await sleep(20);
    }
    return text("Done.");
  },
  test_trigger_tool_change: () => server.sendToolListChanged().then(() => text("Changed.")),
  test_trigger_prompt_change: () => server.sendPromptListChanged().then(() => text("Changed.")),
  test_custom_headers: (args) => text(JSON.stringify(args)),
  json_schema_2020_12_tool: () => text("Valid."),
  ...QUESTION_TOOLS,
});

const SCHEMAS = {
  test_custom_headers: {
    type: "object",
    properties: { region: { type: "string", "x-mcp-header": "Region" } },
  },
  json_schema_2020_12_tool: JSON.parse(`{
    "$schema": "https://json-schema.org/draft/2020-12/schema",
    "type": "object",
    "$defs": { "address": { "$anchor": "place", "type": "object", "properties": { "city": { "type": "string" } } } },
    "properties": { "address": { "$ref": "#/$defs/address" }, "phone": { "type": "string" }, "email": { "type": "string" } },
    "allOf": [{ "anyOf": [{ "required": ["phone"] }, { "required": ["email"] }] }],
    "if": { "required": ["address"] }, "then": { "required": ["phone"] }, "else": { "required": ["email"] },
    "additionalProperties": false
  }`),
};

const PROMPTS = {
  test_simple_prompt: () => said(words("A plain prompt.")),
  test_prompt_with_arguments: ({ arg1, arg2 }) => said(words(`arg1='${arg1}', arg2='${arg2}'`)),
  test_prompt_with_embedded_resource: ({ resourceUri }) => said(embedded(resourceUri), words("Read it.")),
  test_prompt_with_image: () => said(IMAGE, words("Describe it.")),
  test_input_required_result_prompt: (_args, { inputResponses }) =>
    inputResponses?.user_context
      ? said(words(JSON.stringify(inputResponses)))
      : inputRequired({
          inputRequests: { user_context: form("Which context?", { context: { type: "string" } }) },
        }),
};

const RESOURCES = {
  "test://static-text": { mimeType: "text/plain", text: "Static text." },
  "test://static-binary": { mimeType: "image/png", blob: PIXEL },
  "test://watched-resource": { mimeType: "text/plain", text: "Watched." },
};

function readResource({ params: { uri } }) {
  const id = /^test:\/\/template\/(\w+)\/data$/.exec(uri)?.[1];
  const content = id ? { mimeType: "application/json", text: JSON.stringify({ id }) } : RESOURCES[uri];
  if (!content) throw new ProtocolError(-32602, "Resource not found", { uri });
  return { contents: [{ uri, ...content }] };
}

const listed = (table, more) =>
  Object.keys(table).map((name) => ({ name, description: `The fixture's ${name}.`, ...more(name) }));

const runFrom =
  (table) =>
  ({ params }, { mcpReq }) => {
    if (!table[params.name]) throw new ProtocolError(-32602, `Unknown name ${params.name}`);
    return table[params.name](params.arguments ?? {}, mcpReq);
  };

serveStdio(() => {
  const changing = { listChanged: true };
  const capabilities = {
    tools: changing,
    prompts: changing,
    resources: { ...changing, subscribe: true },
    completions: {},
    logging: {},
  };
  const server = new Server({ name: "conformance-fixture", version: "1" }, { capabilities });
  const tools = toolsOf(server);
  const handlers = {
    "tools/list": () => ({
      tools: listed(tools, (name) => ({ inputSchema: SCHEMAS[name] ?? { type: "object" } })),
    }),
    "tools/call": runFrom(tools),
    "prompts/list": () => ({ prompts: listed(PROMPTS, () => ({})) }),
    "prompts/get": runFrom(PROMPTS),
    "resources/list": () => ({ resources: listed(RESOURCES, (uri) => ({ uri })) }),
    "resources/templates/list": () => ({
      resourceTemplates: [{ name: "data", uriTemplate: "test://template/{id}/data" }],
    }),
    "resources/read": readResource,
    "resources/subscribe": () => ({}),
    "resources/unsubscribe": () => ({}),
    "completion/complete": () => ({ completion: { values: ["paris"] } }),
  };
  for (const [method, handler] of Object.entries(handlers)) server.setRequestHandler(method, handler);
  return server;
});
