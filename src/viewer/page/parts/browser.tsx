import { type ComponentChildren, h, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ClaimRecord } from "../../../trace/claim.js";
import { useNavigation } from "../route.js";
import { Disclosure, useFirst } from "./disclosure.js";
import { useKey } from "./frame.js";
import { ClaimStrip, Verdict } from "./status.js";

export type Entry = {
  id: string;
  href: string;
  group: string;
  title: string;
  /** One for each variant shown. Undefined where there is nothing to judge. */
  verdicts: (boolean | undefined)[];
  claims: ClaimRecord[];
};

export function groupBy<T>(items: T[], keyOf: (item: T) => string): [key: string, items: T[]][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  }
  return [...groups];
}

function EntryLink({ entry, current }: { entry: Entry; current: boolean }): VNode {
  return (
    <a class="entry" href={entry.href} aria-current={current ? "page" : undefined}>
      <span class="verdicts">{entry.verdicts.map((passed) => h(Verdict, { passed }))}</span>
      <span class="entry-title">{entry.title}</span>
      <ClaimStrip claims={entry.claims} />
    </a>
  );
}

type Props = { label: string; entries: Entry[]; currentId?: string; children: ComponentChildren };

/** A grouped list beside the item that is open. The keys j and k step through it. */
export function Browser({ label, entries, currentId, children }: Props): VNode {
  const { route } = useNavigation();
  const list = useRef<HTMLElement>(null);
  const groups = groupBy(entries, ({ group }) => group);
  const ordered = groups.flatMap(([, members]) => members);
  const at = ordered.findIndex(({ id }) => id === currentId);
  const [first, more] = useFirst(ordered, { keep: at });
  const failures = new Map(
    groups.map(([group, members]) => [group, members.filter((one) => one.verdicts.includes(false)).length]),
  );

  const step = (by: number) => (): void => {
    const next = ordered[at + by];
    if (next) location.hash = next.href;
  };
  useKey("j", step(1));
  useKey("k", step(-1));

  useLayoutEffect(() => {
    const [box, link] = [list.current, list.current?.querySelector<HTMLElement>("[aria-current]")];
    if (!box || !link) return;
    const hidden =
      link.offsetTop < box.scrollTop || link.offsetTop + link.offsetHeight > box.scrollTop + box.clientHeight;
    if (hidden) box.scrollTop = link.offsetTop - box.clientHeight / 2;
    // A link to a claim or a call has scrolled to it, and that stands.
    if (!route.claim && !route.call && (box.parentElement?.getBoundingClientRect().top ?? 0) < 0)
      scrollTo(0, 0);
  }, [currentId]);

  return (
    <div class="browser">
      <nav class="entries" aria-label={label} ref={list}>
        {groupBy(first, ({ group }) => group).map(([group, members]) => (
          <Disclosure
            key={group}
            initiallyOpen
            summary={
              <>
                {group} {!!failures.get(group) && <span class="failures">{failures.get(group)} failed</span>}
              </>
            }
            content={() =>
              members.map((entry) => (
                <EntryLink key={entry.id} entry={entry} current={entry.id === currentId} />
              ))
            }
          />
        ))}
        {more}
      </nav>
      <main>{children}</main>
    </div>
  );
}
