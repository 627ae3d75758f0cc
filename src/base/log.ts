/** Fields hold names, counts and codes, never users' text or secrets. */
export type LogFields = Record<string, string | number | boolean | undefined>;

export type Log = Record<"debug" | "info" | "warn" | "error", (message: string, fields?: LogFields) => void>;

export type LogFormat = "text" | "json";

export const silentLog: Log = { debug() {}, info() {}, warn() {}, error() {} };

/** Writes to stderr, because stdout may carry the protocol. */
export function createLog({
  format = "text",
  verbose = false,
}: {
  format?: LogFormat;
  verbose?: boolean;
} = {}): Log {
  const at =
    (level: keyof Log) =>
    (message: string, fields: LogFields = {}): void => {
      const line =
        format === "json"
          ? JSON.stringify({ time: new Date().toISOString(), level, message, ...fields })
          : asText(level, message, fields);
      process.stderr.write(`${line}\n`);
    };
  return {
    debug: verbose ? at("debug") : silentLog.debug,
    info: at("info"),
    warn: at("warn"),
    error: at("error"),
  };
}

function asText(level: keyof Log, message: string, fields: LogFields): string {
  const pairs = Object.entries(fields).filter(([, value]) => value !== undefined);
  const details = pairs.map(([key, value]) => ` ${key}=${JSON.stringify(value)}`).join("");
  return `${level === "info" ? "" : `${level}: `}${message}${details}`;
}
