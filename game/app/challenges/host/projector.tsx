/** The challenge for a whole room to see: how to join, and then how it goes. */
import { signal } from "@preact/signals";
import { Minimize } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { ActionButton } from "../../../ui/controls/action_button.tsx";
import { QrCode } from "../../../ui/controls/qr_code.tsx";
import { type UiAction, useActions } from "../../../ui/input/actions.ts";
import { route } from "../../../ui/page/route.ts";
import { hrefs } from "../../routes.ts";
import { OfflineNote } from "../following.tsx";
import { Names } from "../race/lanes.tsx";
import type { HostProps } from "./hosting.ts";
import { Directions } from "./invitation.tsx";
import { RacePanel } from "./race_panel.tsx";

/** It outlasts the page, so that a rematch's lobby is on the projector too. */
const on = signal(false);

export function useProjector(): { on: boolean; open(): void; close(): void } {
  useEffect(() => {
    const follow = (): void => void (document.fullscreenElement || close());
    document.addEventListener("fullscreenchange", follow);
    return () => {
      document.removeEventListener("fullscreenchange", follow);
      if (route.peek()[0] !== "host") close();
    };
  }, []);
  return { on: on.value, open, close };
}

/** Where there is no full screen, as on an iPhone, it fills the window. */
function open(): void {
  on.value = true;
  document.documentElement.requestFullscreen?.().catch(() => {});
}

function close(): void {
  on.value = false;
  if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
}

export function Projector(props: HostProps & { onClose(): void }): VNode {
  const { code, challenge, feed, standings, site } = props;
  const leave: UiAction = {
    label: "challenge.leaveFullScreen",
    icon: Minimize,
    key: "Escape",
    run: props.onClose,
  };
  useActions([leave], "frame");
  const inviting = standings.round === null && !standings.closed;
  return (
    <main class={`projector ${inviting ? "inviting" : ""}`}>
      <header>
        <h1 class="clipped">{challenge.title}</h1>
        {!inviting && !standings.closed && <span class="code">{code}</span>}
        <ActionButton action={leave} compact="icon" />
      </header>
      {inviting && <QrCode text={site.url + hrefs.join(code)} />}
      <div class="stack">
        <OfflineNote feed={feed} />
        {inviting && <Directions {...props} />}
        {challenge.live && <RacePanel {...props} />}
        {inviting && <Names players={standings.players} />}
      </div>
    </main>
  );
}
