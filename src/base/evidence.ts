/** One tool result that an answer or a later call may rest on. */
export type Evidence = {
  tool: string;
  text: string;
  arguments?: object;
  isError?: boolean;
  structuredContent?: unknown;
};

/** A value that the agent chose without the user, or a contradiction in the request. The answer must disclose it. */
export type Assumption = { field: string; value: string | null; rationale: string; tool?: string };
