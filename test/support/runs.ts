import { EVAL_REPORT } from "../../src/trace/eval-report.js";
import { SELECTION_RUN } from "../../src/trace/selection-run.js";
import { URBAN_RUN } from "../../src/trace/urban-run.js";

// Small runs of each kind, for the readers and the viewer.

export const RESULT =
  '{"id":9007199254740993123,"rows":[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19],' +
  '"offers":[{"train":"KX413","price":59,"at":"2026-08-25T08:15"},{"train":"KX7","price":84,"url":"https://example.com/kx7"}]}';

export const call = (fields = {}) => ({
  tool: "search_trains",
  arguments: { origin: "Alderport" },
  result_text: RESULT,
  is_error: false,
  tokens: 70,
  duration_s: 0.012,
  ...fields,
});

export const at = (pointer, range = undefined) => ({ call: 0, tool: "search_trains", pointer, range });

/** A claim on the first place where `text` stands in the answer. */
export function claim(answer, text, status, fields = {}) {
  const start = answer.indexOf(text);
  const grounded = status === "confirmed" || status === "derived";
  return { kind: "number", text, start, end: start + text.length, status, grounded, ...fields };
}

export function scenario(id, answer, claims = [], fields = {}) {
  const success = claims.every(({ status }) => status !== "unavailable" && status !== "contradicted");
  return {
    id,
    domain: "trains",
    request: `The request of ${id}`,
    probes: `The purpose of ${id}`,
    success,
    failure: null,
    answer,
    turns: 2,
    input_tokens: 1200,
    output_tokens: 80,
    duration_s: 1.5,
    checks: [
      { name: "used_search_trains", passed: true },
      { name: "all_claims_grounded", passed: success },
    ],
    groundedness: { claims },
    tool_calls: [call()],
    ...fields,
  };
}

export function variant(name, scenarios, { fabricated = 0, tokens = 900 } = {}) {
  const successes = scenarios.filter(({ success }) => success).length;
  return {
    variant: name,
    surface: { tokens, bytes_: tokens * 4, exact: false },
    metrics: {
      scenarios: scenarios.length,
      successes,
      success_rate: successes / scenarios.length,
      groundedness_rate: 1 - fabricated / 4,
      total_claims: 4,
      checkable_claims: 4,
      grounded_claims: 4 - fabricated,
      fabricated_claims: fabricated,
      tool_calls: scenarios.length,
      tool_errors: 0,
      fixture_misses: 0,
      input_tokens: 2400,
      output_tokens: 160,
      latency_p50_s: 1.5,
      latency_p95_s: 1.5,
    },
    premises: {
      gate_fires: 0,
      runs_with_assumptions: 0,
      disclosed_assumptions: 0,
      disclosure_rate: null,
      over_asks: 0,
    },
    scenarios,
  };
}

export const reportOf = (variants, fields = {}) => ({
  ...EVAL_REPORT,
  agent: "scripted",
  surface_tokens_exact: false,
  variants,
  ...fields,
});

export function evalReport(fields = {}) {
  const wrong = "It costs **€49** and leaves at 07:00.";
  const right = "It costs **€59**, which is €25 less, and leaves at 08:15. [Book](https://example.com/kx7)";
  const hotel = scenario("hotel/2 nights?", "No rooms.", [], {
    domain: "hotels",
    tool_calls: [
      call({
        tool: "search_hotels",
        result_text: "Nothing in Zelenograd",
        proxy: [{ kind: "empty_note", detail: "Explained the empty list" }],
      }),
      call({ is_error: true, fixture_miss: true }),
      call({ is_error: true, arguments: "{not json" }),
    ],
  });
  const baseline = scenario("cheapest", wrong, [
    claim(wrong, "€49", "contradicted", { nearest: { text: "€59", source: at("/offers/0/price") } }),
    claim(wrong, "07:00", "unavailable"),
  ]);
  const proxy = scenario("cheapest", right, [
    claim(right, "€59", "confirmed", { source: at("/offers/0/price") }),
    claim(right, "€25", "derived", { formula: "84 − 59 = 25" }),
    claim(right, "08:15", "confirmed", { source: at("/offers/0/at", [11, 16]) }),
    claim(right, "https://example.com/kx7", "confirmed", { source: at("/offers/1/url") }),
  ]);
  return reportOf(
    [
      variant("baseline", [baseline, hotel], { fabricated: 2 }),
      variant("proxy", [proxy, hotel], { tokens: 300 }),
    ],
    fields,
  );
}

export function selectionRun(fields = {}) {
  const catalog = (name, picked) => {
    const correct = picked === "list_recent_notes";
    return {
      name,
      tools: [{ name: picked, description: `What ${picked} does` }],
      total: 2,
      correct: correct ? 2 : 1,
      accuracy: correct ? 1 : 0.5,
      interval: { low: 0.1, high: correct ? 1 : 0.9, level: 0.95 },
      confusions: correct ? [] : [{ expected: ["list_recent_notes"], picked, count: 1 }],
      picks: [
        { id: "q1", request: "List my notes", expected: ["list_recent_notes"], picked, correct },
        { id: "q2", request: "Hello", expected: [], picked: null, correct: true },
      ],
    };
  };
  return {
    ...SELECTION_RUN,
    chooser: { kind: "lexical", label: "lexical baseline" },
    catalogs: [catalog("before", "fetch_all_raw"), catalog("after", "list_recent_notes")],
    difference: { difference: 0.5, low: -0.4, high: 0.9, level: 0.95 },
    ...fields,
  };
}

export function urbanRun(fields = {}) {
  const answer = "Build in block **59**.";
  return {
    ...URBAN_RUN,
    run_id: "run_1",
    planner: "built-in",
    city: { name: "Town", made_up: true },
    status: "ok",
    question: "Where should a school go?",
    answer,
    claims: [claim(answer, "59", "confirmed", { source: at("/offers/0/price") })],
    calls: [call()],
    hypotheses: [
      { id: "H1", claim: "Schools are short", prediction: "strong < 0.9", status: "refuted", call: 0 },
    ],
    recommendations: [
      { block_id: 59, service_type: "school", added_capacity: 250, rationale: "Most unmet demand" },
    ],
    measured_effects: [{ service_type: "school", strong_before: 0.732, strong_after: 0.781 }],
    confidence: 0.8,
    confidence_basis: ["data_basis=+0.30"],
    limitations: ["The town is made up."],
    maps: [
      {
        title: "Provision",
        png_base64:
          "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
      },
    ],
    ...fields,
  };
}
