import { Maximize, Play } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../../ui/controls/button.tsx";
import { QrCode } from "../../../ui/controls/qr_code.tsx";
import { say, t } from "../../../ui/words/language.ts";
import { hrefs } from "../../routes.ts";
import { SendableText } from "../../share/sendable_text.tsx";
import type { HostProps } from "./hosting.ts";

/** The three ways in: a code, a link and a QR code. */
export function Invitation(props: HostProps & { onProject(): void }): VNode {
  const { code, site, standings } = props;
  const link = site.url + hrefs.join(code);
  const project = (
    <Button icon={Maximize} label={t("challenge.fullScreen")} onClick={props.onProject} />
  );
  if (standings.closed || standings.rematch) {
    return (
      <p class="challenge-note">
        {t("challenge.isClosed")} {props.challenge.live && !standings.rematch && project}
      </p>
    );
  }
  return (
    <section class="host-panel invitation">
      <div class="stack">
        <Directions {...props} />
        <SendableText value={link} words={props.challenge.title} withoutQr />
        <div class="row">
          {project}
          <Button icon={Play} label={t("challenge.playToo")} href={hrefs.join(code)} />
        </div>
      </div>
      <QrCode text={link} />
    </section>
  );
}

export function Directions({ code, site }: HostProps): VNode {
  const address = site.url.replace(/^https:\/\/|\/$/g, "");
  return (
    <>
      <h2>{t("challenge.goTo", { address })}</h2>
      <p class="join-code" translate={false}>{code}</p>
      {site.fault && <p class="challenge-note">{say(site.fault)}</p>}
    </>
  );
}
