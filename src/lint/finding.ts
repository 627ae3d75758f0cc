export const PRESETS = ["recommended", "strict"] as const;
export type Preset = (typeof PRESETS)[number];

export type Severity = "error" | "warning" | "info";
export type Level = Severity | "off";

export type Finding = {
  rule: string;
  severity: Severity;
  /** Null for a finding about the server's instructions. */
  tool: string | null;
  message: string;
  file?: string;
  line?: number;
  /** The other tool of a pair. */
  related?: string;
};

export function countBySeverity(findings: readonly Finding[]): Record<Severity, number> {
  const counts = { error: 0, warning: 0, info: 0 };
  for (const { severity } of findings) counts[severity]++;
  return counts;
}
