import { resolve } from "node:path";
import { InputError } from "../../base/errors.js";
import { parseDay } from "../../base/today.js";
import { readRecorded } from "../../evals/recorded.js";
import { type Answered, matchingScenario, scoreRecorded } from "../../evals/score-recorded.js";
import { loadSuite } from "../../evals/suite.js";
import { loadProfile, type Profile } from "../../proxy/profile.js";
import { inert } from "../output.js";
import type { EvalFlags, Evaluated } from "./flags.js";

/** A trace holds only the name of its profile, which is enough for one that ships with the package. */
async function recordedProfile(conversations: Answered[]): Promise<Profile | undefined> {
  const names = [...new Set(conversations.flatMap(({ profile }) => profile ?? []))];
  const [name = ""] = names;
  const isPlainName = names.length === 1 && /^[\w-]+$/.test(name);
  const profile = isPlainName ? await loadProfile(name).catch(() => undefined) : undefined;
  if (name && !profile)
    console.error(
      inert(`Recorded with the profile ${names.join(", ")}. To score with it, pass --profile FILE.`),
    );
  return profile;
}

export async function rescore(
  path: string,
  flags: EvalFlags,
  operands: string[],
  out: string,
): Promise<Evaluated> {
  if (operands.length > 0)
    throw new InputError(`--from takes one file and calls no server, so "${operands[0]}" has no use.`);
  if (resolve(path) === resolve(out))
    throw new InputError("--out would overwrite the conversations. Name another file.");
  const today = flags.today === undefined ? undefined : parseDay(flags.today, "--today");

  const conversations = await readRecorded(path);
  const answered = conversations.filter((one): one is Answered => one.answer !== undefined);
  const why = "The proxy sees an answer only when the agent passes it to check_groundedness.";
  if (answered.length === 0) throw new InputError(`${path} has no conversation with an answer. ${why}`);
  const leftOut = conversations.length - answered.length;
  if (leftOut > 0)
    console.error(
      `Left out for lack of an answer: ${leftOut} of ${conversations.length} conversations. ${why}`,
    );

  // The default suite, and so its profile, applies only if some conversation was taken from it.
  const named = await loadSuite(flags.suite ?? "demo");
  const suite =
    flags.suite !== undefined || answered.some((one) => matchingScenario(one, named)) ? named : undefined;
  const profileName = flags.profile ?? suite?.profile;
  const profile = await (profileName === undefined ? recordedProfile(answered) : loadProfile(profileName));
  return { report: await scoreRecorded(answered, { suite, profile, today }), remarks: [], problems: [] };
}
