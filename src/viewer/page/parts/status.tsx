import type { ComponentChildren, VNode } from "preact";
import type { ClaimRecord, ClaimStatus } from "../../../trace/claim.js";

export type Tone = "good" | "bad" | "warn" | "info" | "plain";

/** Each status has a sign and a word, so that none is told by its colour alone. */
export const STATUSES: Record<ClaimStatus, { sign: string; label: string; meaning: string }> = {
  contradicted: { sign: "≠", label: "Contradicted", meaning: "A reply says otherwise." },
  unavailable: { sign: "✕", label: "In no reply", meaning: "No reply holds this value." },
  assumed: {
    sign: "?",
    label: "Assumed",
    meaning: "The agent chose this value itself. No reply confirms it.",
  },
  user_stated: { sign: "»", label: "User's own", meaning: "The user said this, so no reply has to hold it." },
  derived: { sign: "=", label: "Derived", meaning: "It follows from values that the replies hold." },
  confirmed: { sign: "✓", label: "Confirmed", meaning: "A reply holds this value." },
};

export function countFabricated(claims: ClaimRecord[]): number {
  return claims.filter(({ status }) => status === "unavailable" || status === "contradicted").length;
}

/** The statuses that occur, the gravest first. */
function tally(claims: ClaimRecord[]): { status: ClaimStatus; count: number }[] {
  return (Object.keys(STATUSES) as ClaimStatus[])
    .map((status) => ({ status, count: claims.filter((claim) => claim.status === status).length }))
    .filter(({ count }) => count > 0);
}

export function StatusTag({ status, count }: { status: ClaimStatus; count?: number }): VNode {
  const { sign, label } = STATUSES[status];
  return (
    <span class="tag" data-status={status}>
      <span aria-hidden="true">{sign}</span> {label} {count !== undefined && <b>{count}</b>}
    </span>
  );
}

export function Legend({ claims }: { claims: ClaimRecord[] }): VNode {
  return (
    <span class="tags">
      {tally(claims).map(({ status, count }) => (
        <StatusTag key={status} status={status} count={count} />
      ))}
    </span>
  );
}

export function ClaimStrip({ claims }: { claims: ClaimRecord[] }): VNode | null {
  const counts = tally(claims);
  if (counts.length === 0) return null;
  const label = counts.map(({ status, count }) => `${STATUSES[status].label}: ${count}`).join(", ");
  return (
    <span class="strip" role="img" aria-label={label} title={label}>
      {counts.map(({ status, count }) => (
        <span key={status} data-status={status} style={{ flexGrow: count }} />
      ))}
    </span>
  );
}

export function Tag({ tone = "plain", children }: { tone?: Tone; children: ComponentChildren }): VNode {
  return (
    <span class="tag" data-tone={tone}>
      {children}
    </span>
  );
}

export function Verdict({ passed }: { passed: boolean | undefined }): VNode {
  if (passed === undefined)
    return (
      <span class="verdict" data-tone="plain" role="img" aria-label="not judged">
        –
      </span>
    );
  return (
    <span
      class="verdict"
      data-tone={passed ? "good" : "bad"}
      role="img"
      aria-label={passed ? "passed" : "failed"}
    >
      {passed ? "✓" : "✕"}
    </span>
  );
}

export function Differs(): VNode {
  return <Tag tone="info">⇄ differs</Tag>;
}
