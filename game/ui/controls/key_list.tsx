import type { ComponentChildren, VNode } from "preact";
import { type Actions, keysOf } from "../input/actions.ts";
import { keyLabel } from "../words/format.ts";
import { say } from "../words/language.ts";

/**
 * Lists actions' keys and what they do. Those that are worded alike share a line. `children` are
 * further `<dt>` and `<dd>` pairs.
 */
export function KeyList(props: { actions: Actions; children?: ComponentChildren }): VNode {
  const lines = new Map<string, Set<string>>();
  for (const action of Object.values(props.actions)) {
    const { help, label } = action;
    if (help === false) continue;
    const keys = help?.keys ? [help.keys] : keysOf(action).map(keyLabel);
    const does = say(help?.label ?? label);
    if (keys.length > 0) lines.set(does, new Set([...lines.get(does) ?? [], ...keys]));
  }
  return (
    <dl class="key-list">
      {[...lines].map(([does, keys]) => (
        <div key={does}>
          <dt>{[...keys].join("\u2002")}</dt>
          <dd>{does}</dd>
        </div>
      ))}
      {props.children}
    </dl>
  );
}
