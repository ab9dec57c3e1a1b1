/** Opens a challenge, and follows it for as long as a page shows it. */
import { WifiOff } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Message, message, Refusal } from "../../core/message.ts";
import type { Challenge, Standings } from "../../library/challenges/challenge.ts";
import { loadChallenge } from "../../library/challenges/client.ts";
import { type Feed, openFeed } from "../../library/challenges/feed.ts";
import { forgetChallenge, hostingOf, seatAt } from "../../library/challenges/memory.ts";
import { patiently } from "../../library/challenges/patiently.ts";
import { hasCode } from "../../library/library_error.ts";
import { Button } from "../../ui/controls/button.tsx";
import { useAsync } from "../../ui/page/use_async.ts";
import { say, t, wordingOf } from "../../ui/words/language.ts";
import { type Exit, ReloadButton, Waiting } from "../player/waiting.tsx";
import { CodeForm } from "./code_form.tsx";

export interface Following {
  code: string;
  challenge: Challenge;
  feed: Feed;
  /** As they are now, and with them the challenge's status. */
  standings: Standings;
}

interface Props {
  code: string;
  /** Whether news must come at once even if the challenge is no live race. */
  instant?: boolean;
  exit?: Exit;
  children(following: Following): VNode;
}

const GONE = "challenge.noSuchCode";

export function Follow({ code, instant = false, exit, children }: Props): VNode {
  const [away, setAway] = useState(false);
  const { value, failure } = useAsync(async (signal) => {
    const loading = patiently(() => loadChallenge(code), signal, () => setAway(true));
    const challenge = await loading.catch((error) => {
      throw hasCode(error, "not_found") ? new Refusal(message(GONE, { code })) : error;
    });
    signal.throwIfAborted();
    const feed = openFeed(code, instant || challenge.live);
    signal.addEventListener("abort", feed.stop);
    return { challenge: { ...challenge, title: titleOf(challenge) }, feed };
  }, []);
  const gone = failure?.key === GONE || value?.feed.connection.value === "gone";

  const reason = failure ?? (gone ? message("challenge.deleted") : undefined);
  if (reason) return <NotOpened code={code} reason={reason} gone={gone} exit={exit} />;
  const standings = value?.feed.standings.value;
  if (value && standings) return children({ code, ...value, standings });
  if (!away && value?.feed.connection.value !== "offline") return <Waiting />;
  return (
    <main class="waiting">
      <h1>{t("app.loading")}</h1>
      <p role="status">{t("challenge.reconnecting")}</p>
      {exit && <Button kind="quiet" label={t(exit.label)} onClick={exit.run} />}
    </main>
  );
}

/** A challenge of one level has that level's title, which may be translated. */
function titleOf({ title, levels: [first] }: Challenge): string {
  return title === first.title ? wordingOf(first).title : title;
}

function NotOpened(props: { code: string; reason: Message; gone: boolean; exit?: Exit }): VNode {
  const { code, reason, gone, exit } = props;
  return (
    <main class="waiting">
      <h1>{t("app.cannotOpen")}</h1>
      <p role="alert">{say(reason)}</p>
      {gone ? <CodeForm typed={reason.key === GONE ? code : ""} /> : <ReloadButton />}
      {/* Keys are never dropped unasked: the server may only have been started on other data. */}
      {gone && (hostingOf(code) || seatAt(code)) && (
        <Button
          label={t("challenge.forget")}
          onClick={() => forgetChallenge(code)}
        />
      )}
      {exit && <Button kind="quiet" label={t(exit.label)} onClick={exit.run} />}
    </main>
  );
}

export function OfflineNote({ feed }: { feed: Feed }): VNode | null {
  if (feed.connection.value !== "offline") return null;
  return (
    <p class="challenge-note" role="status">
      <WifiOff size={18} /> {t("challenge.reconnecting")}
    </p>
  );
}
