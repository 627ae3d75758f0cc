import {
  type CallToolRequestParams,
  type Client,
  LOG_LEVEL_META_KEY,
  type McpSubscription,
  type RequestOptions,
  SERVER_INFO_META_KEY,
  type Tool,
} from "@modelcontextprotocol/client";
import { isObject, type JsonObject } from "../../base/json.js";
import { connect, type Target } from "../../mcp/connect.js";
import { requestFailure, UpstreamFailure } from "./failure.js";
import {
  AS_SENT,
  type Greeting,
  type LinkOwner,
  type LinkRequestOptions,
  type Message,
  NO_TIMEOUT_MS,
} from "./link.js";

// A command may have to be downloaded before it answers.
const START_MS = 60_000;

const mirrorsHeaders = new WeakMap<Tool, boolean>();

function hasHeaderArguments(tool: Tool): boolean {
  const found = mirrorsHeaders.get(tool) ?? JSON.stringify(tool.inputSchema).includes('"x-mcp-header"');
  mirrorsHeaders.set(tool, found);
  return found;
}

function withoutServerStamp(result: JsonObject): JsonObject {
  if (!isObject(result._meta) || !(SERVER_INFO_META_KEY in result._meta)) return result;
  const { _meta, ...rest } = result;
  const { [SERVER_INFO_META_KEY]: _stamp, ...meta } = _meta;
  return Object.keys(meta).length > 0 ? { ...rest, _meta: meta } : rest;
}

/** One open connection to the upstream. It takes legacy methods and gives a modern upstream their equivalents. */
export class Connection {
  readonly greeting: Greeting;
  readonly #watches = new Map<unknown, McpSubscription>();
  /** One for each running request. */
  readonly #timers = new Set<NodeJS.Timeout>();
  #retired = false;
  #logLevel: unknown;
  #questionsOpen = 0;

  private constructor(
    private readonly client: Client,
    private readonly timeoutMs: number,
  ) {
    const { name = "unknown", version = "0" } = client.getServerVersion() ?? {};
    const capabilities = client.getServerCapabilities() ?? {};
    const era = client.getProtocolEra() ?? "legacy";
    this.greeting = { era, name, version, capabilities, instructions: client.getInstructions() };
  }

  static async open(
    target: Target,
    owner: LinkOwner,
    { timeoutMs, signal, onLost }: { timeoutMs: number; signal: AbortSignal; onLost: () => void },
  ): Promise<Connection> {
    let connection: Connection | undefined;
    const client = await connect(target, {
      prefer: owner.era,
      timeoutMs: "command" in target ? Math.max(timeoutMs, START_MS) : timeoutMs,
      signal,
      client: { capabilities: owner.capabilities, inputRequired: { autoFulfill: false } },
      prepare(fresh) {
        fresh.fallbackNotificationHandler = async ({ method, params }) =>
          owner.onNotification({ method, params });
        fresh.fallbackRequestHandler = ({ method, params }, { mcpReq }) => {
          const answer = owner.onRequest({ method, params }, mcpReq.signal);
          return connection ? connection.#whileAsking(answer) : answer;
        };
      },
    });
    client.onclose = onLost;
    connection = new Connection(client, timeoutMs);
    if (connection.greeting.era === "modern") await connection.#watchLists(onLost);
    return connection;
  }

  async request(message: Message, options: LinkRequestOptions = {}): Promise<JsonObject> {
    options.signal?.throwIfAborted();
    // Read now: the client forgets its transport when that closes.
    const { transport } = this.client;
    const controller = new AbortController();
    const cancel = (): void => controller.abort(options.signal?.reason);
    const timer = setTimeout(() => {
      if (this.#questionsOpen > 0) timer.refresh();
      else controller.abort("The proxy's timeout passed.");
    }, this.timeoutMs);
    const { onProgress } = options;
    this.#timers.add(timer);
    options.signal?.addEventListener("abort", cancel);
    try {
      return await this.#send(message, options.tool, {
        signal: controller.signal,
        timeout: NO_TIMEOUT_MS,
        allowInputRequired: true,
        onprogress:
          onProgress &&
          ((progress) => {
            timer.refresh();
            onProgress(progress);
          }),
      });
    } catch (error) {
      options.signal?.throwIfAborted();
      if (!controller.signal.aborted) throw requestFailure(error, transport);
      const limit = `${this.timeoutMs / 1000} s, the proxy's --timeout`;
      throw new UpstreamFailure("upstream_timeout", `The upstream did not answer within ${limit}.`);
    } finally {
      clearTimeout(timer);
      this.#timers.delete(timer);
      if (this.#retired) this.retire();
      options.signal?.removeEventListener("abort", cancel);
    }
  }

  notify(message: Message): void {
    this.client.notification(message).catch(() => {});
  }

  /** Closes once its running requests have ended, each with an outcome of its own. */
  retire(): void {
    this.#retired = true;
    if (this.#timers.size === 0) void this.close();
  }

  close(): Promise<void> {
    return this.client.close();
  }

  #send(message: Message, tool: Tool | undefined, options: RequestOptions): Promise<JsonObject> {
    return this.greeting.era === "legacy"
      ? this.client.request(message, AS_SENT, options)
      : this.#sendModern(message, tool, options);
  }

  async #sendModern(
    { method, params = {} }: Message,
    tool: Tool | undefined,
    options: RequestOptions,
  ): Promise<JsonObject> {
    switch (method) {
      case "logging/setLevel":
        this.#logLevel = params.level;
        return {};
      case "resources/subscribe":
        if (this.#watches.has(params.uri)) return {};
        this.#watches.set(
          params.uri,
          await this.client.listen({ resourceSubscriptions: [String(params.uri)] }),
        );
        return {};
      case "resources/unsubscribe":
        await this.#watches.get(params.uri)?.close();
        this.#watches.delete(params.uri);
        return {};
    }
    const level = this.#logLevel === undefined ? {} : { [LOG_LEVEL_META_KEY]: this.#logLevel };
    const sent = { ...params, _meta: { ...level, ...(isObject(params._meta) ? params._meta : {}) } };
    // Only callTool copies arguments into Mcp-Param headers. Checking the output is left to our client.
    const result =
      tool && hasHeaderArguments(tool)
        ? await this.client.callTool(sent as CallToolRequestParams, {
            ...options,
            toolDefinition: { ...tool, outputSchema: undefined },
          })
        : await this.client.request({ method, params: sent }, AS_SENT, options);
    return withoutServerStamp(result);
  }

  /** A person may take any time over a question, so timeouts stand still meanwhile. */
  async #whileAsking(answer: Promise<JsonObject>): Promise<JsonObject> {
    this.#questionsOpen++;
    try {
      return await answer;
    } finally {
      this.#questionsOpen--;
      for (const timer of this.#timers) timer.refresh();
    }
  }

  async #watchLists(onLost: () => void): Promise<void> {
    const { tools, prompts, resources } = this.greeting.capabilities;
    const filter = {
      toolsListChanged: tools?.listChanged,
      promptsListChanged: prompts?.listChanged,
      resourcesListChanged: resources?.listChanged,
    };
    if (!Object.values(filter).includes(true)) return;
    // Calls work without the stream, so a server that refuses it is still of use.
    const watch = await this.client.listen(filter, { timeout: this.timeoutMs }).catch(() => undefined);
    if (watch && Object.keys(watch.honoredFilter).length > 0) void watch.closed.then(onLost);
  }
}
