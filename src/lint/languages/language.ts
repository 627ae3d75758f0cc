/** How descriptions say things in one language. No pattern is global, and each ignores case. */
export type Language = {
  /** Matches a letter that marks text as this language. */
  script: RegExp;
  /** Says when to call the tool. Tried only after `whenNot` has been cut out of the sentence. */
  whenToUse: RegExp;
  /** Describes a request. It says when to call the tool unless its sentence refuses or names another tool. */
  request: RegExp;
  whenNot: RegExp;
  /** Sends the reader elsewhere, in a sentence that names another tool. */
  redirect: RegExp;
  /** Heads an example of a whole call. */
  exampleLabel: RegExp;
  /** Introduces an example in passing, which may show only some arguments. */
  exampleAside: RegExp;
  /** Stands in for content, as in "Example: none". */
  nothing: RegExp;
  /** Words that could describe any tool. */
  fillers: string;
  /** Promises a whole store, or every record of a kind that grows without bound. */
  everything: RegExp;
  /** Promises a bounded amount, such as a page or a total. */
  bound: RegExp;
  /** Around a name, each of these shows what it names. `NAME` stands for the name. */
  namesTool: RegExp;
  namesCall: RegExp;
  namesArgument: RegExp;
  /** Says that a tool lives on another server. */
  otherServer: RegExp;
  /** What messages tell the author to write. */
  templates: { whenToUse: string; whenNot: string; example: string };
};
