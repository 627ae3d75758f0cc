import { anyOf } from "../../catalog/patterns.js";
import type { Language } from "./language.js";

export const en: Language = {
  script: /[a-z]/i,
  whenToUse: anyOf(
    /\bwhen to (?:use|call)\b|\buse[- ]cases?\b|^\W*(?:when|use(?: it| this)?|usage)\W*:|\bthe (?:right )?tool (?:when|for|if)\b/,
    /\b(?:use|call|choose|pick|invoke|run|prefer|reach for)\s+(?:(?:this|it|me)(?: tool| one| function)?\s+)?(?:(?:only|first|once)\s+)?(?:when(?:ever)?|(?:any|every|each) ?time|if|for|to|after|before|once|in case|as|with|on)\b/,
    /\b(?:best|good|useful|helpful|ideal|suitable|suited|intended|meant|recommended|called|handy|appropriate)\s+(?:only\s+)?(?:when(?:ever)?|for|if|after|before)\b/,
    // In "the index is used for speed", it is not the tool that is used.
    /(?:^\W*|\b(?:be|it is|it['’]s|this is|tool is|[a-z]+ly|best|often) )used (?:only )?(?:when(?:ever)?|for|if|after|before)\b/,
    /\b(?:when(?:ever)?|if)\b[^.]{3,200}\b(?:use|call) (?:this|it)\b|^\W*(?:only when|for when|for questions)\b/,
    /\b(?:use|call) (?:this|it)(?: tool)? in (?:cases?|situations?)\b|^\W*(?:triggers?|purpose|scenarios?|situations?)\W*:|^\W*[✅✓✔]/,
    /\b(?:helps|applies|fits|appropriate|useful|needed|(?:best|right) choice|first step)\s+(?:when(?:ever)?|once|if|with)\b/,
  ),
  request:
    /\b(?:when(?:ever)?|if)\s+(?:(?:the |a )?(?:user|customer|someone)s? (?:ask|want|need|request|mention|say|wonder)|you (?:need|want)|asked\b)/i,
  whenNot: anyOf(
    /\bwhen (?:not to|to not|to avoid)(?: (?:use|call))?\b|^\W*when not\W*:/,
    /\b(?:do not|don['’]t|never|should not|shouldn['’]t|must not|not to)\s+(?:be\s+)?(?:use|call|choose|pick|invoke)[de]{0,2}\b(?:\s+(?:this tool|this|it))?(?:\s+(?:when|if|for|to)\b)?/,
    /(?:\bnot|n['’]t)\s+(?:(?:the (?:right )?tool|good|ideal|recommended|suitable|suited|intended|meant|useful|appropriate|designed|needed)\s+(?:for|when|if|to)|for)\b/,
    /\b(?:avoid|skip|unsuitable)(?:\s+(?:using|calling))?(?:\s+(?:this tool|this|it))?(?:\s+(?:when|if|for)\b|\W*:)/,
    /^\W*(?:not|never|bad|wrong)(?: tool| choice)? (?:when|if|for)\b|\bout of scope\b|^\W*[❌✗🚫]/u,
  ),
  redirect: anyOf(
    /\b(?:instead|rather than|otherwise|prefer|alternatives?|better|wrong|unless|not|never|cannot)\b|n['’]t\b|^\W*if\b/,
    /(?:^|;)\W*(?:but\s+)?(?:for|if|to|when|with(?:out)?)\b[^.]*\b(?:use|call|try|see|(?:start|begin|go) with)\s+(?:the\s+)?\W?NAME/,
    /\b(?:use|call|try|see)\s+(?:the\s+)?\W?NAME\W?(?: tool)?\s+(?:for|if|when)\b/,
    // The answer to a question, as in "Know the id? Use get_note."
    /^(?:then )?use \W?NAME\W*$/,
    /NAME\W?\s+(?:does|handles|covers|is for)\b/,
  ),
  exampleLabel: anyOf(
    /\b(?<!(?:for|prompt|response|output|result|return) )(?:examples?|sample|ex|try)(?: (?:calls?|usage|arguments?|args|input|request|parameters|\d))?(?: \([^)\n]*\))?[*_]*(?::| [-–—] |(?<=\*\*) |[ \t]*(?=\n))/,
  ),
  exampleAside: /\be\.g\.|\bfor (?:example|instance)\b|\bsuch as\b|\bas in\b|\busage:/i,
  nothing: /^(?:none|n\/a|no (?:arguments|args|parameters|params|input)|nothing|todo|tbd)\b/i,
  fillers: "data info information stuff thing tool function helper utility various something todo tbd",
  everything: anyOf(
    /\b(?:entire|whole|complete|full) (?:[a-z]+ )?(?:database|db|graph|store|base|dataset|table|archive|corpus|collection|vault|catalog|catalogue)\b/,
    /\b(?:returns?|gets?|fetch(?:es)?|reads?|loads?|exports?|dumps?|retrieves?) everything\b/,
    /\b(?:all|every)(?: of)?(?: the)?(?: (?:stored|saved|existing|raw|[a-z]+['’]s))? (?:data|(?:note|record|row|document|message|email|order|customer|ticket|transaction|article|post|recipe|product|book|item|task|event|log|contact|invoice|user)s?|entry|entries|memories)\b(?! (?:type|categor|tag|label|status|field|name|folder))/,
    /\b(?:all|every)\b[^.]*\b(?:full (?:text|bod|content)|in full)/,
  ),
  bound: anyOf(
    /\b(?:up to|at most|no more than|max(?:imum)?(?: of)?|first|last|latest|top|newest|limited to|capped at) (?:\d|five|ten|twenty|fifty)/,
    /\b(?:(?<!not )paginated|per page|counts?|totals?|number of|how many|statistics|summary)\b/,
  ),
  namesTool: /NAME[`'"*]*\s+tool\b|\btool\s+(?:(?:called|named)\s+)?[`'"*]*NAME/i,
  namesCall: anyOf(
    /\b(?:use|using|call|calling|invoke|try|prefer|see(?: also:)?|run|via|(?:returned|obtained|listed|comes?) (?:by|from)|pass\b[^.]{1,40} to)\s+(?:the\s+)?[`'"*]*NAME/,
    /NAME[`'"*()]*\s+(?:instead|first)\b/,
  ),
  namesArgument: /NAME[`'"*]*\s+(?:parameter|param|argument)\b|\b(?:parameter|param|argument)\s+[`'"*]*NAME/i,
  otherServer:
    /\b(?:on|of|from|in) (?:the|a|an|your|another) (?!same )(?:[\w-]+ ){1,3}server\b|\b(?:another|other|separate|read|write) server\b/i,
  templates: {
    whenToUse: "Use when: …",
    whenNot: "Do not use when: …",
    example: "Example:",
  },
};
