export const APIS = ["responses", "chat"] as const;
export const EFFORTS = ["none", "minimal", "low", "medium", "high", "xhigh", "max"] as const;

export type ModelSettings = {
  apiKey: string;
  baseUrl: string;
  model: string;
  api: (typeof APIS)[number];
  /** Unset sends no reasoning field, which is not the same as "none". */
  effort?: (typeof EFFORTS)[number];
  maxOutputTokens?: number;
  temperature?: number;
  /** Further tries after a 429, a 5xx, a timeout or a lost connection. */
  retries?: number;
  /** The limit for one request. */
  timeoutMs?: number;
};

/** An MCP tool fits this as it is. */
export type ToolSpec = { name: string; description?: string; inputSchema: object };

/** `arguments` is the model's own text, which need not be valid JSON. */
export type ToolCall = { id: string; name: string; arguments: string };

export type Usage = { inputTokens: number; outputTokens: number };

export type Reply = {
  text: string;
  calls: ToolCall[];
  /** The output limit cut the reply short. */
  truncated?: boolean;
  /** Absent when the server reports none. */
  usage?: Usage;
  /** The reply in its API's own form, with the reasoning that has to be sent back. */
  native?: unknown;
};

export type Message =
  | { role: "user"; text: string }
  | ({ role: "assistant" } & Reply)
  | { role: "tool"; callId: string; text: string };

export type ModelRequest = {
  system?: string;
  messages: Message[];
  tools?: ToolSpec[];
  signal?: AbortSignal;
};

export type Model = {
  name: string;
  /** Rejects with a ModelError, or with the signal's reason. */
  complete(request: ModelRequest): Promise<Reply>;
};

export type ModelErrorCode =
  | "MODEL_AUTH"
  | "MODEL_NOT_FOUND"
  | "MODEL_QUOTA"
  | "MODEL_RATE_LIMITED"
  | "MODEL_UNAVAILABLE"
  | "MODEL_TIMEOUT"
  | "MODEL_REJECTED"
  | "MODEL_BAD_REPLY";

/** Its message never holds the key. */
export class ModelError extends Error {
  override readonly name = "ModelError";

  constructor(
    readonly code: ModelErrorCode,
    message: string,
  ) {
    super(message);
  }
}
